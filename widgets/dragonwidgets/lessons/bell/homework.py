"""The checks in notebooks/exercises/10-bell.ipynb."""

from fractions import Fraction
from math import exp
from statistics import NormalDist

from dragonwidgets.teaching import Case, Exercise, Homework, Mistake, WrongResult

HALVES = Mistake("Twice the rolls halves the error.")
HOLDS_DATA = Mistake("95% of the results lie in a 95% confidence interval.")
ONE_ORDER = Mistake("There is only one way to get k hits.")

PHI = NormalDist().cdf

BINOMIAL = Exercise(
    "Multiply the number of orders by the probability of one order.",
    [
        Case(
            "2 hits in 4 tries, with p = 1/3",
            (4, Fraction(1, 3), 2),
            Fraction(8, 27),
            [
                WrongResult(Fraction(4, 81), "That is for one order. How many are there?", ONE_ORDER),
                WrongResult(Fraction(2, 3), "The other tries must all miss."),
                WrongResult(Fraction(16, 27), "You count each choice of places in all of its orders."),
            ],
        ),
        Case(
            "no hits in 3 tries, with p = 1/4",
            (3, Fraction(1, 4), 0),
            Fraction(27, 64),
            [WrongResult(Fraction(1, 64), "The hits and the misses have changed places.")],
        ),
    ],
)
NORMAL_AT_MOST = Exercise(
    "Find the mean and the standard deviation. Where does the bar for k end?",
    [
        Case(
            "at most 25 hits in 100 tries, with p = 0.2",
            (100, 0.2, 25),
            PHI(1.375),
            [
                WrongResult(PHI(1.25), "That cuts the bar for 25 in half. Use the continuity correction."),
                WrongResult(PHI(1.125), "That leaves out the bar for 25."),
                WrongResult(PHI(5.5 / 16), "Divide by the standard deviation, and not by the variance."),
                WrongResult(PHI(-1.375), "That is the area to the right."),
            ],
        )
    ],
)
POISSON = Exercise(
    "First find λ, the number of hits that you expect.",
    [
        Case(
            "3 hits in 72 tries, with p = 1/36",
            (72, Fraction(1, 36), 3),
            4 / 3 * exp(-2),
            [
                WrongResult(4.5 * exp(-3), "λ and k have changed places."),
                WrongResult(8 / 3 * exp(-2), "Divide by k!, and not by k."),
            ],
        )
    ],
)
INTERVAL = Exercise(
    "Find the mean, and then the standard error: the sample's standard deviation over √n.",
    [
        Case(
            "the sample [7, 7, 7, 15]",
            ([7, 7, 7, 15],),
            [5.08, 12.92],
            [
                WrongResult([1.16, 16.84], "That is the spread of single results. Divide by √n.", HOLDS_DATA),
                WrongResult([7.04, 10.96], "Divide by √n, and not by n.", HALVES),
                WrongResult([7, 11], "That is one standard error each side. How many make 95%?"),
                WrongResult([5, 13], "Use 1.96, and not 2."),
                WrongResult(
                    [9 - 0.98 * 12**0.5, 9 + 0.98 * 12**0.5], "A sample's variance divides by n − 1."
                ),
            ],
        )
    ],
)
COVERAGE = Exercise(
    "Make a new sample, and a new interval, in each trial. Count the intervals that hold `p`.",
    [
        Case(
            "p = 1/36 and 20 rolls, in 2,000 trials",
            (1 / 36, 20, 2000),
            0.43,
            [
                WrongResult(0.95, "That is what the method promises. What do your intervals do?"),
                WrongResult(0.57, "That is the share that miss."),
            ],
            within=0.06,
        )
    ],
)

check = Homework(BINOMIAL, NORMAL_AT_MOST, POISSON, INTERVAL, COVERAGE)
