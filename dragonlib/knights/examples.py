"""A worked example for each rule. "sword", "horse" and "huffy" play out the stories in the rulebook."""

from collections.abc import Callable

from dragonlib.engine import Example, Step

from .cards import in_order
from .table import Table

DUO = ("Ada", "Bo")
FIVE = (*DUO, "Cy", "Di", "Eli")


def dealt(*knights: str) -> Callable[[Table], None]:
    """A scene: each knight's hand, then after a bar their face-up pieces. The other cards are the Stack."""

    def arrange(table: Table) -> None:
        for seat, cards in enumerate(knights):
            hand, _, shown = cards.partition("|")
            table.hands[seat], table.shown[seat] = hand.split(), in_order(shown.split())
            for card in (*table.hands[seat], *table.shown[seat]):
                table.stack.remove(card)

    return arrange


_FIVE_HANDS = dealt(
    "Horse Shield Helmet Armor",
    "Weapon Shield Shield Armor",
    "Horse Weapon Helmet Helmet",
    "Horse Weapon Shield Armor",
    "Horse Shield Helmet Armor",
)
_THREE_HANDS = dealt("Horse Weapon Shield Helmet", "Horse Weapon Shield Armor", "Horse Shield Helmet Armor")
_ADA_SHOWS_THREE = dealt(
    "Horse Weapon Shield Shield | Weapon Helmet Armor",
    "Horse Weapon Shield Armor",
    "Horse Shield Helmet Armor",
)

