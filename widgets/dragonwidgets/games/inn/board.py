"""The table at the Inn: the mats, the middle and a hand."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from dragonlib.engine import PASS, Ask, Event
from dragonlib.inn import HouseRules
from dragonlib.inn.cards import slug
from dragonlib.inn.pending import HURT, LULL, ORDER, Drink, Move, Pause, Pending, Play
from dragonlib.inn.view import View
from dragonlib.inn.vocabulary import ANYTIME, HAND_TYPES
from dragonwidgets.playing.board import Asking, Board, Moment
from dragonwidgets.ui.controls import button, menu
from dragonwidgets.ui.markup import Child, tag

from .cards import ASK_ANYTIME, hand
from .coach import coach, gap_after
from .ending import emblem, review, standing, turning_point
from .felt import felt
from .flights import flights
from .mats import player_mat
from .still import poster, sketch
from .supplies import prize_list, supplies

ACROSS = 4
"""How many mats lie in one row on a phone."""
_BEATS = {
    **dict.fromkeys(("discard", "draw", "drawn", "no action", "check", "turn", "tick"), 0.35),
    **dict.fromkeys(("order", "ante", "control", "pay"), 0.6),
    **dict.fromkeys(("event", "drink event", "use prize", "pot", "passed out", "broke"), 2),
    "play": 1.3,
}

_GIVEN_BY_A_CARD = ("reveal", "fend off", "bargain", "take", "order")


def _to_you(top: Pending, you: int) -> str:
    """The question of a response window that is about your own doing."""
    if top.seat != you:
        return ""
    if isinstance(top, Play):
        return f"Add to your “{top.card.name}”?" * (top.role in HAND_TYPES)
    if isinstance(top, Drink):
        return "You are about to drink. Anything first?"
    questions = {
        HURT: "Your blow has landed. Anything more?",
        ORDER: "You have ordered. Anything more?",
        LULL: "Anything before your Action?",
    }
    return questions.get(top.kind, "") if isinstance(top, Pause) else ""


def _switch(label: str, flag: str, on: bool) -> Child:
    return button(label, "flag", flag, picture="tick" * on, aria_pressed=on, cls="dt-inn-switch")


def _at_stake(view: View, seat: int) -> bool:
    return gap_after(view, seat) <= 0 or (not view.mats[seat].gold and view.pot is None)


def _spoils_your_own(view: View, move: Move) -> bool:
    """Whether all that it does is to Negate the card that you have just played."""
    top = view.stack[-1] if view.stack else None
    own = isinstance(top, Play) and top.seat == view.seat and top.role in HAND_TYPES
    return own and all(effect.verb == "negate" for effect in move.effects)


def _quiet(view: View) -> str:
    """The flag that stops the asking. It names its turn, and so lapses with it."""
    return f"quiet {view.turns}"


class InnBoard(Board[View]):
    styles = (Path(__file__).with_name("board.css"),)
    lineup = tuple(
        (name, "rowdy" if name in ("Pip", "Hob") else "shrewd")
        for name in ("Traveller", "Marta", "Pip", "Vesper", "Nell", "Hob", "Isolde", "Fenn")
    )
    coach = staticmethod(coach)
    aside = staticmethod(prize_list)
    sketch = staticmethod(sketch)
    poster = staticmethod(poster)
    emblem = staticmethod(emblem)
    standing = staticmethod(standing)
    turning_point = staticmethod(turning_point)
    review = staticmethod(review)

    def draw(self, moment: Moment[View]) -> Child:
        seats = len(moment.view.names)
        many = seats > ACROSS
        mats = (player_mat(moment, seat) for seat in range(seats))
        return tag(
            "div.dt-wood.dt-inn.dt-inn-table",
            tag(
                "div.dt-inn-mats",
                mats,
                style=f"--seats:{seats};--across:{(seats + 1) // 2 if many else seats}",
            ),
            supplies(moment.view),
            felt(moment),
            hand(moment, rows_taken=many + (moment.view.active is not None)),
            flights(moment),
            cls=many and "dt-inn-many",
        )

    def question(self, moment: Moment[View]) -> str:
        """A choice that a card or an Event gives is asked in that card's name."""
        prompt, stack = moment.prompt, moment.view.stack
        if prompt and prompt.topic in _GIVEN_BY_A_CARD and stack and isinstance(stack[-1], Play):
            return f"“{stack[-1].card.name}”: {prompt.question}"
        if prompt and prompt.topic == "respond" and moment.you is not None:
            return _to_you(stack[-1], moment.you)
        return ""

    def controls(self, moment: Moment[View]) -> Child:
        view, prompt = moment.view, moment.prompt
        if view.seat is None or view.mats[view.seat].out:
            return None
        hushed = _quiet(view) in moment.flags
        responding = prompt is not None and prompt.topic == "respond"
        has_anytime = any(view.box.cards[name].type == ANYTIME for name in view.hand)
        held = ASK_ANYTIME not in moment.flags
        return (
            has_anytime and _switch("Hold Anytime cards", ASK_ANYTIME, held),
            (hushed or responding) and _switch("Stop asking this turn", _quiet(view), hushed),
            moment.button("draw", cls="dt-primary", data_focus=True),
            moment.button("skip"),
            moment.button(PASS.id, cls="dt-primary", data_focus=True),
        )

    def asking(self, view: View, seat: int, topic: str) -> Asking:
        if topic in ("order", "prize", "bargain"):
            return Asking.OPEN
        if topic != "respond":
            return Asking.CALL if topic == "gamble" else Asking.PRIVATE
        top, mat = view.stack[-1], view.mats[seat]
        if isinstance(top, Pause) and top.kind == LULL:  # the player has just drawn, and has the screen
            return Asking.PRIVATE if top.seat == seat else Asking.NOT
        touched = gap_after(view, seat) < mat.fortitude - mat.alcohol or (
            isinstance(top, Play) and top.target == seat
        )
        return Asking.CALL if touched or _at_stake(view, seat) else Asking.WINDOW

    def passes_for(self, view: View, prompt: Ask, flags: frozenset[str]) -> bool:
        """Whatever the flags say, someone who is about to be out is asked."""
        if prompt.topic not in ("respond", "gamble"):
            return False
        if _at_stake(view, prompt.seat):
            return False
        moves: list[Move] = [option.value for option in prompt.options if option is not PASS]
        idle = all(move.role == ANYTIME or _spoils_your_own(view, move) for move in moves)
        held = idle and ASK_ANYTIME not in flags
        return held or (prompt.topic == "respond" and _quiet(view) in flags)

    def beats(self, fresh: Sequence[Event]) -> float:
        return max((_BEATS.get(event.kind, 1) for event in fresh), default=0)

    def seat_fields(self, house: HouseRules, seat: int) -> Child:
        choices = {key: character.name for key, character in house.box.characters.items()}
        return menu("Character", f"character-{seat}", choices, house.cast(seat + 1)[seat].key)

    def read_seats(self, form: Mapping[str, str], seats: int) -> Mapping[str, Any]:
        return {"characters": [form.get(f"character-{seat}", "") for seat in range(seats)]}

    def recast(self, house: HouseRules, cards: bytes | None) -> Mapping[str, Any]:
        """A seat whose character has gone gets the least used one."""
        fresh = HouseRules.of({"cards": cards})
        known, keys = fresh.box.characters, house.characters.split(", ")
        for seat, key in enumerate(keys):
            keys[seat] = key if key in known else min(known, key=keys.count)
        prizes = {slug(name) for name in fresh.prize_cards()}
        kept = [prize for prize in house.only_prizes.split(", ") if prize in prizes]
        return {"characters": keys, "only_prizes": kept}


BOARD = InnBoard()
