"""The checks in notebooks/exercises/4-fair.ipynb."""

from fractions import Fraction

from dragonlib import thief
from dragonwidgets.teaching.homework import Case, Exercise, Homework, WrongResult
from dragonwidgets.teaching.tasks import Mistake

LIKELIEST = Mistake("The expected value is what usually happens.")
OFTEN = Mistake("A plan that usually wins must win on average.")
SAME_RULES = Mistake("Everyone plays by the same rules, so the game is fair.")
UNWEIGHTED = Mistake("The expected value is the plain average of the outcomes.")

FAIR = thief.total_chances()
BOARD = dict(enumerate(thief.HouseRules().board, 2))
GAINS = {2: 2, 3: -1, 4: 0, 5: -1, 6: 1, 7: -1, 8: 1, 9: -1, 10: -1, 11: -1, 12: 12}

EXPECTED_VALUE = Exercise(
    "Multiply each gain by its own chance, and add them up.",
    [
        Case(
            "fair dice, counters on 6 and 8, and a Hoard of 10",
            (FAIR, GAINS),
            Fraction(1, 12),
            [
                WrongResult(
                    Fraction(10, 11), "The Dragon's gain is large, but how often does it come?", UNWEIGHTED
                ),
                WrongResult(-1, "That is the likeliest gain. The rare ones count too.", LIKELIEST),
                WrongResult(Fraction(1, 132), "The chances add up to 1 already, so do not divide."),
            ],
        )
    ],
)
ROLL_GAINS = Exercise(
    "Go through the table of actions, one row at a time. Paying a counter is a gain of −1.",
    [
        Case(
            "the printed board, counters on 6 and 8, and a Hoard of 10",
            (BOARD, {6, 8}, 10),
            GAINS,
            [
                WrongResult(GAINS | {2: 12}, "The Thief leaves the Hoard alone."),
                WrongResult(GAINS | {12: 10}, "The Dragon takes the counters on the squares too."),
                WrongResult(GAINS | {7: 1}, "The Hoard gains a counter, so the roller loses one."),
                WrongResult(GAINS | {4: -1}, "On a rest, nothing happens."),
            ],
        ),
        Case(
            "a board with the Dragon on 2 and the Thief on 12",
            (BOARD | {2: "dragon", 12: "thief"}, {6, 8}, 10),
            GAINS | {2: 12, 12: 2},
            [WrongResult(GAINS, "Read each total's action from `board`.")],
        ),
    ],
)
FAIR_HOARD = Exercise(
    "Value the roll with an empty Hoard. How much does each counter in the Hoard add to that?",
    [
        Case(
            "fair dice and the printed board, with counters on 6 and 8",
            (FAIR, BOARD, {6, 8}),
            7,
            [
                WrongResult(0, "With an empty Hoard, this roll loses on average.", SAME_RULES),
                WrongResult(-7, "Check the sign. The Hoard must make up for a loss."),
            ],
        ),
        Case(
            "a second Dragon on 11, and no counter on any square",
            (FAIR, BOARD | {11: "dragon"}, set()),
            Fraction(29, 3),
            [WrongResult(10, "Give the exact point, even if it is not a whole number.")],
        ),
    ],
)
SEAT_MEANS = Exercise(
    "Take the mean of each column.",
    [
        Case(
            "4 games between 3 seats",
            ([[1, -3, 2], [2, -1, -1], [-8, 9, -1], [1, -3, 2]],),
            [-1, 0.5, 0.5],
            [
                WrongResult([0, 0, 0, 0], "Those are the means of the games. A seat is a column."),
                WrongResult([0, 0, 0], "Each game adds up to 0, but a seat need not.", SAME_RULES),
                WrongResult([0.75, 0.25, 0.5], "That is how often each seat won, and not how much.", OFTEN),
                WrongResult([1, -2, 0.5], "Those are the medians. One large loss moves a mean.", LIKELIEST),
                WrongResult([-4, 2, 2], "Those are the sums. Divide by the number of games."),
            ],
        )
    ],
)
BEST_PLAN = Exercise(
    "Find each plan's mean net, and return the name of the plan with the largest.",
    [
        Case(
            "three plans that were tried on different numbers of evenings",
            (
                {
                    "quit when ahead": [1, 1, 2, 1, -9],
                    "watch the board": [-1, 5, -1],
                    "stay": [8, -4, -2, 2, -1, 1],
                },
            ),
            "watch the board",
            [
                WrongResult(
                    "quit when ahead", "That plan wins most often. Add up what it wins and loses.", OFTEN
                ),
                WrongResult("stay", "That has the best evening and the largest sum, but not the best mean."),
            ],
        ),
        Case(
            "three plans that all lose", ({"bold": [-5, 1], "careful": [-1, -1], "wild": [-9, 3]},), "careful"
        ),
    ],
)

check = Homework(EXPECTED_VALUE, ROLL_GAINS, FAIR_HOARD, SEAT_MEANS, BEST_PLAN)
