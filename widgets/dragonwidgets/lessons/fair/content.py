"""Lesson 4: Is the game fair? Expected value, the cost of going first, and when to leave."""

from collections.abc import Callable, Collection
from fractions import Fraction
from math import inf
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from dragonlib import thief
from dragonlib.engine import listed
from dragonlib.engine.formats import decimal, exactly, fraction, percent
from dragonlib.thief.house import DRAGON, HOARD, REST, SQUARE, THIEF
from dragonlib.thief.odds import action_chances, roll_gains, turn_values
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
    Sketch,
    Written,
    WrongNumber,
)

if TYPE_CHECKING:  # They would load numpy, which a reader of the lesson does not need.
    from dragonlib.thief.simulation import Visits
    from dragonlib.thief.simulation.cup import Flags

GAME = thief.HouseRules()
PLAYERS = 4
SEAT_NAMES = ("First", "Second", "Third", "Last")
THROWS = len(thief.sample_space())
TOTALS, ACTIONS = thief.total_chances(), action_chances()
SEATS = thief.seat_values(PLAYERS)
ROLL_VALUES = turn_values(thief.HouseRules(until_dragon=True), PLAYERS, 4 * PLAYERS)
"""What each of the first rolls is worth to its roller, in a game that ends at the first Dragon."""
FIRST_ROLL = ROLL_VALUES[0]
RICH = (frozenset({6, 8, 9}), 12)
RICH_ROLL = thief.roll_value(GAME, *RICH)
BREAK_EVEN = -thief.roll_value(GAME, (), 0) / ACTIONS[DRAGON]
"""The Hoard that makes a roll fair when the squares are empty."""
LEFT_AFTER_TEN_LAPS = -sum(thief.seat_values(PLAYERS, laps=10))

_COSTS = ACTIONS[SQUARE] + ACTIONS[HOARD]
_RICH_WORDS = f"Squares 6, 8 and 9 hold counters, and the Hoard holds {RICH[1]}."
_FIRST_WORDS = f"A new game has empty squares and {PLAYERS} counters in the Hoard."


def gain_chances(squares: Collection[int], hoard: int) -> dict[int, Fraction]:
    """The chance of each gain from the next roll, from the least gain to the most."""
    gains = roll_gains(GAME, squares, hoard)
    return {
        gain: sum((TOTALS[total] for total in gains if gains[total] == gain), Fraction(0))
        for gain in sorted(set(gains.values()))
    }


def totals_that_gain(gain: int, squares: Collection[int], hoard: int) -> str:
    return ", ".join(str(total) for total, won in roll_gains(GAME, squares, hoard).items() if won == gain)


def _plain_average(squares: Collection[int], hoard: int) -> Fraction:
    return Fraction(sum(roll_gains(GAME, squares, hoard).values()), len(TOTALS))


def _signed(gain: int) -> str:
    return decimal(gain, 0, signed=True)


SAME_RULES = Mistake(
    "Everyone plays by the same rules, so the game is fair.",
    "The seats' means draw apart as the games pile up. The rules are the same, but the boards that they meet "
    "are not.",
)
HEAD_START = Mistake(
    "Going first is an advantage.",
    "Work out the first roll. It has the first chance at the Dragon, but far more chances to pay.",
)
UNWEIGHTED = Mistake(
    "The expected value is the plain average of the outcomes.",
    f"Write one gain in each of the {THROWS} cells of the grid, and average those.",
)
LIKELIEST = Mistake(
    "The expected value is what usually happens.",
    f"No roll ever pays {fraction(FIRST_ROLL)} of a counter. Ask what {THROWS} such rolls would cost in all.",
)
SUNK = Mistake(
    "What I have won or lost so far tells me whether to stay.",
    "Set up a board, and ask where a player's own counters come into the sum. They do not.",
)
OFTEN = Mistake(
    "A plan that usually wins must win on average.",
    "Quitting when ahead ends ahead most often, yet its mean is a loss: many small wins, and some large "
    "losses.",
)

