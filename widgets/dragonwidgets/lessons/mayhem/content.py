"""How much mayhem? Rates, chains and thresholds at The Red Dragon Inn. It is outside the school course."""

from fractions import Fraction

from dragonlib import inn
from dragonlib.engine import listed
from dragonlib.engine.formats import decimal, exactly, fraction, percent
from dragonlib.inn import odds
from dragonlib.inn.simulation import pour
from dragonlib.inn.vocabulary import DECKS
from dragonwidgets.teaching.fields import ChoiceField, NumberField, PercentField, PredictionForm
from dragonwidgets.teaching.lesson import Experiment, Lesson, Stage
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

TABLES = {
    count: inn.HouseRules(pack_drinks=False, sea_events=count > 1, dungeon_events=count > 2)
    for count in (1, 2, 3)
}
"""The table with one, two and three Event decks, and the base game's Drinks."""
HOUSE = TABLES[1]
LEVELS = {deck: sorted(odds.levels(HOUSE, deck)) for deck in DECKS}
GM, SEA = LEVELS["gm"], LEVELS["sea"]
RATES = {count: inn.event_rate(house) for count, house in TABLES.items()}
SEA_RATE = RATES[2] - RATES[1]

DRINKS = [HOUSE.box.cards[name] for name in HOUSE.drink_deck()]
CARDS, CHASERS = len(DRINKS), sum(card.chaser for card in DRINKS)
STRENGTH = inn.drink_strength(HOUSE)
MEAN_DRINK = sum((alcohol * chance for alcohol, chance in STRENGTH.items()), Fraction())
MEAN_CARD = Fraction(sum(card.alcohol for card in DRINKS), CARDS)
ONE_CHASER = Fraction(CHASERS, CARDS)
TWO_CHASERS = ONE_CHASER * Fraction(CHASERS - 1, CARDS - 1)

[SHARE] = odds.action_shares(1, inn.HouseRules(characters="brunna"))
PASSES = {players: odds.group_passes([SHARE] * players) for players in range(2, 9)}

MEAN_OF_RATES = Mistake(
    "The mean of the rates is the overall rate.",
    "A long wait fills more of the evening than a short one. "
    "Count Events and turns for a whole deck, then divide.",
)
REPLACED = Mistake(
    "Each card is drawn from a full deck.", "Deal the first Chaser face up, and count what is left."
)
ADDED = Mistake(
    "The chance of at least one is the sum of the chances.", "With enough players that sum passes 1."
)
MORE_IS_BETTER = Mistake(
    "More players always make a group check easier.", "The bar rises with every second player: see the chart."
)

RATE = Number(
    "rate",
    f"The GM deck's {len(GM)} cards have levels {listed(GM)}. "
    "A card's level is the number of turns until the "
    "next Event. In the long run, how many Events come in a turn?",
    RATES[1],
    why=f"Once through the deck is {len(GM)} Events, and takes {sum(GM)} turns in any order.",
    hint="How many turns does it take to go once through the deck?",
    wrong=[
        WrongNumber(1 / RATES[1], "That is turns for each Event. Turn it over."),
        WrongNumber(
            sum((Fraction(1, level) for level in GM), Fraction()) / len(GM),
            "You averaged the rates, but a long wait takes up more turns than a short one.",
            MEAN_OF_RATES,
        ),
    ],
)
TWO_DECKS = Number(
    "two-decks",
    f"Add the Sea deck, with levels {listed(SEA)}. How many Events come in a turn now?",
    RATES[2],
    why=f"Each deck ticks every turn, so rates add: {fraction(RATES[1])} + {fraction(SEA_RATE)}.",
    hint="Find the Sea deck's own rate. Does one deck slow the other down?",
    wrong=[
        WrongNumber(
            Fraction(len(GM + SEA), sum(GM + SEA)),
            "That is the two shuffled into one deck. Here each loses a counter every turn.",
        )
    ],
)
CHAIN = Chance(
    "chain",
    f"Of the {CARDS} Drink cards, {CHASERS} have a Chaser, which adds the next card. "
    "What is the chance that a "
    "Drink off a fresh deck takes three cards or more?",
    TWO_CHASERS,
    why=f"The first two must both have Chasers: {CHASERS}/{CARDS} × {CHASERS - 1}/{CARDS - 1}.",
    hint="Which cards must have a Chaser for a third to be turned up?",
    wrong=[WrongNumber(ONE_CHASER**2, "The first Chaser is no longer in the deck.", REPLACED)],
)
THREE = Chance(
    "three",
    f"Three players each reveal an Action with chance {fraction(SHARE)}. One Action is enough. "
    "What is the chance "
    "that they pass?",
    PASSES[3],
    why=f"They fail only if all three miss, so it is 1 − ({fraction(1 - SHARE)})³.",
    hint="Find the chance that all three miss.",
    wrong=[
        WrongNumber(3 * SHARE * (1 - SHARE) ** 2, "That is exactly one Action. Two or three pass as well.")
    ],
)


def _deck_row(deck: str) -> list[str | Blank]:
    levels = LEVELS[deck]
    return [
        DECKS[deck],
        " ".join(map(str, levels)),
        Blank(sum(levels)),
        Blank(f"{len(levels)}/{sum(levels)}"),
    ]


