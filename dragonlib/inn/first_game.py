"""The guided first game. A caption's last sentence says what happens next."""

from dataclasses import replace

from dragonlib.engine import Card, Step

from .examples.stage import IM_IN, Scene, staged

_PLAYERS = ("Traveller", "Marta")
_SCENE = Scene(
    hands={
        0: ["Flying stool", "Duck!", IM_IN, "Up the stakes"],
        1: ["Elbow room", IM_IN, IM_IN, IM_IN],
    },
    piles={0: ["Plum Wine"]},
    fortitude={0: 16, 1: 15},
    alcohol={0: 4, 1: 5},
)
_BLOWS = (
    Step(
        "Be the last one awake! You pass out when no gap is left between your Alcohol (the mug) and "
        "your Fortitude (the heart). Hit Marta: play Flying stool.",
        "play:flying-stool",
    ),
    Step(
        "Marta lost 3 Fortitude. That was your one Action for this turn. Next, you always buy someone "
        "a Drink. Pick Marta to order hers.",
        "order:1",
        Card("Black Mead"),
    ),
    Step(
        "Last, you drank from your own pile: 2 more Alcohol. That is a whole turn. Now it is Marta's.",
        "draw",
        *map(Card, (IM_IN, "Elbow room", "Flying stool")),
        "play:elbow-room",
    ),
    Step(
        "Marta attacks you! A Sometimes card can be played on anyone's turn, when its moment comes. "
        "Play Duck!",
        "play:duck",
    ),
)
_MISSED = Step(
    "She missed you. Now she orders you a Drink, and drinks her own.", "order:0", Card("Wyrmfire Brandy")
)
_DRAW = Step(
    "Your turn starts with fresh cards. You may discard some first, but these are good. Draw up to seven.",
    "draw",
    *map(Card, ("Water the fern", "Four dragons", "Elbow room", "Catch my leg!", IM_IN)),
)
_BETTING = (
    Step(
        "Marta took control with a card. Take it back, and make you both pay 1 more. Play Up the stakes.",
        "play:up-the-stakes",
    ),
    Step("If everyone else passes, the pot is yours. See what Marta does.", "pass"),
)
_START = Step(
    "A player with no Gold is out, too. So win some of Marta's. Start a round of gambling.",
    "play:gambling-im-in",
)
_FERN = Step(
    "Marta bought you a strong one: 4 Alcohol. You hold a card for this moment. Play Water the fern.",
    "play:water-the-fern",
)

# Saves and kept places name this one, so it stays as it was released.
_BASE_GAME = staged(
    "first-game",
    "Your first game",
    "I2 I5 I6",
    _SCENE,
    *_BLOWS,
    _MISSED,
    _DRAW,
    _START,
    Step(
        "You each put 1 Gold in the pot. You have control, so you are winning. See if Marta answers.",
        "play:gambling-im-in",
    ),
    *_BETTING,
    Step(
        "You won the pot! Your Action is over. Pick Marta to order her a Drink.", "order:1", Card("Plum Wine")
    ),
    _FERN,
    Step("Not a drop! Every turn goes like that: draw, Action, order, drink. Now outlast Marta."),
    players=_PLAYERS,
)
_WITH_THE_PACK = staged(
    "first-game-2",
    "Your first game",
    "I2 I5 I6 X2 X8",
    replace(_SCENE, counters=[2]),
    *_BLOWS,
    Step(
        "She missed you. Now she orders, and drinks. Each turn ends by taking a counter off the GM deck, "
        "and only one is left. See what that brings.",
        *_MISSED.script,
        Card("Loot the Room"),
    ),
    Step(
        "A GM Event! It reaches everyone: Loot the Room paid you each 1 Gold. Your turn starts with "
        "fresh cards. Draw up to seven.",
        *_DRAW.script,
    ),
    _START,
    Step(
        "Whoever starts a round adds a Prize to the pot, and the winner keeps it. Stake the Leaky Tankard.",
        "prize:leaky-tankard",
    ),
    Step(
        "You each put 1 Gold in the pot. You have control, so you are winning. See if Marta answers.",
        "play:gambling-im-in",
    ),
    *_BETTING,
    Step(
        "You won the pot, and the Prize! Your Action is over. Pick Marta to order her a Drink.",
        "order:1",
        Card("Plum Wine"),
    ),
    Step(
        "Marta bought you 4 Alcohol. A Prize is used as soon as its moment comes, so your Tankard leaks 2. "
        "For the rest, play Water the fern.",
        "play:water-the-fern",
    ),
    Step("Not a drop! Every turn goes like that: draw, Action, order, drink. Now outlast Marta."),
    players=_PLAYERS,
    gm_events=True,
    prizes=True,
)
FIRST_GAMES = (_BASE_GAME, _WITH_THE_PACK)
