"""The shape that every game has."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from .cards import hint
from .errors import SetupError, quoted
from .events import Event, Sentence
from .house import HouseRules
from .requests import Ask, Flow, Option, Roll
from .text import isolated


class Table(ABC):
    """All that is true of a match, secrets included. Only the rules touch it."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = tuple(map(isolated, names))
        """As they go into a sentence."""
        self.events: list[Event] = []

    def emit(self, rule: str, kind: str, /, *, seen_by: tuple[int, ...] | None = None, **facts: Any) -> None:
        """Record what happened. Facts are numbers, text and tuples of them: values that stay as they are."""
        self.events.append(Event(rule, kind, facts, seen_by))

    def count_events(self, seat: int) -> Counter[str]:
        """How many events of each kind were about `seat`."""
        return Counter(event.kind for event in self.events if event.facts.get("seat") == seat)

    def round_from(self, seat: int) -> list[int]:
        """Every seat once, going left from `seat`."""
        count = len(self.names)
        return [(seat + step) % count for step in range(count)]

    @abstractmethod
    def view(self, seat: int | None) -> Any:
        """A frozen picture of what `seat` knows. None is a spectator."""


@dataclass(frozen=True)
class Result:
    """How a match ended. `scores` has a number for each seat, in the game's own unit."""

    summary: str
    winners: tuple[int, ...]
    scores: tuple[int, ...]

    def __str__(self) -> str:
        return self.summary


@dataclass(frozen=True)
class Bot:
    """A player that decides from its view, the prompt and a generator of its own."""

    label: str
    decide: Callable[[Any, Ask, Random], Option]


@dataclass(frozen=True)
class Adviser:
    """How a game gives hints."""

    best: str
    """The bot that advises unless another is named."""
    explain: Callable[[Any, Ask, Option], str]
    """Given a view, its prompt and any option that a bot may choose: one true sentence in its favour."""
    favourite: Callable[[Any, Ask], Option] | None = None
    """What the best bot most often does, if it mixes its moves."""
    refusal: Callable[[Any], str] = lambda house: ""
    """Why there are no hints under these house rules, if there are none."""


@dataclass(frozen=True, kw_only=True)
class Reviewer:
    """How a game with hidden cards judges a choice afterwards. See `review`."""

    goal: str
    """What a chance is of: "winning"."""
    stage_name: str
    stage: Callable[[Any], int]
    """Given the table: which turn, or the like, is under way."""
    horizon: int
    """For how many stages a choice is played on."""
    deals: int
    doubt: Callable[[Any, Ask, Option], float]
    """Given a view, its prompt and the answer: 0 if the best bot might give it, and more if it is worse."""
    redeal: Callable[[Any, int, Random], None]
    """Given the table and a seat: deals again all the cards that the seat cannot place."""
    chance: Callable[[Any, Ask, int], float | None]
    """Given the table, the prompt and a seat: its chance, from what it sees, if that can be estimated now."""


@dataclass(frozen=True)
class Card:
    """In a script: the card that the next draw gives."""

    name: str


class Step:
    """A caption and the answers behind it: option ids, tuples of dice, and `Card`s.

    Chance that the script leaves out is seeded, and a seat that can only pass does so unasked.
    `seat` is whose eyes we look through; by default, the example's.
    """

    def __init__(self, caption: str, *script: str | tuple[int, ...] | Card, seat: int | None = None) -> None:
        self.caption = caption
        self.script = script
        self.seat = seat


@dataclass(frozen=True)
class Example:
    """A set-up and a script, which the real rules play out to show the rule ids in `rules`.

    `scene` arranges the table before the rules start. Saved games name a scene by its example's
    `id`, so a released scene is superseded, never edited.
    """

    id: str
    title: str
    rules: tuple[str, ...]
    players: tuple[str, ...]
    steps: tuple[Step, ...]
    house: Mapping[str, Any] = field(default_factory=dict)
    scene: Callable[[Any], None] | None = None
    seat: int | None = 0

    @classmethod
    def of(
        cls,
        id: str,
        title: str,
        rules: str,
        *steps: Step,
        players: tuple[str, ...] = ("Ada", "Bo", "Cy"),
        scene: Callable[[Any], None] | None = None,
        seat: int = 0,
        **house: Any,
    ) -> Example:
        """An example as the games write theirs: spaces between the rule ids, and house rules by name."""
        return cls(id, title, tuple(rules.split()), players, steps, house, scene, seat)


@dataclass(frozen=True, eq=False, repr=False)
class Game:
    """Everything that the engine and the panels need to know about one game."""

    key: str
    title: str
    seats: range
    usual_seats: int
    hidden: bool
    """Whether seats hold secrets from one another."""
    rules: Mapping[str, str]
    """Each rule's id and short title."""
    house_rules: type[HouseRules]
    table: Callable[[tuple[str, ...], Any], Table]
    play: Callable[[Any], Flow[Result]]
    refusal: Callable[[Any, Ask, str], str | None]
    """Given the table, a prompt and a choice: why that is not on offer, naming the rule, if it can tell."""
    sentences: Mapping[str, Sentence]
    bots: Mapping[str, Bot]
    adviser: Adviser
    examples: Sequence[Example]
    figures: Callable[[Any, int], dict[str, object]]
    """Given a finished table and a seat: this game's own columns in `play_out`."""
    sparring: Mapping[str, Bot] = field(default_factory=dict)
    """Bots to measure others against, which no set-up form offers."""
    reviewer: Reviewer | None = None
    correct: Callable[[Any, Ask | Roll, str], Option | None] | None = None
    """Puts the table right as a player says, while a request waits. Any option returned answers it."""
    respell: Callable[[Any, str], str] | None = None
    """Given the table and a written choice: the id to store, or a `ChoiceError`. A replay does not ask."""

    def example(self, example_id: object) -> Example:
        for example in self.examples:
            if example.id == example_id:
                return example
        known = [example.id for example in self.examples]
        raise SetupError(f"{self.title} has no example {quoted(example_id)}. {hint(example_id, known)}")

    def __repr__(self) -> str:
        return f"<Game {self.key}: {self.title}>"
