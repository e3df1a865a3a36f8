"""Lesson 5: The board as a Markov chain. One square, then all, by formula, matrix and simulation."""

from fractions import Fraction
from itertools import count
from math import prod
from random import Random

from dragonlib import thief
from dragonlib.engine.formats import decimal, exactly, fraction
from dragonlib.thief.house import DRAGON, HOARD, THIEF
from dragonlib.thief.odds import action_chances, all_held, square_chain, thief_hauls
from dragonwidgets.teaching.fields import PercentField, PredictionForm
from dragonwidgets.teaching.lesson import Code, Experiment, Lesson, Stage
from dragonwidgets.teaching.tasks import (
    Blank,
    Chance,
    Choice,
    Distractor,
    Grid,
    Mistake,
    Number,
    Sketch,
    Written,
    WrongNumber,
)

THROWS = len(thief.sample_space())
WAYS, ACTIONS = thief.HouseRules().ways(), action_chances()
HELD, COUNTS = thief.occupancy(), thief_hauls()
STATES = 2 ** len(HELD)
SWEEP = ACTIONS[THIEF] + ACTIONS[DRAGON]
SIX = square_chain(6)
FILLS, EMPTIES = SIX[0][1], SIX[1][0]
FADE = 1 - FILLS - EMPTIES
"""The second eigenvalue of square 6's matrix: the share of the gap to the steady state that a roll leaves."""
BOTH = all_held({6, 8})
BARE_IF_INDEPENDENT = prod(1 - held for held in HELD.values())
MEAN_HOARD = thief.dragon_haul(first=False) - thief.thief_haul()
SWEPT_BY = next(rolls for rolls in count() if (1 - SWEEP) ** rolls < Fraction(1, 100))


def six_held_after(rolls: int) -> Fraction:
    """From empty."""
    return HELD[6] * (1 - FADE**rolls)


def _over(value: Fraction) -> str:
    return fraction(value, THROWS)


HALF = Mistake(
    "A square is either empty or held, so each has chance 1/2.",
    "The long run settles below a half. Count the throws that lead into each state, and those that lead out.",
)
ONE_STEP = Mistake(
    "The long-run chance of a state is the chance of stepping into it.",
    "Watch single rolls: a counter stays for several. How long a state lasts matters as much as how it "
    "starts.",
)
SETTLES = Mistake(
    "In the steady state the board stops changing.",
    "Keep rolling after the line has levelled. The square flips as often as ever; only its distribution is "
    "still.",
)
START = Mistake(
    "The long run depends on how the board began.",
    "Start the matrix bare and then full. One sweep sends every board to the same state.",
)
APART = Mistake(
    "Each square is its own chain, so the squares are independent.",
    "Set the product of the seven chains beside the true distribution. Sweeps empty the squares together.",
)

LEAVE = Chance(
    "leave",
    "Square 6 holds a counter. What is the chance that it is empty after the next roll?",
    EMPTIES,
    out_of=THROWS,
    why=f"{WAYS[6]} throws of 6 take it, and so do the Thief and the Dragon.",
    hint="List every total that takes a counter from square 6.",
    wrong=[
        WrongNumber(FILLS, "A 6 takes it. Who else does?"),
        WrongNumber(FILLS + ACTIONS[THIEF], "There are two totals that sweep the squares."),
        WrongNumber(1 - EMPTIES, "That is the chance that it stays."),
    ],
)
TWO = Chance(
    "two",
    "Square 6 is empty. What is the chance that it holds a counter two rolls later?",
    six_held_after(2),
    why=f"It fills and stays, or waits and fills: {_over(FILLS)} × {_over(1 - EMPTIES)} + {_over(1 - FILLS)} "
    f"× {_over(FILLS)}. This is an entry of P².",
    hint="There are two paths from empty to held in two steps. Multiply along each, and add.",
    wrong=[
        WrongNumber(FILLS**2, "Squaring a matrix is not squaring its entries."),
        WrongNumber(
            1 - (1 - FILLS) ** 2, "That is the chance of at least one 6. A counter can be taken again."
        ),
        WrongNumber(
            2 * FILLS * (1 - FILLS), "That is the chance of exactly one 6. What if a sweep follows it?"
        ),
        WrongNumber(2 * FILLS, "The chances of the two rolls do not simply add."),
    ],
)
PAIR = Chance(
    "pair",
    "In the long run, what is the chance that squares 6 and 8 both hold a counter? Balance the flow into and "
    "out of that state, using what you know of each square alone.",
    BOTH,
    why=f"Call it x. Just one is held with chance 2({fraction(HELD[6])} − x), and then {WAYS[6]} throws fill "
    f"the other; {(2 * FILLS + SWEEP) * THROWS} throws spoil a pair. So "
    f"{2 * WAYS[6]}({fraction(HELD[6])} − x) = {(2 * FILLS + SWEEP) * THROWS}x.",
    hint=f"If both are held with chance x, then 6 alone is held with chance {fraction(HELD[6])} − x.",
    wrong=[
        WrongNumber(
            HELD[6] * HELD[8], "That needs independence. What does a Thief do to the two squares?", APART
        ),
        WrongNumber(Fraction(1, 4), "The four states of the pair are not equally likely.", HALF),
    ],
)
HAUL = Number(
    "haul",
    "In the long run, how many counters does the Thief find on the squares, on average?",
    thief.thief_haul(),
    unit="counters",
    why="It is the sum of the seven squares' chances. Expectation is linear, with or without independence.",
    hint="Write the haul as a sum of seven variables, each 0 or 1.",
    wrong=[
        WrongNumber(Fraction(len(HELD), 2), "Is each square held half of the time?", HALF),
        WrongNumber(len(HELD) * HELD[6], "The squares are not all as likely to be held as 6 is."),
    ],
)

