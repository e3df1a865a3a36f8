"""What the conformance suite needs to know about this game."""

from hypothesis import strategies as st

HOUSE_RULES = st.fixed_dictionaries(
    {},
    optional={
        "laps": st.integers(1, 6),
        "until_dragon": st.booleans(),
        "ante_again": st.booleans(),
        "purse": st.integers(1, 5),
        "weights": st.just((1, 0, 1, 1, 1, 3)),
    },
)

KEPT = {"players": 4, "seed": 7, "house": {"laps": 8, "latecomers": 1, "purse": 6}}


def conserved(table):
    """A value that no step may change."""
    return sum(table.net) + table.hoard + len(table.squares)
