"""Accessibility, as axe-core sees it."""

from axe_playwright_python.sync_playwright import Axe


def assert_accessible(page, within=None):
    """Fail on any serious or critical finding in the page, or in the part that `within` selects."""
    violations = Axe().run(page, context=within).response["violations"]
    findings = [
        f"{violation['id']} at {node['target']}: {node['html'][:160]}\n    {node['failureSummary']}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"][:5]
    ]
    assert not findings, "\n".join(findings)