_SHARE = "In a very long game, for what share of the rolls does square 6 hold a counter?"
GUESS = PredictionForm("guess", [PercentField("share", _SHARE, control="slider")])


_LONG = 50


def _square_six(random: Random) -> str:
    held, house = False, thief.HouseRules()
    for _ in range(_LONG):
        total = random.randint(1, 6) + random.randint(1, 6)
        held = held != (total == 6) and house.action(total) not in (THIEF, DRAGON)
    return "Held" if held else "Empty"


EXPERIMENT = Experiment(
    key="six",
    ask=f"Start with an empty board, and play {_LONG} rolls. Does square 6 hold a counter?",
    across="Square 6",
    trial=_square_six,
    chances={"Held": six_held_after(_LONG), "Empty": 1 - six_held_after(_LONG)},
)

LESSON = Lesson(
    key="5-markov",
    title="The board as a Markov chain",
    summary="Solve one square and then the whole board, three ways: by formula, by matrix and by simulation.",
    age="university",
    gambling=True,
    aims=[
        "Model a process as a Markov chain, and write down its transition matrix.",
        "Find a stationary distribution by balancing flows, by matrix powers and by simulation.",
        "Say how fast a chain forgets its start, and why marginal chains do not make a joint one.",
    ],
    needs=[
        "For each student: the worksheet, a calculator and an exit ticket.",
        "One projector. Students with laptops can open the lesson in JupyterLab, and change its few lines of "
        "numpy.",
        "Conditional probability, expectation and matrix multiplication. Eigenvalues help, but are not "
        "needed.",
    ],
    plan=[
        Stage(
            5,
            "Predict",
            "Give the rules. For what share of a long game does square 6 hold a counter? Collect guesses "
            "(worksheet 1), and set the slider to the commonest.",
        ),
        Stage(
            7,
            "Watch",
            "Roll singly until the square has filled and emptied. Ask what one must know to predict its next "
            "state. Then run on to 100,000 rolls.",
        ),
        Stage(
            16,
            "One square",
            "Students write P, square it, and balance the flows (worksheet 2 to 6). Only then show the "
            "theory, and compare the three answers.",
        ),
        Stage(
            14,
            "The whole board",
            f"Count the states, and look at the {STATES} × {STATES} matrix. Slide the power up from a bare "
            "start and from a full one, and ask why they must meet (worksheet 7).",
        ),
        Stage(
            13,
            "Extend",
            "Show the curve for independent squares. Students find the chance of a pair, and the Thief's "
            "mean haul (worksheet 8 to 10).",
        ),
        Stage(5, "Exit ticket", "Alone, on paper. The key says what each wrong option shows."),
    ],
    codes=[
        Code("HSS-CP.A.2", "Test independence by the product rule", ["pair", "exit-apart"]),
        Code("HSS-CP.B.8", "The general multiplication rule", ["two"]),
        Code("HSS-MD.A.2", "The expected value of a random variable", ["haul", "hoard"]),
    ],
    mistakes=[HALF, ONE_STEP, SETTLES, START, APART],
    easier=[
        f"Start with {THROWS**2:,} boards whose square 6 is empty, and move whole numbers of them along the "
        "arrows for two rolls, before any matrix is written.",
        "Stop after one square. Worksheet 1 to 6 is a complete lesson on two-state chains.",
    ],
    harder=[
        "Show that each set of squares, hit by *w* throws in all, gives the big matrix an eigenvalue "
        f"({(1 - SWEEP) * THROWS} − 2*w*)/{THROWS}, except the empty set, which gives 1. (Follow the sign "
        "that is −1 when the set holds an odd number of counters.)",
        "Find the mean number of rolls from bare squares until they are next bare, staying put included. "
        f"(By Kac's formula it is 1/π(bare), or {decimal(1 / COUNTS[0], 2)}.)",
        "Remove the Thief and the Dragon. Show that the chain becomes reversible, with a uniform stationary "
        "distribution. (Its matrix is then symmetric. The squares are now independent.)",
    ],
    notes=[
        "Topics: the Markov property, Chapman–Kolmogorov, stationary distributions, the ergodic theorem, "
        "coupling and linearity of expectation. The school codes cover only the steps that a sixth form "
        "would share.",
        "Play here goes on past each Dragon. The Hoard is left out of the state: it never affects the "
        "squares, and it would make the chain infinite.",
        "Successive states are correlated, so the simulation's error is larger than that of as many "
        f"independent draws: for square 6, the variance is {fraction((1 + FADE) / (1 - FADE))} times as "
        "great.",
    ],
    predictions=[GUESS],
    experiments=[EXPERIMENT],
    questions=[
        LEAVE,
        TWO,
        Chance(
            "nine",
            "In the long run, what is the chance that square 9 holds a counter?",
            HELD[9],
            why=f"{WAYS[9]} throws fill it and {square_chain(9)[1][0] * THROWS} empty it, so the flows "
            f"balance when {WAYS[9]}(1 − π) = {square_chain(9)[1][0] * THROWS}π.",
            hint="In the long run a square fills as often as it empties. Write each as a chance, and equate "
            "them.",
            wrong=[
                WrongNumber(Fraction(1, 2), "Do as many throws fill it as empty it?", HALF),
                WrongNumber(square_chain(9)[0][1], "That is the chance that it fills on one roll.", ONE_STEP),
                WrongNumber(1 - HELD[9], "That is the chance that it is empty."),
                WrongNumber(HELD[6], "That is square 6. How many throws total 9?"),
            ],
        ),
        Number(
            "states",
            "Leave the Hoard aside. How many states does the chain of all the squares have?",
            STATES,
            unit="states",
            why=f"Each of {len(HELD)} squares is empty or held.",
            hint="A state must say, for every square, whether it is held.",
            wrong=[
                WrongNumber(
                    len(COUNTS),
                    "The number of counters is not enough: the next step depends on where they lie.",
                ),
                WrongNumber(2 * len(HELD), "Each square doubles the number of states."),
                WrongNumber(2 ** len(WAYS), "Not every total is a square."),
            ],
        ),
        PAIR,
        HAUL,
        Number(
            "hoard",
            "The Hoard is a chain too: a 7 adds a counter, and a Dragon empties it. What is its long-run "
            "mean size?",
            MEAN_HOARD,
            unit="counters",
            why=f"Its mean m gains {_over(ACTIONS[HOARD])} and loses m × {_over(ACTIONS[DRAGON])} on each "
            "roll, and these must balance.",
            hint="How much flows in on an average roll? If its mean is m, how much flows out?",
            wrong=[
                WrongNumber(
                    thief.wait_for().mean,
                    "That is the mean wait for a Dragon. Not every roll feeds the Hoard.",
                ),
                WrongNumber(
                    MEAN_HOARD / 2, "A Dragon is no likelier when the Hoard is large, so it finds the mean."
                ),
            ],
        ),
    ],
    exit_ticket=[
        Choice(
            "exit-steady",
            "A lamp that is off comes on with chance 1/10 each minute. If on, it goes off with chance 3/10. "
            "In the long run it is on with chance…",
            fraction(Fraction(1, 1 + 3)),
            why="The flows balance when (1 − π) × 1/10 = π × 3/10.",
            wrong=[
                Distractor("1/2", "It goes off more readily than it comes on.", HALF),
                Distractor("1/10", "That is one step, from off.", ONE_STEP),
                Distractor(fraction(Fraction(3, 1 + 3)), "That is the chance that it is off."),
            ],
        ),
        Choice(
            "exit-settle",
            "After very many rolls of the tavern game…",
            "the board keeps changing, but its distribution does not",
            why="Stationarity belongs to the distribution, and it is the same from every start.",
            wrong=[
                Distractor(
                    "the board comes to rest in its likeliest state",
                    "Most rolls still move a counter.",
                    SETTLES,
                ),
                Distractor(
                    "a board that began full is still the fuller", "One sweep wipes out the start.", START
                ),
            ],
        ),
        Choice(
            "exit-apart",
            "You learn that square 8 is held. Square 6 is now…",
            "more likely to be held",
            why=f"A recent sweep has become less likely. The chance rises from {decimal(HELD[6])} to "
            f"{decimal(BOTH / HELD[8])}.",
            wrong=[
                Distractor("as likely as before", "The same sweeps empty both.", APART),
                Distractor(
                    "less likely to be held", "One roll cannot be both 6 and 8, but many rolls have passed."
                ),
            ],
        ),
    ],
    worksheet=[
        Written(
            "guess",
            "A 6 puts a counter on square 6, or takes the one that is there. A 2 or a 12 empties every "
            "square. Guess for what share of a long game square 6 holds a counter, and give a reason.",
            f"Any honest guess will do. It is {exactly(HELD[6])}.",
            lines=2,
        ),
        Grid(
            "matrix",
            "Write the transition matrix P of square 6.",
            [
                ["P", "Empty next", "Held next"],
                ["Empty now", *(Blank(_over(chance)) for chance in SIX[0])],
                ["Held now", *(Blank(_over(chance)) for chance in SIX[1])],
            ],
            why="Each row adds up to 1.",
        ),
        TWO,
        Grid(
            "steady",
            "In the long run a square fills as often as it empties. Use that to find the chance π that each "
            "is held.",
            [
                ["Square", *HELD],
                ["Ways to fill", *(Blank(WAYS[square]) for square in HELD)],
                [
                    "Ways to empty",
                    *(Blank(str(square_chain(square)[1][0] * THROWS)) for square in HELD),
                ],
                ["π", *(Blank(fraction(held)) for held in HELD.values())],
            ],
            why=f"With w throws that fill it, π = w/(2w + {SWEEP * THROWS}).",
        ),
        Written(
            "fade",
            "Square 6 is held with chance p. Show that a roll multiplies p − π by a fixed number, and find "
            "it.",
            f"The next chance is {_over(FILLS)} + ({fraction(FADE)})p, and π obeys the same equation. "
            f"Subtract: the gap is multiplied by {fraction(FADE)}.",
        ),
        Sketch(
            "approach",
            "Square 6 starts empty. Draw the chance that it is held after each of the first eight rolls.",
            labels=range(1, 9),
            top=Fraction(1, 2),
            across="Rolls",
            up="Chance that it is held",
            answer=[six_held_after(rolls) for rolls in range(1, 9)],
            why=f"After n rolls it is ({fraction(HELD[6])})(1 − ({fraction(FADE)})ⁿ).",
        ),
        Written(
            "couple",
            "Two boards start differently, and then follow the same dice. Give a bound on the chance that "
            "their squares still differ after n rolls. What follows for the long run?",
            f"They agree from the first 2 or 12, so the chance is at most ({_over(1 - SWEEP)})ⁿ, which is "
            f"under 1% from n = {SWEPT_BY}. Every start leads to one and the same stationary distribution.",
        ),
        PAIR,
        HAUL,
        Written(
            "bare",
            "If the squares were independent, all would be empty with chance "
            f"{decimal(BARE_IF_INDEPENDENT)}. Without solving the chain, show that the true chance is "
            "larger.",
            "They are all empty whenever the last roll was a sweep, which alone has chance "
            f"{decimal(SWEEP)}. The true chance is {decimal(COUNTS[0])}.",
            lines=2,
        ),
    ],
)
