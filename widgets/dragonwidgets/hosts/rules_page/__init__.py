"""A rules notebook as the apps and the site show it: each rule beside its board, and a way to find it."""

from typing import Any

from .outline import is_rules_notebook, unshown_code


def illustrated(cells: list[Any]) -> list[Any]:
    """A rules notebook's cells become one of HTML and one that makes its stepper. Any other's stay."""
    if not is_rules_notebook(cells):
        return cells
    from .page import page_for  # the boards are loaded only for such a page

    game, html = page_for(cells)
    stepper = f"from dragonwidgets.playing.stepper import RulesStepper\n\nRulesStepper({game!r})"
    code: dict[str, Any] = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    return [
        {"id": "rules", "cell_type": "raw", "metadata": {"tavern_html": True}, "source": html},
        {"id": "stepper", **code, "source": stepper},
        *unshown_code(cells),
    ]
