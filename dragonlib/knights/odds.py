"""Exact answers about a Pack drawn at random, as fractions. `habits` allows for who made it."""

from fractions import Fraction
from math import comb
from typing import NamedTuple

from dragonlib.engine import ChoiceError, DragonError, Option, quoted
from dragonlib.engine.checks import whole

from .cards import PIECES, Play, sets_for
from .view import View

MOST_CARDS = 1000


def pack_odds(wanted: int, cards: int, pack: int) -> Fraction:
    """The exact chance that a Pack drawn at random holds at least one wanted card.

    Args:
        wanted: How many of the cards are wanted.
        cards: How many cards there are, up to 1,000.
        pack: How many are drawn.

    Raises:
        DragonError: If a count is not a whole number, or `wanted` or `pack` is more than `cards`.

    Example:
        >>> knights.pack_odds(wanted=2, cards=10, pack=3)
        Fraction(8, 15)
    """
    wanted, cards, pack = (
        whole("each count of cards", number, 0, MOST_CARDS) for number in (wanted, cards, pack)
    )
    if max(wanted, pack) > cards:
        raise DragonError(f"Among {cards} cards there cannot be {max(wanted, pack)}. Ask for fewer.")
    return 1 - Fraction(comb(cards - wanted, pack), comb(cards, pack))


def remembered_discards(view: View) -> list[str]:
    """K16: nobody may look at the discards, but all of them were seen in the latest reveals."""
    cards: list[str] = []
    for reveal in reversed(view.reveals[:-1] if view.face_up else view.reveals):
        if len(cards) >= view.discards:
            break
        cards += reveal.leftovers
    return cards


def unseen(view: View) -> dict[str, int]:
    """How many of each piece could be in the Stack, in other hands, or hidden by others in the Pack."""
    counts = dict.fromkeys(PIECES, sets_for(len(view.names)))
    for cards in (view.hand, view.pack, remembered_discards(view), *view.shown):
        for card in cards:
            if card is not None:
                counts[card] -= 1
    return counts


class Count(NamedTuple):
    """All that a card counter knows about whether one piece is in the Pack."""

    piece: str
    known: bool
    """The counter put one there."""
    wanted: int
    cards: int
    pack: int
    """`wanted` of the `cards` that the counter cannot place are that piece, and `pack` are in the Pack."""

    @property
    def chance(self) -> Fraction:
        return Fraction(1) if self.known else pack_odds(self.wanted, self.cards, self.pack)


def count(view: View, piece: str, adding: str | None = None) -> Count:
    """Count the cards for `piece`, as the Pack stands or after `adding` a card from the hand."""
    counts = unseen(view)
    known = piece == adding or piece in view.pack
    return Count(piece, known, counts[piece], sum(counts.values()), view.pack.count(None))


def chance_false(view: View, play: Option | None = None) -> Fraction:
    """The chance that a claim is false, by counting the cards that one seat has seen.

    It is exact if the other knights' cards went in at random. Real knights choose theirs.

    Args:
        view: What the seat sees, such as `match.view(0)`.
        play: An option that hides a card and makes a claim. By default, the latest claim is judged.

    Raises:
        DragonError: If `view` is not of this game, or there is no claim to judge.

    Example:
        >>> match = dragonlib.start("knights", players=3, seed=7)
        >>> match.choose(match.prompt.options[0])
        >>> knights.chance_false(match.view(match.prompt.seat))
        Fraction(1, 4)
    """
    if not isinstance(view, View):
        raise DragonError(f"Give a view of a game of knights, such as match.view(0), not {quoted(view)}.")
    if play is None:
        if not view.claims:
            raise ChoiceError("Nobody has made a claim on this Pack yet. Check `view.claims` first.")
        if view.face_up:
            return Fraction(view.reveals[-1].false)
        return count(view, view.claims[-1].piece).chance
    if not isinstance(play, Option) or not isinstance(play.value, Play):
        raise ChoiceError(f"{quoted(play)} makes no claim. Give an option whose id starts with 'hide'.")
    return count(view, play.value.claim, play.value.card).chance
