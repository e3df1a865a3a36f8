"""The checks in notebooks/exercises/9-variance.ipynb."""

from fractions import Fraction

from dragonwidgets.teaching import Case, Exercise, Homework, Mistake, WrongResult

ADD = Mistake("Standard deviations add.")
LINEAR = Mistake("Variance follows the same rules as the mean.")
SQUARE = Mistake("The mean of the squares is the square of the mean.")
UNITS = Mistake("Variance and standard deviation are the same thing.")

BET = {-1: Fraction(3, 4), 7: Fraction(1, 4)}
BET_WORDS = "a bet that gains 7 with probability 1/4, and otherwise −1"
PAIRS = {(0, 1): Fraction(1, 2), (2, 1): Fraction(1, 4), (2, 5): Fraction(1, 4)}

VARIANCE = Exercise(
    "Find the mean first. Then square each deviation, multiply it by its probability, and add.",
    [
        Case(
            BET_WORDS,
            (BET,),
            12,
            [
                WrongResult(13, "That is E[X²]. This bet's mean is not 0."),
                WrongResult(0, "Square each value before you take the mean.", SQUARE),
                WrongResult(12**0.5, "That is the standard deviation.", UNITS),
                WrongResult(16, "The two gains are not equally likely."),
                WrongResult(3, "That is the mean distance. Square each distance."),
            ],
        ),
        Case("a certain gain of 5", ({5: 1},), 0),
        Case("a gain of 0 or 4, equally likely", ({0: Fraction(1, 2), 4: Fraction(1, 2)},), 4),
    ],
)
EVENING_SD = Exercise(
    "Find the variance of one bet at this stake. Add the variances of the rolls, and take the square root.",
    [
        Case(
            f"{BET_WORDS}, at a stake of 2, for 27 rolls, with a fee of 5",
            (BET, 2, 27, 5),
            36,
            [
                WrongResult(54 * 12**0.5, "That is for every counter on one roll. Add variances.", ADD),
                WrongResult(1296, "That is the variance.", UNITS),
                WrongResult(648**0.5, "The stake multiplies each deviation, which is then squared.", LINEAR),
                WrongResult(31, "The fee is the same every evening. Does it change the spread?", LINEAR),
                WrongResult(1291**0.5, "The fee is the same every evening. Does it add spread?", LINEAR),
            ],
        )
    ],
)
COVARIANCE = Exercise(
    "Find E[XY], E[X] and E[Y]. Each is a sum over the same pairs.",
    [
        Case(
            "the pairs (0, 1), (2, 1) and (2, 5), with probabilities 1/2, 1/4 and 1/4",
            (PAIRS,),
            1,
            [
                WrongResult(3, "That is E[XY]. Take away the product of the means."),
                WrongResult(0, "E[XY] equals E[X] E[Y] for independent variables. Are these?"),
                WrongResult(Fraction(8, 9), "The pairs are not equally likely."),
            ],
        ),
        Case("the pairs (1, 0) and (0, 1), equally likely", ({(1, 0): 0.5, (0, 1): 0.5},), -0.25),
    ],
)
CHEBYSHEV = Exercise(
    "How many standard deviations is the distance? Call that k.",
    [
        Case(
            f"{BET_WORDS}, and a distance of 6",
            (BET, 6),
            Fraction(1, 3),
            [
                WrongResult(Fraction(1, 4), "That is the true probability. Give the limit."),
                WrongResult(Fraction(1, 36), "k counts standard deviations, and not counters."),
                WrongResult(12**0.5 / 6, "That is 1/k. The limit uses its square."),
            ],
        ),
        Case("the same bet, and a distance of 2", (BET, 2), 1, [WrongResult(3, "No probability is over 1.")]),
    ],
)
SIMULATED_SD = Exercise(
    "Add up `rolls` gains to make one evening's net. Do that `evenings` times, and measure the nets' spread.",
    [
        Case(
            f"{BET_WORDS}, for 3 rolls, in 4,000 evenings",
            (BET, 3, 4000),
            6,
            [
                WrongResult(3 * 12**0.5, "Draw a new gain for each roll. Do not multiply one gain.", ADD),
                WrongResult(12**0.5, "That is the spread of single rolls. Add up each evening first."),
                WrongResult(48**0.5, "The gains are not equally likely. Pass their weights."),
            ],
            within=0.35,
        )
    ],
)

check = Homework(VARIANCE, EVENING_SD, COVARIANCE, CHEBYSHEV, SIMULATED_SD)
