"""The checks in notebooks/exercises/2-trust.ipynb."""

from fractions import Fraction

from dragonlib import thief
from dragonwidgets.teaching.homework import Case, Exercise, Homework, WrongResult
from dragonwidgets.teaching.tasks import Mistake

BACKWARDS = Mistake("The test gives the chance that the dice are fair.")
FLAT = Mistake("All totals are equally likely.")
PROVED = Mistake("Dice that pass the test have been proved fair.")
SMALL = Mistake("A small sample looks like the theory.")

FAIR = thief.total_chances()
GRUMS_COUNTS = dict(zip(FAIR, [4, 1, 8, 5, 6, 7, 12, 5, 4, 5, 3], strict=True))

EXPECTED_COUNTS = Exercise(
    "For each total, multiply its own chance by the number of rolls.",
    [
        Case(
            "54 rolls of fair dice",
            (FAIR, 54),
            dict(zip(FAIR, [1.5, 3, 4.5, 6, 7.5, 9, 7.5, 6, 4.5, 3, 1.5], strict=True)),
            [
                WrongResult(dict.fromkeys(FAIR, 54 / 11), "You have shared the rolls out evenly.", FLAT),
                WrongResult(
                    dict(zip(FAIR, [1, 3, 4, 6, 7, 9, 7, 6, 4, 3, 1], strict=True)),
                    "An expected count is a mean, so it need not be a whole number.",
                ),
                WrongResult(
                    dict(zip(FAIR, [2, 3, 4, 6, 8, 9, 8, 6, 4, 3, 2], strict=True)),
                    "An expected count is a mean, so it need not be a whole number.",
                ),
            ],
        )
    ],
)
MISFIT = Exercise(
    "For each total, square the gap and divide by the expected count. Then add them up.",
    [
        Case(
            "counts of 8, 8 and 4 where 5, 10 and 5 were expected",
            ({2: 8, 3: 8, 4: 4}, {2: 5, 3: 10, 4: 5}),
            Fraction(12, 5),
            [
                WrongResult(0, "Too many and too few have cancelled. Square each gap."),
                WrongResult(Fraction(1, 5), "Too many and too few have cancelled. Square each gap."),
                WrongResult(1, "You have dropped each gap's sign. Square it instead."),
                WrongResult(14, "A gap matters more where few were expected. Divide by the expected count."),
                WrongResult(Fraction(15, 8), "Divide by the count that was expected, not by the one seen."),
            ],
        ),
        Case("counts of 0 and 6 where 2 and 4 were expected", ({2: 0, 3: 6}, {2: 2, 3: 4}), 3),
    ],
)
_OTHER_TAIL = "That is the share that fit better than yours. A large misfit should give a small share."
SHARE_AS_BAD = Exercise(
    "Count the simulated misfits that are at least as large as the real one. What share of them is that?",
    [
        Case(
            "a real misfit of 12 among 3, 15, 12, 7, 9, 20, 5 and 11",
            (12, [3, 15, 12, 7, 9, 20, 5, 11]),
            Fraction(3, 8),
            [
                WrongResult(Fraction(5, 8), _OTHER_TAIL, BACKWARDS),
                WrongResult(Fraction(3, 4), _OTHER_TAIL, BACKWARDS),
                WrongResult(Fraction(1, 4), "A misfit that equals yours is as bad as yours. Count it too."),
                WrongResult(3, "That is the count. Give it as a share of the samples."),
            ],
        )
    ],
)
DICE_TEST = Exercise(
    "In each trial, roll as many times as the real counts add up to, and find that sample's misfit.",
    [
        Case(
            "Old Grum's 60 rolls, in 2,000 trials",
            (GRUMS_COUNTS, FAIR, 2000),
            0.23,
            [
                WrongResult(0.77, _OTHER_TAIL, BACKWARDS),
                WrongResult(
                    0,
                    "None of your fair samples is ragged, but 60 real rolls always are. Is each trial a "
                    "fresh, random sample, measured against its own expected counts?",
                    SMALL,
                ),
                WrongResult(0.12, "Are you expecting the same count of every total?", FLAT),
                WrongResult(0.98, "Are you drawing every total with the same chance?", FLAT),
            ],
            within=0.05,
        )
    ],
)
VERDICT = Exercise(
    'Return "doubt" or "no case". Which one goes with a small share?',
    [
        Case(
            "a share of 0.6 and a line of 0.05",
            (0.6, 0.05),
            "no case",
            [
                WrongResult("fair", "Slightly loaded dice pass this test most of the time too.", PROVED),
                WrongResult("doubt", "Fair dice do this badly 6 times in 10. Is that a surprise?", BACKWARDS),
            ],
        ),
        Case(
            "a share of 0.01 and a line of 0.05",
            (0.01, 0.05),
            "doubt",
            [WrongResult("loaded", "Fair dice do this once in 100 tests, so it is no proof.", BACKWARDS)],
        ),
        Case("a share of 0.03 and a line of 0.01", (0.03, 0.01), "no case"),
    ],
)

check = Homework(EXPECTED_COUNTS, MISFIT, SHARE_AS_BAD, DICE_TEST, VERDICT)
