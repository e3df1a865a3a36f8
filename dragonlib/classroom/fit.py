"""Could chance alone have given these counts? Answered by simulation, which holds for small samples too."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import ceil, comb
from operator import mul

from .tally import FACES, WAYS, Pair, TallyError, shares

ONE_DIE = dict.fromkeys(FACES, 1)
TRIALS = 1000
SURPRISING = Fraction(1, 20)
"""The usual line: a result that chance gives less often than this counts against a model."""


def expected_counts(rolls: int, weights: Mapping[int, int] = WAYS) -> dict[int, Fraction]:
    """`weights` is the model: how many equally likely outcomes give each result."""
    return {result: Fraction(rolls * ways, sum(weights.values())) for result, ways in weights.items()}


def chi_square(counts: Mapping[int, int], weights: Mapping[int, int] = WAYS) -> Fraction:
    """The sum of (seen − expected)² / expected, which pupils know as the misfit."""
    rolls = sum(counts.values())
    if not rolls:
        raise TallyError("There are no rolls to test. Add some first.")
    expected = expected_counts(rolls, weights)
    return sum(((counts.get(result, 0) - due) ** 2 / due for result, due in expected.items()), Fraction(0))


def total_variation(counts: Mapping[int, int], weights: Mapping[int, int] = WAYS) -> float:
    """The share of the rolls that would have to change their total to match the model."""
    return sum(abs(seen - due) for seen, due in zip(shares(counts), shares(weights), strict=True)) / 2


@dataclass(frozen=True)
class MonteCarloTest:
    """A real chi-square, and those of samples of the same size that the model itself gave."""

    chi_square: float
    simulated: Sequence[float]

    def matched_by(self, other: float) -> bool:
        """Whether a sample fits no better. A tie counts, whatever the rounding."""
        return other >= self.chi_square - 1e-9

    @property
    def as_bad(self) -> int:
        return sum(map(self.matched_by, self.simulated))

    @property
    def share(self) -> Fraction:
        return Fraction(self.as_bad, len(self.simulated))

    @property
    def surprising(self) -> bool:
        return self.share < SURPRISING


def samples(
    rolls: int, weights: Mapping[int, int] = WAYS, *, trials: int = TRIALS, seed: int
) -> list[dict[int, int]]:
    """The counts that the model gives in so many rolls, `trials` times over."""
    import numpy as np  # here, so that a page opens without it

    chances = np.array(list(weights.values())) / sum(weights.values())
    drawn = np.random.default_rng(seed).multinomial(rolls, chances, size=trials)
    return [dict(zip(weights, counts, strict=True)) for counts in drawn.tolist()]


def try_model(
    counts: Mapping[int, int], weights: Mapping[int, int] = WAYS, *, trials: int = TRIALS, seed: int
) -> MonteCarloTest:
    """Set the real chi-square among those of samples that the model makes, each as large as the real one."""
    real, rolls = chi_square(counts, weights), sum(counts.values())
    expected = {result: float(due) for result, due in expected_counts(rolls, weights).items()}
    simulated = [
        sum((sample[result] - due) ** 2 / due for result, due in expected.items())
        for sample in samples(rolls, weights, trials=trials, seed=seed)
    ]
    return MonteCarloTest(float(real), simulated)


def face_counts(pairs: Mapping[Pair, int]) -> tuple[dict[int, int], dict[int, int]]:
    """How often the red die showed each face, and how often the white did."""
    red = {face: sum(pairs.get((face, other), 0) for other in FACES) for face in FACES}
    white = {face: sum(pairs.get((other, face), 0) for other in FACES) for face in FACES}
    return red, white


def dependence(pairs: Mapping[Pair, int]) -> Fraction:
    """Chi-square against two dice that ignore each other, each as biased as it appears to be."""
    red, white = face_counts(pairs)
    rolls = sum(red.values())
    expected = {(r, w): Fraction(red[r] * white[w], rolls) for r in FACES for w in FACES if red[r] * white[w]}
    return sum(((pairs.get(pair, 0) - due) ** 2 / due for pair, due in expected.items()), Fraction(0))


def try_independence(pairs: Mapping[Pair, int], *, trials: int = TRIALS, seed: int) -> MonteCarloTest:
    """Deal the white die's results out afresh against the red's, `trials` times over."""
    import numpy as np

    red, white = (np.array([n for n in faces.values() if n], np.int64) for faces in face_counts(pairs))
    if not red.size:
        raise TallyError("Independence needs rolls whose two dice are known.")
    random = np.random.default_rng(seed)
    left = np.tile(white, (trials, 1))
    chi_squares = np.zeros(trials)
    for rolls in red:
        wanted = np.full(trials, rolls)
        for face, times in enumerate(white):
            dealt = random.hypergeometric(left[:, face], left[:, face + 1 :].sum(axis=1), wanted)
            left[:, face] -= dealt
            wanted -= dealt
            due = rolls * times / red.sum()
            chi_squares += (dealt - due) ** 2 / due
    return MonteCarloTest(float(dependence(pairs)), chi_squares.tolist())


def leaders(counts: Mapping[int, int]) -> list[int]:
    """The commonest results, which are several in a tie and none without rolls."""
    most = max(counts.values(), default=0)
    return [result for result, times in counts.items() if times == most > 0]


@cache
def chance_seven_leads(rolls: int) -> Fraction:
    """The exact chance that 7 comes more often than every other total. Meant for a group's few rolls."""
    # placings[ways][n][times]: how many ways one total can fill `times` of n throws.
    placings = {
        WAYS[total]: [[comb(n, k) * WAYS[total] ** k for k in range(n + 1)] for n in range(rolls + 1)]
        for total in range(2, 7)
    }
    leading = 0
    for sevens in range(1, rolls + 1):
        rest = rolls - sevens
        # low[n]: the sequences of n throws, of the totals below 7, in which none catches up with 7.
        low = [1] + [0] * rest
        for placing in placings.values():
            low = [sum(map(mul, placing[n][:sevens], low[n::-1])) for n in range(rest + 1)]
        # The totals above 7 mirror them.
        others = sum(comb(rest, n) * low[n] * low[rest - n] for n in range(rest + 1))
        leading += comb(rolls, sevens) * WAYS[7] ** sevens * others
    return Fraction(leading, WAYS.total() ** rolls)


def chance_of_chi_square(rolls: int, at_least: Fraction | int) -> Fraction:
    """The exact chance that one fair die's chi-square is so large. Meant for a few dozen rolls."""

    @cache
    def sequences(faces: int, left: int, short: int) -> int:
        """Those of `left` rolls over `faces` faces, whose counts' squares add up to `short` or more."""
        if short * faces <= left**2:  # even the levellest counts get there
            return int(faces**left)
        if short > left**2:  # and here, not even one face every time
            return 0
        return sum(comb(left, n) * sequences(faces - 1, left - n, short - n**2) for n in range(left + 1))

    # With equal chances, chi-square is (6 / rolls) × the sum of the squared counts, less the rolls.
    squares = ceil(Fraction(at_least + rolls) * rolls / len(FACES))
    return Fraction(sequences(len(FACES), rolls, squares), len(FACES) ** rolls)
