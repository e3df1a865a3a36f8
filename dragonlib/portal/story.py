"""Each event of the game, in words."""

from collections.abc import Callable, Mapping
from typing import Any

from dragonlib.engine import Sentence

Facts = Mapping[str, Any]

_ENDINGS = {
    "slain": "The last quest is won, and the game is over.",
    "home": "Nobody will go through the portal, so the game is over.",
    "time": "Time is up, with {kings:King|Kings} dead.",
}


def _either(fact: str, then: str, otherwise: str) -> Callable[[Facts], str]:
    return lambda facts: then if facts[fact] else otherwise


def _agreeing(fact: str, template: str) -> Callable[[Facts], str]:
    """`[s]` in the template stays for one subject, and goes for several."""
    return lambda facts: template.replace("[s]", "s" if len(facts[fact]) == 1 else "")


def _prize(facts: Facts) -> str:
    return "Talisman" if facts["prize"] == "talismans" else "Treasure"


def _pack(facts: Facts) -> str:
    if facts["left"]:
        return "{seat:name} packs {taken:list}, and leaves {left:list} face down."
    return "{seat:name} packs {taken:list}." if facts["taken"] else "{seat:name} has nothing to pack."


def _climb(facts: Facts) -> str:
    move = "On a {spaces}, {seats:names} move[s]" if facts["rolled"] else "{seats:names} move[s] {spaces}"
    return _agreeing("seats", move + " to {to}.")(facts)


