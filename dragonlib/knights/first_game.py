"""The guided first game. A caption's last sentence says what happens next."""

from dragonlib.engine import Card, Example, Step

from .examples import dealt

FIRST_GAME = Example.of(
    "first-game",
    "Your first game",
    "K2 K4 K5 K7 K9",
    Step(
        "Welcome! Nobody wants to fight the dragon. So hide a card in the Pack, and name a piece that is "
        "not in there. Hide your Horse, and say “No Helmet”.",
        "hide:horse:helmet",
    ),
    Step(
        "That was true: the Pack holds only your Horse. Now the others each add a card and an excuse.",
        "hide:shield:armor",
        "hide:weapon:horse",
    ),
    Step(
        "Sir Guile says that the Pack has no Horse. But you hid one there yourself! Call him a coward.",
        "challenge",
    ),
    Step(
        "A challenge turns the Pack face up. See if he was lying.",
        "stand",
        *map(Card, ("Shield",) * 2),
        Card("Helmet"),
    ),
    Step(
        "Caught! He lays that Horse face up. Whoever has all five pieces face up must fight the dragon, "
        "and loses. Now he starts a new Pack.",
        "hide:armor:weapon",
    ),
    Step(
        "You cannot tell if that is true, so play on. You may lie, too. "
        "Pick your Helmet, and say “No Helmet”.",
        "hide:helmet:helmet",
    ),
    Step(
        "Only the next knight may challenge you. See if Dame Tally believes you.",
        "hide:horse:shield",
        "hide:helmet:weapon",
    ),
    Step(
        "She played on, so your lie is safe. Now try an excuse that may well be true. "
        "Pick your Armor, and say “No Shield”.",
        "hide:armor:shield",
    ),
    Step("Dame Tally looks at you hard. See what she does.", "challenge"),
    Step(
        "She calls you a coward! If you feel sure, you may double the stakes: the loser gets two pieces. "
        "Choose Stiff Upper Lip.",
        "raise",
    ),
    Step("Now she may back down, or go on. See if she dares.", "press"),
    Step(
        "No Shield! You told the truth, so you choose her two pieces. Give her the Horse from the Pack.",
        "give:pack:horse",
    ),
    Step(
        "Each piece brings her nearer to the dragon. Give her the Helmet from the Pack.", "give:pack:helmet"
    ),
    Step(
        "Well played! One last rule: you cannot name a piece that lies face up before you. "
        "Now keep away from that dragon."
    ),
    players=("Traveller", "Dame Tally", "Sir Guile"),
    scene=dealt("Horse Weapon Helmet Armor", "Horse Weapon Shield Armor", "Horse Weapon Helmet Armor"),
)
