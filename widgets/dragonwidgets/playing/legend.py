"""What a game gives its examples and its rules page, so that the words can point at its board."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic, NamedTuple

from dragonlib.engine import Ask, Option
from dragonlib.engine.formats import decimal
from dragonwidgets.ui.markup import Child, Html, tag

from .board import V


class ListedCard(NamedTuple):
    """A card in a rules page's list."""

    name: str
    group: str
    text: str
    """What a search finds."""
    face: Html
    example_id: str = ""
    rule: str = ""


@dataclass(frozen=True, kw_only=True)
class Legend(Generic[V]):
    """A part of the board is named by a CSS selector."""

    set_up: tuple[str, int]
    """The example, and the step of it, that shows the game set up."""
    parts: Mapping[str, str]
    """The parts that are labelled there, by their names."""
    readings: Callable[[V], Mapping[str, object]]
    """What each part shows. One that changes is marked, and a number says by how much."""
    temptations: Callable[[V, Ask], Iterable[Option]]
    """Moves that the seat might think of, whether or not the rules allow them."""
    cards: Callable[[], Iterable[ListedCard]] = tuple
    picture: tuple[int, int] = 660, 440
    """The least width and height that show the whole board well. A phone scales that to fit."""

    def names(self) -> Child:
        return [mark(part, name, cls="dt-name") for name, part in self.parts.items()]

    def changes(self, before: V, after: V) -> Iterator[Html]:
        earlier = self.readings(before)
        for part, now in self.readings(after).items():
            was = earlier.get(part)
            more = now - was if isinstance(now, int) and isinstance(was, int) else 0
            if now != was:
                yield mark(part, decimal(more, 0, signed=True) if more else "")


def mark(part: str, label: str, cls: str = "") -> Html:
    """A ring round a part of the board. The story says the same in words."""
    return tag("dt-mark", label and tag("b", label), cls=cls, data_at=part, aria_hidden=True)


def seat_part(seat: int, part: str = "") -> str:
    return f"[data-spot=seat-{seat}] {part}".strip()


def find_legend(game: str) -> Legend[Any]:
    legend: Legend[Any] = import_module(f"dragonwidgets.games.{game}.legend").LEGEND
    return legend
