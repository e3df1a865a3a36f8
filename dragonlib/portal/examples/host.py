"""Examples of the game around the quest."""

from dragonlib.engine import Card, Step

from .scenes import FORD, example, lying, scene, standing, trophies

TO_THE_FORD = ("roll", (2,), "clockwise")
AT_THE_INN = standing(0, space=0)

EXAMPLES = (
    example(
        "walk",
        "A first turn",
        "B0 B2",
        Step("Ada's Warrior starts at the Inn, and Bo's Wizard at the Library."),
        Step("Ada rolls a 2, and may go either way.", "roll", (2,)),
        Step("She goes to the Ford, draws its one card, and keeps it.", "clockwise", Card("Sword")),
        heroes=("Warrior", "Wizard"),
    ),
    example(
        "attack",
        "A loss, a tie and a win",
        "B1",
        Step("A Cave Bear waits at the Ford, and Ada walks into it.", *TO_THE_FORD),
        Step("Her 3 + 2 loses to its 4 + 4. That costs a life.", "attack:strength", (2,), (4,)),
        Step("Bo ties with the Bear, which harms nobody.", *TO_THE_FORD, "attack:strength", (3,), (5,)),
        Step("Ada moves on and meets a Boggart, which has Craft.", *TO_THE_FORD, Card("Boggart")),
        Step("That is psychic combat, and she wins it.", "attack:craft", (4,), (3,)),
        heroes=("Elf 3/4/4/0", "Troll 6/1/6/0"),
        scene=scene(AT_THE_INN, standing(1, space=0), lying(FORD, "Cave Bear")),
    ),
    example(
        "gang",
        "Two Enemies, one die",
        "B2",
        Step("The Barrow holds two cards, and a Grey Wolf is one of them already."),
        Step("So Ada draws only one more.", "roll", (5,), "clockwise", Card("Footpad")),
        Step("Both have Strength: they add up to 5, and roll one die.", "attack:strength", (4,), (3,)),
        heroes=("Troll", "Wizard"),
        scene=scene(AT_THE_INN, lying(5, "Grey Wolf")),
    ),
    example(
        "fate",
        "A second chance",
        "B3",
        Step("Ada's Dwarf meets a Footpad.", *TO_THE_FORD, Card("Footpad")),
        Step("Both sides roll, and her 1 is losing.", "attack:strength", (1,), (3,)),
        Step("She spends a fate token on her own die. The new roll stands.", "fate", (5,)),
        heroes=("Dwarf", "Wizard"),
        scene=AT_THE_INN,
    ),
    example(
        "armour",
        "One weapon, one armour",
        "B4",
        Step("Ada has two weapons. Only the War Axe counts.", *TO_THE_FORD, Card("Hill Giant")),
        Step("She loses the battle, and rolls for her better armour.", "attack:strength", (2,), (4,)),
        Step("A Shield saves the life on 5 or 6.", (5,)),
        heroes=("Elf 3/4/4/0 + Sword + War Axe + Helmet + Shield", "Wizard"),
        scene=AT_THE_INN,
    ),
    example(
        "carry",
        "Full hands, full head",
        "B5",
        Step("Ada has four Objects, and finds a fifth.", *TO_THE_FORD, Card("Armour")),
        Step("With no Mule, she must drop one.", "drop:Helmet"),
        Step("Bo reaches the Library, but Craft 3 holds only one Spell.", "roll", (3,), "clockwise"),
        heroes=("Warrior + Sword + Helmet + Moonstone + Bearskin Belt", "Dwarf + Surge"),
    ),
    example(
        "trophies",
        "Trophies for a cone",
        "B6",
        Step("Ada's trophies come to 9 Strength and 6 Craft. The two are never added."),
        Step("Seven buy a Strength cone, and the odd two are lost.", "trade:strength"),
        heroes=("Warrior", "Wizard"),
        scene=trophies(0, "Bridge Ogre", "Cave Bear", "Night Hag"),
    ),
    example(
        "death",
        "The end of a Thief",
        "B7",
        Step("Ada's Thief has one life left, and meets a Night Hag.", *TO_THE_FORD, Card("Night Hag")),
        Step("No armour helps in psychic combat. Her things stay at the Ford.", "attack:craft", (2,), (4,)),
        Step("Bo takes his turn.", "roll", (1,), "clockwise", Card("Lost Purse")),
        Step("On her next turn, Ada starts again with a new hero.", Card("Troll")),
        heroes=("Thief 3/3/4/0 + Shield + Mule", "Wizard"),
        scene=standing(0, space=0, life=1),
    ),
)
