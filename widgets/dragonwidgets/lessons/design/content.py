"""Lesson 6: Design your own tavern game. Change the board or the dice, and work out what follows."""

from fractions import Fraction
from random import Random

from dragonlib import thief
from dragonlib.engine.formats import decimal, exactly, fraction
from dragonlib.thief.house import DRAGON, HOARD, PRINTED_BOARD, TOTALS
from dragonwidgets.teaching.fields import ChoiceField, PredictionForm
from dragonwidgets.teaching.lesson import Code, Experiment, Lesson, Stage
from dragonwidgets.teaching.tasks import (
    Blank,
    Chance,
    Choice,
    Distractor,
    Grid,
    Mistake,
    Number,
    Written,
    WrongNumber,
)

from .game import CHALLENGES, Design

PRINTED = Design()
WAYS = PRINTED.house.ways()
THROWS = sum(WAYS.values())
SWAPPED = PRINTED.with_action(7, DRAGON).with_action(12, HOARD)
TWO_DRAGONS = PRINTED.with_action(11, DRAGON)
LOADED = Design(weights=(1, 1, 1, 1, 1, 2))
HEAVY_SIX = Fraction(LOADED.weights[-1], sum(LOADED.weights))
ON_PAPER = {"a": CHALLENGES[0], "b": CHALLENGES[2]}
"""The challenges that a pupil can steer towards without a screen."""


def wait(game: Design) -> Fraction:
    return thief.wait_for(DRAGON, game.house).mean


def sevens(game: Design) -> Fraction:
    """The mean number of counters that rolls add to the Hoard before the Dragon."""
    return game.chances[HOARD] * wait(game)


def haul(game: Design) -> Fraction:
    return thief.dragon_haul(game.players, game.house)


def _facts(name: str, game: Design) -> list[str | int | Blank]:
    chances = (fraction(game.chances[action], THROWS) for action in (DRAGON, HOARD))
    return [name, *map(Blank, [*chances, fraction(wait(game)), fraction(sevens(game))])]


COUNT_TOTALS = Mistake(
    "Two Dragon totals make the Dragon twice as likely.",
    "Add a second Dragon on 2, then move it to 7. It is throws that count, and not totals.",
)
ONE_DIE = Mistake(
    "Making a 6 twice as heavy makes double 6 twice as likely.",
    "Both dice change, and the other faces grow rarer. Draw the grid with two rows and two columns for the "
    "6.",
)
MORE_DRAGONS = Mistake(
    "More Dragons mean more winnings for the table.",
    "Move the Dragon to 7, and watch its haul fall. Every counter that is won was paid in by a player.",
)
LOADED_UNFAIR = Mistake(
    "Fair dice make a fair game, and loaded dice an unfair one.",
    "The printed game has fair dice and unequal seats. Load the dice, and the gap between the seats may "
    "shrink.",
)

