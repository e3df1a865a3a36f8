"""The lesson "Do doubles make it too easy?", as one value."""

from fractions import Fraction
from itertools import product
from random import Random

from dragonlib.engine.formats import decimal, fraction, percent
from dragonlib.portal import attack_odds
from dragonlib.portal.dice import FACES, WIN, is_double, judge
from dragonwidgets.teaching.fields import NumberField, PredictionForm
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

RULES = ("plain", "split", "critical")
BEHIND, KING_LIVES = 4, 5
ODDS = {rule: attack_odds(0, BEHIND, True, rule) for rule in RULES}
PAIRS = list(product(FACES, repeat=2))
FALLS = len(PAIRS) * len(FACES)
DOUBLE = Fraction(sum(map(is_double, PAIRS)), len(PAIRS))
PLAIN, CRITICAL = ODDS["plain"].win, ODDS["critical"].win
BOTH = PLAIN + DOUBLE - CRITICAL
"""The chance of a double that would have won anyway."""
LEVEL = attack_odds(0, 0, pair=False)
FAR_BEHIND = 11


def beaten(dice: tuple[int, ...], behind: int = BEHIND) -> int:
    """How many faces of the foe's die these dice beat, with no doubles rule."""
    return sum(judge(-behind, dice, foe, "plain") == WIN for foe in FACES)


def gain(behind: int) -> Fraction:
    """What the critical rule adds to the chance of a win."""
    return attack_odds(0, behind, True, "critical").win - attack_odds(0, behind, True, "plain").win


OVERLAP = Mistake(
    "The chance of one thing or another is always their chances added.",
    "The table of doubles shows the throws that would have won anyway, and so are counted twice.",
)
ONE_DOUBLE = Mistake("A double is as rare as double six.", "Shade the diagonal of the 6 × 6 grid.")
ONE_ATTACK = Mistake(
    "A small edge in one attack is a small edge in the whole fight.",
    "Set the heat map of one attack beside that of the whole King.",
)
SAME_FOR_ALL = Mistake(
    "A rule is worth the same to everyone.",
    "Along a row of the heat maps, doubles help the weak and do nothing for the strong.",
)
TRUST = Mistake(
    "Enough trials make a simulation true.",
    "The intervals measure luck alone. The decks are stand-ins, however many quests are played.",
)

A_DOUBLE = Chance(
    "double",
    "Two partners roll a die each. What is the chance of a double?",
    DOUBLE,
    out_of=len(PAIRS),
    why=f"{DOUBLE * len(PAIRS)} of the {len(PAIRS)} throws are doubles.",
    hint="Whatever the first die shows, how many faces of the second match it?",
    wrong=[
        WrongNumber(Fraction(1, len(PAIRS)), "That is one particular double. How many are there?", ONE_DOUBLE)
    ],
)
EITHER = Chance(
    "either",
    f"At {BEHIND} behind, the score wins {fraction(PLAIN, FALLS)} of attacks. A double comes in "
    f"{fraction(DOUBLE, FALLS)}, and both happen in {fraction(BOTH, FALLS)}. If either is "
    "enough, what is the "
    "chance of a win?",
    CRITICAL,
    out_of=FALLS,
    why=f"Add the two, and take off what was counted twice: {PLAIN * FALLS} + "
    f"{DOUBLE * FALLS} − {BOTH * FALLS}.",
    hint="Some throws belong to both groups. Count each throw once.",
    wrong=[
        WrongNumber(PLAIN + DOUBLE, "Double six would have won anyway. Have you counted it twice?", OVERLAP),
        WrongNumber(
            PLAIN + DOUBLE + BOTH, "The throws in both groups are already counted, and twice.", OVERLAP
        ),
    ],
)
RUN = Chance(
    "run",
    f"A King has {KING_LIVES} lives. With no doubles rule, the pair win each attack with chance "
    f"{fraction(PLAIN)}. What is the chance that they win {KING_LIVES} in a row?",
    PLAIN**KING_LIVES,
    why=f"Attacks are independent, so multiply: {fraction(PLAIN)} to the power {KING_LIVES}. "
    "With doubles it is "
    f"{percent(CRITICAL**KING_LIVES)}, or {decimal((CRITICAL / PLAIN) ** KING_LIVES, 1)} times as likely.",
    hint="Every one of the attacks must be won.",
    wrong=[
        WrongNumber(PLAIN, "That is one attack. Is a run of them as easy?", ONE_ATTACK),
        WrongNumber(PLAIN / KING_LIVES, "Independent chances multiply. Nothing is shared out."),
    ],
)
WHO = Choice(
    "who",
    "In one attack, who gains most from doubles that win outright?",
    "A pair who are far behind",
    why=f"At {FAR_BEHIND} behind, every double is a new win: "
    f"{fraction(gain(FAR_BEHIND), FALLS)}. Level with the "
    f"foe, most would have won anyway, and the gain is {fraction(gain(0), FALLS)}.",
    wrong=[
        Distractor(
            "A pair who are level with the foe", "How many of their doubles would have won anyway?", OVERLAP
        ),
        Distractor(
            "All pairs gain the same", "Compare the plain and critical rows of the map.", SAME_FOR_ALL
        ),
    ],
)
STAND_INS = Choice(
    "stand-ins",
    "The simulation uses invented decks. What would a million more quests do?",
    "Narrow the intervals, but leave the doubt about the decks",
    why="An interval measures the luck in the sample. It cannot know that the model differs "
    "from the real box.",
    wrong=[
        Distractor("Show what happens with the real decks", "Which cards would those quests draw?", TRUST),
        Distractor("Nothing at all", "What happens to the luck in a larger sample?"),
    ],
)

