"""The checks in notebooks/exercises/8-bayes.ipynb."""

from fractions import Fraction

from dragonwidgets.teaching import Case, Exercise, Homework, Mistake, WrongResult

SWAPPED = Mistake("P(A | B) is the same as P(B | A).")
NO_BASE = Mistake("The base rate does not matter.")
UNMOVED = Mistake("The evidence changes nothing.")
ONE_PATH = Mistake("The posterior is the probability of one path.")

OURS = Fraction(1, 10), Fraction(1, 4), Fraction(1, 36)
TWO_KINDS = [Fraction(1, 5), Fraction(4, 5)], [Fraction(1, 4), Fraction(1, 36)]
THREE_KINDS = [Fraction(1, 2), Fraction(1, 4), Fraction(1, 4)], [Fraction(1, 36), Fraction(1, 9), 0]

DRAGONS = Exercise(
    "Split the regulars by their dice first. Then find how many of each kind roll a Dragon.",
    [
        Case(
            "720 regulars, a prior of 1/5, and probabilities of 1/4 and 1/36",
            (720, Fraction(1, 5), *OURS[1:]),
            [36, 16],
            [
                WrongResult([180, 20], "Not all 720 have each kind of dice.", NO_BASE),
                WrongResult([36, 20], "Only those without loaded dice have fair ones."),
                WrongResult([16, 36], "Put the loaded dice first."),
            ],
        ),
        Case("360 regulars, none with loaded dice", (360, 0, *OURS[1:]), [0, 10]),
    ],
)
TOTAL_PROBABILITY = Exercise(
    "Each kind of dice is one path to a Dragon. Multiply along each path, and add them.",
    [
        Case(
            "priors of 1/5 and 4/5, and likelihoods of 1/4 and 1/36",
            TWO_KINDS,
            Fraction(13, 180),
            [
                WrongResult(
                    Fraction(5, 36), "A plain average takes the kinds to be equally common.", NO_BASE
                ),
                WrongResult(Fraction(5, 18), "Multiply each likelihood by its prior first.", NO_BASE),
                WrongResult(Fraction(1, 20), "That is one path. Fair dice give Dragons too."),
            ],
        ),
        Case("priors of 1/2, 1/4 and 1/4, and likelihoods of 1/36, 1/9 and 0", THREE_KINDS, Fraction(1, 24)),
    ],
)
POSTERIORS = Exercise(
    "Divide each kind's path by the total probability of a Dragon.",
    [
        Case(
            "priors of 1/5 and 4/5, and likelihoods of 1/4 and 1/36",
            TWO_KINDS,
            [Fraction(9, 13), Fraction(4, 13)],
            [
                WrongResult([0.9, 0.1], "You have not used the priors.", NO_BASE),
                WrongResult([1 / 20, 1 / 45], "These should add up to 1. Divide by their sum.", ONE_PATH),
                WrongResult(
                    TWO_KINDS[1], "Those are the probabilities of a Dragon, given the dice.", SWAPPED
                ),
                WrongResult(TWO_KINDS[0], "Those are the probabilities before the Dragon.", UNMOVED),
            ],
        ),
        Case(
            "priors of 1/2, 1/4 and 1/4, and likelihoods of 1/36, 1/9 and 0",
            THREE_KINDS,
            [Fraction(1, 3), Fraction(2, 3), 0],
        ),
    ],
)
AFTER_ROLLS = Exercise(
    "Take one roll at a time. The posterior after each roll is the prior for the next.",
    [
        Case(
            "the lesson's dice, and two Dragons",
            (*OURS, [True, True]),
            Fraction(9, 10),
            [
                WrongResult(Fraction(1, 2), "That uses one roll. Its posterior is the next roll's prior."),
                WrongResult(Fraction(81, 82), "You have not used the prior.", NO_BASE),
            ],
        ),
        Case(
            "the lesson's dice, a Dragon and a miss",
            (*OURS, [True, False]),
            Fraction(27, 62),
            [WrongResult(Fraction(1, 2), "A miss is evidence too. Fair dice miss more often.", UNMOVED)],
        ),
        Case("the lesson's dice, and no rolls", (*OURS, []), Fraction(1, 10)),
    ],
)
DRAGONS_NEEDED = Exercise(
    "Try no Dragons, then one, then two, until the posterior is high enough.",
    [
        Case(
            "a prior of 1/1000, the lesson's dice, and a landlady who must be 95% sure",
            (Fraction(1, 1000), *OURS[1:], Fraction(95, 100)),
            5,
            [
                WrongResult(1, "A Dragon is rare with fair dice. But fair dice are very common.", SWAPPED),
                WrongResult(2, "That would do if half of all dice were loaded.", NO_BASE),
            ],
        ),
        Case("a prior of 3/4, and a landlady who must be 60% sure", (Fraction(3, 4), *OURS[1:], 0.6), 0),
    ],
)

check = Homework(DRAGONS, TOTAL_PROBABILITY, POSTERIORS, AFTER_ROLLS, DRAGONS_NEEDED)