BOTH = Chance(
    "both",
    "You put a second Dragon on 11. With fair dice, what is the chance that a roll is a Dragon?",
    TWO_DRAGONS.chances[DRAGON],
    out_of=THROWS,
    why=f"{WAYS[11]} throws total 11 and {WAYS[12]} totals 12. No throw does both, so the chances add.",
    hint="Count the throws that total 11, and those that total 12.",
    wrong=[
        WrongNumber(
            2 * PRINTED.chances[DRAGON], "Is 11 as rare as 12? Think of dice of two colours.", COUNT_TOTALS
        ),
        WrongNumber(Fraction(2, len(TOTALS)), "The totals are not equally likely.", COUNT_TOTALS),
    ],
)
HEAVY = Chance(
    "heavy",
    "Both dice are loaded, so that a 6 is twice as likely as each other face. What is the chance of a double "
    "6?",
    LOADED.chances[DRAGON],
    why=f"The weights add up to {sum(LOADED.weights)}, so each die shows 6 with chance "
    f"{fraction(HEAVY_SIX)}. The dice are independent, so multiply.",
    hint="First find the chance of a 6 on one die. The six chances must add up to 1.",
    wrong=[
        WrongNumber(2 * PRINTED.chances[DRAGON], "Both dice are loaded, and not just one.", ONE_DIE),
        WrongNumber(
            4 * PRINTED.chances[DRAGON], "If a 6 had chance 2/6, what would the six chances add up to?"
        ),
        WrongNumber(HEAVY_SIX, "That is one die. Both must show a 6."),
    ],
)
FIRST = Number(
    "first",
    f"The Dragon is on 7 and the Hoard on 12, and {PRINTED.players} players ante. What is the expected gain "
    "from the first roll?",
    SWAPPED.first_roll,
    unit="counters",
    out_of=THROWS,
    why=f"{WAYS[7]} throws win {PRINTED.players} counters, and "
    f"{WAYS[7] * PRINTED.players - SWAPPED.first_roll * THROWS} throws cost one.",
    hint="The squares are empty. Multiply each gain by its chance, and add.",
    wrong=[
        WrongNumber(PRINTED.first_roll, "That is the printed game. How many throws win the Hoard now?"),
        WrongNumber(SWAPPED.first_roll + SWAPPED.chances[HOARD], "A 12 now costs a counter too."),
        WrongNumber(-SWAPPED.first_roll, "The size is right. Is it a gain or a loss?"),
    ],
)

_SWAP = "Put the Dragon on 7 and the Hoard on 12. What happens to the Dragon's haul?"
_HAULS = {"more": "Bigger", "same": "The same", "less": "Smaller"}
SWAP_HAUL = PredictionForm("swap", [ChoiceField("choice", _SWAP, _HAULS)])


_ADDED = ("0", "1", "2 or more")
_HOARD_FIRST = SWAPPED.chances[HOARD] / (SWAPPED.chances[HOARD] + SWAPPED.chances[DRAGON])


def _added_before_dragon(random: Random) -> str:
    added, house = 0, SWAPPED.house
    while (action := house.action(random.randint(1, 6) + random.randint(1, 6))) != DRAGON:
        added += action == HOARD
    return _ADDED[min(added, 2)]


EXPERIMENT = Experiment(
    key="swapped",
    ask="The Dragon is on 7 and the Hoard on 12. How many counters join the Hoard before the Dragon comes?",
    across="Counters added",
    trial=_added_before_dragon,
    chances=dict(
        zip(_ADDED, (1 - _HOARD_FIRST, _HOARD_FIRST * (1 - _HOARD_FIRST), _HOARD_FIRST**2), strict=True)
    ),
)

