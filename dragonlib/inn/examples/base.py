"""The base game, rule by rule."""

from dragonlib.engine import Card, Example, Step

from .stage import IM_IN, ORDER, PLAIN, Scene, staged

_DEAL = (IM_IN, IM_IN, "Up the stakes", "Elbow room", "Flying stool", "Duck!", "Water the fern")

EXAMPLES = (
    Example.of(
        "turn",
        "A whole turn",
        "I1 I2 X1",
        Step(
            "Each has 20 Fortitude, no Alcohol, 10 Gold, seven cards and one Drink, face down.",
            *map(Card, (*_DEAL, "Plum Wine")),
            *map(Card, (*[IM_IN] * 5, "Elbow room", "Bottoms up", "Small Beer")),
            *map(Card, (*[IM_IN] * 5, "Elbow room", "Mind the ladle", "Cider")),
        ),
        Step(
            "First, Ada discards what she does not want, and draws back up to seven.",
            "discard:up-the-stakes",
            "draw",
            Card("Catch my leg!"),
        ),
        Step("Second, she may play one Action.", "play:elbow-room", "target:1"),
        Step("Third, she orders a Drink for someone else. Nobody sees it.", "order:2", Card("Black Mead")),
        Step("Last, she drinks the top of her own pile. She could Ignore it, but lets it go.", "pass"),
        **PLAIN,
    ),
    staged(
        "sober",
        "Nothing to drink",
        "I2",
        Scene("order", alcohol={0: 6}),
        Step("Ada has 6 Alcohol, and her Drink Me! pile is empty."),
        Step("She orders for Bo as usual. With nothing to drink herself, she sobers up by 1.", *ORDER),
    ),
    staged(
        "timing",
        "Each card has its moment",
        "I3",
        Scene(hands={0: ["Second wind", "Elbow room", "Water the fern", "Four dragons"]}, fortitude={0: 15}),
        Step("Ada holds an Anytime card, an Action, a Sometimes card and a Gambling card."),
        Step("An Anytime card needs no excuse, and does not use up her Action.", "play:second-wind"),
        Step(
            "Then the Action. The other two must wait: one for a Drink, and one for a round of gambling.",
            "play:elbow-room",
            "target:2",
        ),
    ),
    staged(
        "responses",
        "An answer to an answer",
        "I4 I5",
        Scene(hands={0: ["Flying stool", "Not on my watch"], 1: ["Duck!"], 2: ["Not on my watch"]}),
        Step(
            "Ada throws a stool at Bo. Before it lands, everyone may answer.", "play:flying-stool", "target:1"
        ),
        Step("Bo ducks. That card can be answered too, and will resolve first.", "play:duck"),
        Step("Cy passes, but Ada Negates the duck with a hard counter.", "pass", "play:not-on-my-watch"),
        Step(
            "Cy lets that stand. The duck is Negated, so the stool lands after all.",
            "pass",
        ),
    ),
    staged(
        "afresh",
        "The window opens afresh",
        "I4 I5",
        Scene("order", hands={0: ["Water the fern"], 1: ["A drop of dragonfire"]}, piles={0: ["Small Beer"]}),
        Step("Ada turns up a Small Beer. Answers start with her, and she could Ignore it.", *ORDER),
        Step(
            "It is not worth a card, so she passes. Then Bo spikes it.", "pass", "play:a-drop-of-dragonfire"
        ),
        Step("After any answer everyone is asked again. This time Ada pours it away.", "play:water-the-fern"),
    ),
    staged(
        "ignore",
        "Ignoring shields only you",
        "I5",
        Scene(hands={0: ["Shovel, meet everyone"], 1: ["Duck!"]}),
        Step("Ada swings at the whole table.", "play:shovel-meet-everyone"),
        Step("Bo Ignores the card. It is not Negated, so Cy is hit all the same.", "play:duck"),
    ),
    staged(
        "gambling",
        "A round of gambling",
        "I6",
        Scene(hands={0: [IM_IN, IM_IN], 1: [IM_IN], 2: [IM_IN]}),
        Step("Ada starts a round. All ante 1 Gold, and she has control.", "play:gambling-im-in"),
        Step("Bo passes for now. Cy takes control.", "pass", "play:gambling-im-in"),
        Step(
            "Ada passes. Control has changed since Bo passed, so he may play.", "pass", "play:gambling-im-in"
        ),
        Step("Cy and Ada both pass, and the pot is Bo's.", "pass"),
    ),
    staged(
        "raising",
        "A raise, a Winning Hand and a cheat",
        "I7",
        Scene(
            hands={
                0: [IM_IN, "Four dragons", "Show me your sleeves"],
                1: ["Up the stakes", IM_IN, "Fifth ace"],
                2: ["Deal me out"],
            }
        ),
        Step("Ada starts a round, and all three ante.", "play:gambling-im-in", "pass"),
        Step("Bo raises, so all must ante again.", "play:up-the-stakes"),
        Step("Leaving takes a card, played at an ante. Cy has one.", "play:deal-me-out"),
        Step("Ada lays down a Winning Hand. Bo's Gambling card is no use now.", "play:four-dragons"),
        Step("Only Cheating beats it, so Bo cheats.", "play:fifth-ace"),
        Step("Ada catches him, which wins her the round at once.", "play:show-me-your-sleeves"),
    ),
    staged(
        "chasers",
        "A chain of Chasers",
        "I8",
        Scene(
            "order",
            hands={0: ["Two straws"]},
            piles={0: ["Cider", "Smuggler's Rum", "Small Beer", "Black Mead"]},
        ),
        Step("Four Drinks wait on Ada's pile."),
        Step("Two have Chasers, and the third ends the chain. Together they are one Drink of 5.", *ORDER),
        Step("Ada splits it with Cy. Half of 5 rounds up to 3, for each.", "play:two-straws", "target:2"),
    ),
    staged(
        "contest",
        "A Drinking Contest",
        "I9",
        Scene("order", hands={1: ["A drop of dragonfire"]}, piles={0: ["Drinking Contest"]}),
        Step("Ada turns up a Contest.", *ORDER),
        Step(
            "All reveal a Drink from the deck. Cy's is an Event, which counts 0.",
            *map(Card, ("Black Mead", "Small Beer", "Round on the House")),
        ),
        Step(
            "Bo spikes his own Drink to 3. They drink, and he ties with Ada.",
            "pass",
            "play:a-drop-of-dragonfire",
        ),
        Step("Those two go again. Bo wins 1 Gold from each.", Card("Plum Wine"), Card("Wyrmfire Brandy")),
    ),
    staged(
        "house-round",
        "A Round on the House",
        "I9",
        Scene("order", hands={2: ["Water the fern"]}, piles={0: ["Round on the House"]}),
        Step("Ada turns up a Round on the House.", *ORDER),
        Step(
            "An Event is skipped. All get a copy of the Mead.", Card("Drinking Contest"), Card("Black Mead")
        ),
        Step("Cy Ignores her copy. The others drink theirs.", "play:water-the-fern"),
    ),
    staged(
        "refill",
        "The barrel runs dry",
        "I10",
        Scene("order", drinks_left=()),
        Step("The Drink deck is empty, and Ada must order."),
        Step("Everyone pays the Inn 1 Gold, and the discards become the new deck.", *ORDER),
    ),
    staged(
        "passing-out",
        "Passing out",
        "I11 I12",
        Scene(hands={0: ["Flying stool"]}, fortitude={1: 12}, alcohol={1: 9}, gold={1: 11}),
        Step("Bo has 12 Fortitude and 9 Alcohol: a gap of 3."),
        Step(
            "The stool closes it. Half his Gold is 5: each survivor gets 2, and the Inn the rest.",
            "play:flying-stool",
            "target:1",
        ),
    ),
    staged(
        "last-card",
        "Saved by a last card",
        "I12",
        Scene(hands={0: ["Flying stool"], 1: ["Second wind"]}, fortitude={1: 12}, alcohol={1: 9}),
        Step("Ada throws a stool at Bo, who has a gap of 3.", "play:flying-stool", "target:1"),
        Step(
            "It lands, and Alcohol meets Fortitude. But Bo is not out until all effects are over.",
            "pass",
            "pass",
        ),
        Step("He heals, and stays in.", "play:second-wind"),
        seat=1,
    ),
)
