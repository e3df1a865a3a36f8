"""The words in which cards are written: their types, when they may be played, and what they do."""

from typing import NamedTuple

ACTION, SOMETIMES, ANYTIME, GAMBLING, CHEATING = HAND_TYPES = (
    "action",
    "sometimes",
    "anytime",
    "gambling",
    "cheating",
)
DRINK, DRINK_EVENT, EVENT, PRIZE, HABIT = "drink", "drink event", "event", "prize", "habit"
TYPES = (*HAND_TYPES, DRINK, DRINK_EVENT, EVENT, PRIZE, HABIT)
ACTIVE = "active"
"""Not a type, but the place of the effects that an Active Event keeps in force."""

DECKS = {"gm": "GM", "sea": "Sea", "dungeon": "Dungeon"}
SOURCES = {
    "rulebook": "Named in the Extras Pack rulebook",
    "base": "A base game effect, under our own name",
    "ours": "Our invention",
    "yours": "From your card file",
}
WHO = {"you": "You", "target": "Another player", "others": "Each other player", "everyone": "Everyone"}


class Trigger(NamedTuple):
    words: str
    types: tuple[str, ...] = (SOMETIMES,)


_OR_PRIZE = (SOMETIMES, PRIZE)
TRIGGERS = {
    "sometimes card": Trigger("When a Sometimes card is played"),
    "drink card": Trigger("When a card would change, move or Ignore a Drink"),
    "dodge": Trigger("When a card would get someone out of a round or an ante"),
    "card hurts you": Trigger("When a card would cost you Fortitude", _OR_PRIZE),
    "card costs you": Trigger("When a card would hurt you, add Alcohol or take your Gold", _OR_PRIZE),
    "you hit": Trigger("When your card would cost others Fortitude", _OR_PRIZE),
    "hurt": Trigger("When another's card has cost you Fortitude", _OR_PRIZE),
    "your drink": Trigger("When you are about to drink", _OR_PRIZE),
    "any drink": Trigger("When anyone is about to drink"),
    "your order": Trigger("When you have ordered your Drink", _OR_PRIZE),
    "your payment": Trigger("When you must pay or ante", _OR_PRIZE),
    "round starts": Trigger("As a round of gambling starts"),
    "round": Trigger("In a round of gambling, unless an ante or a raise is waiting"),
    "ante": Trigger("When you must ante, and lack control"),
    "gamble": Trigger("When another plays a Gambling or Cheating card in a round"),
    "cheat": Trigger("When another cheats in a round that you are in"),
    "event": Trigger("When an Event turns up"),
    "drink event": Trigger("When a Drink Event turns up"),
    **{f"{deck} event": Trigger(f"When a {title} Event turns up") for deck, title in DECKS.items()},
    "lull": Trigger("On another's turn, with nothing pending", (ANYTIME,)),
    "turn end": Trigger("At the end of your turn", (HABIT, PRIZE)),
    "idle turn": Trigger("At the end of your turn, if you played no Action", (HABIT, PRIZE)),
}


class Verb(NamedTuple):
    """`words` shows what follows the verb: `{who}`, `{n}`, both or neither.

    `places` are the triggers and types that it makes sense with. None means any card but an Active Event.
    """

    words: str
    places: tuple[str, ...] | None = None


_AT_EVENTS = ("event", "drink event", *(f"{deck} event" for deck in DECKS))
_AT_YOU = ("card hurts you", "card costs you")
AT_DRINKS = ("your drink", "any drink")
_IN_ROUND = (GAMBLING, CHEATING)
AN_EVENT, A_DRINK_EVENT, A_DRINK = "an Event", "a Drink Event", "a Drink"
"""The places of these types, kept apart from the triggers of the same names."""

