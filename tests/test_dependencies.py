import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

CHECKOUT = Path(__file__).parents[1]
MARKING = CHECKOUT / "widgets/dragonwidgets/hosts/homework"


def imports(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def modules_of(requirements):
    declared = {canonicalize_name(Requirement(line).name) for line in requirements}
    return {
        module
        for module, distributions in packages_distributions().items()
        if declared & set(map(canonicalize_name, distributions))
    }


def test_every_third_party_import_is_declared():
    """Only the marking of homework, which nothing else loads, may use the extra of that name."""
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    allowed = {"dragonlib", "dragonwidgets", *sys.stdlib_module_names, *modules_of(project["dependencies"])}
    extra = {MARKING: allowed | modules_of(project["optional-dependencies"]["homework"])}
    files = [file for folder in ("dragonlib", "widgets") for file in (CHECKOUT / folder).rglob("*.py")]
    assert files
    found = ((name, file) for file in files for name in imports(file))
    assert {name: file.name for name, file in found if name not in extra.get(file.parent, allowed)} == {}