LESSON = Lesson(
    key="6-design",
    title="Design your own tavern game",
    summary="Change what each total does, or load the dice, and see the exact consequences at once.",
    age="14+",
    gambling=True,
    aims=[
        "Predict how a change of rule alters a chance, a wait and a prize, and then check.",
        "Find chances with loaded dice, where outcomes are not equally likely.",
        "Design a game to meet a stated goal, and defend it with numbers.",
    ],
    needs=[
        "For each pair: two dice, some counters, and a printed board to relabel.",
        "For each pupil: the worksheet and an exit ticket.",
        "One projector. Pairs without a device write their design's code, and you type it in. Pupils should "
        "have met the mean wait (lesson 3) and expected value (lesson 4).",
    ],
    plan=[
        Stage(
            6,
            "Predict",
            "Propose swapping the Dragon and the Hoard. Pupils write what they expect (worksheet 1). Take a "
            "vote, then make the swap on screen.",
        ),
        Stage(
            14,
            "Explain",
            "Pupils work out the wait and the Hoard for three boards, and then loaded dice (worksheet 2 to "
            "5). Check each on screen, and show the designer's rules of thumb.",
        ),
        Stage(
            15,
            "Design",
            "Each pair picks a challenge or sets its own goal, designs a board, predicts its figures and "
            "plays a few laps (worksheet 6 and 7).",
        ),
        Stage(
            10,
            "Show",
            "Pairs read out their code and their prediction. Type it in, open the working, and let the class "
            "judge. Each pair then writes its case (worksheet 8).",
        ),
        Stage(5, "Exit ticket", "Alone, on paper. The key says what each wrong option shows."),
    ],
    codes=[
        Code("7.SP.C.7", "Build a model whose outcomes are not equally likely", ["faces", "heavy"]),
        Code("7.SP.C.8", "Chances of compound events", ["both", "boards"]),
        Code("HSS-MD.A.2", "Find an expected value", ["first", "sevens"]),
        Code("HSS-MD.B.5", "Weigh a game by its expected payoff", ["first", "case"]),
        Code("GCSE P4", "The chances of all outcomes add up to 1", ["faces"]),
        Code("GCSE P8", "Independent combined events", ["heavy"]),
    ],
    mistakes=[COUNT_TOTALS, ONE_DIE, MORE_DRAGONS, LOADED_UNFAIR],
    easier=[
        "Keep the dice fair, and move only the Dragon. Aim for a mean wait of "
        f"{wait(TWO_DRAGONS)}, and then for “{CHALLENGES[0].title}”.",
        "Colour the grid of throws by action, and read each chance by counting cells.",
    ],
    harder=[
        f"Which whole-number mean waits can fair dice give? ("
        f"{', '.join(str(THROWS // ways) for ways in range(THROWS, 0, -1) if THROWS % ways == 0)}.)",
        f"Can any design with fair dice give the Thief a mean haul of {(len(TOTALS) - 1) // 2}? (No. A "
        f"square is held less than half of the time, and there can be only {len(TOTALS) - 1} beside the "
        "Thief.)",
    ],
    notes=[
        "A code has a letter for each total from 2 to 12: S square, H Hoard, T Thief, D Dragon, R rest. The "
        f"printed game is `{PRINTED.code}`. Loaded dice add six weights, as in `{LOADED.code}`.",
        "One answer to each challenge, of many: "
        + "; ".join(f"{c.title}, `{c.solution}`" for c in CHALLENGES)
        + ".",
        "To play loaded dice at a desk, draw numbered slips from a bag, with two slips for a face of weight "
        "2. Put each slip back before the next draw.",
        "The browser remembers the design and the challenges met. Press “Start again” before the next class.",
    ],
    predictions=[SWAP_HAUL],
    experiments=[EXPERIMENT],
    questions=[
        BOTH,
        Number(
            "wait",
            "With Dragons on 11 and 12, what is the mean wait for a Dragon?",
            wait(TWO_DRAGONS),
            unit="rolls",
            why=f"It comes once in {wait(TWO_DRAGONS)} rolls on average: 1 divided by its chance.",
            hint=f"How many Dragons do you expect in {THROWS} rolls?",
            wrong=[
                WrongNumber(wait(PRINTED) / 2, "Has its chance only doubled?", COUNT_TOTALS),
                WrongNumber(
                    wait(PRINTED) + thief.wait_for(11).mean, "Waits do not add. More Dragons make it shorter."
                ),
            ],
        ),
        Number(
            "sevens",
            "With Dragons on 11 and 12, how many counters do 7s add to the Hoard, on average, before a "
            "Dragon?",
            sevens(TWO_DRAGONS),
            unit="counters",
            why=f"In {THROWS} rolls you expect {WAYS[7]} sevens, shared among {WAYS[11] + WAYS[12]} Dragons.",
            hint=f"In {THROWS} rolls, how many 7s do you expect? Among how many Dragons are they shared?",
            wrong=[
                WrongNumber(sevens(PRINTED), "The Hoard now has less time to grow.", MORE_DRAGONS),
                WrongNumber(sevens(PRINTED) / 2, "Has the Dragon's chance only doubled?", COUNT_TOTALS),
            ],
        ),
        HEAVY,
        FIRST,
    ],
    exit_ticket=[
        Choice(
            "exit-where",
            "The Dragon is on 12. Where must a second Dragon go, to make it exactly twice as likely?",
            "On 2",
            why=f"Only 2 is as rare as 12. A Dragon on 11 adds {WAYS[11]} throws.",
            wrong=[
                Distractor("On any total", "Totals have different numbers of throws.", COUNT_TOTALS),
                Distractor("On 11", "5 and 6 can fall in two ways."),
            ],
        ),
        Choice(
            "exit-haul",
            "You add a second Dragon to the printed board. The Dragon's mean haul…",
            "falls, as fewer counters have been paid in",
            why="A Dragon only hands back what the players have put down.",
            wrong=[
                Distractor(
                    "rises, as Dragons bring in counters", "Where would they come from?", MORE_DRAGONS
                ),
                Distractor("stays the same, as the Hoard's rule is the same", "It has less time to grow."),
            ],
        ),
        Choice(
            "exit-level",
            "A game is fair to its players when…",
            "every seat has the same expected value",
            why="Fairness is about what the seats can expect, whatever the dice are like.",
            wrong=[
                Distractor("the dice are fair", "The printed game's dice are fair.", LOADED_UNFAIR),
                Distractor("every total is equally likely", "Going first could still cost."),
            ],
        ),
    ],
    worksheet=[
        Written(
            "guess",
            "In the printed game a 7 adds a counter to the Hoard, and a 12 is the Dragon, who takes "
            "everything. Swap them. What happens to the wait for the Dragon, and to its haul?",
            f"Any honest guess will do. The mean wait falls from {wait(PRINTED)} rolls to {wait(SWAPPED)}, "
            f"and the first haul from {decimal(haul(PRINTED), 1)} counters to {decimal(haul(SWAPPED), 1)}.",
            lines=2,
        ),
        Grid(
            "boards",
            "The mean wait is 1 divided by the Dragon's chance. Each roll of that wait may feed the Hoard. "
            "Complete the table for fair dice.",
            [
                ["Board", "Chance of Dragon", "Chance of Hoard", "Mean wait", "Mean added to Hoard"],
                _facts("Printed", PRINTED),
                _facts("7 and 12 swapped", SWAPPED),
                _facts("Dragons on 11 and 12", TWO_DRAGONS),
            ],
            why="The last column is the chance of the Hoard times the mean wait.",
        ),
        Grid(
            "faces",
            "A die is loaded with these weights. Find the chance of each face.",
            [
                ["Face", *range(1, 7), "All"],
                ["Weight", *LOADED.weights, Blank(sum(LOADED.weights))],
                [
                    "Chance",
                    *(Blank(fraction(Fraction(w, sum(LOADED.weights)))) for w in LOADED.weights),
                    Blank(1),
                ],
            ],
        ),
        HEAVY,
        FIRST,
        Grid(
            "mine",
            "Design a game. Under each total write S (square), H (Hoard), T (Thief), D (Dragon) or R (rest). "
            "Set your own goal, or take one of these. "
            + " ".join(f"({letter}) {c.ask}" for letter, c in ON_PAPER.items()),
            [
                ["Total", *TOTALS],
                ["Throws", *WAYS.values()],
                ["Printed", *(action[0].upper() for action in PRINTED_BOARD)],
                ["First try", *[Blank()] * len(TOTALS)],
                ["Second try", *[Blank()] * len(TOTALS)],
            ],
            why="Designs will vary. Type a row of letters into the lesson's page to check it. For example, "
            + " and ".join(f"({letter}) {c.solution}" for letter, c in ON_PAPER.items())
            + ".",
        ),
        Grid(
            "mine-facts",
            "Work out your game's figures before they are checked on the screen.",
            [
                ["", "Chance of Dragon", "Mean wait", "Mean added to Hoard", "Value of first roll"],
                ["First try", *[Blank()] * 4],
                ["Second try", *[Blank()] * 4],
            ],
            why=f"For the printed game these are {fraction(PRINTED.chances[DRAGON])}, {wait(PRINTED)}, "
            f"{sevens(PRINTED)} and {exactly(PRINTED.first_roll, THROWS)}.",
        ),
        Written(
            "case",
            "Name your game, and make the case for it with two numbers. Which seat would you take? What did "
            "you give up to reach your goal?",
            "Look for figures that match the design, and for a trade-off: a quicker Dragon has a smaller "
            "haul, and a level table has fewer squares or a smaller Hoard.",
            lines=4,
        ),
    ],
)
