"""The checks in notebooks/exercises/1-seven.ipynb."""

from collections import Counter
from fractions import Fraction

from dragonwidgets.teaching.homework import Case, Exercise, Homework, WrongResult
from dragonwidgets.teaching.tasks import Mistake

DUE = Mistake("A total that has not come for a while is due.")
FLAT = Mistake("All totals are equally likely.")
SMALL = Mistake("A small sample looks like the theory.")
UNORDERED = Mistake("A 5 and a 6 is as likely as a double 6.")

DIE = [1, 2, 3, 4, 5, 6]
ROLLS = [7, 4, 9, 7, 6, 11, 7, 8]

SAMPLE_SPACE = Exercise(
    "Return one (red, white) pair for each face of the red die with each face of the white die.",
    [
        Case(
            "a die with the faces 1, 2 and 3",
            ([1, 2, 3],),
            Counter([(1, 1), (1, 2), (1, 3), (2, 1), (2, 2), (2, 3), (3, 1), (3, 2), (3, 3)]),
            [
                WrongResult(
                    Counter([(1, 1), (1, 2), (1, 3), (2, 2), (2, 3), (3, 3)]),
                    "Red 1 with white 2 is one throw. Red 2 with white 1 is another.",
                    UNORDERED,
                ),
                WrongResult(
                    Counter([(1, 2), (1, 3), (2, 1), (2, 3), (3, 1), (3, 2)]),
                    "The doubles are missing. Both dice can show the same face.",
                ),
                WrongResult([2, 3, 4, 5, 6], "Those are the totals. List the throws that make them.", FLAT),
            ],
        ),
        Case(
            "a die with the faces 1, 1 and 2",
            ([1, 1, 2],),
            Counter({(1, 1): 4, (1, 2): 2, (2, 1): 2, (2, 2): 1}),
            [
                WrongResult(
                    Counter([(1, 1), (1, 2), (2, 1), (2, 2)]),
                    "Two faces that look alike are still two faces. Keep the repeats: use a list, not a set.",
                )
            ],
        ),
    ],
)
CHANCE = Exercise(
    "Count the throws that make the total, and divide by the number of throws in all.",
    [
        Case(
            "a total of 11 with ordinary dice",
            (11, DIE),
            Fraction(1, 18),
            [
                WrongResult(
                    Fraction(1, 11), "There are 11 totals, but some have more throws than others.", FLAT
                ),
                WrongResult(
                    Fraction(1, 21), "Red 5 with white 6 is not the only throw that makes 11.", UNORDERED
                ),
                WrongResult(
                    Fraction(1, 36), "Red 5 with white 6 is not the only throw that makes 11.", UNORDERED
                ),
                WrongResult(2, "That is the number of ways. A chance is that number out of all the throws."),
            ],
        ),
        Case("a total of 13 with ordinary dice", (13, DIE), 0),
        Case(
            "a total of 5 with four-sided dice",
            (5, DIE[:4]),
            Fraction(1, 4),
            [WrongResult(Fraction(1, 9), "These dice do not have 36 throws. Work from `die`.")],
        ),
    ],
)
ESTIMATE = Exercise(
    "Count how often the total came, and divide by the number of rolls.",
    [
        Case(
            f"a total of 7 in the rolls {ROLLS}",
            (7, ROLLS),
            Fraction(3, 8),
            [
                WrongResult(Fraction(1, 6), "That is the theory. What do these eight rolls say?", SMALL),
                WrongResult(3, "That is the count. Give it as a share of the rolls."),
            ],
        ),
        Case(f"a total of 2 in the rolls {ROLLS}", (2, ROLLS), 0),
    ],
)
FORECAST = Exercise(
    "The rolls so far are settled. Add to their count what you expect of the rolls to come.",
    [
        Case(
            "a chance of 1/6, 2 seen in 30 rolls, and 60 rolls to come",
            (Fraction(1, 6), 2, 30, 60),
            12,
            [
                WrongResult(
                    15, "You expect the next rolls to make up for a slow start. How would they know?", DUE
                ),
                WrongResult(
                    6, "You have used the share so far. The true chance is known, so use that.", SMALL
                ),
                WrongResult(10, "That is for the rolls to come. Add those that have been seen."),
            ],
        ),
        Case("a chance of 1/4, 9 seen in 12 rolls, and 8 rolls to come", (Fraction(1, 4), 9, 12, 8), 11),
    ],
)

check = Homework(SAMPLE_SPACE, CHANCE, ESTIMATE, FORECAST)
