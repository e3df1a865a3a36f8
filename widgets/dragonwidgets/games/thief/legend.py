"""The parts of the tavern table that its rules point at."""

from dragonlib.thief.rules import STOP
from dragonlib.thief.view import View
from dragonwidgets.playing.legend import Legend, seat_part

from .art import SPOTS


def _readings(view: View) -> dict[str, object]:
    coins = {total: int(total in view.squares) for total in SPOTS} | {7: view.hoard}
    return {
        **{f"[data-spot=on-{total}]": count for total, count in coins.items()},
        **{seat_part(seat): net for seat, net in enumerate(view.net)},
        **{seat_part(seat, "> b"): where for seat, where in enumerate(view.places)},
    }


LEGEND = Legend(
    set_up=("ante", 1),
    parts={
        "Purse": seat_part(0),
        "Square": "[data-spot=on-6]",
        "Hoard": "[data-spot=on-7]",
        "Dice": ".dt-thief-dice",
    },
    readings=_readings,
    temptations=lambda view, prompt: [STOP],
)
