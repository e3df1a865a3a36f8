"""Two dice of two colours: their throws, and their picture."""

from dragonlib import thief
from dragonwidgets.ui.art import die
from dragonwidgets.ui.markup import Html, tag

Throw = tuple[int, int]
THROWS = tuple(thief.sample_space())


def two_dice(throw: Throw | None, key: object = None) -> Html:
    """A red die and a white one, which tumble whenever `key` changes."""
    red, white = throw or (0, 0)
    return tag("span.dt-pair", die(red, "red"), die(white), cls=throw and "dt-tumble-all", data_key=key)
