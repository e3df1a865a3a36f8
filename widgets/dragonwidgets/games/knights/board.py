"""I Would Fight the Dragon, as the play panel and the stepper show it."""

from collections.abc import Sequence
from pathlib import Path

from dragonlib.engine import Event
from dragonlib.knights.options import BACK_DOWN, CHALLENGE, NOTHING, PRESS, RAISE, STAND
from dragonlib.knights.view import View
from dragonwidgets.playing.board import Board, Moment
from dragonwidgets.ui.markup import Child, Html, tag

from .art import CARD_STYLE, armoury
from .coach import coach
from .hand import hand
from .review import review
from .round_table import round_table
from .still import poster, sketch

_BEATS = {"reveal": 3.2, "give": 1.8, "claim": 1.8}
"""An excuse takes a moment to read, and a reveal longer to enjoy."""


class KnightsBoard(Board[View]):
    styles = (CARD_STYLE, Path(__file__).with_name("knights.css"))
    lineup = (
        ("Traveller", "steward"),
        ("Dame Tally", "steward"),
        ("Sir Guile", "champion"),
        ("Sir Dither", "squire"),
        ("Dame Ruse", "champion"),
        ("Sir Tardy", "squire"),
        ("Sir Abacus", "steward"),
        ("Dame Fret", "squire"),
    )

    def draw(self, moment: Moment[View]) -> Child:
        return tag("div.dt-wood.dt-knights", armoury(), round_table(moment), hand(moment))

    def controls(self, moment: Moment[View]) -> Child:
        mild = [moment.button(option.id) for option in (STAND, BACK_DOWN, NOTHING)]
        return mild, [moment.button(option.id, cls="dt-primary") for option in (CHALLENGE, RAISE, PRESS)]

    def coach(self, moment: Moment[View]) -> Child:
        return coach(moment)

    def review(self, views: Sequence[View], events: Sequence[Event]) -> Child:
        return review(views[0])

    def turn(self, view: View) -> int | None:
        return view.turn

    def beats(self, fresh: Sequence[Event]) -> float:
        return max((_BEATS.get(event.kind, 1) for event in fresh), default=1)

    def sketch(self, view: View) -> Html:
        return sketch(view)

    def poster(self) -> Html:
        return poster()


BOARD = KnightsBoard()