COST = Chance(
    "cost",
    f"{_FIRST_WORDS} What is the chance that the first roll costs the roller a counter?",
    _COSTS,
    out_of=THROWS,
    why=f"Every throw does, except the {THROWS - _COSTS * THROWS} that total 2, 4 or 12.",
    hint="Which totals cost nothing? How many throws make them?",
    wrong=[
        WrongNumber(ACTIONS[SQUARE], "That is the chance of a square. One more total makes you pay."),
        WrongNumber(ACTIONS[HOARD], "A 7 does cost a counter. What happens on an empty square?"),
        WrongNumber(
            Fraction(GAME.board.count(SQUARE) + 1, len(TOTALS)),
            "You have counted totals. Are they equally likely?",
            UNWEIGHTED,
        ),
    ],
)
FIRST = Number(
    "first",
    f"{_FIRST_WORDS} What is the expected gain from the first roll? Give a loss a minus sign.",
    FIRST_ROLL,
    unit="counters",
    out_of=THROWS,
    why=f"−1 × {fraction(_COSTS)} + {PLAYERS} × {fraction(ACTIONS[DRAGON])}. The other throws gain nothing.",
    hint="Multiply each gain by its chance, and add.",
    wrong=[
        WrongNumber(-FIRST_ROLL, "The size is right. Is it a gain or a loss?"),
        WrongNumber(-1, "That is the likeliest result. The other results count too.", LIKELIEST),
        WrongNumber(-_COSTS, "You have the costs. What can the roller win?"),
        WrongNumber(_plain_average((), PLAYERS), "That gives every total the same weight.", UNWEIGHTED),
        WrongNumber(Fraction(PLAYERS - 1, 3), "That gives every gain the same weight.", UNWEIGHTED),
        WrongNumber(FIRST_ROLL - 1, "The ante is already paid. Count this roll alone."),
    ],
)
LAST = Number(
    "last",
    f"A table of {PLAYERS} plays to the first Dragon. The first three seats expect "
    f"{listed(decimal(value, 2, signed=True) for value in SEATS[:-1])} counters a game. What does the "
    "last seat expect?",
    SEATS[-1],
    unit="counters",
    within=Fraction(1, 200),
    why="The Dragon clears the board, so every counter lost is a counter won. The four values add up to 0, "
    f"which leaves {decimal(SEATS[-1], 2, signed=True)}.",
    hint="Where do the counters that the others lose end up?",
    wrong=[
        WrongNumber(
            -SEATS[-1], "That is what the other three expect between them. Who is on the other side?"
        ),
        WrongNumber(0, "The table as a whole breaks even. Do the first three?", SAME_RULES),
    ],
)
EVEN = Number(
    "even",
    "The squares are empty. How many counters must the Hoard hold for the next roll to be fair, with an "
    "expected value of 0?",
    BREAK_EVEN,
    unit="counters",
    why=f"In {THROWS} rolls you expect to pay {BREAK_EVEN} times and to take the Hoard once.",
    hint=f"In {THROWS} such rolls, how many counters would you pay? How often would you take the Hoard?",
    wrong=[
        WrongNumber(THROWS, f"That would be fair if all {THROWS} throws cost a counter. Do they?"),
        WrongNumber(THROWS - 1, "Some throws neither win nor cost."),
        WrongNumber(-FIRST_ROLL * THROWS, f"That is how many more than {PLAYERS} it needs."),
    ],
)


def _working(squares: Collection[int], hoard: int) -> list[list[str | int | Blank]]:
    chances = gain_chances(squares, hoard)
    products = [gain * chance for gain, chance in chances.items()]
    return [
        ["Gain", *map(_signed, chances), "Sum"],
        ["Totals", *(Blank(totals_that_gain(gain, squares, hoard)) for gain in chances), "–"],
        ["Chance", *(Blank(fraction(chance, THROWS)) for chance in chances.values()), Blank(1)],
        ["Gain × chance", *(Blank(fraction(value, THROWS)) for value in [*products, sum(products)])],
    ]


def _game_row(game: int) -> list[str | int | Blank]:
    return [f"Game {game}", *[Blank()] * PLAYERS, Blank(0)]


class LeavingPlan(NamedTuple):
    name: str
    detail: str
    leaves: Callable[["Visits"], "Flags"]


PLANS = (
    LeavingPlan("Stay to the end", "Take every turn", lambda seen: seen.net < -inf),
    LeavingPlan("Quit while ahead", "Leave once you are up", lambda seen: seen.net > 0),
    LeavingPlan("Cut your losses", "Leave once you are 3 down", lambda seen: seen.net <= -3),
    LeavingPlan(
        "Refuse any bad roll", "Leave if your roll is worth under 0", lambda seen: seen.next_roll < 0
    ),
    LeavingPlan(
        "Refuse a very bad roll", "Leave if your roll is worth under −0.5", lambda seen: seen.next_roll < -0.5
    ),
)
_SEAT_CHOICES = {name.lower(): name for name in SEAT_NAMES} | {"any": "No difference"}
BEST_SEAT = PredictionForm("seat", [ChoiceField("choice", "Which seat would you take?", _SEAT_CHOICES)])
BEST_PLAN = PredictionForm(
    "plan",
    [ChoiceField("choice", "Which plan does best on average?", {plan.name: plan.name for plan in PLANS})],
)


def _first_roll(random: Random) -> str:
    return _signed(roll_gains(GAME, (), PLAYERS)[random.randint(1, 6) + random.randint(1, 6)])


EXPERIMENT = Experiment(
    key="first-roll",
    ask=f"{_FIRST_WORDS} You roll first. What do you gain or lose?",
    across="Counters gained",
    trial=_first_roll,
    chances={_signed(gain): chance for gain, chance in gain_chances((), PLAYERS).items()},
)

