"""Each event of the game, in words."""

from dragonlib.engine import Sentence

_ENDINGS = {
    "wish": "The table calls it a night",
    "laps": "The last lap is played",
    "dragon": "The first Dragon ends the game",
    "empty": "Fewer than two remain",
    "closing": "It is closing time",
}

SENTENCES: dict[str, Sentence] = {
    "ante": lambda facts: (
        "{seats:names} each put a counter on the Hoard."
        if facts["coin"] == "counter"
        else "{seats:names} each put a {coin} coin on the Hoard."
    ),
    "opening": "{seat:name} opens with {dice:list}: {total}.",
    "tie": "{seats:names} tie for lowest, and roll again.",
    "first": "{seat:name} rolled lowest, and goes first.",
    "roll": "{seat:name} rolls {dice:list}: {total}.",
    "thief": lambda facts: (
        "The Thief! {seat:name} lifts {coins:coin|coins} from the squares."
        if facts["coins"]
        else "The Thief! But {seat:name} finds the squares bare."
    ),
    "take": "{seat:name} takes the coin on {square}.",
    "put": "{seat:name} puts a coin on {square}.",
    "rest": "Nothing happens on {total}.",
    "hoard": "{seat:name} adds a coin to the Hoard, which now holds {hoard}.",
    "dragon": lambda facts: (
        "The Dragon! {seat:name} takes everything: {coins:coin|coins}."
        if facts["coins"]
        else "The Dragon! But {seat:name} finds the board bare."
    ),
    "ante again": "A fresh Hoard: a coin each from {seats:names}.",
    "leave": "{seat:name} leaves the table.",
    "join": "{seat:name} sits down, and puts a coin on the Hoard.",
    "broke": "{seat:name} cannot pay, and is out.",
    "end": lambda facts: _ENDINGS[facts["why"]] + ", with {left:coin|coins} left on the board.",
}
