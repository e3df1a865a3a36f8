"""Runs a page's cells with no Jupyter: in the browser's Pyodide, and once beforehand to picture the page."""

import ast
import json
import sys
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial
from importlib import invalidate_caches
from types import SimpleNamespace
from typing import Any

from traitlets import HasTraits

import dragonwidgets
from dragonlib import DragonError
from dragonlib.engine import quoted
from dragonlib.engine.setup import fixed_seed

Post = Callable[[int, dict[str, Any], Sequence[bytes]], None]
LONGEST_LINK = 20_000
LARGEST_SEED = 10**18


class AnyWidget(HasTraits):
    """Stands in for anywidget's class, which is all that a panel knows of Jupyter."""

    comm = None

    def on_msg(self, callback: object) -> None:
        """`Page.receive` calls the panel itself."""

    def send(self, message: dict[str, Any], buffers: Sequence[bytes]) -> None:
        """Nobody hears a panel until a page shows it."""

    def close(self) -> None:
        pass


class BundleFinder:
    """Fetches a library when it is first imported, and leaves the import itself to the usual finders."""

    def __init__(self, names: Collection[str], install: Callable[[str], bool]) -> None:
        self.missing, self.install = set(names), install

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name in self.missing:
            if not self.install(name):
                raise DragonError("This part of the tavern could not be fetched. Go online, and try again.")
            self.missing.remove(name)
            invalidate_caches()


def _value(text: str) -> object:
    """A link's text as a number, a truth, or a list of those apart by commas. Anything else stays text."""
    if "," in text:
        return [_value(part.strip()) for part in text.split(",")]
    if text.isdecimal() and len(text) < 50:
        return int(text)
    return {"true": True, "false": False, "none": None}.get(text.lower(), text)


class Page:
    """The cells of one notebook, run.

    Args:
        cells: The source of each.
        link: What the page's address asks for: a game's set-up, or a lesson's seed.
        seed: Of the deal that the page has already shown, if it has.
        post: Is given each message from a panel, with the number of its cell.
    """

    def __init__(self, cells: Sequence[str], link: Mapping[str, str], seed: int | None, post: Post) -> None:
        sys.modules["anywidget"] = SimpleNamespace(AnyWidget=AnyWidget)  # type: ignore[assignment]
        self.problem = ""
        try:
            self.values = self._run_with(cells, link, seed)
        except DragonError as mistake:
            if not link:
                raise
            self.problem = f"This link's set-up will not do, so the page opened as usual. {mistake}"
            self.values = self._run_with(cells, {}, seed)
        for cell, value in enumerate(self.values):
            if isinstance(value, AnyWidget):
                value.send = partial(post, cell)  # type: ignore[method-assign]

    def _run_with(self, cells: Sequence[str], link: Mapping[str, str], seed: int | None) -> list[Any]:
        if sum(map(len, [*link, *link.values()])) > LONGEST_LINK:
            raise DragonError(f"A link holds at most {LONGEST_LINK:,} characters.")
        set_up = {name: text if name == "cards" else _value(text) for name, text in link.items()}
        is_game = any("dragonwidgets.play(" in cell for cell in cells)
        if unknown := [name for name in link if name in ("game", "bots") or not (is_game or name == "seed")]:
            raise DragonError(f"A link to this page cannot set {quoted(unknown[0])}.")
        if not is_game and link:
            if type(given := set_up["seed"]) is not int or given > LARGEST_SEED:
                raise DragonError(
                    f"A seed is a whole number from 0 to {LARGEST_SEED:,}, not {quoted(given)}."
                )
            seed = given
        play, names = dragonwidgets.play, {"__name__": "__main__"}
        dragonwidgets.play = partial(play, **set_up)  # type: ignore[arg-type]
        try:
            with fixed_seed(seed):
                return [_run_cell(cell, names) for cell in cells]
        finally:
            dragonwidgets.play = play

    def receive(self, cell: int, message: str, buffers: Sequence[Any]) -> None:
        self.values[cell].receive(json.loads(message), [buffer.to_bytes() for buffer in buffers])


def _run_cell(source: str, names: dict[str, Any]) -> Any:
    """The value of the cell's last line, if that is an expression."""
    module = ast.parse(source)
    last = module.body[-1] if module.body else None
    if isinstance(last, ast.Expr):
        module.body.pop()
    exec(compile(module, "<cell>", "exec"), names)
    return (
        eval(compile(ast.Expression(last.value), "<cell>", "eval"), names)
        if isinstance(last, ast.Expr)
        else None
    )


def open_page(given: str, post: Callable[..., None], install: Callable[[str], bool]) -> Page:
    """What worker.js calls, with JSON. A file crosses to the browser as bytes, and all else as JSON."""
    page = json.loads(given)
    sys.meta_path.insert(0, BundleFinder(page["bundles"], install))

    def post_as_json(cell: int, message: dict[str, Any], buffers: Sequence[bytes]) -> None:
        post(cell, json.dumps(message), *buffers)

    return Page(page["cells"], page["link"], page.get("seed"), post_as_json)


def _pictured(value: Any) -> dict[str, Any]:
    if isinstance(value, AnyWidget):
        panel: Any = value
        return {"still": panel.still_html(), "drawing": str(panel.html), "styles": [*map(str, panel.styles)]}
    for kind in ("markdown", "html"):
        with suppress(AttributeError):
            return {kind: getattr(value, f"_repr_{kind}_")()}
    return {} if value is None else {"text": repr(value)}


if __name__ == "__main__":
    # In a process of its own, since the stand-in must be in place before any panel is imported.
    with open(sys.argv[1], "r+", encoding="utf-8") as file:  # noqa: PTH123
        pages = [Page(cells, {}, seed, lambda *_: None) for cells, seed in json.load(file)]
        file.truncate(file.seek(0))
        json.dump([[*map(_pictured, page.values)] for page in pages], file)
