"""Lesson 3: Is the Dragon due? Waiting times, independence and conditional chance."""

from fractions import Fraction
from itertools import count
from random import Random

from dragonlib import thief
from dragonlib.engine.formats import decimal, exactly, fraction, percent
from dragonwidgets.teaching.fields import ChoiceField, NumberField, PredictionForm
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

DRAGON, SEVEN = thief.wait_for("dragon"), thief.wait_for(7)
THROWS = thief.sample_space()
ALL = len(THROWS)
HIT, MISS = DRAGON.chance, 1 - DRAGON.chance
DROUGHT = 30
"""The run of rolls without a Dragon that the lesson keeps asking about."""
CARD_HIT = Fraction(1, ALL - DROUGHT)
"""With a card for each throw, and none put back, the chance that the Dragon ends that run."""
STOPS = (1, 12, DRAGON.median, ALL, 2 * ALL, 100)
SEVEN_WAITS = range(1, 11)
PAIRS_OF_ROLLS = ALL * ALL

_SIXES = [throw for throw in THROWS if 6 in throw]
_NEARLY_SURE = next(rolls for rolls in count(1) if DRAGON.within(rolls) >= Fraction(99, 100))

DUE = Mistake(
    "The Dragon is due after a long wait.",
    "Count what really follows long droughts. Then switch to cards, which do remember, and ask what the "
    "dice lack.",
)
PRIZE = Mistake(
    "A bigger Hoard means a better chance.",
    "The Hoard and the chance are charted side by side. One climbs, and the other stays level.",
)
CERTAIN = Mistake(
    f"A chance of 1 in {ALL} is sure to come in {ALL} rolls.",
    f"Ask which groups waited longer than {ALL} rolls. Then ask what adding the chances would give for "
    f"{2 * ALL} rolls.",
)
MIDDLE = Mistake(
    "Most waits are close to the mean.",
    "The chart of waits has no hump: it is tallest at the left. A few very long waits pull the mean above "
    "the median.",
)
COLD = Mistake(
    "Dice that have been cold will stay cold.",
    "The same count answers it: after a drought the chance is no lower, just as it is no higher.",
)

NEXT = Chance(
    "next",
    f"There has been no Dragon for {DROUGHT} rolls. What is the chance that the next roll is the Dragon?",
    HIT,
    why=f"The same {ALL} throws are possible as ever, and one is double 6. The rolls are independent.",
    hint="Which throws are possible on the next roll? Which of them is the Dragon?",
    wrong=[
        WrongNumber(CARD_HIT, f"That would be right if {DROUGHT} throws had been used up. Have they?", DUE),
        WrongNumber(
            (DROUGHT + 1) * HIT, "Chances do not pile up from roll to roll. Where would they be kept?", DUE
        ),
        WrongNumber(
            DRAGON.within(DROUGHT + 1), f"That is for all {DROUGHT + 1} rolls. Only one is left.", DUE
        ),
        WrongNumber(
            DRAGON.exactly(DROUGHT + 1), "That includes the chance of the drought, which has happened."
        ),
    ],
)
NONE = Chance(
    "none",
    f"What is the chance of no Dragon at all in {ALL} rolls? Use a calculator.",
    DRAGON.none_in(ALL),
    why=f"Every roll must miss, so multiply {fraction(MISS)} by itself, to the power {ALL}.",
    hint=f"One roll misses with chance {fraction(MISS)}. Two rolls both miss with chance "
    f"({fraction(MISS)})².",
    wrong=[
        WrongNumber(
            1 - ALL * HIT, "Did every wait on the chart end that soon? Multiply; do not add.", CERTAIN
        ),
        WrongNumber(DRAGON.within(ALL), "That is the chance of at least one Dragon."),
        WrongNumber(MISS, f"That is the chance that one roll misses. All {ALL} must."),
    ],
)
CARDS = Chance(
    "cards",
    f"A pack has {ALL} cards, one for each throw. You deal {DROUGHT} without seeing the Dragon, and put none "
    "back. What is the chance that the next card is the Dragon?",
    CARD_HIT,
    why=f"It is one of the {ALL - DROUGHT} cards left. A pack remembers what has gone; dice do not.",
    hint="How many cards are left? How many of them are the Dragon?",
    wrong=[
        WrongNumber(HIT, "That is right for dice. But the cards that you dealt are gone."),
        WrongNumber(DROUGHT * HIT, "That is the share of the pack that has gone. Look at what is left."),
    ],
)
GLIMPSE = Chance(
    "glimpse",
    "Bo rolls behind his hand. You ask whether at least one die shows a 6, and he says yes. What is the "
    "chance that he has the Dragon?",
    HIT / sum(THROWS[throw] for throw in _SIXES),
    why=f"{len(_SIXES)} throws have a 6, and one of them is the Dragon. News about this roll changes the "
    "chance; news about earlier rolls does not.",
    hint="Shade every cell of the grid of throws that has a 6. Only those are still possible.",
    wrong=[
        WrongNumber(HIT / Fraction(1, 6), "That would be right if you knew which die shows the 6."),
        WrongNumber(HIT, "You have learnt something about this very roll. Which throws are ruled out?"),
        WrongNumber(Fraction(1, len(_SIXES) + 1), "Have you counted double 6 twice?"),
    ],
)


