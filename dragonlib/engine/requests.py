"""What rules may yield: a choice for a seat, a roll, or a draw."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, TypeAlias, TypeVar

from .errors import ChoiceError, quoted

FAIR = (1, 1, 1, 1, 1, 1)


@dataclass(frozen=True, slots=True)
class Option:
    """One answer to a prompt. Saved games hold the `id`, so it never changes."""

    id: str
    label: str
    value: Any = field(default=None, repr=False, compare=False)
    """What the answer means to the rules. Bots can read it, so it holds nothing secret."""


PASS = Option("pass", "Pass")


class Ask:
    """A choice for one seat. The rules get the chosen `Option` back.

    `topic` names the kind of question, for bots and boards.
    """

    __slots__ = ("options", "question", "seat", "topic")
    kind: ClassVar[str] = "choice"

    def __init__(self, seat: int, question: str, *options: Option, topic: str = "") -> None:
        self.seat = seat
        self.question = question
        self.options = options
        self.topic = topic

    @property
    def only_pass(self) -> bool:
        """There is nothing to decide: whoever drives the seat passes for it."""
        return len(self.options) == 1 and self.options[0].id == PASS.id

    def find(self, option_id: object) -> Option | None:
        for option in self.options:
            if option.id == option_id:
                return option
        return None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ask) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        return f"Ask(seat={self.seat}, question={self.question!r}, options={[o.id for o in self.options]})"


@dataclass(slots=True)
class Roll:
    """A throw of six-sided dice. The rules get a tuple of faces back.

    `what` names the throw for whoever types in real dice: "Ada's attack".
    """

    seat: int
    what: str
    dice: int = 1
    weights: tuple[int, ...] = FAIR
    kind: ClassVar[str] = "roll"

    def outcome(self, uniform: float) -> tuple[int, ...]:
        """Read the faces off one uniform number, as digits are read off a decimal."""
        sides = sum(self.weights)
        number = int(uniform * sides**self.dice)
        faces = []
        for _ in range(self.dice):
            number, spot = divmod(number, sides)
            face = 0
            while spot >= 0:
                spot -= self.weights[face]
                face += 1
            faces.append(face)
        return tuple(faces)

    def checked(self, faces: object) -> tuple[int, ...]:
        if not isinstance(faces, tuple | list) or len(faces) != self.dice:
            raise ChoiceError(f"{self.what} takes {self.dice} dice, not {quoted(faces)}.")
        for face in faces:
            if type(face) is not int or not 1 <= face <= 6:
                raise ChoiceError(f"A die shows 1 to 6, not {quoted(face)}. Read it again.")
        return tuple(faces)


@dataclass(slots=True)
class Draw:
    """One card out of a bag, each as likely as the next. The rules get the card back.

    `seen_by` lists the seats that learn which card came; None is everyone.
    """

    bag: Sequence[str]
    seen_by: tuple[int, ...] | None = None
    kind: ClassVar[str] = "draw"

    def outcome(self, uniform: float) -> str:
        return self.bag[int(uniform * len(self.bag))]

    def checked(self, card: object) -> str:
        if not isinstance(card, str) or card not in self.bag:
            raise ChoiceError(f"{quoted(card)} is not among the cards left to draw.")
        return card


Request: TypeAlias = Ask | Roll | Draw
T = TypeVar("T")
Flow: TypeAlias = Generator[Request, Any, T]
"""A stretch of rules that yields requests and returns a `T`."""


def draw(bag: list[str], seen_by: tuple[int, ...] | None = None) -> Flow[str]:
    """Take a card out of `bag` by chance. A deck is a bag, so it has no secret order to leak."""
    card: str = yield Draw(bag, seen_by)
    bag.remove(card)
    return card
