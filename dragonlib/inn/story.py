"""Each event of the game, in words."""

from collections.abc import Callable, Mapping
from typing import Any

from dragonlib.engine import Sentence

_TWISTS = {"": "", "C7": " as a plain hit", "C8": " as a plain Gambling card"}


def _ends_on_card(template: str) -> Callable[[Mapping[str, Any]], str]:
    """Many titles end in their own stop, and then the sentence needs no other."""
    return lambda facts: template + " “{card}”" + ("" if facts["card"][-1] in ".!?" else ".")


def _play(facts: Mapping[str, Any]) -> str:
    verb = "answers with" if facts["answer"] else "plays"
    target = "" if facts["target"] is None else ", picking {target:name}"
    if rest := _TWISTS[facts["twist"]] + target:
        return "{seat:name} " + verb + " “{card}”" + rest + "."
    return _ends_on_card("{seat:name} " + verb)(facts)


def _shift(facts: Mapping[str, Any]) -> str:
    if not facts["by"]:
        return "{seat:name}'s {stat} stays at its limit of {now}."
    return "{seat:name} " + ("gains" if facts["up"] else "loses") + " {by} {stat}, and is at {now}."


def _they(facts: Mapping[str, Any], one: str, many: str) -> str:
    return "{seats:names} " + (one if len(facts["seats"]) == 1 else many)


def _pay(facts: Mapping[str, Any]) -> str:
    payee = "the Inn" if facts["payee"] is None else "{payee:name}"
    return _they(facts, "pays ", "each pay ") + payee + " {gold} Gold."


def _passed_out(facts: Mapping[str, Any]) -> str:
    if facts["share"]:
        return "{seat:name} passes out! The others get {share} Gold each, and the Inn {rest}."
    return "{seat:name} passes out!" + (" The Inn takes the {rest} Gold left." if facts["rest"] else "")


def _end(facts: Mapping[str, Any]) -> str:
    if facts["standing"] == 1:
        return "{seats:names} is the last one standing, and wins."
    return (
        "It is closing time: {seats:names} tie."
        if facts["standing"]
        else "{seats:names} go out together, and tie."
    )


def _chased(facts: Mapping[str, Any]) -> str:
    return ", with a Chaser." if facts["chaser"] else "."


