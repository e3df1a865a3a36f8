"""What a game gives the play panel and the stepper: its drawings, its coach and its line-up."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from importlib import import_module
from pathlib import Path
from types import MappingProxyType
from typing import Any, Generic, Protocol, TypeVar

from dragonlib.engine import Ask, Event, Option, Result, SetupError
from dragonlib.engine.events import Narrator
from dragonwidgets.ui.markup import Child, Html, tag

from .second_person import addressed


class TableView(Protocol):
    @property
    def names(self) -> Sequence[str]: ...

    @property
    def turn(self) -> int | None:
        """Whose turn it is, as everyone knows. That may not be who is being asked."""


V = TypeVar("V", bound=TableView)


@dataclass(frozen=True)
class Moment(Generic[V]):
    """All that a board may draw from. It holds nothing that `seat` may not see."""

    view: V
    seat: int | None
    """Whose view this is. None is a spectator."""
    fresh: Sequence[Event]
    """What has just happened."""
    stamp: str
    """Changes with each step. As a `data_key`, it replays an animation."""
    drivers: Sequence[str | None] = ()
    """The bot in each seat, None being a person. Empty in the stepper."""
    prompt: Ask | None = None
    """The question, if it is the viewer's to answer now."""
    result: Result | None = None
    picked: str = ""
    """Half a choice, such as a card that awaits its target: the value of the last `data-do="pick"`."""
    flags: frozenset[str] = frozenset()
    """The viewer's own switches: the values of `data-do="flag"` that are on."""
    recent: Sequence[Event] = ()
    """What has happened from the viewer's last move on. Empty in the stepper."""
    absences: Mapping[int, str] = field(default_factory=dict)
    """At a table of friends, a word for each seat whose person is not there: "away" or "bot"."""
    covered: set[str] = field(default_factory=set)

    def happened(self, *kinds: str) -> bool:
        """Whether an event of one of these kinds is among the fresh ones."""
        return any(event.kind in kinds for event in self.fresh)

    def won(self, seat: int) -> bool:
        return self.result is not None and seat in self.result.winners

    @cached_property
    def you(self) -> int | None:
        """The seat of the only person at the table, who is spoken to as "you"."""
        people = [seat for seat, bot in enumerate(self.drivers) if bot is None]
        return people[0] if len(people) == 1 else None

    def is_you(self, seat: int) -> bool:
        return seat == self.you

    def name(self, seat: int) -> str:
        return "You" if seat == self.you else self.view.names[seat]

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(map(self.name, range(len(self.view.names))))

    def phrase(self, template: str, **facts: Any) -> str:
        """Fills in a sentence as the story does, so that "{seat:name} loses" may become "You lose"."""
        return Narrator({}, self.view.names).vformat(addressed(template, facts, self.you), (), facts)

    def flight(self, thing: Child, source: str, target: str, delay_ms: int = 0) -> Html:
        """Has `thing` travel once, between the elements with these names in their `data-spot`."""
        route = {"data_from": source, "data_to": target, "data_delay": delay_ms}
        return tag("dt-flight", thing, aria_hidden=True, data_key=self.stamp, **route)

    def offer(self, option_id: str) -> dict[str, Any]:
        """Attributes that make any element answer the prompt, or none if that option is not on offer."""
        option = self.prompt and self.prompt.find(option_id)
        if not option:
            return {}
        self.covered.add(option_id)
        return {"data_option": option_id, "role": "button", "tabindex": 0, "aria_label": option.label}

    def button(self, option_id: str, label: Child = None, **attributes: Any) -> Child:
        """A button for the option, if it is on offer."""
        offer = self.offer(option_id)
        if not offer:
            return None
        return tag("button.dt-button", label or offer["aria_label"], data_option=option_id, **attributes)

    def cover(self, options: Iterable[Option]) -> None:
        """Say that these can be reached through a `pick`, so that the panel adds no buttons for them."""
        self.covered.update(option.id for option in options)


class Asking(Enum):
    """How a shared screen puts a question. It depends on nothing secret, so it betrays nothing."""

    PRIVATE = auto()
    """The seat must see its hand, so the screen is handed over."""
    OPEN = auto()
    """It can be answered with no hand on show."""
    CALL = auto()
    """A chance to respond that touches this seat. It is asked whatever it holds, and may pass in the open."""
    WINDOW = auto()
    """A chance to respond that nobody is asked about. Anyone may speak up while it lasts."""
    NOT = auto()
    """A chance to respond that comes while another's hand is on show. It is passed."""


@dataclass(frozen=True)
class Preset:
    """A set-up that is one click away."""

    label: str
    house: Mapping[str, Any]
    real_dice: bool = False