LESSON = Lesson(
    key="4-fair",
    title="Is the game fair?",
    summary="Put a value on a roll, find the best seat at the table, and decide when to get up and leave.",
    age="15+",
    gambling=True,
    aims=[
        "Write down the chance of each gain from a roll, and find its expected value.",
        "Use expected value to say whether a game is fair, and to explain why going first costs.",
        "Compare plans by their mean result, and tell that apart from how often they win.",
    ],
    needs=[
        f"For each group of {PLAYERS}: a board, two dice and 20 counters a player.",
        "For each pupil: the worksheet and an exit ticket.",
        "One projector. Pupils should know the chance of each total from lesson 1, and be able to add "
        "negative fractions.",
    ],
    plan=[
        Stage(
            4,
            "Predict",
            "Recall the rules. Which seat would you take? Pupils write theirs down (worksheet 1). Take a "
            "vote, and lock it in on screen.",
        ),
        Stage(
            12,
            "Play",
            "Groups play to the first Dragon, keeping their seats, and record each game (worksheet 2). Ask "
            "which seat did best: groups will disagree. Then play 1, 100, 10,000 and 100,000 games on "
            "screen.",
        ),
        Stage(
            14,
            "Value a roll",
            "Pupils work out the first roll (worksheet 3 and 4). Check it on the projected board, then let "
            "them call out counters to add. They value a rich board for themselves (worksheet 5).",
        ),
        Stage(
            6,
            "Explain",
            "Show what each roll is worth, and then the exact value of each seat. Pupils explain it in their "
            "own words (worksheet 6 and 7).",
        ),
        Stage(
            9,
            "Extend",
            "Vote on the plans for leaving, and try them. Set the two charts side by side: which plan wins "
            "most often, and which wins most? (Worksheet 8 and 9.)",
        ),
        Stage(5, "Exit ticket", "Alone, on paper. The key says what each wrong option shows."),
    ],
    codes=[
        Code("HSS-MD.A.1", "Define a random variable, and graph its distribution", ["graph"]),
        Code("HSS-MD.A.2", "Find an expected value, and read it as a mean", ["first", "rich", "exit-value"]),
        Code("HSS-MD.A.3", "Build a distribution from theoretical chances", ["first-table", "rich-table"]),
        Code("HSS-MD.B.5", "Find a game's payoff, and compare strategies", ["even", "stay", "plans"]),
        Code("GCSE P7", "Find chances from a sample space", ["cost", "first-table"]),
    ],
    mistakes=[SAME_RULES, HEAD_START, UNWEIGHTED, LIKELIEST, SUNK, OFTEN],
    easier=[
        f"Avoid fractions: imagine the first roll made {THROWS} times, once with each throw. Count the "
        f"counters paid ({_COSTS * THROWS}) and won ({PLAYERS}), and share out the difference.",
        "Hand out the grid of throws from lesson 1, and have pupils write the gain in each cell.",
    ],
    harder=[
        "How much does one counter on square 6 add to a roll's value? "
        f"({fraction(thief.roll_value(GAME, {6}, 0) - thief.roll_value(GAME, (), 0), THROWS)}: each throw of "
        "6 turns from −1 to +1, and the Thief and the Dragon each find one more.)",
        f"After 10 laps, with play going on past each Dragon, every seat expects a loss. Why? (A mean of "
        f"{decimal(LEFT_AFTER_TEN_LAPS, 2)} counters is still on the board.)",
        "Why can it pay to stay for a roll that is worth slightly less than 0? (Staying keeps your seat for "
        "later boards, which may be rich, and you can still leave if they are not.)",
    ],
    notes=[
        "The class's own games cannot find the best seat. The gap from first to last is "
        f"{decimal(SEATS[-1] - SEATS[0], 2)} counters a game, and luck moves one game by about ten times "
        "that. The screen says whether its games are yet enough.",
        f"About {percent(thief.wait_for().none_in(80), 0)} of games last over 80 rolls. Let a slow group "
        "stop, and leave that game out of its table.",
    ],
    predictions=[BEST_SEAT, BEST_PLAN],
    experiments=[EXPERIMENT],
    questions=[
        COST,
        FIRST,
        Number(
            "rich",
            f"{_RICH_WORDS} What is the expected gain from the next roll?",
            RICH_ROLL,
            unit="counters",
            out_of=THROWS,
            why=" + ".join(
                f"({_signed(gain)} × {fraction(chance, THROWS)})"
                for gain, chance in gain_chances(*RICH).items()
                if gain
            )
            + ".",
            hint="List what each total gains. The Thief and the Dragon both take the squares.",
            wrong=[
                WrongNumber(_plain_average(*RICH), "That gives every total the same weight.", UNWEIGHTED),
                WrongNumber(
                    RICH_ROLL - len(RICH[0]) * TOTALS[2], "Both 2 and 12 take the counters on the squares."
                ),
                WrongNumber(RICH_ROLL + ACTIONS[HOARD], "A 7 costs a counter, however large the Hoard is."),
            ],
        ),
        LAST,
        EVEN,
        Choice(
            "stay",
            "Two players face the same board. Ada is 8 counters up, and Bo is 8 down. Whose roll is worth "
            "more?",
            "Neither: the value depends only on the board",
            why="Counters already won or lost appear nowhere in the sum.",
            wrong=[
                Distractor(
                    "Ada's, because she is on a lucky run", "Where does her luck enter the sum?", SUNK
                ),
                Distractor(
                    "Bo's, because he has more to win back", "Does the board pay him more for a 12?", SUNK
                ),
            ],
        ),
    ],
    exit_ticket=[
        Choice(
            "exit-value",
            f"A roll wins 12 counters with chance {fraction(TOTALS[12])}, and otherwise costs 1. Its "
            "expected gain is…",
            fraction(12 * TOTALS[12] - (1 - TOTALS[12])),
            why=f"12 × {fraction(TOTALS[12])} − 1 × {fraction(1 - TOTALS[12])}.",
            wrong=[
                Distractor(
                    fraction(Fraction(12 - 1, 2)), "The two results are not equally likely.", UNWEIGHTED
                ),
                Distractor("−1", "That is the likeliest result, not the mean.", LIKELIEST),
                Distractor(fraction(12 * TOTALS[12]), "The costs count too."),
            ],
        ),
        Choice(
            "exit-seat",
            "In a game to the first Dragon, the first seat expects to…",
            "lose, because it meets the emptiest board",
            why=f"Its first roll is worth {exactly(FIRST_ROLL)}, the least of any roll in the game.",
            wrong=[
                Distractor(
                    "win, because it has the first try for the Dragon", "It also pays first.", HEAD_START
                ),
                Distractor("break even, because the rules treat all alike", "The boards differ.", SAME_RULES),
            ],
        ),
        Choice(
            "exit-often",
            "A plan ends ahead on most evenings. On average it…",
            "may gain or lose: the sizes matter too",
            why="A few large losses can outweigh many small wins.",
            wrong=[
                Distractor("must gain", "How large are the losses?", OFTEN),
                Distractor("must break even", "Only a fair game promises that.", SAME_RULES),
            ],
        ),
    ],
    worksheet=[
        Written(
            "guess",
            f"A table of {PLAYERS} plays until the first Dragon. Would you rather roll first, second, third "
            "or last, or does it make no difference? Say why.",
            "Any honest guess will do. Last is best.",
            lines=2,
        ),
        Grid(
            "games",
            "Play to the first Dragon. Record each seat's net counters: those won, less those paid.",
            [
                ["Seat", *SEAT_NAMES, "Sum"],
                *map(_game_row, (1, 2, 3)),
            ],
            why="Results will vary. Each row must add up to 0.",
        ),
        Grid(
            "first-table",
            f"{_FIRST_WORDS} Find the chance of each gain from the first roll. The last sum is its "
            "**expected value**.",
            _working((), PLAYERS),
            why=f"A 2 finds the squares empty, so it gains 0, as a 4 does: "
            f"{fraction(ACTIONS[THIEF] + ACTIONS[REST], THROWS)} in all.",
        ),
        Sketch(
            "graph",
            f"Draw how many of the {THROWS} throws give each gain. Mark the expected value with an arrow.",
            labels=[_signed(gain) for gain in range(-1, PLAYERS + 1)],
            top=THROWS,
            across="Gain from the first roll",
            up="Throws",
            answer=[gain_chances((), PLAYERS).get(gain, 0) * THROWS for gain in range(-1, PLAYERS + 1)],
            why=f"The arrow goes at {decimal(FIRST_ROLL, 2)}, where the bars would balance.",
        ),
        Grid(
            "rich-table",
            f"It is later in the game. {_RICH_WORDS} Find the expected value of the next roll.",
            _working(*RICH),
        ),
        Written(
            "why-first",
            "The rules give the first roll to whoever throws lowest. Is going first a prize or a penalty? "
            "Why?",
            "A penalty. The first roll meets empty squares and the smallest Hoard, and the counter that it "
            "usually pays improves the board for the next player.",
            lines=2,
        ),
        LAST,
        EVEN,
        Written(
            "plans",
            "Pip says: “I leave as soon as I am ahead, so I go home a winner most nights. My plan must make "
            "a profit.” Is he right? What should he look at before he rolls?",
            "No. His wins are small, and on the other nights he plays on to large losses. He should look at "
            "the board, which sets the value of a roll.",
        ),
    ],
)
