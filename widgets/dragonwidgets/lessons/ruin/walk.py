"""The gambler's ruin, exactly. You hold `mine` of `total` counters, and win each roll with chance `p`."""

from fractions import Fraction


def win_chance(mine: int, total: int, p: Fraction) -> Fraction:
    """The chance that you take every counter.

    Example:
        >>> win_chance(5, 55, Fraction(1, 2))
        Fraction(1, 11)
    """
    ratio = (1 - p) / p
    return Fraction(mine, total) if ratio == 1 else (1 - ratio**mine) / (1 - ratio**total)


def mean_length(mine: int, total: int, p: Fraction) -> Fraction:
    """The expected number of rolls until one player has every counter."""
    drift = 2 * p - 1
    return (total * win_chance(mine, total, p) - mine) / drift if drift else Fraction(mine * (total - mine))


def doubling_mean(bets: int, p: Fraction) -> Fraction:
    """The expected net from staking 1, 2, 4, … until a win, with a purse that pays for so many `bets`."""
    return 1 - (2 * (1 - p)) ** bets
