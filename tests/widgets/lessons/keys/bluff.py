"""The keys of "How often should you bluff?", by listing games and by trying every mix."""

from fractions import Fraction

MIXES = {Fraction(top, bottom) for bottom in range(1, 30) for top in range(bottom + 1)}


def keys(lost=2, games=3):
    def accepted(bluffs, claims):
        """The share lost, of each claim with each way that play may go on."""
        losses = [claim >= bluffs and game < lost for claim in range(claims) for game in range(games)]
        return Fraction(sum(losses), len(losses))

    return {
        "accepted": accepted(1, 5),
        "best": min(MIXES, key=lambda mix: max(mix, accepted(mix.numerator, mix.denominator))),
        "exit-kick": min(MIXES, key=lambda left: max(left, (1 - left) / 4)),
        "risks": [0, 0.25, 0.5, 0.75, 1, *(accepted(bluffs, 4) for bluffs in range(5))],
        "experiment coin": {"You win": 1 - accepted(1, 2), "You lose": accepted(1, 2)},
    }


KEYS = keys()
