"""Should you call? Drawing without replacement, then Bayes' rule on a neighbour's habits."""

from fractions import Fraction
from math import comb
from random import Random

from dragonlib.engine.formats import decimal, exactly, fraction, percent
from dragonlib.knights import pack_odds
from dragonwidgets.teaching.fields import ChoiceField, PercentField, PredictionForm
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

WANTED, CARDS, PACK = 5, 25, 4
"""The lesson's deck is the one for four knights, and the piece denied is the Weapon."""
OTHERS = CARDS - WANTED
SIZES = range(1, 9)
HONEST, SLY = Fraction(1, 10), Fraction(1, 2)
"""How often each kind of neighbour denies the very card that they have hidden."""
EVEN = Fraction(1, 2)
CROWD = 200
TRUTH_ACCEPTED = Fraction(2, 3)
"""In the small game of one claim, the chance of losing after a truth is accepted."""


def odds(pack: int) -> Fraction:
    return pack_odds(WANTED, CARDS, pack)


def with_replacement(pack: int) -> Fraction:
    return 1 - Fraction(OTHERS, CARDS) ** pack


def chance_sly(bluffs: int, truths: int, prior: Fraction = EVEN) -> Fraction:
    """Bayes' rule, after watching so many claims of each kind."""
    sly = prior * SLY**bluffs * (1 - SLY) ** truths
    honest = (1 - prior) * HONEST**bluffs * (1 - HONEST) ** truths
    return sly / (sly + honest)


def chance_of_bluff(sly: Fraction) -> Fraction:
    return sly * SLY + (1 - sly) * HONEST


def false_in_two(bluff: Fraction) -> Fraction:
    """A Pack of the neighbour's card and one at random. Either they bluff, or the other card betrays them."""
    return bluff + (1 - bluff) * pack_odds(WANTED, CARDS - 1, 1)


def risk_if_called(bluff: Fraction) -> Fraction:
    """The small game: a call catches every bluff, and loses to every truth."""
    return bluff


def risk_if_accepted(bluff: Fraction) -> Fraction:
    """The small game: an accepted bluff wins, and an accepted truth plays on at a disadvantage."""
    return (1 - bluff) * TRUTH_ACCEPTED


BEST_MIX = TRUTH_ACCEPTED / (1 + TRUTH_ACCEPTED)
"""The share of bluffs at which the two risks are equal."""
WORTH_CALLING = next(pack for pack in SIZES if odds(pack) > EVEN)
_SURE = next(pack for pack in range(CARDS) if odds(pack) == 1)
_ONE_BLUFF = chance_sly(1, 0)

ADDING = Mistake(
    f"Each card has chance {fraction(odds(1))}, so the chances add up.",
    f"Ask what adding gives for {CARDS // WANTED + 1} cards. Then deal Packs of {CARDS // WANTED} until one "
    "has no Weapon.",
)
REPLACING = Mistake(
    "Every card has the same chance, whatever came before it.",
    "Deal real cards face up, and count what is left after each. Dice start afresh; a deck does not.",
)
SWAPPING = Mistake(
    "The chance that a Sly knight bluffs is the chance that a bluffer is Sly.",
    "Point to the row and the column of the two-way table. They share a cell, but not a total.",
)
BASE_RATE = Mistake(
    "Only the evidence matters, and not how common each kind of knight is.",
    "Make Sly knights rare in the table, and count the Honest ones among the bluffers.",
)
HINDSIGHT = Mistake(
    "A call that lost was a bad call.",
    "Deal a hundred Packs. The best choice still loses many of them.",
)

