"""The checks in notebooks/exercises/3-due.ipynb."""

from fractions import Fraction

from dragonwidgets.teaching.homework import Case, Exercise, Homework, WrongResult
from dragonwidgets.teaching.tasks import Mistake

CERTAIN = Mistake("A chance of 1 in 36 is sure to come in 36 rolls.")
COLD = Mistake("Dice that have been cold will stay cold.")
DUE = Mistake("The Dragon is due after a long wait.")
MIDDLE = Mistake("Most waits are close to the mean.")

DIE = [1, 2, 3, 4, 5, 6]
ROLLS = [5, 8, 12, 7, 7, 4, 9, 12, 12, 6, 3, 10]

DROUGHT = Exercise(
    "A drought needs every roll to miss. Multiply the chances of the misses.",
    [
        Case(
            "a chance of 1/4, and 4 rolls",
            (Fraction(1, 4), 4),
            Fraction(81, 256),
            [
                WrongResult(0, "You have added the chances. Can a drought never last 4 rolls?", CERTAIN),
                WrongResult(Fraction(175, 256), "That is the chance of at least one Dragon."),
                WrongResult(Fraction(1, 256), "That is the chance of a Dragon on every roll."),
            ],
        ),
        Case("a chance of 1/36, and no rolls", (Fraction(1, 36), 0), 1),
    ],
)
MEDIAN_WAIT = Exercise(
    "Try 1 roll, then 2, and so on, until the chance of a drought that long is a half or less.",
    [
        Case(
            "a chance of 1/36",
            (Fraction(1, 36),),
            25,
            [
                WrongResult(36, "That is the mean. A few very long waits pull it above the median.", MIDDLE),
                WrongResult(18, "18 chances of 1/36 do not add up to a half. Use your `drought`.", CERTAIN),
                WrongResult(24, "After that many rolls, a drought is still a little more likely than not."),
            ],
        ),
        Case("a chance of 1/2", (Fraction(1, 2),), 1, [WrongResult(2, "Exactly a half is enough.")]),
    ],
)
CHANCE_NEXT = Exercise(
    "Ask what could come next: how many cards are in the pack now, and how many of them are Dragons?",
    [
        Case(
            "1 Dragon in 36 cards, after 10 misses that were put back",
            (1, 36, 10, True),
            Fraction(1, 36),
            [
                WrongResult(Fraction(1, 26), "The misses went back, so the pack is as it began.", DUE),
                WrongResult(Fraction(11, 36), "The misses went back, so the pack is as it began.", DUE),
                WrongResult(
                    1 - (35 / 36) ** 11, "That is for a Dragon anywhere in 11 deals. Ten are over.", DUE
                ),
                WrongResult(
                    35**10 / 36**11, "The 10 misses have happened. Do not multiply by their chance.", COLD
                ),
            ],
        ),
        Case(
            "2 Dragons in 36 cards, after 10 misses that stayed out",
            (2, 36, 10, False),
            Fraction(1, 13),
            [WrongResult(Fraction(1, 18), "These misses stayed out. Unlike dice, this pack has changed.")],
        ),
    ],
)
SHARE_AFTER = Exercise(
    "Keep only the rolls whose last `length` rolls before them all missed. What share of those are Dragons?",
    [
        Case(
            f"droughts of 2 in {ROLLS}",
            (ROLLS, 12, 2),
            Fraction(2, 5),
            [
                WrongResult(
                    Fraction(1, 4), "That is the share of all rolls. Keep those that follow a drought."
                ),
                WrongResult(
                    Fraction(1, 6), "Divide by the rolls that follow a drought, not by all the rolls."
                ),
                WrongResult(
                    Fraction(1, 3), "A longer drought counts too, and the last roll is followed by none."
                ),
                WrongResult(Fraction(1, 36), "That is the theory. What do these rolls say?"),
            ],
        ),
        Case(f"droughts of 0 in {ROLLS}", (ROLLS, 12, 0), Fraction(1, 4)),
    ],
)
MEAN_WAIT = Exercise(
    "Roll two dice until they add up to `dragon`, and count the rolls. Do that `trials` times.",
    [
        Case(
            "ordinary dice with the Dragon on 7, in 4,000 trials",
            (DIE, 7, 4000),
            6,
            [
                WrongResult(5, "A wait includes the roll that brings the Dragon."),
                WrongResult(4, "That is the middle wait. The mean is larger.", MIDDLE),
                WrongResult(7, "One roll in each wait is counted twice."),
            ],
            within=0.45,
        )
    ],
)

check = Homework(DROUGHT, MEDIAN_WAIT, CHANCE_NEXT, SHARE_AFTER, MEAN_WAIT)