EXAMPLES = (
    Example.of(
        "deal",
        "Seven knights sit down",
        "K1",
        Step("Seven knights use nine sets of gear: 45 cards. Four each leaves 17 in the Stack."),
        Step("You see through Ada's eyes. She starts, with a card and an excuse.", "hide:shield:horse"),
        players=(*FIVE, "Fay", "Gus"),
    ),
    Example.of(
        "excuse",
        "A card and an excuse",
        "K2",
        Step("Ada must hide one card, and name one piece that she is missing."),
        Step(
            "She hides her Shield and pleads no Horse. Only the Pack counts, so that is true.",
            "hide:shield:horse",
        ),
        Step(
            "Bo hides a Weapon and pleads no Weapon: a plain lie, and quite legal.",
            "hide:weapon:weapon",
            seat=1,
        ),
        Step(
            "Cy borrows Ada's excuse. An excuse may be used any number of times.",
            "hide:armor:horse",
            seat=2,
        ),
        scene=_THREE_HANDS,
    ),
    Example.of(
        "round-again",
        "Twice round the table",
        "K4",
        Step("Ada lies about her Helmet. Only Bo, on her left, may challenge her.", "hide:helmet:helmet"),
        Step("Bo plays a card instead. Ada's lie is now safe for good.", "hide:armor:horse"),
        Step("Cy plays too, and the Pack comes back to Ada.", "hide:shield:weapon"),
        Step("She sends it round again.", "hide:shield:horse"),
        Step("Bo challenges. Only Ada's latest claim is on trial.", "challenge"),
        Step("The Helmet does not matter. There is no Horse, so Bo is wrong.", "stand"),
        scene=_THREE_HANDS,
    ),
    Example.of(
        "sword",
        "The fourth knight is caught with the sword",
        "K5",
        Step("Ada starts the Pack, and says that she has no Armor.", "hide:helmet:armor"),
        Step("Bo and Cy each add a card and an excuse.", "hide:weapon:horse", "hide:horse:shield"),
        Step("Di, the fourth knight, cannot know what they hid. She pleads no Weapon.", "hide:shield:weapon"),
        Step("Eli does not believe her.", "challenge"),
        Step("Bo had hidden a Weapon. Di must lay it face up, though it was never hers.", "stand"),
        players=FIVE,
        scene=_FIVE_HANDS,
        seat=3,
    ),
    Example.of(
        "horse",
        "The same knight, honest",
        "K6",
        Step(
            "This time nobody hides a Weapon.",
            "hide:helmet:armor",
            "hide:armor:horse",
            "hide:horse:shield",
        ),
        Step("Di makes the same excuse.", "hide:shield:weapon"),
        Step("Eli challenges again.", "challenge"),
        Step("No Weapon! Di may give Eli any one card from the Pack or from her hand.", "stand"),
        Step("She picks the Horse.", "give:pack:horse"),
        players=FIVE,
        scene=_FIVE_HANDS,
        seat=3,
    ),
    Example.of(
        "huffy",
        "The huffy liar gets a Horse and a Shield",
        "K7 K10",
        Step("Ada hides her Horse, and says that she has none.", "hide:horse:horse", seat=0),
        Step("Bo calls her a coward.", "challenge"),
        Step("Ada raises the stakes, hoping that he will lose his nerve.", "raise"),
        Step("He does not. Now he picks two pieces for her.", "press"),
        Step("One must be the Horse that she denied.", "give:pack:horse"),
        Step("The other is a Shield from his own hand.", "give:hand:shield"),
        scene=_THREE_HANDS,
        seat=1,
    ),
    Example.of(
        "back-down",
        "Second thoughts",
        "K8",
        Step("The same lie, and the same challenge.", "hide:horse:horse", "challenge"),
        Step("Ada raises the stakes.", "raise"),
        Step("Bo backs down. He will not see the Pack, and cannot challenge that claim again.", "back-down"),
        Step("He takes his turn as if nothing had happened.", "hide:armor:shield"),
        scene=_THREE_HANDS,
    ),
    Example.of(
        "two-pieces",
        "Honour pays double",
        "K9",
        Step("Ada hides a Shield and pleads no Horse. Bo challenges.", "hide:shield:horse", "challenge"),
        Step("She knows that she is right, and raises. He presses on.", "raise", "press"),
        Step("She gives him the Shield from the Pack,", "give:pack:shield"),
        Step("and a Helmet from her hand.", "give:hand:helmet"),
        scene=_THREE_HANDS,
    ),
    Example.of(
        "hand-me-down",
        "Or lose a piece of your own",
        "K9",
        Step("Ada shows three pieces, and is getting nervous."),
        Step(
            "Her claim is true, so when Bo challenges she raises.",
            "hide:shield:horse",
            "challenge",
            "raise",
        ),
        Step("He presses on, and is wrong.", "press"),
        Step(
            "Instead of two cards, she gives him her own Helmet. That excuse is hers again.",
            "give:shown:helmet",
        ),
        scene=_ADA_SHOWS_THREE,
    ),
    Example.of(
        "plain-sight",
        "Running out of excuses",
        "K3",
        Step("Ada shows three pieces, so she can deny only the other two."),
        Step(
            "She denies the Horse that she has just hidden, and is caught.",
            "hide:horse:horse",
            "challenge",
            "stand",
        ),
        Step("From now on she can only say that she has no Shield.", "hide:weapon:shield"),
        scene=_ADA_SHOWS_THREE,
    ),
    Example.of(
        "refill",
        "Not enough to go round",
        "K11 K12",
        Step("Late in a game, much of the gear is face up and the Stack holds one card."),
        Step("Each knight plays a card.", "hide:shield:horse", "hide:weapon:helmet", "hide:armor:shield"),
        Step("Ada knows that there is a Shield in there, and challenges Cy.", "challenge"),
        Step(
            "Cy takes the Shield. The other two cards are discarded, and soon become the Stack. "
            "Drawing starts on Cy's left, and Cy starts the next Pack.",
            "stand",
        ),
        Step(
            "Cy lies and is caught. Now there is nothing left to draw.",
            "hide:helmet:helmet",
            "challenge",
            "stand",
        ),
        scene=dealt(
            "Horse Weapon Shield Helmet | Weapon Helmet Armor",
            "Horse Weapon Shield Armor | Horse Shield",
            "Shield Helmet Helmet Armor | Horse Weapon",
        ),
    ),
    Example.of(
        "nothing-to-give",
        "Nothing that he lacks",
        "K14",
        Step("Bo already shows a Shield and a Helmet."),
        Step("Ada hides a Shield, and Bo wrongly challenges her.", "hide:shield:horse", "challenge", "stand"),
        Step(
            "He cannot have a second Shield, so the Pack has nothing for him. "
            "She may give a card from her hand, or spare him.",
            "pass",
        ),
        scene=dealt(
            "Horse Weapon Shield Helmet",
            "Horse Weapon Shield Armor | Shield Helmet",
            "Horse Shield Helmet Armor",
        ),
    ),
    Example.of(
        "empty-hand",
        "No cards, no choice",
        "K15",
        Step(
            "Two trusting knights play out all but their last cards.",
            *("hide:shield:horse", "hide:shield:horse", "hide:helmet:horse", "hide:helmet:horse"),
            *("hide:armor:horse", "hide:armor:horse"),
        ),
        Step("Then those go in too.", "hide:weapon:horse", "hide:weapon:horse"),
        Step("Ada has nothing to play, so she must challenge.", "challenge"),
        Step("Bo raises, and she cannot back down.", "raise"),
        Step("There never was a Horse. Ada gets two pieces.", "give:pack:shield", "give:pack:armor"),
        players=DUO,
        scene=dealt("Weapon Shield Helmet Armor", "Weapon Shield Helmet Armor"),
    ),
    Example.of(
        "memory",
        "What each knight knows",
        "K16",
        Step(
            "Ada knows her own card. Of the others she knows only how many.",
            "hide:helmet:armor",
            "hide:weapon:horse",
        ),
        Step("Bo knows his.", seat=1),
        Step("Cy knows neither, and challenges on a hunch.", "challenge", seat=2),
        Step("Now all three see the Pack, in the order played.", "stand", seat=2),
        Step(
            "The Helmet is discarded. Nobody may look at it again, but all may remember it.",
            "give:pack:weapon",
            seat=2,
        ),
        scene=_THREE_HANDS,
    ),
    Example.of(
        "ride",
        "Off to the dragon",
        "K13",
        Step("Bo lacks only a Horse."),
        Step(
            "Ada makes an honest excuse, and Bo rashly challenges it.",
            "hide:shield:weapon",
            "challenge",
            "stand",
        ),
        Step("She has been saving a Horse for him. He rides off, and the others survive.", "give:hand:horse"),
        scene=dealt(
            "Horse Weapon Shield Helmet",
            "Horse Weapon Shield Armor | Weapon Shield Helmet Armor",
            "Horse Shield Helmet Armor",
        ),
    ),
)