def _two_way_row(name: str, chance: Fraction) -> list[str | int | Blank]:
    return [name, *(Blank(decimal(PAIRS_OF_ROLLS * chance * then, 0)) for then in (HIT, MISS, 1))]


HUNCHES = {"more": "More likely", "same": "Just as likely", "less": "Less likely"}
GUESS = PredictionForm(
    "guess",
    [
        ChoiceField(
            "hunch", f"After {DROUGHT} rolls without a Dragon, how likely is it on the next?", HUNCHES
        ),
        NumberField("wait", "Half of all waits for the Dragon are over by which roll?", low=1, high=1000),
    ],
    done="Locked in. The rolls will tell.",
)


_BANDS = {end: f"{end - 11}–{end}" for end in range(12, 73, 12)}


def _one_wait(random: Random) -> str:
    rolls = next(rolls for rolls in count(1) if random.randint(1, 6) + random.randint(1, 6) == 12)
    return next((band for end, band in _BANDS.items() if rolls <= end), "more")


EXPERIMENT = Experiment(
    key="waits",
    ask="Roll two dice until the Dragon comes. How many rolls does it take?",
    across="Rolls to the Dragon",
    trial=_one_wait,
    chances={band: DRAGON.within(end) - DRAGON.within(end - 12) for end, band in _BANDS.items()}
    | {"more": DRAGON.none_in(max(_BANDS))},
)

