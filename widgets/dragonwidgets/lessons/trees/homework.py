"""The checks in notebooks/exercises/7-trees.ipynb."""

from fractions import Fraction

from dragonwidgets.teaching import Case, Exercise, Homework, Mistake, WrongResult

OR_ADDS = Mistake("To find the probability of A or B, you always add.")
EVEN = Mistake("Every path through a tree is as likely as the next.")
ADD_ALONG = Mistake("You add the probabilities along a path.")
ONE_ORDER = Mistake("One of each can happen in only one way.")
SAME_BAG = Mistake("The second draw is like the first, even if nothing is put back.")

TREE_ENDS = Exercise(
    "Split the players by the first roll. Then split each of those two groups by the second roll.",
    [
        Case(
            "90 players, and a probability of 1/3",
            (90, Fraction(1, 3)),
            [10, 20, 20, 40],
            [
                WrongResult([22.5] * 4, "The two branches of a fork do not get equal shares.", EVEN),
                WrongResult([30, 60, 30, 60], "Only some of the players reach each second fork."),
                WrongResult([40, 20, 20, 10], "Start with the players who are paid twice."),
            ],
        ),
        Case("32 players, and a probability of 1/4", (32, Fraction(1, 4)), [2, 6, 6, 18]),
    ],
)
VENN = Exercise(
    "Start with the overlap. Take it from each circle. Whoever is left is outside both.",
    [
        Case(
            "30 people, with 18 in A, 14 in B and 8 in both",
            (30, 18, 14, 8),
            [10, 8, 6, 6],
            [
                WrongResult([18, 8, 14, 6], "The 18 in A include the 8 in the overlap."),
                WrongResult([18, 8, 14, -10], "The 18 in A include the 8 in the overlap."),
                WrongResult([10, 8, 6, -2], "18 + 14 counts the overlap twice.", OR_ADDS),
            ],
        ),
        Case("36 throws, with 6 in A, 4 in B and none in both", (36, 6, 4, 0), [6, 0, 4, 26]),
    ],
)
EXACTLY_ONE = Exercise(
    "Find each path on which one roll pays and the other misses. Multiply along each, and add them.",
    [
        Case(
            "probabilities of 1/3 and 1/4",
            (Fraction(1, 3), Fraction(1, 4)),
            Fraction(5, 12),
            [
                WrongResult(Fraction(1, 4), "That is one path. The second roll may be the one.", ONE_ORDER),
                WrongResult(Fraction(1, 6), "That is one path. The first roll may be the one.", ONE_ORDER),
                WrongResult(Fraction(7, 12), "That counts the path on which both pay, twice.", OR_ADDS),
                WrongResult(Fraction(1, 2), "Leave out the path on which both pay."),
                WrongResult(2, "Multiply along a path.", ADD_ALONG),
            ],
        ),
        Case("probabilities of 1 and 1", (1, 1), 0),
    ],
)
AT_LEAST_ONE = Exercise(
    "Find the probability that every roll misses. Take it from 1.",
    [
        Case(
            "a probability of 1/3, and 2 rolls",
            (Fraction(1, 3), 2),
            Fraction(5, 9),
            [
                WrongResult(Fraction(2, 3), "What would adding give for 4 rolls?", OR_ADDS),
                WrongResult(Fraction(3, 4), "The four paths are not equally likely.", EVEN),
                WrongResult(Fraction(4, 9), "That is the probability that both rolls miss."),
            ],
        ),
        Case("a probability of 1/2, and 5 rolls", (Fraction(1, 2), 5), Fraction(31, 32)),
    ],
)
SAME_COLOUR = Exercise(
    "There are two paths: gold then gold, and grey then grey. What is in the bag at each fork?",
    [
        Case(
            "2 gold counters and 4 grey ones",
            (2, 4),
            Fraction(7, 15),
            [
                WrongResult(Fraction(5, 9), "The first counter is not put back.", SAME_BAG),
                WrongResult(Fraction(7, 18), "After one draw, the whole bag is one smaller too.", SAME_BAG),
                WrongResult(Fraction(1, 15), "That is two golds. Two greys are the same colour too."),
                WrongResult(Fraction(1, 2), "The four paths are not equally likely.", EVEN),
            ],
        ),
        Case("1 gold counter and 1 grey one", (1, 1), 0),
    ],
)

check = Homework(TREE_ENDS, VENN, EXACTLY_ONE, AT_LEAST_ONE, SAME_COLOUR)
