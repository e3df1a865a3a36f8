"""The Extras Pack's Event deck and Prizes, rule by rule."""

from dragonlib.engine import Card, Step

from .stage import IM_IN, ORDER, Scene, staged

PLATING = "Not now, I'm plating!"
DILATION = "I didn't activate my temporal dilation field..."
HEROES = ("Sigmar", "Dabarella", "Mortimer")

EXAMPLES = (
    staged(
        "pound-cake",
        "Dabarella makes a Pound Cake",
        "X2 X4 C5",
        Scene("end", hands={0: ["Elbow room"], 1: ["Soup of the day"], 2: ["Flying stool"]}, counters=[1]),
        Step("Sigmar's turn ends, and he takes the last Progress Counter off the GM deck."),
        Step(
            "He reveals the Pound Cake. It reaches everyone, and he chooses first.",
            Card("Dabarella Makes a Pound Cake"),
        ),
        Step(
            "Sigmar discards an attack. Dabarella's Action hurts nobody, so she loses 1.",
            "discard:elbow-room",
        ),
        Step("Mortimer would rather keep his stool. The level is 3, so 3 counters go on.", "pass"),
        players=HEROES,
        gm_events=True,
    ),
    staged(
        "haste-spores",
        "Haste Spores",
        "X5 C6 C16",
        Scene("end", hands={1: ["Tip the Staff", *[IM_IN] * 4, "Elbow room", "Flying stool"]}, counters=[1]),
        Step("Dabarella's turn ends, and the last counter comes off."),
        Step(
            "She reveals Haste Spores. It stays in force, and 4 counters go on.", Card("Haste Spores"), "pass"
        ),
        Step("Sigmar is next. He keeps his hand, and comes to his Action.", "draw", "pass"),
        Step("He plays an Anytime card, to make Mortimer pay the Inn.", "play:tip-the-staff", "target:2"),
        Step(
            "Mortimer has paid, and Sigmar draws 2 cards as well.",
            Card("Four dragons"),
            Card("Up the stakes"),
        ),
        players=("Dabarella", "Sigmar", "Mortimer"),
        seat=1,
        gm_events=True,
    ),
    staged(
        "active",
        "No way round an Active Event",
        "X5",
        Scene("end", hands={0: [PLATING]}, counters=[1], active="Haste Spores"),
        Step("Haste Spores is Active, and Ada holds a card that Ignores an Event and draws a card."),
        Step(
            "The next GM Event ends the Spores. It is Active too, so Ada cannot answer, even to draw.",
            Card("Happy Hour"),
        ),
        gm_events=True,
    ),
    staged(
        "stopwatch",
        "A turn cut short still counts",
        "X3 C17",
        Scene("draw", hands={0: [*[IM_IN] * 4, *["Elbow room"] * 3], 1: ["Timestop Stopwatch"]}),
        Step("Ada keeps her hand, and is about to play her Action.", "draw"),
        Step("Bo ends her turn. A counter comes off the GM deck all the same.", "play:timestop-stopwatch"),
        seat=1,
        gm_events=True,
    ),
    staged(
        "very-last",
        "The very last thing in a turn",
        "X3",
        Scene(hands={0: ["Soup of the day"]}, alcohol={0: 5}, counters=[1]),
        Step("Ada plays as Tansy, who has a habit for the end of a turn with no Action.", "skip"),
        Step(
            "She sobers up for her empty pile, and for the habit. Only then does the counter come off.",
            *ORDER,
        ),
        Step("And so the Event comes last of all.", Card("Loot the Room")),
        gm_events=True,
    ),
    staged(
        "out-on-your-turn",
        "Out on your own turn",
        "X3",
        Scene("order", piles={0: ["Wyrmfire Brandy"]}, fortitude={0: 10}, alcohol={0: 7}),
        Step("Ada has a gap of 3, and a Drink waiting."),
        Step("It is too much for her. She is out, but her turn still takes a counter off.", *ORDER),
        gm_events=True,
    ),
    staged(
        "plating",
        "Ignoring an Event",
        "X6 C18",
        Scene("end", hands={1: [PLATING], 2: [DILATION]}, counters=[1]),
        Step(
            "A GM Event turns up. Cy's card names Drink Events, so it is no use.",
            Card("The Table Is a Mimic"),
        ),
        Step("Bo's reaches any Event, if he plays it before the Event resolves.", "play:not-now-im-plating"),
        seat=1,
        gm_events=True,
    ),
    staged(
        "three-decks",
        "Three decks, two Events",
        "X7",
        Scene("end", counters=[1, 2, 1]),
        Step("The decks began with 2, 3 and 4 counters. Now two of them are on their last."),
        Step("The GM deck goes first. The Sea deck only loses a counter.", Card("Loot the Room")),
        Step("Then the Dungeon deck brings a second Event in the same turn.", Card("Falling Ceiling")),
        gm_events=True,
        sea_events=True,
        dungeon_events=True,
    ),
    staged(
        "prize",
        "Gambling for a Prize",
        "X8 X9",
        Scene(hands={0: [IM_IN], 1: [IM_IN]}, piles={0: ["Black Mead"]}),
        Step("Ada starts a round, so she must choose a Prize from the Inn.", "play:gambling-im-in"),
        Step("It goes into the pot before the antes.", "prize:leaky-tankard"),
        Step("Nobody takes control. Ada wins the Gold and the Prize.", "pass"),
        Step("It triggers at her next Drink. She must use it, and it goes to the Bin.", *ORDER),
        prizes=True,
    ),
    staged(
        "bin",
        "The Bin returns",
        "X9 I7",
        Scene(
            hands={0: [IM_IN], 1: [IM_IN], 2: ["The barkeep sweeps up"]},
            bin=["Cactus Mace", "Leaky Tankard"],
        ),
        Step("This table has two Prizes. Both have been used, and lie in the Bin."),
        Step("Ada starts a round. The Inn is empty, so the Bin returns to it.", "play:gambling-im-in"),
        Step(
            "She stakes the Mace, and Bo tries to take control.", "prize:cactus-mace", "play:gambling-im-in"
        ),
        Step("Cy sends the pot to the Inn, and the Prize goes with it.", "play:the-barkeep-sweeps-up"),
        prizes=True,
        only_prizes="cactus-mace, leaky-tankard",
    ),
    staged(
        "no-prize",
        "A round with no Prize",
        "X9",
        Scene(hands={0: [IM_IN], 1: [IM_IN]}, prizes={2: ["Cactus Mace"]}),
        Step("This table has one Prize, and Cy holds it."),
        Step("With the Inn and the Bin both empty, the round is just for Gold.", "play:gambling-im-in"),
        prizes=True,
        only_prizes="cactus-mace",
    ),
)
