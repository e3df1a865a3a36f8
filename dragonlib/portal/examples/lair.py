"""Examples of the fight with a King, and of what follows it."""

from dragonlib.engine import Card, Step

from .scenes import FORD, LAIR, awake, example, lurking, piled, scene

VETERANS = ("Troll 7/2/6/0", "Elf 5/6/4/0")
LAST_LIFE = awake("Varthrax", FORD, (0, 1), step=LAIR, lives=1)
KILL = ("attack:craft", (6,), (4,), (2,))
ADA_WINS = ("attack:strength", (5,), (2,), Card("Talisman of Might"))

EXAMPLES = (
    example(
        "king",
        "Blow after blow",
        "P16",
        Step("Varthrax has Strength 14 and Craft 10. The attacker picks."),
        Step("A win takes one life, and Ada must attack again at once.", "attack:craft", (5,), (3,), (2,)),
        Step("A critical strike takes only one life, too.", "attack:strength", (2,), (2,), (6,)),
        Step("A stand-off ends her turn. He does not heal.", "attack:craft", (1,), (4,), (3,)),
        heroes=VETERANS,
        scene=awake("Varthrax", FORD, (0, 1), step=LAIR),
    ),
    example(
        "rage",
        "Cadorus rages twice",
        "P17",
        Step("Ada carries a Shield and a Sword. Bo carries nothing."),
        Step(
            "They lose. Her Shield saves her life, but not Bo's.",
            "attack:strength",
            (1,),
            (2,),
            (6,),
            (6,),
        ),
        Step("No armour stops Rage. It takes one of her Objects.", "lose:Sword"),
        Step("On Bo's turn he has none to give, and pays a second life.", "attack:craft", (1,), (2,), (6,)),
        heroes=(VETERANS[0] + " + Shield + Sword", VETERANS[1]),
        scene=awake("Cadorus", FORD, (0, 1), step=LAIR),
    ),
    example(
        "twenty-three",
        "23 Strength makes five cones",
        "P18",
        Step("Varthrax has one life left. His pile has 2 Strength cones, and four trophies worth 23."),
        Step("He dies. Three sevens fit in 23, so the pile now holds 5 Strength.", *KILL),
        heroes=VETERANS,
        scene=scene(
            LAST_LIFE,
            piled("Varthrax", ("Slag Giant", "Ember Drake", "Salamander", "Forge Thrall")),
            lurking("Varthrax", 3, "Pyre Prophet"),
        ),
    ),
    example(
        "duel",
        "Partners no more",
        "P19",
        Step("Ada strikes the last blow, so she attacks Bo. Each now stands alone.", *KILL),
        Step("She is winning.", "attack:strength", (4,), (3,)),
        Step("Bo's Spell forces a stand-off, so they go again.", "cast:Truce"),
        Step("Bo wins, and turns up the Talisman.", "attack:strength", (1,), (6,), Card("Talisman of Wit")),
        heroes=(VETERANS[0], VETERANS[1] + " + Truce"),
        scene=LAST_LIFE,
    ),
    example(
        "draft",
        "One for you, one for me",
        "P20",
        Step("The pile has seven pieces, and Ada has won the duel.", *KILL, *ADA_WINS),
        Step("She picks first.", "take:strength"),
        Step("Then Bo.", "take:object:Scale Coat"),
        Step("Ada, then Bo again.", "take:strength", "take:craft"),
        Step("Two coins are left after her pick, and the odd one is hers.", "take:object:Forge Hammer"),
        heroes=VETERANS,
        scene=scene(LAST_LIFE, piled("Varthrax", objects=("Scale Coat", "Forge Hammer"))),
    ),
    example(
        "home",
        "A lone hero comes home",
        "P21",
        Step("Ada came alone, and left her Mule behind."),
        Step("She kills Varthrax. There is nobody to duel.", "attack:craft", (5,), (2,)),
        Step("She takes it all, and her Mule. King and portal are gone for good.", Card("Talisman of Wit")),
        heroes=("Wizard 3/10/4/0 + Mule", "Troll"),
        scene=awake("Varthrax", FORD, (0,), step=LAIR, lives=1),
    ),
)