SENTENCES: dict[str, Sentence] = {
    # The ring
    "hero": _either(
        "gear",
        "{seat:name} is the {role}, at the {space}, with {gear:list}.",
        "{seat:name} is the {role}, at the {space}.",
    ),
    "walk": "{seat:name} moves {face} to the {to}.",
    "regenerate": "On a 6, {seat:name} regenerates a life.",
    "reshuffle": "The {deck} deck is spent, and is shuffled again.",
    "draw": _either("text", "{seat:name} draws {card}: {text}.", "{seat:name} draws {card}."),
    "event": _either("text", "{card}: {text} for {seat:name}.", "{card} changes nothing for {seat:name}."),
    "gather": "{seat:name} picks up {finds:list}.",
    "drop": "{seat:name} can carry no more, and drops {card}.",
    "learn": "{seat:name} learns {spell}.",
    "no room": "{seat:name} has the Craft for {limit:Spell|Spells}, and learns nothing new.",
    "forget": "{seat:name} forgets {card}.",
    "cast": "{seat:name} casts {spell}. {text}.",
    "unmade": "{card} is discarded.",
    "trophy": "{seat:name} wins, and keeps {foes:list} for the trophy bag.",
    "trade": _either(
        "lost",
        "{seat:name} trades {points} points of trophies for {cones} {of}, and loses the odd {lost}.",
        "{seat:name} trades {points} points of trophies for {cones} {of}.",
    ),
    "death": "{seat:name}'s {role} dies, and leaves {left:list} at the {space}.",
    "end": lambda facts: _ENDINGS[facts["why"]],
    # Beside a real box
    "sheet": _either(
        "gear",
        "{seat:name} brings {role} {numbers}, with {life:life|lives} left and {gear:list}.",
        "{seat:name} brings {role} {numbers}, with {life:life|lives} left.",
    ),
    "sheet corrected": _either(
        "changes", "{seat:name}'s sheet is corrected: {changes:list}.", "{seat:name}'s sheet stays as it was."
    ),
    "pile corrected": _either(
        "changes", "{king}'s books are corrected: {changes:list}.", "{king}'s books stay as they were."
    ),
    "power": "{seat:name} uses a Spell or power. {text}.",
    "closed": "The books are closed, with {kings:King|Kings} dead.",
    # An attack
    "gang": "{foes:list} fight as one, with {of} {value}.",
    "evade": _agreeing("seats", "{seats:names} evade[s] {foes:list}, left face up."),
    "weapon": _agreeing("seats", "{seats:names} wield[s] one weapon: {card}, +{bonus}."),
    "face": _agreeing("seats", "{seats:names} attack[s] {foe}: {of} {ours} against {theirs}."),
    "better die": "{seat:name} rolls {dice:list}, and keeps the {kept}.",
    "scores": "The dice show {dice:list} against {foe_die}, so the score is {ours} to {theirs}.",
    "critical": "Double {face}! A critical strike wins outright.",
    "miss": "Double {face} is a miss: the dice add nothing.",
    "fate": "{seat:name} spends fate, and the {old} becomes a {new}.",
    "unbeaten": _either(
        "lost", "The attack on {foes:list} is lost.", "A stand-off with {foes:list} ends the turn."
    ),
    "armour": _either(
        "saved",
        "{seat:name} rolls {face} for {card}, which saves the life.",
        "{seat:name} rolls {face} for {card}: not enough.",
    ),
    "wound": "{seat:name} loses a life, and has {left} left.",
    # Into the tower
    "set up": lambda facts: (
        "The Kings lie face down, beside {strength} Strength, {craft} Craft, {gold} gold and three "
        f"face-down {_prize(facts)}s."
    ),
    "enter": "{seat:name} takes up the quest.",
    "decline": "{seat:name} leaves the portal for the next visitor.",
    "barred": "The quest for {king} is under way, so {seat:name} cannot enter.",
    "pack": _pack,
    "alone": "{seat:name} goes alone.",
    "partner": "{seat:name} picks {partner:name}, who must come.",
    "wake": "{king} wakes: Strength {strength}, Craft {craft}, {life:life|lives}. His deck is the {deck}.",
    "hoard": lambda facts: (
        "His pile starts with {strength} Strength, {craft} Craft, {gold} gold and a hidden "
        f"{_prize(facts)}."
    ),
    "reopen": "{king} was awake with no portal, so this one is his.",
    "arrive": _agreeing("seats", "{seats:names} step[s] into {king}'s tower."),
    "several": "{quests} quests are now under way, and none meets another.",
    "destroyed": "{card} is destroyed, and shuffled into the Adventure deck.",
    "thrown out": lambda facts: (
        (_agreeing("seats", "{seats:names} tumble[s] out at the entrance. ")(facts) if facts["seats"] else "")
        + "{king} keeps his pile, and waits for the next Dragon."
    ),
    # The climb
    "climb": _climb,
    "waiting": _agreeing("cards", "{cards:list} still lie[s] in wait here."),
    "pile trophy": _agreeing("foes", "The attack is won, and {foes:list} join[s] the pile's trophies."),
    "pile object": "{card} goes into the pile.",
    "pile coin": "{card} is discarded, and puts 1 gold in the pile.",
    "pile tokens": "{card} mentions {tokens:dragon token|dragon tokens}: {tokens} more gold for the pile.",
    "carried out": "{seat:name} falls, and is carried back to the entrance.",
    "go on": "{seat:name} goes on alone.",
    "portal out": "{seat:name} portals out, and touches nothing at the entrance.",
    "emptied": "{king}'s portal stays open, and his pile waits.",
    # The lair
    "hit": _either("left", "{king} loses a life, and has {left} left.", "{king} loses his last life."),
    "rage card": "{king}'s Rage takes {card} from {seat:name}.",
    "rage life": "{king}'s Rage finds no {wants}, and takes another life: {seat:name} has {left} left.",
    "slain": _either(
        "left",
        "{seat:name} has killed {king}! The tower is cleared of {left:list}.",
        "{seat:name} has killed {king}!",
    ),
    "convert": "Trophies worth {points} {of} become {cones:cone|cones}, so the pile holds {now} {of}.",
    "duel": "Partners no more: {seat:name} attacks {rival:name} for the prize.",
    "duel again": "A duel cannot be drawn. They go again.",
    "duel won": "{seat:name} wins the duel, and nobody is hurt.",
    "prize": _either(
        "text",
        "{seat:name} turns up the prize, and takes {card}: {text}.",
        "{seat:name} turns up and takes {card}.",
    ),
    "take": "{seat:name} takes {piece}.",
    "home": _agreeing(
        "seats", "{seats:names} return[s] to the {space}. {king} and his portal leave the game."
    ),
}
