"""The rulebook's notes on single cards."""

from dragonlib.engine import Card, Step

from .pack import DILATION
from .stage import IM_IN, ORDER, Scene, staged

ALBERT = "Look over there! It's Albert!"
AW_CMON = "Aw c'mon, let's play!"
DONT_KNOW = "I don't know how to play this game."
SALE, POUCH = "Fortunately, I just made a sale!", "Pouch of fool's gold"
VIOLENCE, TALK = "Less Talk. More Violence!", "Less Violence. More Talk!"
FERRYMAN, CHECK, KEG = "A Visit from the Ferryman", "Group Skill Check", "Dwarven Keg Delivery"
DIVER, COSMOPOLITAN, MAP = "The Dumpster Diver", "The VVestage Cosmopolitan", "AnGond Ardii Winery Map"

EXAMPLES = (
    staged(
        "hip-a-dee-doo",
        "Moped starts a round",
        "C1 C2",
        Scene(hands={0: ["Hip-a-dee-doo!", "Hip-a-dee-doo!", "And I'm here too!"], 1: [IM_IN]}),
        Step("Ada starts a round, and the Inn will pay her ante.", "play:hip-a-dee-doo"),
        Step("She may follow it straight away with this.", "play:and-im-here-too", Card("Elbow room")),
        Step(
            "Bo takes control. Ada's second Hip-a-dee-doo! cannot take it back, so he wins.",
            "play:gambling-im-in",
        ),
    ),
    staged(
        "aw-cmon",
        "Nobody slips away",
        "C3 C20 C21",
        Scene(hands={0: [IM_IN, AW_CMON, AW_CMON], 1: [DONT_KNOW], 2: [POUCH]}),
        Step(
            "Ada starts a round, and Bo tries to leave it.",
            "play:gambling-im-in",
            "play:i-dont-know-how-to-play-this-game",
        ),
        Step(
            "Ada Negates that. Next, Cy tries to ante with fool's gold.",
            "play:aw-cmon-lets-play",
            "play:pouch-of-fools-gold",
        ),
        Step("The payment is an ante, so Ada can Negate that too. All three pay.", "play:aw-cmon-lets-play"),
    ),
    staged(
        "payments",
        "Two ways not to pay",
        "C21",
        Scene(hands={0: ["A collection for the orphans", AW_CMON], 1: [SALE], 2: [POUCH]}),
        Step("Ada asks 1 Gold of everyone.", "play:a-collection-for-the-orphans"),
        Step(
            "The Inn pays for Bo. This is no ante, so Ada cannot object.",
            "play:fortunately-i-just-made-a-sale",
        ),
        Step("Cy's coin is false. Ada ends up with only the Inn's.", "play:pouch-of-fools-gold"),
    ),
    staged(
        "last-one-in",
        "The last one in",
        "C20 I7",
        Scene(hands={0: [IM_IN], 1: [DONT_KNOW], 2: ["Deal me out"]}),
        Step("Ada starts a round, and it is time to ante.", "play:gambling-im-in"),
        Step("Bo leaves without paying.", "play:i-dont-know-how-to-play-this-game"),
        Step("So does Cy. Ada wins, but only her own ante.", "play:deal-me-out"),
    ),
    staged(
        "albert",
        "It's Albert!",
        "C4 C16",
        Scene(hands={0: [IM_IN, ALBERT], 1: [IM_IN, IM_IN]}),
        Step(
            "Ada starts a round. Bo takes control with the very same card.",
            "play:gambling-im-in",
            "play:gambling-im-in",
        ),
        Step(
            "Ada cheats, and takes back the card with which she began this round.",
            "play:look-over-there-its-albert",
        ),
        Step(
            "Bo takes control again, and Ada plays that card a second time.",
            "play:gambling-im-in",
            "play:gambling-im-in",
        ),
    ),
    staged(
        "less-talk",
        VIOLENCE,
        "C7",
        Scene(hands={0: [IM_IN, "Up the stakes"]}, active=VIOLENCE, counters=[4]),
        Step("While this Event is Active, a card for gambling may be Ada's Action."),
        Step(
            "That goes for this one too. Bo loses 2 Fortitude, and no round starts.",
            "brawl:gambling-im-in",
            "target:1",
        ),
        gm_events=True,
    ),
    staged(
        "less-violence",
        TALK,
        "C8",
        Scene(hands={0: [IM_IN], 1: ["Flying stool"]}, active=TALK, counters=[4]),
        Step(
            "Ada starts a round. Bo holds only an Action, but the Event lets him use it.",
            "play:gambling-im-in",
        ),
        Step("It takes control, and does nothing else: nobody is hit.", "bluff:flying-stool"),
        seat=1,
        gm_events=True,
    ),
    staged(
        "ferryman",
        FERRYMAN,
        "C9 X4",
        Scene("end", fortitude={0: 10}, alcohol={0: 9}, counters=[1]),
        Step(
            "Everyone must give 1 to 3 Fortitude, for as many cards. Ada has a gap of only 1.", Card(FERRYMAN)
        ),
        Step(
            "She gives 2, and draws before Bo chooses. She is not out yet.",
            "lose:2",
            Card("Elbow room"),
            Card("Second wind"),
        ),
        Step("Bo and Cy choose in turn.", "lose:1", Card(IM_IN), "lose:1", Card(IM_IN)),
        Step("Only now would Ada be out, and the card that she drew saves her.", "play:second-wind"),
        gm_events=True,
    ),
    staged(
        "skill-check",
        CHECK,
        "C10",
        Scene("end", counters=[1]),
        Step("Three players reveal a card each. Half of 3, rounded down, is 1.", Card(CHECK)),
        Step(
            "One Action is enough, so all three keep their cards.",
            Card("Duck!"),
            Card("Elbow room"),
            Card("Four dragons"),
        ),
        gm_events=True,
    ),
    staged(
        "keg",
        KEG,
        "C11",
        Scene("end", counters=[1], drinks_left=["Cider", "Small Beer"]),
        Step("Only two Drinks are left, so a fee is not far off."),
        Step("The delivery shuffles the discards back in, and nobody pays.", Card(KEG)),
        gm_events=True,
    ),
    staged(
        "dumpster-diver",
        DIVER,
        "C12",
        Scene("order", piles={0: [DIVER]}, discards={0: ["Elbow room"]}),
        Step("Ada's discards hold no Gambling or Cheating card."),
        Step("So she takes nothing back, and loses 2 Fortitude all the same.", *ORDER),
    ),
    staged(
        "cosmopolitan",
        COSMOPOLITAN,
        "C13",
        Scene("order", hands={0: ["Elbow room", "Flying stool"]}, piles={0: ["Cider", COSMOPOLITAN]}),
        Step("The Cosmopolitan comes up as a Chaser, making 5 Alcohol in all.", *ORDER),
        Step("Ada may still reveal Actions to weaken it.", "reveal:elbow-room"),
        Step("A second brings it down to 3. She keeps both cards.", "reveal:flying-stool"),
    ),
    staged(
        "winery-map",
        MAP,
        "C14",
        Scene("order", prizes={0: [MAP]}, fortitude={0: 15}),
        Step("Ada orders her Drink, and so must use the Map for two more.", *ORDER),
        Step("They can go on any piles. One is for Cy.", "order:2", Card("Cider")),
        Step("The other goes on her own, and she drinks it at once.", "order:0", Card("Hearty Broth")),
        prizes=True,
    ),
    staged(
        "cactus-mace",
        "Cactus Mace",
        "C15",
        Scene(hands={0: ["Shovel, meet everyone"]}, prizes={0: ["Cactus Mace"]}),
        Step("Ada has won the Mace, and has a card that costs the others 1 Fortitude."),
        Step(
            "She must use it. They lose 2 each, she loses 1, and it goes to the Bin.",
            "play:shovel-meet-everyone",
        ),
        prizes=True,
    ),
    staged(
        "dilation",
        "A card for Drink Events only",
        "C19 X6",
        Scene("order", hands={0: [DILATION]}, piles={0: ["Round on the House"]}),
        Step("Ada turns up a Drink Event, the one kind that her card reaches.", *ORDER),
        Step(
            "She Ignores it, and only the others drink.",
            "play:i-didnt-activate-my-temporal-dilation-field",
            Card("Black Mead"),
        ),
    ),
)
