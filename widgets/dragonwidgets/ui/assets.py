"""The browser's script and the style sheets, as text."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

STATIC = Path(__file__).parent / "static"
SCRIPTS = (
    "morph.js",
    "guard.js",
    "storage.js",
    "work.js",
    "work-list.js",
    "unsent.js",
    "elements.js",
    "panel.js",
)
WORK_STYLE = STATIC / "work.css"
SHARED_STYLES = (STATIC / "theme.css", STATIC / "charts.css")


@cache
def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def plain_script() -> str:
    """Defines `connect`, which shows a panel on any host."""
    return "".join(_read(STATIC / name) for name in SCRIPTS)


def script() -> str:
    """The same as a module, which anywidget can load too."""
    return plain_script() + _read(STATIC / "anywidget.js")


def sheets(styles: Iterable[Path]) -> dict[str, str]:
    """The theme and these style sheets, each under a name by which a page knows that it has it already."""
    return {f"{path.parent.name}/{path.name}": _read(path) for path in (*SHARED_STYLES, *styles)}
