"""Lesson 1: Why seven? Counting equally likely throws."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from itertools import product

from dragonlib import thief
from dragonlib.classroom import FACES, WAYS
from dragonlib.classroom.fit import chance_seven_leads
from dragonlib.classroom.models import EQUAL_PAIRS, EQUAL_TOTALS, THROWS, Model
from dragonlib.engine.formats import percent
from dragonwidgets.teaching.lesson import Code, Lesson, Stage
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
from dragonwidgets.teaching.tavern import CLASS_ROLLS, GROUP_ROLLS
from dragonwidgets.teaching.totals import TOTALS_FORM

THREE_DICE = Model("Three dice", "", Counter(map(sum, product(FACES, repeat=3))))
ALL = THROWS.outcomes
DRAGON = thief.wait_for("dragon")

FLAT = Mistake(
    "All totals are equally likely.",
    "The predicted chart stays on screen beside the data. Ask how many ways there are to make 2, then 7.",
)
UNORDERED = Mistake(
    "A 5 and a 6 is as likely as a double 6.",
    "Use dice of two colours, and have a pupil lay out both throws that make 11. Then set the three models "
    "against real rolls.",
)
DUE = Mistake(
    "A total that has not come for a while is due.",
    "Ask where on the dice the earlier rolls are kept. Lesson 3 tests the belief.",
)
SMALL = Mistake(
    "A small sample looks like the theory.",
    "Put two groups' tallies side by side before you pool them. Then roll 10 on screen, and 10,000.",
)


def _chance_of(key: str, ask: str, *totals: int, why: str, also: Iterable[WrongNumber] = ()) -> Chance:
    """A question whose foreseen wrong answers are those that the two false models give."""
    return Chance(
        key,
        ask,
        THROWS.chance(*totals),
        out_of=ALL,
        why=why,
        hint="Count the cells of the grid that would do, then count all the cells.",
        wrong=[
            WrongNumber(
                EQUAL_TOTALS.chance(*totals),
                f"There are {EQUAL_TOTALS.outcomes} totals, but does each fill as many cells of the grid?",
                FLAT,
            ),
            WrongNumber(
                EQUAL_PAIRS.chance(*totals),
                "Red 1 with white 2 is not the same throw as red 2 with white 1. Count both.",
                UNORDERED,
            ),
            *also,
        ],
    )


def _grid_row(red: int) -> list[int | Blank]:
    return [red, *(Blank(red + white) for white in FACES)]


HOARD = _chance_of(
    "hoard",
    "A total of 7 puts a counter on the Hoard. What is the chance of a 7?",
    7,
    why=f"{WAYS[7]} of the {ALL} throws total 7: whatever the red die shows, one white face completes it.",
    also=[
        WrongNumber(
            Fraction(EQUAL_PAIRS.ways[7], ALL), "You have 1-and-6. Have you also got 6-and-1?", UNORDERED
        ),
        WrongNumber(
            Fraction(WAYS[7], ALL - WAYS[7]), "Divide by all the throws, and not just those that miss."
        ),
    ],
)
SWEEP = _chance_of(
    "sweep",
    "The Thief (2) and the Dragon (12) both clear the squares. What is the chance that a roll is one of "
    "them?",
    2,
    12,
    why=f"Only double 1 and double 6 will do: {WAYS[2] + WAYS[12]} throws out of {ALL}.",
    also=[
        WrongNumber(THROWS.chance(12), "That is the chance of one of them. Either will do."),
        WrongNumber(
            2 * THROWS.chance(2, 12), "A double has just one cell: swap its dice, and nothing changes."
        ),
    ],
)
EXPECT = Number(
    "expect",
    f"A class rolls {CLASS_ROLLS} times. About how many sevens should it expect?",
    CLASS_ROLLS * THROWS.chance(7),
    unit="sevens",
    why=f"That is {THROWS.written(7)} of {CLASS_ROLLS}. A real class will get a few more or a few fewer.",
    hint="What fraction of all throws are sevens? Take that fraction of the rolls.",
    wrong=[
        WrongNumber(
            round(CLASS_ROLLS * EQUAL_TOTALS.chance(7)),
            "That shares the rolls equally among the totals.",
            FLAT,
        ),
        WrongNumber(
            round(CLASS_ROLLS * EQUAL_PAIRS.chance(7)), "Count 1-and-6 and 6-and-1 as two throws.", UNORDERED
        ),
        WrongNumber(
            CLASS_ROLLS * Fraction(1, ALL), "That is the share of one cell. How many cells hold a 7?"
        ),
    ],
)

LESSON = Lesson(
    key="1-seven",
    title="Why seven?",
    summary="Predict how often each total of two dice comes, roll, and find the reason in a grid of throws.",
    age="12+",
    gambling=True,
    aims=[
        "Tell outcomes that are equally likely from those that are not.",
        "List the throws of two dice in a grid, and find a chance by counting its cells.",
        "Judge a model against data, and see that small samples wander while large ones settle.",
    ],
    needs=[
        "For each group of three or four: two dice of different colours (called red and white here), about "
        "60 counters, a board and a tally sheet.",
        "For each pupil: the worksheet and an exit ticket.",
        "One projector. Pupils need no devices.",
    ],
    plan=[
        Stage(
            5,
            "Predict",
            "Play a few rolls on the screen's board. Each pupil draws a chart and answers “11 or 12?” "
            "(worksheet 1 and 2). One pupil draws theirs on screen, and locks it in.",
        ),
        Stage(
            12,
            "Play",
            f"Groups play with counters. One pupil in each logs {GROUP_ROLLS} rolls on the tally sheet.",
        ),
        Stage(
            5,
            "Pool",
            "Choose **Real dice**, and type each group's counts as they are called out. Stop after the "
            "first group, and again after the last: which total leads, and how sure are we?",
        ),
        Stage(
            10,
            "Explain",
            "Set the class's rolls against the three models, and vote. Pupils fill in the grid (worksheet 3 "
            "and 4) while you build it on screen. Only then show the theory.",
        ),
        Stage(
            7,
            "Extend",
            "Let the computer roll 1, 100 and 10,000 more. Ask: if no 12 has come for ages, is it due? "
            "Pupils go on to worksheet 5 to 9.",
        ),
        Stage(6, "Exit ticket", "Alone, on paper. Each wrong option points to one of the likely mistakes."),
    ],
    codes=[
        Code("7.SP.C.5", "A chance is a number from 0 to 1", ["one", "hoard"]),
        Code("7.SP.C.6", "Predict a long-run frequency from a chance", ["expect"]),
        Code("7.SP.C.7", "Build a model, and compare it with data", ["predict", "compare", "sample"]),
        Code("7.SP.C.8", "Find chances of compound events from a table", ["grid", "hoard", "sweep", "three"]),
        Code("GCSE P2", "Calculate expected outcomes of future experiments", ["expect"]),
        Code("GCSE P5", "Samples tend towards the theory as they grow", ["compare", "sample"]),
        Code("GCSE P7", "Construct a possibility space, and use it", ["grid", "ways", "hoard", "sweep"]),
    ],
    mistakes=[FLAT, UNORDERED, SMALL, DUE],
    easier=[
        "Hand over two dice, and ask for every way to lay them down to make 4, then 7. "
        f"(There are {WAYS[4]} and {WAYS[7]}.)",
        f"Colour each total in the grid differently, and leave chances as “so many out of {ALL}”.",
    ],
    harder=[
        "With three dice, which comes more often, 9 or 10? "
        f"(10: it has {THREE_DICE.ways[10]} of the {THREE_DICE.outcomes} throws, and 9 has "
        f"{THREE_DICE.ways[9]}.)",
        "Subtract the smaller die from the larger. Where would you put the Hoard now? (On {}, with {} of the "
        "throws.)".format(*Counter(abs(a - b) for a, b in thief.sample_space()).most_common(1)[0]),
    ],
    notes=[
        "Do not promise that 7 will win. It leads outright in only "
        f"{percent(chance_seven_leads(GROUP_ROLLS), 0)} of groups, and "
        f"{percent(DRAGON.none_in(GROUP_ROLLS), 0)} of groups see no 12 at all. What the screen says about "
        "the rolls is worked out from those rolls.",
        "The computer's dice are programmed to be two fair dice, so they cannot show which model real dice "
        "obey. Judge the models on the class's rolls, or on Rudolf Wolf's.",
        "Keep the tally sheets: lesson 2 asks whether these dice can be trusted.",
    ],
    predictions=[TOTALS_FORM],
    questions=[
        Number(
            "eleven",
            "How many cells of the grid total 11?",
            WAYS[11],
            why=f"Red 5 with white 6, and red 6 with white 5. A 12 has only {WAYS[12]}.",
            hint="Look along the last row, and down the last column.",
            wrong=[
                WrongNumber(EQUAL_PAIRS.ways[11], "Which die shows the 5? Could it be the other?", UNORDERED)
            ],
        ),
        HOARD,
        SWEEP,
        EXPECT,
        Choice(
            "sample",
            f"In one group's {GROUP_ROLLS} rolls, 8 came more often than 7. What does that show?",
            "Very little: small samples often do that",
            why=f"An 8 has {WAYS[8]} ways to 7's {WAYS[7]}, and it takes hundreds of rolls for so small an "
            "edge to show reliably.",
            wrong=[
                Distractor("Their dice must be unfair", "Start the rolls again, and try just a few.", SMALL),
                Distractor(
                    "All totals are equally likely after all", "Did 2 or 12 come as often as 8?", FLAT
                ),
                Distractor("Extra sevens are coming, to catch up", "How would the dice know the score?", DUE),
            ],
        ),
        Chance(
            "three",
            "What is the chance that three dice total 4?",
            THREE_DICE.chance(4),
            out_of=THREE_DICE.outcomes,
            why=f"Any of the {THREE_DICE.ways[4]} dice can show the 2, and there are 6 × 6 × 6 = "
            f"{THREE_DICE.outcomes} throws.",
            hint="Give the dice three colours. List the throws that total 4, then count all the throws.",
            wrong=[
                WrongNumber(
                    Fraction(1, len(THREE_DICE.ways)), "Is a total of 4 as easy to make as 10?", FLAT
                ),
                WrongNumber(
                    Fraction(1, THREE_DICE.outcomes), "Which of the three dice shows the 2?", UNORDERED
                ),
                WrongNumber(THROWS.chance(4), "A third die makes six times as many throws."),
            ],
        ),
    ],
    exit_ticket=[
        Choice(
            "exit-eleven",
            "You roll two fair dice. What is the chance that they total 11?",
            THROWS.written(11),
            why=f"{WAYS[11]} of the {ALL} equally likely throws total 11.",
            wrong=[
                Distractor(
                    EQUAL_TOTALS.written(11), "Some totals can be made in more ways than others.", FLAT
                ),
                Distractor(
                    EQUAL_PAIRS.written(11),
                    "A 5 and a 6 can land in two ways, and a double in one.",
                    UNORDERED,
                ),
            ],
        ),
        Choice(
            "exit-drought",
            f"A group rolls two dice {ALL} times, and never gets a 12. Which is true?",
            "That often happens with fair dice",
            why=f"It happens to {percent(DRAGON.none_in(ALL), 0)} of such groups, and the chance of a 12 on "
            f"the next roll is still {THROWS.written(12)}.",
            wrong=[
                Distractor(
                    "A 12 is now more likely on the next roll", "Dice keep no record of their rolls.", DUE
                ),
                Distractor(
                    "Fair dice would have given one 12", "Only long runs come close to the theory.", SMALL
                ),
            ],
        ),
    ],
    worksheet=[
        Sketch(
            "predict",
            f"Before you roll: draw a bar for how often you think each total will come in {GROUP_ROLLS} "
            "rolls of two dice.",
            labels=list(WAYS),
            top=GROUP_ROLLS // 3,
            across="Total",
            up="Rolls",
            answer=[GROUP_ROLLS * THROWS.chance(total) for total in WAYS],
            why="Any honest guess will do. These are the expected counts.",
        ),
        Written(
            "or",
            "Before you roll: which will come more often, 11 or 12, or will they come equally? Say why.",
            f"Any honest guess will do. In the long run 11 comes more often: it has {WAYS[11]} ways to 12's "
            f"{WAYS[12]}.",
            lines=2,
        ),
        Grid(
            "grid",
            "After the game: each row is a face of the red die, and each column a face of the white die. "
            "Write the total in every cell.",
            [["+", *FACES], *map(_grid_row, FACES)],
        ),
        Grid(
            "ways",
            "Count the cells that hold each total, and write its chance as a fraction.",
            [
                ["Total", *WAYS],
                ["Cells", *map(Blank, WAYS.values())],
                ["Chance", *(Blank(THROWS.written(total)) for total in WAYS)],
            ],
        ),
        SWEEP,
        Chance(
            "one",
            "The board has no square 1. What is the chance that two dice total 1?",
            THROWS.chance(1),
            why="Each die shows at least 1, so no cell holds it. An impossible event has a chance of 0.",
            hint="Look for a 1 in the grid.",
        ),
        EXPECT,
        Written(
            "compare",
            "Compare your prediction, your group's tally and the whole class's rolls with your table in 4. "
            "Which comes closest, and why?",
            "Usually the class's rolls, since a larger sample tends to lie nearer the theory. Accept what "
            "the data show.",
        ),
        Written(
            "seven",
            "The Hoard grows whenever a 7 is rolled, and the Dragon takes it on a 12. Why are those good "
            "numbers to choose?",
            f"7 has the most ways ({WAYS[7]}), so the Hoard grows fast. 12 has just {WAYS[12]}, so the Hoard "
            "has time to grow before it is won.",
        ),
    ],
)