GUESS = PredictionForm(
    "guess",
    [
        NumberField(
            "wins",
            f"A pair who are {BEHIND} behind win about {decimal(100 * PLAIN, 0)} attacks in 100. "
            "How many will they win if any double wins outright?",
            label="Wins in 100",
        )
    ],
    done="Locked in. The dice will tell.",
)


def _one_attack(random: Random) -> str:
    *dice, foe = random.choices(FACES, k=3)
    return "A win" if judge(-BEHIND, dice, foe, "critical") == WIN else "No win"


EXPERIMENT = Experiment(
    key="attacks",
    ask=f"A pair who are {BEHIND} behind attack, and any double wins outright. Do they win?",
    across="The attack",
    trial=_one_attack,
    chances={"A win": CRITICAL, "No win": 1 - CRITICAL},
)

LESSON = Lesson(
    key="doubles",
    title="Do doubles make it too easy?",
    summary="Answer a game designer's question with the addition rule, exact odds and a simulation.",
    age="14+",
    on_course=False,
    predictions=[GUESS],
    experiments=[EXPERIMENT],
    gambling=True,
    aims=[
        "Use the addition rule where two events overlap.",
        "See how a small edge grows when it is needed again and again.",
        "Tell an exact figure from an estimate, and luck in a sample from doubt about a model.",
    ],
    needs=["Three dice for each group, one of another colour.", "One projector."],
    plan=[
        Stage(5, "Predict", "Tell the story, and read out the three rules. Everyone writes down a guess."),
        Stage(
            10, "Try", "Groups roll twenty attacks, and tally wins with and without doubles. Then run 1,000."
        ),
        Stage(
            12,
            "Explain one attack",
            "Fill in the table of doubles, and find the overlap. Show the first map.",
        ),
        Stage(
            8, "Explain the King", "Multiply for a run of wins. Explore the King's map, one dial at a time."
        ),
        Stage(10, "Extend", "Groups read the ledger and write their advice. Then reveal ours, and argue."),
        Stage(5, "Exit ticket", "On their own."),
    ],
    codes=[
        Code("7.SP.C.8", "Compound events, by a table", ["double", "table"]),
        Code("HSS-CP.B.7", "The addition rule", ["either", "six"]),
        Code("HSS-CP.A.2", "Independent events multiply", ["run", "twice"]),
    ],
    mistakes=[OVERLAP, ONE_DOUBLE, ONE_ATTACK, SAME_FOR_ALL, TRUST],
    easier=[
        "Use one hero, level with the foe, and shade the wins on a 6 × 6 grid. "
        f"The chance is {fraction(LEVEL.win, len(PAIRS))}."
    ],
    harder=[
        f"Work out the split rule at {BEHIND} behind. It wins {fraction(ODDS['split'].win, FALLS)}.",
        f"Show that a pair {FAR_BEHIND} behind can win only by a double. The best throw, 12 "
        "against 1, just ties.",
    ],
    notes=[
        "Nobody needs to know Talisman. The lesson gives the one rule that matters.",
        "The heat maps of one attack and of a King are exact. The ledger is simulated on "
        "decks that we invented.",
        "Our recommendation depends on our yardstick for “too easy”. A group with another "
        "may rightly differ.",
    ],
    questions=[A_DOUBLE, EITHER, WHO, RUN, STAND_INS],
    exit_ticket=[
        Chance(
            "six",
            "You win if either of two dice shows a 6. What is your chance?",
            Fraction(sum(6 in pair for pair in PAIRS), len(PAIRS)),
            out_of=len(PAIRS),
            why="Each die gives 6 throws, and double six is in both groups.",
            hint="Shade a row and a column of the grid, and count the cells.",
            wrong=[WrongNumber(2 * DOUBLE, "One throw has been counted twice. Which?", OVERLAP)],
        ),
        Chance(
            "twice",
            f"A hero wins each attack with chance {fraction(LEVEL.win)}. What is the chance "
            "of two wins in a row?",
            LEVEL.win**2,
            why="The attacks are independent, so their chances multiply.",
            hint="Both attacks must be won.",
            wrong=[
                WrongNumber(LEVEL.win, "Are two wins as easy as one?", ONE_ATTACK),
                WrongNumber(2 * LEVEL.win, "Can two wins be likelier than one?"),
            ],
        ),
    ],
    worksheet=[
        A_DOUBLE,
        Grid(
            "table",
            f"Two heroes add their dice, and take off {BEHIND} because they are behind. They "
            "win if that is more "
            "than the foe's one die. For each double, count the foe's faces that it beats.",
            [
                ["Double", *FACES],
                [f"Total − {BEHIND}", *(Blank(2 * face - BEHIND) for face in FACES)],
                ["Faces beaten", *(Blank(beaten((face, face))) for face in FACES)],
            ],
            why=f"The last row adds up to {BOTH * FALLS}: the doubles that win with no special rule.",
        ),
        Number(
            "new",
            f"Of the {FALLS} ways that three dice can fall, {DOUBLE * FALLS} give the heroes "
            "a double. If any "
            "double wins outright, how many of those are new wins?",
            gain(BEHIND) * FALLS,
            why=f"{DOUBLE * FALLS} less the {BOTH * FALLS} that won already.",
            hint="Use the last row of your table.",
            wrong=[WrongNumber(DOUBLE * FALLS, "Some of them would have won anyway.", OVERLAP)],
        ),
        EITHER,
        RUN,
        Written(
            "advice",
            "The designer asks whether doubles make the game too easy. Who do they help, and by how much?",
            f"Weak pairs. At {BEHIND} behind they lift one attack from {percent(PLAIN)} to "
            f"{percent(CRITICAL)}, and "
            "the gain grows over a run of attacks. A strong pair would have won anyway.",
            lines=4,
        ),
    ],
)
