"""A worked example for each rule, each card note and each card."""

from ..cards import Card
from . import base, notes, pack
from .showcase import showcase
from .stage import BOX

_WRITTEN = (*base.EXAMPLES, *pack.EXAMPLES, *notes.EXAMPLES)
_BY_NOTE = {rule: example for example in _WRITTEN for rule in example.rules if rule.startswith("C")}
# A card with a note is shown by the last example of that note. Of C16's two cards, one needs the first.
_OWN = {card.name: _BY_NOTE[card.rule] for card in BOX.cards.values() if card.rule in _BY_NOTE}
_OWN["Tip the Staff"] = _OWN["Haste Spores"]
_SHOWN = {card.name: _OWN.get(card.name) or showcase(card) for card in BOX.cards.values()}

EXAMPLES = (*_WRITTEN, *(example for name, example in _SHOWN.items() if name not in _OWN))


def example_of(card: Card) -> str:
    """The id of the example that shows a built-in card at work."""
    return _SHOWN[card.name].id
