"""The guided first game. A caption's last sentence says what happens next."""

from dragonlib.engine import Card, Example, Step

from .examples.scenes import FORD, awake, scene, standing

FIRST_GAME = Example.of(
    "first-game",
    "Your first game",
    "P2 P4 P10 P11 P15 P16 P19 P20",
    Step(
        "Welcome! Win the most Talismans. Each lies with a Dragon King, behind a portal. Roll to move.",
        "roll",
        (2,),
    ),
    Step("You rolled 2, and may walk either way. Go to the portal at the Ford.", "clockwise"),
    Step(
        "Varthrax waits at the top of a tower. He is hurt, and has only 2 lives left. Enter the portal.",
        "enter",
    ),
    Step(
        "He is too strong for one hero. You may take a partner, who cannot say no. Take Brannoc.",
        "partner:1",
        Card("Salamander"),
    ),
    Step(
        "An Enemy! Partners add their Strength, and roll a die each. The Enemy rolls one. "
        "The higher total wins. Attack with Strength.",
        "attack:strength",
        (4,),
        (2,),
        (3,),
    ),
    Step(
        "You won! You both climb on your turn, and on your partner's too. Now Brannoc rolls.",
        "roll",
        (3,),
        Card("Forge Hammer"),
        Card("Tremor"),
    ),
    Step(
        "You keep nothing yet. All that you find goes on the King's pile, for later. Roll to climb.",
        "roll",
        (5,),
    ),
    Step(
        "The King! You may fight him with Strength or with Craft. Either way he is 5 ahead, so you need "
        "good dice. Attack with Strength.",
        "attack:strength",
        (5,),
        (4,),
        (2,),
    ),
    Step(
        "A hit! Each win takes one of his lives, and you must strike again. Attack with Strength.",
        "attack:strength",
        (1,),
        (2,),
        (6,),
    ),
    Step(
        "You are losing, and that would cost you each a life. But a fate token rolls your die again. "
        "Spend your fate.",
        "fate",
        (2,),
    ),
    Step(
        "Double 2! A double always wins, so the King is dead. Only one of you gets his Talisman. "
        "Duel Brannoc for it, with Strength.",
        "attack:strength",
        (6,),
        (1,),
        Card("Talisman of Might"),
    ),
    Step(
        "The Talisman is yours! Now you take turns to pick from the pile. Take the Forge Hammer.",
        "take:object:Forge Hammer",
    ),
    Step(
        "That is a whole quest. Share out the rest, then walk the ring and grow stronger. "
        "Two more Kings are asleep."
    ),
    players=("Traveller", "Brannoc"),
    heroes=("Troll", "Elf"),
    scene=scene(awake("Varthrax", FORD, lives=2), standing(0, space=FORD - 2)),
)
