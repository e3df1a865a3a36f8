"""The checks in notebooks/exercises/11-ruin.ipynb."""

from fractions import Fraction

from dragonwidgets.teaching import Case, Exercise, Homework, Mistake, WrongResult

EVEN = Mistake("A fair game gives each player an even chance, so it cannot ruin you.")
SHORT = Mistake("The mean length is the length of a usual duel.")
SLIGHT = Mistake("A slightly unfair bet makes a slightly unfair duel.")
SYSTEM = Mistake("Doubling the stake beats the odds.")

HALF, THIRD = Fraction(1, 2), Fraction(1, 3)

FIRST_STEP = Exercise(
    "Build a new list. Each inner value is p times its old neighbour above, plus q times the one below.",
    [
        Case(
            "[0, 0, 0, 1], with p = 1/3",
            ([0, 0, 0, 1], THIRD),
            [0, 0, THIRD, 1],
            [
                WrongResult([0, 0, 2 * THIRD, 1], "Winning the roll takes you up, with probability p."),
                WrongResult([0, 0, HALF, 1], "Halfway is right only for a fair bet."),
            ],
        ),
        Case(
            "[0, 0, 1/2, 1], with p = 1/2",
            ([0, 0, HALF, 1], HALF),
            [0, 0.25, 0.5, 1],
            [WrongResult([0, 0.25, 0.625, 1], "Use the old values throughout. Do not overwrite them.")],
        ),
    ],
)
WIN_CHANCE = Exercise(
    "N is both purses together. A fair bet needs a formula of its own, since r = 1.",
    [
        Case(
            "2 counters against 6, with p = 1/2",
            (2, 6, HALF),
            Fraction(1, 4),
            [
                WrongResult(HALF, "Each roll is even, but the purses are not.", EVEN),
                WrongResult(THIRD, "N counts both players' counters."),
                WrongResult(Fraction(3, 4), "That is the probability of your ruin."),
            ],
        ),
        Case(
            "2 counters against 2, with p = 1/3",
            (2, 2, THIRD),
            Fraction(1, 5),
            [
                WrongResult(THIRD, "That is for one roll. The edge acts on every roll.", SLIGHT),
                WrongResult(HALF, "Your share of the counters is right only for a fair bet.", SLIGHT),
                WrongResult(Fraction(4, 5), "r is q/p, and not p/q."),
            ],
        ),
    ],
)
MEAN_LENGTH = Exercise(
    "For an unfair bet, divide the duel's expected gain by the expected gain of one roll.",
    [
        Case(
            "1 counter against 9, with p = 1/2",
            (1, 9, HALF),
            9,
            [
                WrongResult(1, "That is the likeliest length. The long duels count too.", SHORT),
                WrongResult(8, "N counts both players' counters."),
            ],
        ),
        Case(
            "2 counters against 2, with p = 1/3",
            (2, 2, THIRD),
            Fraction(18, 5),
            [
                WrongResult(4, "The product of the purses is right only for a fair bet."),
                WrongResult(Fraction(-18, 5), "A length cannot be below 0. One roll gains p − q."),
            ],
        ),
    ],
)
SIMULATED_LENGTH = Exercise(
    "Start each duel from `mine`. Count its rolls until you have none, or all of the counters.",
    [
        Case(
            "2 counters against 4, with p = 1/2, in 4,000 duels",
            (2, 4, 0.5, 4000),
            8,
            [
                WrongResult(4, "You win only when you hold both purses."),
                WrongResult(6, "That is the median. A few long duels make the mean larger.", SHORT),
                WrongResult(7, "Count the last roll too."),
            ],
            within=0.55,
        )
    ],
)
DOUBLING = Exercise(
    "Find how many bets the purse can pay for. The plan fails only if all of those lose.",
    [
        Case(
            "a purse of 7, with p = 1/3",
            (7, THIRD),
            Fraction(-37, 27),
            [
                WrongResult(1, "That is the likeliest result. The purse can run out.", SYSTEM),
                WrongResult(Fraction(19, 27), "That counts only the nights that you win.", SYSTEM),
                WrongResult(Fraction(-7, 9), "7 counters pay for 1, 2 and 4."),
            ],
        ),
        Case(
            "a purse of 5, with p = 1/3",
            (5, THIRD),
            Fraction(-7, 9),
            [WrongResult(Fraction(-5, 3), "You stop with 2 counters left, and those are not lost.")],
        ),
    ],
)

check = Homework(FIRST_STEP, WIN_CHANCE, MEAN_LENGTH, SIMULATED_LENGTH, DOUBLING)