VERBS = {
    "hurt": Verb("{who} lose{s} {n} Fortitude."),
    "heal": Verb("{who} gain{s} {n} Fortitude."),
    "fuddle": Verb("{who} gain{s} {n} Alcohol."),
    "sober": Verb("{who} lose{s} {n} Alcohol."),
    "draw": Verb("{who} draw{s} {n:card|cards}."),
    "collect": Verb("{who} pay{s} you {n} Gold.", (*HAND_TYPES, *TRIGGERS)),
    "fine": Verb("{who} pay{s} the Inn {n} Gold."),
    "earn": Verb("{who} take{s} {n} Gold from the Inn."),
    "pour": Verb("{who} get{s} {n:more Drink|more Drinks}, face down."),
    "drink": Verb("{who} drink{s} from their own pile now.", (ACTION, AN_EVENT)),
    "negate": Verb("Negate it.", ("sometimes card", "drink card", "dodge", "cheat", *_AT_YOU, *_AT_EVENTS)),
    "ignore": Verb("Ignore it.", ("your drink", *_AT_YOU, *_AT_EVENTS)),
    "sharpen": Verb("It costs them {n} more, and you {n}.", ("you hit",)),
    "spike": Verb("Add {n} Alcohol to the Drink.", AT_DRINKS),
    "water": Verb("Take {n} Alcohol out of the Drink.", AT_DRINKS),
    "pass drink": Verb("Give the Drink to another player.", ("your drink",)),
    "split drink": Verb("Split the Drink with another player.", ("your drink",)),
    "order": Verb("Order {n:more Drink|more Drinks} for others.", ("your order", ACTION)),
    "order anywhere": Verb("Put {n:more Drink|more Drinks} on any piles, yours too.", ("your order", ACTION)),
    "inn pays": Verb("The Inn pays for you.", ("your payment",)),
    "waive": Verb("You count as having paid, but no Gold moves.", ("your payment",)),
    "start round": Verb("Start a round of gambling.", (ACTION,)),
    "start free round": Verb("Start a round of gambling. The Inn pays your ante.", (ACTION,)),
    "control": Verb("Take control of the round.", _IN_ROUND),
    "raise": Verb("Take control. All still in ante again.", _IN_ROUND),
    "winning hand": Verb("Take control. Only Cheating beats this.", (GAMBLING,)),
    "leave round": Verb("Leave the round.", ("ante",)),
    "win round": Verb("You win the round.", ("cheat",)),
    "pot to inn": Verb("The round ends, and the Inn takes the pot.", ("round", "gamble", "cheat")),
    "recover": Verb("Take back a Gambling card from your discards.", (*HAND_TYPES, A_DRINK)),
    "salvage": Verb("Take back a Gambling or Cheating card from your discards.", (*HAND_TYPES, A_DRINK)),
    "show off": Verb("Reveal up to {n} Actions from your hand: each takes out 1 Alcohol.", (A_DRINK,)),
    "end turn": Verb("That turn ends at once.", ("lull",)),
    "house round": Verb("Everyone drinks a copy of the next Drink in the deck.", (A_DRINK_EVENT, AN_EVENT)),
    "contest": Verb(
        "Everyone drinks from the deck. The strongest Drink wins {n} Gold from each other player.",
        (A_DRINK_EVENT, AN_EVENT),
    ),
    "fend off": Verb(
        "Everyone discards an Action that could cost Fortitude, or else loses {n} Fortitude.", (AN_EVENT,)
    ),
    "bargain": Verb(
        "In turn, everyone chooses to lose 1 to {n} Fortitude, and draws as many cards.", (AN_EVENT,)
    ),
    "skill check": Verb(
        "Everyone reveals their top card. If at least half, rounded down, are Actions, all keep theirs. "
        "If not, only Actions are kept.",
        (AN_EVENT,),
    ),
    "restock": Verb("Shuffle the Drink discards into the deck, with no fee.", (AN_EVENT, ACTION)),
    "haste": Verb("Anytime cards also draw {n:card|cards}.", (ACTIVE,)),
    "brawl": Verb(
        "A Gambling or Cheating card may be your Action instead: another player loses {n} Fortitude.",
        (ACTIVE,),
    ),
    "bluff": Verb("An Action may be played in a round instead, just to take control.", (ACTIVE,)),
    "stiffen": Verb("Every Drink revealed has {n} more Alcohol.", (ACTIVE,)),
}
