"""Examples of the way up the tower."""

from dragonlib.engine import Card, Step

from .scenes import FORD, awake, example, scene, standing

AT_THE_FOOT = awake("Varthrax", FORD, (0, 1))
A_GIANT = ("roll", (1,), Card("Slag Giant"))
THREE_FOES = (Card("Crimson Wyrm"), Card("Slag Giant"), Card("Salamander"))
WEAKLINGS = ("Elf 2/2/4/0", "Priest 2/2/4/0")

EXAMPLES = (
    example(
        "evade",
        "Slipping past",
        "P8",
        Step("On the Ash Stair, Ada draws a Slag Giant. It must be fought or evaded.", *A_GIANT),
        Step("She has the Spell for it. The Giant stays face up, and is no trophy.", "cast:Mist Step"),
        heroes=("Elf + Mist Step", "Priest"),
        scene=AT_THE_FOOT,
    ),
    example(
        "thin-out",
        "One Spell, one Enemy",
        "P7",
        Step("Three Enemies wait in the Hatchery, with Strength 22 between them.", "roll", (5,), *THREE_FOES),
        Step("Mist Step evades only one. The Wyrm stays face up.", "cast:Mist Step", "evade:Crimson Wyrm"),
        Step("Unmake may be cast now too. The Giant is no trophy.", "cast:Unmake", "discard:Slag Giant"),
        Step("The Salamander must still be fought.", "attack:strength", (4,), (2,), (3,)),
        heroes=("Elf + Mist Step + Unmake", "Priest"),
        scene=AT_THE_FOOT,
    ),
    example(
        "share",
        "Two heroes as one",
        "P9",
        Step("Ada's 4, Bo's 2 and Bo's Sword make 7. She could use his psychic gift, too.", *A_GIANT),
        Step("She picks battle. Of Bo's Spells, only one says that he may cast it now.", "attack:strength"),
        Step("He does. He shares her second die, and they win.", "cast:Lend a Hand", (1, 3), (2, 1), (5,)),
        heroes=("Warrior", "Wizard + Sword + Surge + Lend a Hand"),
        scene=AT_THE_FOOT,
    ),
    example(
        "critical",
        "Double one beats a Giant",
        "P10",
        Step("Two weaklings face a Slag Giant, 4 against 8.", *A_GIANT),
        Step("They roll a die each. It is 6 to 14, but doubles win.", "attack:strength", (1,), (1,), (6,)),
        heroes=WEAKLINGS,
        scene=AT_THE_FOOT,
    ),
    example(
        "split",
        "House rule: low doubles miss",
        "P10",
        Step("The same fight, at a table that splits its doubles.", *A_GIANT),
        Step("Double 3 adds nothing, so a winning roll is losing.", "attack:strength", (3,), (3,), (1,)),
        Step("Ada pays to reroll her own die. A 5 and a 3 are enough.", "fate", (5,)),
        heroes=("Elf 2/2/4/1", WEAKLINGS[1]),
        doubles="split",
        scene=AT_THE_FOOT,
    ),
    example(
        "pile",
        "Everything goes to the pile",
        "P11",
        Step("The Hatchery draws three. An Object goes to the pile.", "roll", (5,), Card("Forge Hammer")),
        Step("An event is a coin, and its two dragon tokens are two more.", Card("War Drums")),
        Step("An Enemy is fought.", Card("Salamander")),
        Step("Its trophy is the pile's too.", "attack:strength", (4,), (2,), (3,)),
        heroes=("Troll", "Elf"),
        scene=AT_THE_FOOT,
    ),
    example(
        "fall",
        "One falls, one flees",
        "P12",
        Step("Ada is on her last life when they meet a Slag Giant.", *A_GIANT),
        Step(
            "The loss costs each a life, and Ada dies at the entrance.",
            "attack:strength",
            (1,),
            (2,),
            (6,),
        ),
        Step("Bo portals out, and may not touch her Sword.", "retreat"),
        Step("He walks off.", "roll", (1,), "clockwise", Card("Lost Purse")),
        Step("Cy lands there, takes Ada's things, and finds the portal open.", "roll", (2,), "clockwise"),
        heroes=(WEAKLINGS[0] + " + Sword", WEAKLINGS[1], "Warrior"),
        scene=scene(AT_THE_FOOT, standing(0, life=1)),
    ),
    example(
        "quick-fall",
        "The same, in the quick start",
        "P12",
        Step("Ada dies, and her Sword falls at the entrance.", *A_GIANT, "attack:strength", (1,), (2,), (6,)),
        Step("Bo portals out. On his turn he may go in again, but the Sword is not his.", "retreat"),
        Step("He stays out. Ada's new hero lands there, and takes it.", "decline", Card("Troll")),
        heroes=(WEAKLINGS[0] + " + Sword", WEAKLINGS[1]),
        quick_start=True,
        scene=scene(AT_THE_FOOT, standing(0, life=1)),
    ),
    example(
        "climb",
        "Two turns, one party",
        "P15",
        Step("On Ada's turn, both move.", "roll", (4,), Card("Tremor"), Card("Scale Coat")),
        Step("On Bo's turn, both move again. This one space lets them go back.", "roll", (6,)),
        Step("They go on, and stop at the lair with pips to spare.", "on"),
        heroes=("Troll", "Elf"),
        scene=AT_THE_FOOT,
    ),
    example(
        "slow-climb",
        "House rule: the published pace",
        "P15",
        Step("No die is rolled. The party moves one space.", "advance", Card("Cinder Imp")),
        Step("They kill one Enemy there.", "attack:strength", (4,), (2,), (3,)),
        Step("So the next move is two spaces.", "advance", Card("Tremor"), Card("Garnet Ring")),
        heroes=("Troll", "Elf"),
        pace="published",
        scene=AT_THE_FOOT,
    ),
)
