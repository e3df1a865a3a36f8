"""The picture of two dice of two colours."""

from dragonlib.classroom.tally import Pair
from dragonwidgets.ui.art import die
from dragonwidgets.ui.markup import Html, tag


def two_dice(throw: Pair | None, key: object = None) -> Html:
    """A red die and a white one, which tumble whenever `key` changes."""
    red, white = throw or (0, 0)
    return tag("span.dt-pair", die(red, "red"), die(white), cls=throw and "dt-tumble-all", data_key=key)
