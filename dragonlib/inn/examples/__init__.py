"""A worked example for each rule, each card note and each card."""

from ..cards import Card
from . import base, notes, pack
from .showcase import showcase
from .stage import BOX

_WRITTEN = (*base.EXAMPLES, *pack.EXAMPLES, *notes.EXAMPLES)
_OWN = {name: example for example, names in notes.STARRING for name in names}
_SHOWN = {card.name: _OWN.get(card.name) or showcase(card) for card in BOX.cards.values()}

EXAMPLES = (*_WRITTEN, *(example for name, example in _SHOWN.items() if name not in _OWN))


def example_of(card: Card) -> str:
    """The id of the example that shows a built-in card at work."""
    return _SHOWN[card.name].id
