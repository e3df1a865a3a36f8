"""I Would Fight the Dragon, as the play panel and the stepper show it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from dragonlib.engine import Ask, Event, Option
from dragonlib.knights.cards import PACK
from dragonlib.knights.options import BACK_DOWN, CHALLENGE, NERVE, NOTHING, PRESS, RAISE, STAKES, STAND
from dragonlib.knights.rules import PATIENCE
from dragonlib.knights.view import View
from dragonwidgets.playing.board import Asking, Board, Moment
from dragonwidgets.ui.markup import Child, tag

from .art import CARD_STYLE, gear_symbols
from .coach import coach
from .hand import hand
from .review import review
from .round_table import dragon, gear_slots, round_table
from .still import poster, sketch

_BEATS = {"reveal": 3.2, "give": 1.8, "claim": 1.8}
"""An excuse takes a moment to read, and a reveal longer to enjoy."""


class KnightsBoard(Board[View]):
    styles = (CARD_STYLE, Path(__file__).with_name("board.css"))
    lineup = (
        ("Traveller", "steward"),
        ("Dame Tally", "steward"),
        ("Sir Guile", "squire"),
        ("Sir Dither", "squire"),
        ("Dame Ruse", "steward"),
        ("Sir Tardy", "squire"),
        ("Sir Abacus", "steward"),
        ("Dame Fret", "squire"),
    )
    low_scores_lead = True
    coach = staticmethod(coach)
    sketch = staticmethod(sketch)
    poster = staticmethod(poster)

    def draw(self, moment: Moment[View]) -> Child:
        return tag("div.dt-wood.dt-knights", gear_symbols(), round_table(moment), hand(moment))

    def question(self, moment: Moment[View]) -> str:
        """Raising and pressing are put with what they cost."""
        view, topic = moment.view, moment.prompt and moment.prompt.topic
        if topic == STAKES:
            accuser = view.names[view.left_of(view.claims[-1].seat)]
            return f"{accuser} calls you a coward. Raise, and the loser may get two pieces."
        if topic == NERVE:
            claimer = view.names[view.claims[-1].seat]
            return f"{claimer} raises: the loser may get two pieces. Back down, and you play a card."
        return ""

    def notice(self, view: View) -> str:
        nearing = view.idle >= PATIENCE // 2
        return f"{view.idle} of {PATIENCE} Packs with no new piece. At {PATIENCE}, all survive." * nearing

    def asking(self, view: View, seat: int, topic: str) -> Asking:
        return Asking.OPEN if topic in (STAKES, NERVE) else Asking.PRIVATE

    def open_answers(self, prompt: Ask) -> Sequence[Option]:
        """To challenge, or to give from the Pack, which is then face up."""
        return [one for one in prompt.options if one is CHALLENGE or one.id.startswith(f"give:{PACK}:")]

    def controls(self, moment: Moment[View]) -> Child:
        mild = [moment.button(option.id) for option in (STAND, BACK_DOWN, NOTHING)]
        return mild, [moment.button(option.id, cls="dt-primary") for option in (CHALLENGE, RAISE, PRESS)]

    def verdict(self, moment: Moment[View]) -> str:
        rider = moment.view.review and moment.view.review.rider
        if rider is None:
            return "The dragon flies away!"
        lucky = " You live!" if moment.you not in (None, rider) else ""
        return moment.phrase("{rider:name} rides off to the dragon.", rider=rider) + lucky

    def emblem(self, moment: Moment[View]) -> Child:
        return dragon()

    def standing(self, moment: Moment[View], seat: int) -> Child:
        return gear_slots(moment.view.shown[seat])

    def turning_point(self, moment: Moment[View], events: Sequence[Event]) -> Sequence[Event | str]:
        """The last challenge, and what the Pack showed."""
        return [event for event in events if event.kind in ("challenge", "false", "true")][-2:]

    def review(self, moment: Moment[View], events: Sequence[Event]) -> Child:
        return review(replace(moment.view, names=moment.names))

    def beats(self, fresh: Sequence[Event]) -> float:
        return max((_BEATS.get(event.kind, 1) for event in fresh), default=1)


BOARD = KnightsBoard()
