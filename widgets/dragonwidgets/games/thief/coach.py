"""What the next roll is worth, exactly."""

from collections import Counter

from dragonlib.engine import listed
from dragonlib.engine.formats import decimal, fraction
from dragonlib.thief.odds import roll_gains, roll_value
from dragonlib.thief.view import View
from dragonwidgets.playing.board import Moment
from dragonwidgets.ui.controls import table
from dragonwidgets.ui.markup import Child, tag


def coach(moment: Moment[View]) -> Child:
    view, house = moment.view, moment.view.house
    gains, ways = roll_gains(house, view.squares, view.hoard), house.ways()
    throws = sum(ways.values())
    chances: Counter[int] = Counter()
    for total, gain in gains.items():
        chances[gain] += ways[total]
    rows = [
        (
            f"Win {gain}" if gain > 0 else f"Pay {-gain}" if gain else "Nothing",
            listed((total for total in gains if gains[total] == gain and ways[total]), "or"),
            f"{chances[gain]}/{throws}",
        )
        for gain in sorted(+chances, reverse=True)
    ]
    value = roll_value(house, view.squares, view.hoard)
    worth, exact = decimal(value, 2, signed=True), fraction(value, throws)
    return (
        tag("p", "On average the next roll is worth ", tag("b", f"{worth} coins"), f": exactly {exact}."),
        table("What the next roll may bring", ("Result", "On a roll of", "Chance"), rows),
    )
