"""Each event of the game, in words."""

import tomllib
from importlib.resources import files

from dragonlib.engine import Sentence

from .cards import HAND, PACK, SHOWN

EXCUSES: dict[str, list[str]] = tomllib.loads(
    files("dragonlib.knights").joinpath("excuses.toml").read_text(encoding="utf-8")
)

_GIFTS = {
    PACK: "{seat:name} gives {loser:name} the {piece} from the Pack.",
    HAND: "{seat:name} gives {loser:name} the {piece}, from the hand.",
    SHOWN: "{seat:name} hands the face-up {piece} to {loser:name}, and may use that excuse again.",
}


def excuse(piece: str, number: int) -> str:
    return EXCUSES[piece][number % len(EXCUSES[piece])]


SENTENCES: dict[str, Sentence] = {
    "deck": "The knights shuffle {sets} sets of gear: {cards} cards.",
    "first": "{seat:name} starts the first Pack. The Stack holds {stack:card|cards}.",
    "draw": "{seat:name} draws {cards:list}.",
    "hide": "{seat:name} slips the {card} into the Pack.",
    "claim": lambda facts: (
        "{seat:name} has no {piece}: “I would fight the dragon, but "
        + excuse(facts["piece"], facts["excuse"])
        + ".”"
    ),
    "accept": "{seat:name} takes {claimer:name}'s word.",
    "challenge": lambda facts: (
        "{seat:name} has no cards, and must call {accused:name} a coward."
        if facts["forced"]
        else "{seat:name} calls {accused:name} a coward!"
    ),
    "raise": "Stiff Upper Lip! {seat:name} raises the stakes.",
    "cornered": "With no cards, {seat:name} cannot back down.",
    "press": "{seat:name} will not back down.",
    "back down": "{seat:name} backs down, and the Pack stays hidden.",
    "reveal": "The Pack is turned over: {cards:list}.",
    "false": "There is the {piece}! {seat:name}'s excuse was false.",
    "true": "No {piece}! {seat:name} told the truth.",
    "lay": "{loser:name} lays the {piece} face up.",
    "give": lambda facts: _GIFTS[facts["source"]],
    "spared": lambda facts: (
        "The Pack has nothing else that {loser:name} lacks, and {seat:name} gives no more."
        if facts["more"]
        else "The Pack has nothing that {loser:name} lacks, and {seat:name} gives nothing."
    ),
    "last excuse": "{seat:name} has one excuse left: the {piece}.",
    "discard": "The rest of the Pack is discarded: {cards:card|cards}.",
    "remake": "The discards become a new Stack of {cards:card|cards}.",
    "short": "The cards run out, leaving {seats:names} short.",
    "starter": lambda facts: (
        "{seat:name} lost the challenge, and starts the next Pack."
        if facts["seat"] == facts["loser"]
        else "{loser:name} has no cards, so {seat:name} starts the next Pack."
    ),
    "ride": "{seat:name} has all five pieces and no excuse, and rides off to the dragon.",
    "stalemate": "{packs} Packs in a row have added no gear. The dragon tires of waiting, and flies away.",
}