class Board(ABC, Generic[V]):
    """A game's face. It keeps no state. Options that it does not `offer` become plain buttons."""

    styles: tuple[Path, ...] = ()
    lineup: Sequence[tuple[str, str]]
    """A name and a bot for every seat of the largest table. A person takes the first."""
    house: Mapping[str, Any] = MappingProxyType({})
    """The house rules that a play page opens with."""
    presets: Sequence[Preset] = ()
    has_dice = False
    has_bots = True
    real_dice_only = False
    fixed: Mapping[str, Any] = MappingProxyType({})
    """House rules that Set-up does not offer, and gives to every new game on this board."""
    low_scores_lead = False
    wide = False
    """Whether it needs the panel's whole width, with the coach and the story behind a button."""

    @abstractmethod
    def draw(self, moment: Moment[V]) -> Child:
        """One element. In play it is given a height, and must keep what is marked `data-vital` in view."""

    @abstractmethod
    def sketch(self, view: V) -> Html:
        """A small `svg_file` of the position, for a notebook that has not been run."""

    @abstractmethod
    def poster(self) -> Html:
        """An `svg_file`, 720 by 400, that stands for the game."""

    @abstractmethod
    def coach(self, moment: Moment[V]) -> Child:
        """The odds that bear on the viewer's choice, each marked as exact or as an estimate."""

    def for_house(self, house: Any) -> Board[V]:
        """The board for a game under these house rules, which may call for another."""
        return self

    def read_entry(self, prefix: str, fields: Mapping[str, str]) -> str:
        """The written answer that a `form("entry", data_value=prefix)` comes to."""
        return prefix

    def question(self, moment: Moment[V]) -> str:
        """The prompt's question in other words, where the table can put it better."""
        return ""

    def controls(self, moment: Moment[V]) -> Child:
        """Controls of the board's own, for the bar that holds the question."""
        return None

    def notice(self, view: V) -> str:
        """A short line that everyone must keep in mind. It stays below what has just happened."""
        return ""

    def aside(self, moment: Moment[V]) -> Child:
        """Something more to show beside the board in play, such as a chart."""
        return None

    def verdict(self, moment: Moment[V]) -> str:
        """The ending's headline, if it is not simply who wins."""
        return ""

    def emblem(self, moment: Moment[V]) -> Child:
        """The picture above that headline, if it is not a crown."""
        return None

    def took_part(self, view: V, events: Sequence[Event], seat: int) -> bool:
        """Whether the ending gives that seat a place."""
        return True

    def standing(self, moment: Moment[V], seat: int) -> Child:
        """How a seat finished, in a few words."""
        return moment.result.scores[seat] if moment.result else None

    def turning_point(self, moment: Moment[V], events: Sequence[Event]) -> Sequence[Event | str]:
        """What decided a finished game: events to be told again, and words to go between them."""
        return ()

    def review(self, moment: Moment[V], events: Sequence[Event]) -> Child:
        """A look back once the game is over, from every event, secrets included."""
        return None

    def asking(self, view: V, seat: int, topic: str) -> Asking:
        """How a shared screen asks `seat` a question on this topic. `view` is a spectator's."""
        return Asking.PRIVATE

    def open_answers(self, prompt: Ask) -> Sequence[Option]:
        """Options of a private question that no hand decides, and so can be chosen before it is shown."""
        return ()

    def passes_for(self, view: V, prompt: Ask, flags: frozenset[str]) -> bool:
        """Whether a person's `flags` say to PASS here, though they could do more."""
        return False

    def sits_out(self, view: V, prompt: Ask, people: Sequence[int], hurried: bool) -> str:
        """The answer for a person who is away from the table. If `hurried`, they have skipped ahead."""
        return ""

    def beats(self, fresh: Sequence[Event]) -> float:
        """How long a person needs to take in these events, an ordinary move being 1."""
        return 1

    def seat_fields(self, house: Any, seat: int) -> Child:
        """More set-up fields for one seat, such as its character. It may be a seat just added."""
        return None

    def read_seats(self, form: Mapping[str, str], seats: int) -> Mapping[str, Any]:
        """The house rules that `seat_fields` stand for. Declare those with no label."""
        return {}

    def recast(self, house: Any, cards: bytes | None) -> Mapping[str, Any]:
        """Changes to the house rules that name what will be gone once `cards` is the card file."""
        return {}

    def newcomer_fields(self, house: Any, seat: int) -> Child:
        """More set-up fields for a seat that the game in hand does not have."""
        return None

    def read_newcomers(self, house: Any, form: Mapping[str, str], seats: range) -> Any:
        """`house`, with what `newcomer_fields` say of those seats."""
        return house

    def with_newcomers(self, house: Any, wanted: Any, seats: range) -> Any:
        """The house rules of a game in hand that gains `seats`, with what they bring taken from `wanted`."""
        raise SetupError("Nobody can join this game once it has begun. Start a new one.")

    def seating(self, prompt: Ask, newcomer: int) -> str:
        """The option that brings a newcomer to the table."""
        return ""

    def rematch(self) -> Mapping[str, Any]:
        """The house rules that change when the same people play again."""
        return {}


def find_board(game: str) -> Board[Any]:
    board: Board[Any] = import_module(f"dragonwidgets.games.{game}.board").BOARD
    return board