STRONGEST_CARD = max(card.alcohol for card in DRINKS)
GUESSES = PredictionForm(
    "guesses",
    [
        PercentField(
            "quiet",
            "With three Event decks on the table, what share of turns passes with no Event?",
            label="Quiet turns, in per cent",
            name="Your guess at quiet turns",
        ),
        NumberField(
            "strongest",
            f"The strongest Drink card has {STRONGEST_CARD} Alcohol, but some cards bring another with them. "
            "How strong can one Drink get?",
            low=STRONGEST_CARD,
            high=999,
            label="Alcohol",
            name="Your guess at the strongest Drink",
        ),
        ChoiceField(
            "fourth",
            "A group passes a check if half its cards, rounded down, are Actions. "
            "A fourth player joins three. Passing is now…",
            {"easier": "Easier", "just as likely": "Just as likely", "harder": "Harder"},
        ),
    ],
    done="Locked in. The cards will tell.",
)


EXPERIMENT = Experiment(
    key="drinks",
    ask="Shuffle the Drinks and pour one, with any Chasers. How much Alcohol is in it?",
    across="Alcohol",
    trial=lambda random: str(sum(card.alcohol for card in pour(DRINKS, random))),
    chances={str(alcohol): chance for alcohol, chance in STRENGTH.items()},
)

LESSON = Lesson(
    key="mayhem",
    title="How much mayhem?",
    summary="Long-run rates, chains of cards and a threshold, from a game about drinking. Not for school.",
    age="adults",
    on_course=False,
    predictions=[GUESSES],
    experiments=[EXPERIMENT],
    gambling=True,
    aims=[
        "Find a long-run rate from a whole cycle, and add rates.",
        "Multiply chances for cards drawn without replacement.",
        "Find the chance of reaching a threshold, and see how rounding moves it.",
    ],
    needs=["A screen for each pair, or one projector.", "A calculator. Nobody needs to know the game."],
    plan=[
        Stage(5, "Predict", "Show the three questions, and lock in a guess for each: by pairs, or by vote."),
        Stage(10, "Try", "Play evenings with one, two and three decks. Pour Drinks until the bars settle."),
        Stage(14, "Explain", "Count a whole cycle of Events. Work out a chain of two Chasers."),
        Stage(11, "The check", "Work out three players, guess at four, and then show the chart."),
        Stage(5, "Exit ticket", "Each answers alone."),
    ],
    codes=[],
    mistakes=[MEAN_OF_RATES, REPLACED, ADDED, MORE_IS_BETTER],
    easier=["Write the Sea deck's four levels on slips, and count out the turns with counters."],
    harder=[
        "Find the mean Alcohol of a Drink without listing chains. "
        f"Each Chaser comes before all {CARDS - CHASERS} "
        f"other cards 1 time in {CARDS - CHASERS + 1}, "
        "and any of those others is as likely to end the chain. "
        f"The mean is {exactly(MEAN_DRINK)}."
    ],
    notes=[
        "The Red Dragon Inn is a comedy about drinking and gambling, so this lesson is for clubs and adult "
        "learners. It is outside the school course, and claims no curriculum codes.",
        "The decks are this project's: the rulebook gives the levels of only two GM Events. "
        "A boxed copy will "
        "give other numbers by the same methods.",
    ],
    questions=[RATE, TWO_DECKS, CHAIN, THREE],
    exit_ticket=[
        Choice(
            "small-deck",
            "A deck has two Events, of levels 1 and 3. How often does an Event come, in the long run?",
            "On 1 turn in 2",
            why="Two Events take four turns.",
            wrong=[
                Distractor(
                    "On 2 turns in 3", "That is the mean of 1 and 1/3. Count the turns.", MEAN_OF_RATES
                ),
                Distractor("On 1 turn in 4", "Four turns bring both Events."),
            ],
        ),
        Chance(
            "pair",
            f"Two players each reveal an Action with chance {fraction(SHARE)}. "
            "What is the chance of at least one?",
            PASSES[2],
            why=f"It is 1 − ({fraction(1 - SHARE)})².",
            hint="Find the chance that both miss.",
            wrong=[WrongNumber(2 * SHARE, "That counts two Actions twice.", ADDED)],
        ),
        Choice(
            "fourth",
            "A check needs half the cards, rounded down, to be Actions. A fourth player joins three. "
            "Passing is now…",
            "Harder",
            why=f"They need two Actions, not one: {percent(PASSES[3], 0)} falls to {percent(PASSES[4], 0)}.",
            wrong=[
                Distractor("Easier", "How many Actions do three need? And four?", MORE_IS_BETTER),
                Distractor("Just as likely", "Work out half of 3 and half of 4, rounded down."),
            ],
        ),
    ],
    worksheet=[
        Grid(
            "decks",
            "An Event's level is the number of turns until its deck's next Event. Fill in the table.",
            [
                ["Deck", "Levels", "Turns for the whole deck", "Events a turn"],
                *map(_deck_row, DECKS),
            ],
            why=f"With all three decks the rates add up to {decimal(RATES[3])}.",
        ),
        CHAIN,
        THREE,
        Written(
            "sawtooth",
            "A group passes if half its cards, rounded down, are Actions. "
            "Why do five players do better than four?",
            f"Both need two Actions, and five have one more try: {percent(PASSES[5], 0)} against "
            f"{percent(PASSES[4], 0)}.",
        ),
    ],
)