LESSON = Lesson(
    key="3-due",
    title="Is the Dragon due?",
    summary="Time the wait for a double 6, and test whether a long drought brings it any nearer.",
    age="14+",
    gambling=True,
    aims=[
        "Say what it means for rolls to be independent, and test it with a two-way table.",
        "Find the chance of a run of misses by multiplying, and of at least one hit from that.",
        "Tell news that changes a chance from news that does not, and a prize from its chance.",
    ],
    needs=[
        "For each pair: two dice, and a few counters for a Hoard.",
        "For each pupil: the worksheet, a calculator and an exit ticket.",
        f"One projector. Pupils should know the grid of {ALL} throws from lesson 1.",
    ],
    plan=[
        Stage(
            5,
            "Predict",
            f"Tell the story of {DROUGHT} rolls without a Dragon. Pupils write what they think (worksheet "
            "1). Take a vote, and lock in the class's guesses on screen.",
        ),
        Stage(
            10,
            "Wait",
            "Pairs roll until a double 6, adding a counter to a Hoard on each 7, and record the wait "
            "(worksheet 2). Collect the shortest and the longest. Then run one wait on screen, and a "
            "thousand.",
        ),
        Stage(
            8,
            "Test",
            "Count what follows a drought, and read the two-way table aloud. Set the chance beside the "
            "Hoard. Ask what cards would do, and only then switch to them.",
        ),
        Stage(
            12,
            "Explain",
            "Show the theory. Pupils complete the table for two rolls, and multiply their way to long runs "
            "(worksheet 3 to 6).",
        ),
        Stage(5, "Extend", "Which news does change a chance? Pairs argue over worksheet 7 and 8."),
        Stage(5, "Exit ticket", "Alone, on paper. Each wrong option points to one of the likely mistakes."),
    ],
    codes=[
        Code("HSS-CP.A.2", "Independent events multiply", ["two", "none", "runs"]),
        Code("HSS-CP.A.3", "Independence as an unchanged conditional chance", ["next", "table", "read"]),
        Code("HSS-CP.A.4", "Build and read a two-way table", ["table", "read"]),
        Code("HSS-CP.A.5", "Explain independence in everyday words", ["reply"]),
        Code("HSS-CP.B.6", "A conditional chance as a fraction of outcomes", ["glimpse", "cards"]),
        Code("GCSE P8", "Independent and dependent combined events", ["two", "none", "runs", "cards"]),
        Code("GCSE P9", "Conditional chances from expected frequencies", ["table", "read"]),
    ],
    mistakes=[DUE, COLD, PRIZE, CERTAIN, MIDDLE],
    easier=[
        f"Wait for a 7 instead. The mean wait is {SEVEN.mean} rolls, so each pair can time many.",
        f"Draw a tree for two rolls, with {fraction(HIT)} and {fraction(MISS)} on its branches, before any "
        "power is used.",
    ],
    harder=[
        f"How many rolls make a Dragon 99% sure? ({_NEARLY_SURE}.) How many make it certain? (None do.)",
        "Show that the mean wait *m* obeys "
        f"*m* = 1 + ({fraction(MISS)})*m*, and solve it. (After a miss the wait starts afresh; *m* = "
        f"{DRAGON.mean}.)",
    ],
    notes=[
        f"About {percent(DRAGON.none_in(100), 0)} of pairs will still be waiting after 100 rolls. Let them "
        "stop, and write “over 100”: they are the best evidence in the room.",
        "A pupil who says that a big Hoard is a good time to play is right. The roll is worth more because "
        "the prize is larger, though the chance is the same. Lesson 4 takes this up.",
        "Long-run shares settle because later rolls swamp a drought, and not because they make up for it.",
    ],
    predictions=[GUESS],
    experiments=[EXPERIMENT],
    questions=[
        NEXT,
        Chance(
            "two",
            "What is the chance that the next two rolls are both the Dragon?",
            HIT * HIT,
            why=f"The second is the Dragon in {fraction(HIT)} of the cases in which the first is: "
            f"{fraction(HIT)} × {fraction(HIT)}.",
            hint="Of all the times that the first roll is the Dragon, in what fraction is the second too?",
            wrong=[
                WrongNumber(
                    2 * HIT, "That would make two Dragons easier to roll than one. Multiply; do not add."
                ),
                WrongNumber(
                    HIT / 2, f"The second roll has {ALL} throws for each throw of the first, and not 2."
                ),
                WrongNumber(HIT, "That is the chance of the second, once the first has come. You need both."),
            ],
        ),
        NONE,
        Number(
            "more",
            f"The mean wait is {DRAGON.mean} rolls. You have already waited {DROUGHT}. On average, how many "
            "more will it take?",
            DRAGON.mean,
            unit="rolls",
            why="The dice are as they were at the start, so the wait begins afresh at every roll.",
            hint="A newcomer sits down now. How long does she expect to wait? Can your wait differ from "
            "hers?",
            wrong=[
                WrongNumber(
                    DRAGON.mean - DROUGHT, "Do the dice know how long you have been sitting there?", DUE
                ),
                WrongNumber(DRAGON.mean + DROUGHT, "That counts the rolls that have gone. How many more?"),
                WrongNumber(DRAGON.median, "That is the median. The rare long waits make the mean larger."),
            ],
        ),
        CARDS,
        GLIMPSE,
    ],
    exit_ticket=[
        Choice(
            "exit-next",
            "Fair dice have not shown a Dragon for 50 rolls, and the Hoard is huge. The chance of a Dragon "
            "on the next roll is…",
            f"{fraction(HIT)}, because the dice have not changed",
            why="Rolls are independent. The prize has grown, and the chance has not.",
            wrong=[
                Distractor(f"above {fraction(HIT)}, because it is overdue", "Dice keep no count.", DUE),
                Distractor(
                    f"above {fraction(HIT)}, because the Hoard is huge", "Dice cannot see the board.", PRIZE
                ),
                Distractor(
                    f"below {fraction(HIT)}, because the dice are cold", "Fair dice have no moods.", COLD
                ),
            ],
        ),
        Choice(
            "exit-waits",
            f"The mean wait for the Dragon is {DRAGON.mean} rolls. Which is true?",
            f"Most waits are shorter than {DRAGON.mean} rolls",
            why=f"{percent(DRAGON.within(ALL - 1), 0)} are. A few very long waits pull the mean up.",
            wrong=[
                Distractor(f"No wait is longer than {DRAGON.mean} rolls", "Every roll can miss.", CERTAIN),
                Distractor(
                    f"Most waits are within 10 rolls of {DRAGON.mean}",
                    "The chart of waits has no hump in the middle.",
                    MIDDLE,
                ),
            ],
        ),
    ],
    worksheet=[
        Written(
            "guess",
            f"Before you roll: the Dragon is a double 6. It has not come for {DROUGHT} rolls. Is it more "
            "likely than usual on the next roll, less likely, or the same? Say why.",
            "Any honest guess will do. It is the same.",
            lines=2,
        ),
        Grid(
            "waits",
            "Roll until you get the Dragon, and count the rolls. Put a counter on the Hoard for each 7. "
            "Start again as often as time allows.",
            [["Wait", *range(1, 7)], ["Rolls", *[Blank()] * 6], ["Hoard", *[Blank()] * 6]],
            why=f"Results will vary widely. Half of all waits are over by roll {DRAGON.median}.",
        ),
        Grid(
            "table",
            f"Imagine {PAIRS_OF_ROLLS:,} players who each roll twice. Fill in how many you expect of each "
            "kind.",
            [
                ["", "Second is the Dragon", "Second misses", "All"],
                _two_way_row("First is the Dragon", HIT),
                _two_way_row("First misses", MISS),
                [*_two_way_row("All", Fraction(1))[:-1], f"{PAIRS_OF_ROLLS:,}"],
            ],
        ),
        Written(
            "read",
            "Of those whose first roll is the Dragon, what fraction get it on the second? And of those whose "
            "first roll misses? What does that tell you?",
            f"{fraction(HIT)}, and {fraction(HIT, int(PAIRS_OF_ROLLS * MISS))} = {fraction(HIT)}. The first "
            "roll makes no difference: the rolls are independent.",
            lines=2,
        ),
        Grid(
            "runs",
            f"Each roll misses with chance {fraction(MISS)}. Complete the table, to three decimal places.",
            [
                ["Rolls", *STOPS],
                ["No Dragon", *(Blank(decimal(DRAGON.none_in(rolls))) for rolls in STOPS)],
                ["At least one", *(Blank(decimal(DRAGON.within(rolls))) for rolls in STOPS)],
            ],
            why=f"Raise {fraction(MISS)} to the number of rolls, then take that from 1.",
        ),
        Sketch(
            "sevens",
            f"A 7 has chance {fraction(SEVEN.chance)}. Draw the chance that the first 7 comes on roll 1, on "
            "roll 2, and so on. Which roll is likeliest?",
            labels=SEVEN_WAITS,
            top=Fraction(1, 5),
            across="Roll that brings the first 7",
            up="Chance",
            answer=[SEVEN.exactly(roll) for roll in SEVEN_WAITS],
            why=f"Roll 1, with {exactly(SEVEN.chance)}. Each bar is {fraction(1 - SEVEN.chance)} of the one "
            "before, because it needs one more miss.",
        ),
        CARDS,
        GLIMPSE,
        Written(
            "reply",
            "Old Grum says: “No Dragon all night, and look at that Hoard. It has to come soon.” What has he "
            "got right, and what has he got wrong?",
            f"The prize is larger than usual. But the chance is still {fraction(HIT)} on each roll, since "
            "dice are not changed by what they showed before.",
        ),
    ],
)
