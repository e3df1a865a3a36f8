"""Examples of opening, entering and losing a portal."""

from dragonlib.engine import Card, Example, Step

from .host import TO_THE_FORD
from .scenes import FORD, ORCHARD, PAIR, SCREE, TRIO, awake, lying, piled, scene, standing

EXAMPLES = (
    Example(
        "set-up",
        "Three sleeping Kings",
        ("P1",),
        PAIR,
        (
            Step("The Kings lie face down, with cones, gold and Talismans beside them."),
            Step(
                "Three cards of the Adventure deck are Dragons. Ada draws one.", *TO_THE_FORD, Card("Dragon")
            ),
        ),
        house={"heroes": ("Warrior", "Wizard")},
    ),
    Example(
        "decline",
        "Not today",
        ("P2",),
        PAIR,
        (
            Step("Ada draws a Dragon. It is a portal, and there is no fight.", *TO_THE_FORD, Card("Dragon")),
            Step("She does not feel ready, so it stays at the Ford.", "decline"),
            Step("Bo lands there, draws nothing, and has the same choice.", "roll", (1,), "anticlockwise"),
            Step("He takes it.", "enter"),
        ),
        house={"heroes": ("Warrior", "Elf 6/7/4/3")},
    ),
    Example(
        "pack",
        "The Mule stays at home",
        ("P3",),
        PAIR,
        (
            Step("Thanks to her Mule, Ada has five Objects when she finds a portal.", *TO_THE_FORD),
            Step("No Follower may come, so she can take only four.", "enter"),
            Step("The Helmet and the Mule wait, face down and safe.", "leave:Helmet", "go"),
        ),
        house={
            "heroes": ("Warrior + Mule + War Axe + Armour + Helmet + Moonstone + Bearskin Belt", "Wizard")
        },
        scene=lying(FORD, "Dragon"),
    ),
    Example(
        "partner",
        "Cy has no say in it",
        ("P4",),
        TRIO,
        (
            Step("Ada enters, and may pick Bo, Cy or nobody.", *TO_THE_FORD, "enter"),
            Step("She picks Cy, who must come, and packs too.", "partner:2"),
            Step("They arrive together.", "go", Card("Cadorus"), Card("Sandstorm")),
            Step(
                "The order of turns is as it was: Bo next, then Cy.", "roll", (1,), "clockwise", Card("Sword")
            ),
        ),
        house={"heroes": ("Warrior", "Wizard", "Troll + Squire + Shield")},
        scene=lying(FORD, "Dragon"),
    ),
    Example(
        "wake",
        "Varthrax wakes",
        ("P5",),
        TRIO,
        (
            Step("Ada takes Cy through the portal at the Ford.", *TO_THE_FORD, "enter", "partner:2"),
            Step("The top King is Varthrax. His token marks the portal.", Card("Varthrax"), Card("Tremor")),
            Step("Bo lands on it, but the quest is under way.", "roll", (1,), "anticlockwise"),
        ),
        house={"heroes": ("Warrior", "Elf", "Troll")},
        scene=lying(FORD, "Dragon"),
    ),
    Example(
        "hoard",
        "What Grilipus guards",
        ("P6",),
        PAIR,
        (
            Step("The stock holds 5 Strength, 5 Craft and 6 gold.", *TO_THE_FORD, "enter", "partner:1"),
            Step(
                "Grilipus takes 1 Strength, 2 Craft, 2 gold and a Talisman.",
                Card("Grilipus"),
                Card("Whisperer"),
            ),
        ),
        house={"heroes": ("Warrior", "Wizard")},
        scene=lying(FORD, "Dragon"),
    ),
    Example(
        "first-card",
        "No time to look round",
        ("P7",),
        PAIR,
        (
            Step("Ada goes in alone, and wakes Cadorus.", *TO_THE_FORD, "enter", "alone", Card("Cadorus")),
            Step("In that same turn she draws a card from his deck.", Card("Brass Drake")),
            Step("Spells work here as anywhere.", "cast:Surge"),
            Step("So does the Warrior's better die.", "attack:strength", (2, 5), (6,)),
        ),
        house={"heroes": ("Warrior 8/3/5/1 + Surge", "Wizard")},
        scene=lying(FORD, "Dragon"),
    ),
    Example(
        "unmake",
        "The door is slammed",
        ("P13",),
        TRIO,
        (
            Step("Bo and Cy are high in Varthrax's tower. Ada has a Spell, and a grudge."),
            Step("Unmake discards any face-up card.", "cast:Unmake"),
            Step("She picks their portal. They tumble out, but the pile stays.", "ring:9:Varthrax's portal"),
            Step("The next Dragon drawn leads to Varthrax again.", *TO_THE_FORD, Card("Dragon")),
        ),
        house={"heroes": ("Wizard + Unmake", "Troll", "Elf")},
        scene=scene(
            standing(0, space=0),
            awake("Varthrax", SCREE, (1, 2), step=6),
            piled("Varthrax", ("Slag Giant",), ("Scale Coat",)),
        ),
    ),
    Example(
        "several",
        "Three quests at once",
        ("P14",),
        TRIO,
        (
            Step("Cy is after Cadorus. Grilipus is awake, but has lost his portal."),
            Step("So the Dragon that Ada draws is his, not a new King's.", *TO_THE_FORD, Card("Dragon")),
            Step("She goes in alone.", "enter", "alone", Card("Choking Mist")),
            Step("Bo draws the third Dragon.", "roll", (1,), "clockwise", Card("Dragon")),
            Step(
                "It wakes the last King. No quest meets another.", "enter", Card("Varthrax"), Card("Tremor")
            ),
        ),
        house={"heroes": ("Warrior 9/3/5/1", "Wizard 3/9/4/3", "Troll 11/1/6/1")},
        scene=scene(awake("Grilipus", None), awake("Cadorus", ORCHARD, (2,), step=3)),
    ),
)