SECOND = Chance(
    "second",
    f"{WANTED} of the {CARDS} cards are Weapons. The first card in the Pack is not one. What is the chance "
    "that the second is not one either?",
    Fraction(OTHERS - 1, CARDS - 1),
    why=f"{CARDS - 1} cards are left, and {OTHERS - 1} of them are not Weapons.",
    hint="One card has gone. How many are left, and how many of those are not Weapons?",
    wrong=[
        WrongNumber(
            Fraction(OTHERS, CARDS), "That would be right if the first card had been put back.", REPLACING
        ),
        WrongNumber(
            Fraction(OTHERS, CARDS - 1), "The card that went was not a Weapon. Take it off the top too."
        ),
        WrongNumber(Fraction(WANTED, CARDS - 1), "That is the chance that it is a Weapon."),
    ],
)
TWO = Chance(
    "two",
    "What is the chance that a Pack of 2 holds at least one Weapon?",
    odds(2),
    why=f"It holds none with chance {OTHERS}/{CARDS} × {OTHERS - 1}/{CARDS - 1}. Take that from 1.",
    hint="Find the chance that both cards miss, and take it from 1.",
    wrong=[
        WrongNumber(2 * odds(1), "Adding counts a Pack with two Weapons twice.", ADDING),
        WrongNumber(
            with_replacement(2), "The first card is not put back before the second is drawn.", REPLACING
        ),
        WrongNumber(1 - odds(2), "That is the chance of no Weapon."),
    ],
)
HELD = Chance(
    "held",
    f"You hold 4 of the {CARDS} cards, and 3 of them are Weapons. Other knights have hidden 2 cards at "
    "random. What is the chance that the Pack holds a Weapon?",
    pack_odds(WANTED - 3, CARDS - 4, 2),
    why=f"You cannot see {CARDS - 4} cards, and only {WANTED - 3} of them are Weapons. So the safest "
    "piece to "
    "deny is the one that you hold most of.",
    hint="Set your own cards aside. How many are left, and how many of those are Weapons?",
    wrong=[
        WrongNumber(odds(2), "That leaves out what you can see in your hand."),
        WrongNumber(
            pack_odds(WANTED - 3, CARDS, 2), "Your cards are not in the Pack. Take them off the total too."
        ),
    ],
)
CAUGHT = Chance(
    "caught",
    f"Honest knights bluff in {fraction(HONEST)} of their claims, and Sly ones in {fraction(SLY)}. The two "
    "kinds are equally common. You see one claim of a stranger's, and it is a bluff. What is the chance that "
    "she is Sly?",
    _ONE_BLUFF,
    why=f"Of {CROWD} knights, {CROWD * EVEN * SLY} are Sly and bluff, and {CROWD * EVEN * HONEST} are Honest "
    "and bluff. She is one of those.",
    hint=f"Imagine {CROWD} knights who make one claim each. How many bluff? How many of those are Sly?",
    wrong=[
        WrongNumber(
            SLY, "That is the chance that a Sly knight bluffs. You want it the other way round.", SWAPPING
        ),
        WrongNumber(
            EVEN * SLY, "That is out of all knights. You know that she bluffed, so count only the bluffers."
        ),
        WrongNumber(1, "Honest knights bluff too, now and then."),
    ],
)
RARE = Chance(
    "rare",
    "In another tavern only 1 knight in 10 is Sly. Again a stranger's one claim is a bluff. What is the "
    "chance that she is Sly?",
    chance_sly(1, 0, Fraction(1, 10)),
    why="There are so many Honest knights that most bluffs are theirs, rarely as each one bluffs.",
    hint=f"Of {CROWD} knights, how many are Sly now? How many of each kind bluff?",
    wrong=[
        WrongNumber(_ONE_BLUFF, "That was for a tavern where the two kinds are equally common.", BASE_RATE),
        WrongNumber(SLY, "That is the chance that a Sly knight bluffs.", SWAPPING),
        WrongNumber(Fraction(1, 10), "That was the chance before you saw the bluff."),
    ],
)


def _crowd_row(kind: str, share: Fraction, bluff: Fraction) -> list[str | int | Blank]:
    return [
        kind,
        *(Blank(decimal(CROWD * share * part, 0)) for part in (bluff, 1 - bluff)),
        int(CROWD * share),
    ]


GUESS = PredictionForm(
    "guess",
    [
        PercentField(
            "chance",
            f"What is the chance that a Pack of {PACK} holds at least one Weapon?",
            label="Your guess, in per cent",
        ),
        ChoiceField("decision", "What do you do?", {"call": "Call him a coward", "accept": "Take his word"}),
    ],
    done="Locked in. The cards will tell.",
)


def _weapons_dealt(random: Random) -> str:
    return str(sum(card < WANTED for card in random.sample(range(CARDS), PACK)))


EXPERIMENT = Experiment(
    key="packs",
    ask=f"Deal a Pack of {PACK} from {CARDS} cards, {WANTED} of them Weapons. How many Weapons are in it?",
    across="Weapons",
    trial=_weapons_dealt,
    chances={
        str(held): Fraction(comb(WANTED, held) * comb(OTHERS, PACK - held), comb(CARDS, PACK))
        for held in range(PACK + 1)
    },
)

