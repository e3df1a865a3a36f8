"""Random Events and Drinks with no game around them, to set beside the exact figures of `odds`."""

from collections.abc import Iterator, Sequence
from random import Random

from .cards import Card


def event_turns(levels: Sequence[int], first: int, rng: Random) -> Iterator[int]:
    """The turns on which a deck's Events come, without end."""
    turn = first
    while True:
        for level in rng.sample(levels, len(levels)):
            yield turn
            turn += level


def pour(deck: Sequence[Card], rng: Random) -> list[Card]:
    """The cards of one Drink off a freshly shuffled deck, which must hold a card that is no Chaser."""
    cards = rng.sample(deck, 1 + sum(card.chaser for card in deck))
    return cards[: 1 + next(at for at, card in enumerate(cards) if not card.chaser)]
