"""The checks in notebooks/exercises/6-design.ipynb."""

from collections import Counter
from fractions import Fraction

from dragonlib import thief
from dragonwidgets.teaching.homework import Case, Exercise, Homework, WrongResult
from dragonwidgets.teaching.tasks import Mistake

COUNT_TOTALS = Mistake("Two Dragon totals make the Dragon twice as likely.")
ONE_DIE = Mistake("Making a 6 twice as heavy makes double 6 twice as likely.")
MORE_DRAGONS = Mistake("More Dragons mean more winnings for the table.")

FAIR = thief.total_chances()
BOARD = dict(enumerate(thief.HouseRules().board, 2))

TOTAL_CHANCE = Exercise(
    "A face's chance is its weight over the sum of the weights. Multiply for a throw, and add for a total.",
    [
        Case(
            "a total of 12, when the 6 has weight 2",
            (12, [1, 1, 1, 1, 1, 2]),
            Fraction(4, 49),
            [
                WrongResult(
                    Fraction(1, 18), "Both dice are loaded, and the other faces grow rarer.", ONE_DIE
                ),
                WrongResult(Fraction(1, 21), "You have loaded one die. Both are loaded.", ONE_DIE),
                WrongResult(Fraction(1, 9), "The weights no longer add up to 6.", ONE_DIE),
                WrongResult(Fraction(1, 36), "That is for fair dice. Use `weights`."),
            ],
        ),
        Case("a total of 7, when the 6 has weight 2", (7, [1, 1, 1, 1, 1, 2]), Fraction(8, 49)),
    ],
)
ACTION_CHANCE = Exercise(
    "Add up the chances of all the totals that have that action.",
    [
        Case(
            "Dragons on 7 and 12, with fair dice",
            ("dragon", FAIR, BOARD | {7: "dragon"}),
            Fraction(7, 36),
            [
                WrongResult(Fraction(2, 11), "Some totals have more throws than others.", COUNT_TOTALS),
                WrongResult(Fraction(1, 18), "A 7 has more throws than a 12.", COUNT_TOTALS),
                WrongResult(Fraction(1, 6), "There is a second Dragon on this board."),
                WrongResult(Fraction(1, 36), "There is a second Dragon on this board."),
            ],
        ),
        Case("a board with no Hoard", ("hoard", FAIR, BOARD | {7: "rest"}), 0),
    ],
)
MEAN_HOARD = Exercise(
    "Start with the antes. For each Dragon, how many times does the Hoard come, on average?",
    [
        Case(
            "4 players, with the Dragon on 7 and the Hoard on 12",
            (FAIR, BOARD | {7: "dragon", 12: "hoard"}, 4),
            Fraction(25, 6),
            [
                WrongResult(10, "This Dragon comes soon, so little has been paid in.", MORE_DRAGONS),
                WrongResult(
                    5, "The Dragon and the Hoard have one total each, but not one chance.", COUNT_TOTALS
                ),
                WrongResult(Fraction(1, 6), "Each player put a counter on the Hoard at the start."),
                WrongResult(
                    Fraction(149, 36),
                    "The rolls before the Dragon are not Dragons, so more of them are Hoards.",
                ),
            ],
        ),
        Case("2 players on the printed board", (FAIR, BOARD, 2), 8),
    ],
)
DRAGON_PAIRS = Exercise(
    "For each pair of different totals, add their chances. The mean wait is 1 divided by that.",
    [
        Case(
            "fair dice, and a mean wait from 10 to 13 rolls",
            (FAIR, 10, 13),
            Counter([(2, 3), (2, 11), (3, 12), (11, 12)]),
            [
                WrongResult(Counter(), "There are some. Add the two totals' own chances.", COUNT_TOTALS),
                WrongResult(
                    Counter([(2, 3), (2, 11), (3, 12), (11, 12), (3, 2), (11, 2), (12, 3), (12, 11)]),
                    "Each pair is there twice. Give it once, with the smaller total first.",
                ),
            ],
        )
    ],
)

check = Homework(TOTAL_CHANCE, ACTION_CHANCE, MEAN_HOARD, DRAGON_PAIRS)