LESSON = Lesson(
    key="call",
    title="Should you call?",
    summary="Work out whether a bluff is worth challenging, from the cards and then from the "
    "bluffer's record.",
    age="15+",
    predictions=[GUESS],
    experiments=[EXPERIMENT],
    gambling=True,
    aims=[
        "Find the chance of at least one success when cards are drawn without replacement.",
        "Turn a conditional chance round with a two-way table, which is Bayes' rule.",
        "Use a chance to make a decision, and compare strategies by simulation.",
    ],
    needs=[
        f"For each pair: {CARDS} cards or slips, {WANTED} of them marked as Weapons.",
        "For each pupil: the worksheet, a calculator and an exit ticket.",
        "One projector. Pupils should be able to multiply fractions along a tree.",
    ],
    plan=[
        Stage(
            5,
            "Predict",
            "Act out one Pack with four pupils, the last saying “I have no Weapon”. Everyone writes a chance "
            "and a decision (worksheet 1). Lock in the class's guess.",
        ),
        Stage(
            8,
            "Deal",
            f"Pairs shuffle and deal ten Packs of {PACK} (worksheet 2). Pool the counts by a show of hands, "
            "then deal a thousand on screen.",
        ),
        Stage(
            12,
            "Explain",
            "Deal four misses face up, counting what is left each time. Pupils multiply, and find the size "
            "at which calling pays (worksheet 3 to 6).",
        ),
        Stage(
            12,
            "Read the neighbour",
            "Watch the stranger's claims one at a time, voting Honest or Sly after each, before you unmask "
            "her. Pupils build the two-way table (worksheet 7 to 9).",
        ),
        Stage(
            8,
            "Tournament",
            "The class agrees on a rule for calling, and predicts how it will do (worksheet 10). Enter it, "
            "change one slider, and enter it again. Do the intervals overlap?",
        ),
        Stage(5, "Exit ticket", "Alone, on paper. Each wrong option points to one of the likely mistakes."),
    ],
    codes=[
        Code("HSS-CP.A.4", "Build and read a two-way table", ["crowd", "caught"]),
        Code("HSS-CP.B.6", "A conditional chance as a fraction of outcomes", ["caught", "rare"]),
        Code("HSS-CP.B.8", "The general multiplication rule", ["second", "two", "sizes"]),
        Code("HSS-CP.B.9", "Chances from combinations", ["packs"]),
        Code("HSS-MD.B.5", "Compare strategies", ["size", "rule"]),
        Code("GCSE P8", "Dependent combined events", ["second", "two", "held"]),
        Code("GCSE P9", "Conditional chances from expected frequencies", ["crowd", "caught", "rare"]),
    ],
    mistakes=[ADDING, REPLACING, SWAPPING, BASE_RATE, HINDSIGHT],
    easier=[
        f"Use 6 cards with 2 Weapons, and list all {comb(6, 2)} Packs of 2. "
        f"({pack_odds(2, 6, 2) * comb(6, 2)} "
        "of them hold a Weapon.)",
        "Stop after “Explain”, and keep the neighbour for another day.",
    ],
    harder=[
        f"How large must a Pack be to make a Weapon certain? ({_SURE} cards. If cards were put back, no size "
        "would do.)",
        "The stranger bluffs once and is truthful twice. What is the chance that she is Sly, and does the "
        f"order matter? ({exactly(chance_sly(1, 2))}, in any order.)",
        "In “Mix it up”, find by algebra the share of bluffs that leaves the neighbour no better answer. "
        f"(Solve b = {fraction(TRUTH_ACCEPTED)} × (1 − b), which gives {fraction(BEST_MIX)}.)",
        "In JupyterLab, rewrite the ten-line bot so that it rides off less often than the Steward.",
    ],
    notes=[
        "The lesson's figures are exact for its models. In a real game knights choose what to hide, "
        "so a Pack "
        "is not a random draw, and nobody is simply Honest or Sly. Ask which figures would survive that.",
        "“Call above a half” weighs only who gets the next piece. Accepting has a risk too, since you must "
        "then make a claim of your own. The tournament takes all of that in.",
    ],
    questions=[
        SECOND,
        TWO,
        Number(
            "size",
            "You call when a claim is more likely false than true. What is the smallest random Pack that you "
            "would call?",
            WORTH_CALLING,
            unit="cards",
            why=f"A Pack of {WORTH_CALLING - 1} gives {percent(odds(WORTH_CALLING - 1))}, and a Pack of "
            f"{WORTH_CALLING} gives {percent(odds(WORTH_CALLING))}: only just enough.",
            hint="Multiply in one more miss at a time, until the chance of no Weapon falls below a half.",
            wrong=[
                WrongNumber(
                    WORTH_CALLING + 1, "That works, but try one card fewer. Keep three decimal places."
                )
            ],
        ),
        HELD,
        CAUGHT,
        RARE,
    ],
    exit_ticket=[
        Choice(
            "exit-pack",
            "2 of 10 cards are Horses. What is the chance that a Pack of 2 holds at least one?",
            "1 − 8/10 × 7/9",
            why=f"Both cards miss with chance 8/10 × 7/9, which leaves {exactly(pack_odds(2, 10, 2))}.",
            wrong=[
                Distractor("2/10 + 2/10", "That counts the Pack with both Horses twice.", ADDING),
                Distractor("1 − 8/10 × 8/10", "The first card is not put back.", REPLACING),
            ],
        ),
        Choice(
            "exit-bluff",
            "Sly knights bluff in half of their claims. A stranger has just bluffed. The chance that she is "
            "Sly…",
            "depends on how common Sly knights are, and on how often others bluff",
            why="Count the bluffers of each kind, and take the Sly share of them.",
            wrong=[
                Distractor("is a half", "That is the chance of a bluff, if she is Sly.", SWAPPING),
                Distractor(
                    "must be high, however rare Sly knights are", "Suppose it is one in a million.", BASE_RATE
                ),
            ],
        ),
        Choice(
            "exit-call",
            "You call a claim that has an 80% chance of being false. It turns out to be true. Your call was…",
            "a good one, which loses one time in five",
            why="Judge a decision by what could be known when it was made.",
            wrong=[
                Distractor(
                    "a bad one, since it lost", "Would you call again, knowing only the same?", HINDSIGHT
                )
            ],
        ),
    ],
    worksheet=[
        Written(
            "guess",
            f"{WANTED} of {CARDS} cards are Weapons. {PACK} cards are hidden in a Pack, at random, "
            "and a knight "
            "says that none is a Weapon. Guess the chance that he is wrong. Would you challenge him?",
            f"Any honest guess will do. It is {exactly(odds(PACK))}, so a challenge wins more often "
            "than not.",
            lines=1,
        ),
        Grid(
            "deals",
            f"Shuffle, deal {PACK} cards, and write how many are Weapons. Put them back. Do this ten times.",
            [["Pack", *range(1, 11)], ["Weapons", *[Blank()] * 10]],
            why=f"Results will vary. About {decimal(10 * odds(PACK), 0)} Packs in 10 hold at least one.",
        ),
        Grid(
            "sizes",
            "Cards go into the Pack one at a time. Complete the table: fractions in the first row, and three "
            "decimal places in the others.",
            [
                ["Card", *SIZES[:5]],
                ["Misses, if all before did", *(Blank(f"{OTHERS - n}/{CARDS - n}") for n in range(5))],
                ["No Weapon so far", *(Blank(decimal(1 - odds(pack))) for pack in SIZES[:5])],
                ["At least one", *(Blank(decimal(odds(pack))) for pack in SIZES[:5])],
            ],
            why="Multiply along the first row, then take the product from 1.",
        ),
        Sketch(
            "rising",
            "Draw the chance of at least one Weapon for each size of Pack. From which size would you call?",
            labels=SIZES[:5],
            top=1,
            across="Cards in the Pack",
            up="Chance",
            answer=[odds(pack) for pack in SIZES[:5]],
            why=f"From {WORTH_CALLING} cards, where the chance first passes a half.",
        ),
        Written(
            "packs",
            f"Check by counting. How many different Packs of {PACK} can be chosen from {CARDS} cards? "
            "How many "
            "of them have no Weapon?",
            f"C({CARDS}, {PACK}) = {comb(CARDS, PACK):,} and C({OTHERS}, {PACK}) = "
            f"{comb(OTHERS, PACK):,}. The "
            f"rest are {fraction(odds(PACK))} of the whole.",
            lines=2,
        ),
        HELD,
        Grid(
            "crowd",
            f"To bluff is to deny the very card that you hid. Honest knights do so in {fraction(HONEST)} of "
            f"their claims, and Sly ones in {fraction(SLY)}. These {CROWD} knights make one claim each. How "
            "many do you expect of each kind?",
            [
                ["", "Bluffs", "Does not", "All"],
                _crowd_row("Honest", EVEN, HONEST),
                _crowd_row("Sly", EVEN, SLY),
                _crowd_row("All", Fraction(1), chance_of_bluff(EVEN)),
            ],
        ),
        CAUGHT,
        RARE,
        Written(
            "rule",
            "Write your own rule for when to call. Why might it be right to call even below a half?",
            "Any rule that uses the chance will do. If you do not call, you must make a claim about a larger "
            "Pack, and that may be the greater risk.",
            lines=2,
        ),
    ],
)