SENTENCES: dict[str, Sentence] = {
    "character": "{seat:name} plays as {character}.",
    "prizes": "The Inn puts up {count:Prize|Prizes}.",
    "deal": "Everyone has 20 Fortitude, no Alcohol, {gold} Gold, seven cards and one unseen Drink.",
    "turn": "It is {seat:name}'s turn.",
    "discard": _ends_on_card("{seat:name} discards"),
    "draw": "{seat:name} draws {count:card|cards}.",
    "drawn": "Only {seat:name} sees what came: {cards:list}.",
    "reshuffle": "{seat:name} shuffles the discards into a new deck.",
    "no action": "{seat:name} plays no Action.",
    "play": _play,
    "enough": "The landlord has seen enough: by our ruling, no more cards are played this turn.",
    "haste": "While the Active Event lasts, “{card}” also draws {cards:card|cards}.",
    "negate": "“{card}” is Negated.",
    "ignore": _ends_on_card("{seat:name} Ignores"),
    "ignore drink": "{seat:name} Ignores the Drink.",
    "sharpen": "“{card}” now costs {by} more Fortitude, and costs {seat:name} {by} too.",
    "cut short": "{seat:name}'s turn is cut short.",
    "shift": _shift,
    "take back": "{seat:name} takes “{card}” back from the discards.",
    "nothing to take": "{seat:name} finds no such card in the discards.",
    "pay": _pay,
    "ante": lambda facts: _they(facts, "antes", "each ante") + " {gold} Gold.",
    "cannot pay": lambda facts: _they(facts, "has", "have") + " no Gold to give.",
    "inn pays": "The Inn pays for {seat:name}.",
    "waive": "{seat:name} counts as having paid, but no Gold moves.",
    "earn": "{seat:name} takes {gold} Gold from the Inn.",
    "last chance": lambda facts: _they(facts, "is", "are") + " about to be out, unless a last card helps.",
    "saved": lambda facts: _they(facts, "hangs", "hang") + " on.",
    "passed out": _passed_out,
    "broke": "{seat:name} has no Gold, and is shown the door.",
    "end": _end,
    # Gambling
    "round": "{seat:name} starts a round of gambling, and has control.",
    "check": "{seat:name} does not take control.",
    "control": "{seat:name} takes control.",
    "raise": "{seat:name} takes control, and raises.",
    "winning hand": "{seat:name} takes control with a Winning Hand: only Cheating beats it.",
    "leave": "{seat:name} leaves the round.",
    "pot": lambda facts: (
        "{seat:name}" + ", the last one in," * facts["alone"] + " wins the pot of {gold} Gold."
    ),
    "pot to inn": "The round is over: the Inn takes the pot of {gold} Gold.",
    "stake": "{seat:name} adds a Prize to the pot: {card}.",
    "win prize": "{seat:name} takes the Prize: {card}.",
    "use prize": "{seat:name} must use {card}, which goes to the Bin.",
    "prize to inn": "{card} goes back to the Inn with the pot.",
    "prizes lost": "The Bin gets what {seat:name} had won: {cards:list}.",
    "bin returns": "The Inn has no Prizes, so those in the Bin return to it.",
    "no prize": "The Inn and the Bin are both empty, so this round has no Prize.",
    # Drinking
    "order": "{seat:name} orders a Drink for {taker:name}.",
    "pour": "A Drink lands on {seat:name}'s pile.",
    "dry": "There is no Drink left to be had, and no fee.",
    "refill": "The Drink deck has run out. Everyone pays the Inn 1 Gold, and the discards are shuffled.",
    "sober up": "{seat:name} has nothing to drink, and sobers up.",
    "empty pile": "{seat:name} has nothing to drink.",
    "reveal": lambda facts: "{seat:name} turns up {card}" + _chased(facts),
    "chaser": lambda facts: "The Chaser is {card}" + _chased(facts),
    "no chaser": "There is no card left to be the Chaser.",
    "idle event": "Next comes {card}, a Drink Event, which does nothing here.",
    "stiffen": "{card} adds {by} Alcohol.",
    "drink": "{seat:name} drinks: {measure}.",
    "spike": "{seat:name}'s Drink is spiked to {measure}.",
    "water": "{seat:name}'s Drink is watered down to {measure}.",
    "pass drink": "{seat:name} hands the Drink to {taker:name}.",
    "split drink": "{seat:name} and {taker:name} split the Drink: {measure} each.",
    "show off": "{seat:name} reveals “{card}”, for 1 Alcohol less.",
    "drink event": "{seat:name} turns up a Drink Event: {card}.",
    "copies": "Everyone gets a copy of that Drink.",
    "blank": "{seat:name} turns up {card}, a Drink Event, which counts 0.",
    "tie": "{seats:names} tie for the strongest Drink.",
    "no winner": "Nobody wins the Contest.",
    "contest won": "{seat:name} wins the Contest.",
    # Events
    "habit": "{seat:name} ends the turn with a habit: {card}.",
    "tick": lambda facts: (
        "A counter comes off the {deck} deck, leaving {left}."
        if facts["left"]
        else "The last counter comes off the {deck} deck."
    ),
    "events reshuffled": "The {deck} deck is spent, and is made again from its discards.",
    "event": _ends_on_card("{seat:name} reveals a {deck} Event:"),
    "active": "“{card}” is Active until the next GM Event.",
    "lapse": "“{card}” is no longer Active.",
    "counters": "The {deck} deck gets {level:Progress Counter|Progress Counters}.",
    "choices": "Choices go round the table, from {seat:name}.",
    "top card": "{seat:name} reveals “{card}” ({type}).",
    "check passed": "{actions:Action|Actions} in {of} is enough: all keep their cards.",
    "check failed": "{actions:Action|Actions} in {of} is too few: only Actions are kept.",
    "restock": lambda facts: (
        "The Drink deck gets back {cards:discard|discards}, with no fee."
        if facts["cards"]
        else "There are no Drink discards, so nothing happens."
    ),
}
