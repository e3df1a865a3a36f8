"""The parts of the round table that its rules point at."""

from dragonlib.engine import Ask, Option
from dragonlib.knights.options import BACK_DOWN, CHALLENGE, GIFTS, GIVE, NOTHING, PLAYS, RAISE
from dragonlib.knights.view import View
from dragonwidgets.playing.legend import Legend, seat_part


def _readings(view: View) -> dict[str, object]:
    return {
        "[data-spot=pack]": (len(view.pack), len(view.reveals)),
        "[data-spot=stack]": (view.stack, view.discards),
        **{seat_part(seat, ".dt-knights-slots"): len(shown) for seat, shown in enumerate(view.shown)},
        **{seat_part(seat, ".dt-knights-held"): str(held) for seat, held in enumerate(view.hand_sizes)},
    }


def _temptations(view: View, prompt: Ask) -> list[Option]:
    if prompt.topic == GIVE:
        return [*GIFTS.values(), NOTHING]
    return [
        *(option for play, option in PLAYS.items() if play.card in view.hand),
        CHALLENGE,
        RAISE,
        BACK_DOWN,
    ]


LEGEND = Legend(
    set_up=("excuse", 1),
    parts={
        "Pack": "[data-spot=pack]",
        "Claim": ".dt-knights-bubble",
        "Gear, face up": seat_part(2, ".dt-knights-slots"),
        "Stack": "[data-spot=stack]",
        "Hand": ".dt-knights-cards",
    },
    readings=_readings,
    temptations=_temptations,
)
