"""The table at the Inn: the mats, the middle and a hand."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from dragonlib.engine import PASS, Ask, Event
from dragonlib.inn import HouseRules
from dragonlib.inn.cards import slug
from dragonlib.inn.pending import Move
from dragonlib.inn.table import LIMIT
from dragonlib.inn.view import View
from dragonlib.inn.vocabulary import ANYTIME
from dragonwidgets.playing.board import Board, Moment
from dragonwidgets.ui.charts import Series, line_chart, thinned
from dragonwidgets.ui.controls import button, menu
from dragonwidgets.ui.markup import Child, tag

from .cards import ASK_ANYTIME, hand
from .coach import coach, gap_after
from .mats import player_mat
from .middle import felt, supplies
from .still import poster, sketch

CHART_POINTS = 60
_BEATS = {
    **dict.fromkeys(("discard", "draw", "drawn", "no action", "check", "turn", "tick"), 0.35),
    **dict.fromkeys(("order", "ante", "control", "pay"), 0.6),
    **dict.fromkeys(("event", "drink event", "use prize", "pot", "passed out", "broke"), 2),
    "play": 1.3,
}


def _quiet(view: View) -> str:
    """The flag that stops the asking. It names its turn, and so lapses with it."""
    return f"quiet {view.turns}"


class InnBoard(Board[View]):
    styles = (Path(__file__).with_name("board.css"),)
    lineup = tuple(
        (name, "rowdy" if name in ("Pip", "Hob") else "shrewd")
        for name in ("Traveller", "Marta", "Pip", "Vesper", "Nell", "Hob", "Isolde", "Fenn")
    )
    wide = True
    coach = staticmethod(coach)
    sketch = staticmethod(sketch)
    poster = staticmethod(poster)

    def draw(self, moment: Moment[View]) -> Child:
        seats = len(moment.view.names)
        mats = (player_mat(moment, seat) for seat in range(seats))
        return tag(
            "div.dt-wood.dt-inn",
            tag("div.dt-inn-mats", mats, style=f"--across:{seats if seats <= 5 else (seats + 1) // 2}"),
            tag("div.dt-inn-middle", supplies(moment.view), felt(moment)),
            hand(moment),
        )

    def controls(self, moment: Moment[View]) -> Child:
        view, prompt = moment.view, moment.prompt
        if view.seat is None or view.mats[view.seat].out:
            return None
        hushed = _quiet(view) in moment.flags
        responding = prompt is not None and prompt.topic == "respond"
        has_anytime = any(view.box.cards[name].type == ANYTIME for name in view.hand)
        held = ASK_ANYTIME not in moment.flags
        return (
            has_anytime
            and button("Hold Anytime cards", "flag", ASK_ANYTIME, picture="tick" * held, aria_pressed=held),
            (hushed or responding)
            and button("Stop asking this turn", "flag", _quiet(view), aria_pressed=hushed),
            moment.button("draw", cls="dt-primary", data_focus=True),
            moment.button("skip"),
            moment.button(PASS.id, cls="dt-primary", data_focus=True),
        )

    def passes_for(self, view: View, prompt: Ask, flags: frozenset[str]) -> bool:
        """Whatever the flags say, someone who is about to be out is asked."""
        if prompt.topic not in ("respond", "gamble"):
            return False
        mat = view.mats[prompt.seat]
        at_stake = gap_after(view, prompt.seat) <= 0 or (not mat.gold and view.pot is None)
        if at_stake:
            return False
        moves: list[Move] = [option.value for option in prompt.options if option is not PASS]
        held = ASK_ANYTIME not in flags and all(move.role == ANYTIME for move in moves)
        return held or (prompt.topic == "respond" and _quiet(view) in flags)

    def review(self, views: Sequence[View], events: Sequence[Event]) -> Child:
        """How each gap closed. A game that began as an example has no known start, and gets no chart."""
        if not any(event.kind == "deal" for event in events):
            return None
        names = views[0].names
        stats = [{"Fortitude": LIMIT, "Alcohol": 0} for _ in names]
        gaps, gone = [], set()
        for event in events:
            if event.kind == "shift":
                stats[event.facts["seat"]][event.facts["stat"]] = event.facts["now"]
            elif event.kind == "broke":
                gone.add(event.facts["seat"])
            elif event.kind in ("turn", "end"):
                gaps.append(
                    [0 if at in gone else max(0, s["Fortitude"] - s["Alcohol"]) for at, s in enumerate(stats)]
                )
        turns = thinned(len(gaps), CHART_POINTS)
        lines = [Series(name, [gaps[turn][seat] for turn in turns]) for seat, name in enumerate(names)]
        return line_chart("How each gap closed", turns, lines, high=LIMIT, x_title="Turns", height=160)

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
