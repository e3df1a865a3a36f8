"""The checks in notebooks/exercises/5-markov.ipynb."""

from fractions import Fraction

import numpy as np

from dragonlib import thief
from dragonwidgets.teaching.homework import Case, Exercise, Homework, WrongResult
from dragonwidgets.teaching.tasks import Mistake

HALF = Mistake("A square is either empty or held, so each has chance 1/2.")
ONE_STEP = Mistake("The long-run chance of a state is the chance of stepping into it.")
SETTLES = Mistake("In the steady state the board stops changing.")
START = Mistake("The long run depends on how the board began.")
APART = Mistake("Each square is its own chain, so the squares are independent.")

FAIR = thief.total_chances()
SQUARE_6 = np.array([[31, 5], [7, 29]]) / 36
THREE_STATES = np.array([[2, 2, 0], [1, 2, 1], [2, 0, 2]]) / 4

TRANSITION_MATRIX = Exercise(
    "Which totals fill an empty square? Which empty a held one? Each row must add up to 1.",
    [
        Case(
            "square 6, with fair dice and sweeps on 2 and 12",
            (FAIR, 6, [2, 12]),
            SQUARE_6,
            [
                WrongResult(SQUARE_6.T, "Rows and columns have changed places. A row is the state now."),
                WrongResult(SQUARE_6[::-1, ::-1], "Put the empty state first, and the held state second."),
                WrongResult(np.array([[31, 5], [5, 31]]) / 36, "A sweep empties the square too.", HALF),
                WrongResult(
                    np.array([[31, 5], [2, 34]]) / 36, "Rolling a held square's total takes its counter."
                ),
                WrongResult(np.full((2, 2), 0.5), "Two states need not be equally likely.", HALF),
            ],
        ),
        Case("square 3, with a sweep on 7 alone", (FAIR, 3, [7]), np.array([[34, 2], [8, 28]]) / 36),
    ],
)
AFTER = Exercise(
    "One roll turns the row `start` into `start @ P`. Do that once for each roll.",
    [
        Case(
            "square 6, starting empty, after 2 rolls",
            (SQUARE_6, np.array([1.0, 0.0]), 2),
            np.array([996, 300]) / 1296,
            [
                WrongResult(
                    np.array([961, 25]) / 1296, "`P ** 2` squares each entry. A matrix product is `@`."
                ),
                WrongResult(np.array([996, 420]) / 1296, "`start` is a row, so it goes on the left of `P`."),
                WrongResult(SQUARE_6[0], "That is after one roll. The next roll moves it again.", ONE_STEP),
                WrongResult([1, 0], "That is where it began. The square keeps changing.", SETTLES),
            ],
        ),
        Case("a chain of 3 states, after no rolls", (THREE_STATES, np.array([0.0, 1.0, 0.0]), 0), [0, 1, 0]),
    ],
)
STATIONARY = Exercise(
    "Solve π @ P = π, with the entries of π adding up to 1. Or take a very high power of P.",
    [
        Case(
            "square 6",
            (SQUARE_6,),
            [Fraction(7, 12), Fraction(5, 12)],
            [
                WrongResult([0.5, 0.5], "More throws empty it than fill it. Did you solve P @ π = π?", HALF),
                WrongResult(
                    SQUARE_6[0], "That is one roll from empty. A counter stays for several.", ONE_STEP
                ),
                WrongResult([1, 0], "The square begins empty, but it does not stay so.", START),
                WrongResult(np.array([7, 5]) / 74**0.5, "Scale the eigenvector so that it adds up to 1."),
                WrongResult(np.array([-7, -5]) / 74**0.5, "Scale the eigenvector so that it adds up to 1."),
            ],
        ),
        Case("a chain of 3 states", (THREE_STATES,), [0.4, 0.4, 0.2]),
    ],
)
BOTH_HELD = Exercise(
    "Use four states: neither, only a, only b, and both. From each, where does every total lead?",
    [
        Case(
            "squares 6 and 8, with fair dice and sweeps on 2 and 12",
            (FAIR, 6, 8, [2, 12]),
            Fraction(25, 132),
            [
                WrongResult(
                    Fraction(25, 144), "You have multiplied. But a sweep empties both at once.", APART
                ),
                WrongResult(
                    Fraction(1, 4), "The four states are not equally likely. Remember the sweeps.", HALF
                ),
                WrongResult(Fraction(47, 132), "That is the chance that neither is held."),
            ],
        )
    ],
)

check = Homework(TRANSITION_MATRIX, AFTER, STATIONARY, BOTH_HELD)
