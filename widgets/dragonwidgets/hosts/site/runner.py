"""Runs a page's cells with no Jupyter, in the browser's Pyodide. static/worker.js is its other half."""

import ast
import json
import os
import sys
import sysconfig
from collections.abc import Callable, Collection, Mapping, Sequence
from difflib import get_close_matches
from functools import partial
from importlib import invalidate_caches
from pathlib import Path
from typing import Any

from dragonlib import DragonError
from dragonlib._catalogue import find_game
from dragonlib.engine import quoted
from dragonlib.engine.setup import fixed_seed
from dragonwidgets import play
from dragonwidgets.teaching.catalogues import COURSE_VARIABLE
from dragonwidgets.teaching.loader import parse_cell
from dragonwidgets.ui.widget import PanelWidget

LONGEST_LINK = 20_000
LARGEST_SEED = 10**18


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


def enter(course: Path, folder: str) -> None:
    """Work in a notebook's folder, as its kernel would, with this course in hand."""
    (course / folder).mkdir(parents=True, exist_ok=True)
    os.chdir(course / folder)
    os.environ[COURSE_VARIABLE] = str(course)
    sys.path.insert(0, str(course / folder))


def run_cell(source: str, names: dict[str, Any], show: Callable[[Any], None]) -> None:
    """As in Jupyter, `show` gets what the cell passes to `display`, and then the value of its last line."""

    def display(*values: object) -> None:
        for value in values:
            show(value)

    names.setdefault("__name__", "__main__")
    names["display"] = display
    body = parse_cell(source).body
    last = body[-1].value if body and isinstance(body[-1], ast.Expr) else None
    exec(compile(ast.Module(body[:-1] if last else body, []), "<cell>", "exec"), names)
    value = last and eval(compile(ast.Expression(last), "<cell>", "eval"), names)
    if value is not None and not source.rstrip().endswith(";"):
        show(value)


class Page:
    """The panels of one notebook, in order.

    Args:
        cells: The source of each code cell.
        link: What the page's address asks for: a game's set-up, or a lesson's seed.
        seed: Of the deal that the page has already shown, if it has.
        game: The key of the game that its first panel plays, if a link may set that up.
    """

    def __init__(self, cells: Sequence[str], link: Mapping[str, str], seed: int | None, game: str) -> None:
        self.problem = ""
        linked = None
        try:
            set_up = _set_up(link, game)
            if set_up:
                linked, seed = (play(game, **set_up), seed) if game else (None, set_up["seed"])
            self.problem = _misspelt(link.keys() - set_up.keys(), game)
        except DragonError as mistake:
            self.problem = f"This link's set-up will not do, so the page opened as usual. {mistake}"
        names: dict[str, Any] = {}
        shown: list[object] = []
        with fixed_seed(seed):
            for cell in cells:
                run_cell(cell, names, shown.append)
        self.panels = [value for value in shown if isinstance(value, PanelWidget)]
        if linked:
            self.panels[0] = linked

    def receive(self, panel: int, message: str, buffers: Sequence[Any]) -> None:
        self.panels[panel].receive(json.loads(message), [buffer.to_bytes() for buffer in buffers])


def _settings(game: str) -> list[str]:
    return ["seed", "players", "real_dice", *find_game(game).house_rules.settings()] if game else ["seed"]


def _misspelt(extras: Collection[str], game: str) -> str:
    """An extra that is nearly a setting's name was meant, so its author should hear of it."""
    for name in sorted(extras):
        for meant in get_close_matches(name[:50], _settings(game), 1, cutoff=0.8):
            return f"This link's {quoted(name)} was left out. Did you mean {quoted(meant)}?"
    return ""


def _set_up(link: Mapping[str, str], game: str) -> dict[str, Any]:
    """The link as arguments of `play`, or just its seed. Other sites add extras, which are passed over."""
    link = {name: text for name, text in link.items() if name in _settings(game)}
    if sum(map(len, [*link, *link.values()])) > LONGEST_LINK:
        raise DragonError(f"A link holds at most {LONGEST_LINK:,} characters.")
    # A house rule reads its own commas, as it does in Set-up: a purse of 1,500 is one number.
    as_typed = {name for name, text in link.items() if name == "cards" or ("," in text and name != "players")}
    set_up = {name: text if name in as_typed else _value(text) for name, text in link.items()}
    if not game and (type(seed := set_up.get("seed", 0)) is not int or seed > LARGEST_SEED):
        raise DragonError(f"A seed is a whole number from 0 to {LARGEST_SEED:,}, not {quoted(seed)}.")
    return set_up


def open_page(given: str, post: Callable[..., None], install: Callable[[str], bool]) -> Page:
    """What worker.js calls, with JSON. A file crosses to the browser as bytes, and all else as JSON."""
    start = json.loads(given)
    sys.meta_path.insert(0, BundleFinder(start["bundles"], install))
    enter(Path(sysconfig.get_path("purelib"), "course"), start["folder"])

    def send(numbers: list[int], message: dict[str, Any], buffers: Sequence[bytes]) -> None:
        for number in numbers:
            post(number, json.dumps(message), *buffers)

    page = Page(start["cells"], start["link"], start.get("seed"), start["game"])
    for panel in page.panels:  # one may be shown twice
        panel.connect(partial(send, [number for number, one in enumerate(page.panels) if one is panel]))
    return page
