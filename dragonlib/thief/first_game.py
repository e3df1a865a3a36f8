"""The guided first game. A caption's last sentence says what happens next."""

from dragonlib.engine import Example, Step

from .examples import ADA_STARTS, rolls

FIRST_GAME = Example.of(
    "first-game",
    "Your first game",
    "T1 T3 T4 T5 T6 T7",
    Step("Everyone puts a coin on 7, and the lowest roll starts.", *ADA_STARTS),
    Step(
        "Welcome! Try to win more coins than you pay. Everyone has put one coin on 7, and you go first. "
        "Roll the dice.",
        *rolls((5, 3)),
    ),
    Step("You rolled 8. Square 8 was empty, so you paid a coin onto it. Now Marta rolls.", *rolls((1, 4))),
    Step("Square 5 was empty too, so Marta paid. Now Pip rolls.", *rolls((4, 5))),
    Step("Pip paid onto 9. Three squares now hold a coin. Roll, and try to hit one.", *rolls((2, 3))),
    Step("A 5! When your square holds a coin, you take it. Now Marta rolls.", *rolls((3, 4))),
    Step(
        "Square 7 is the Hoard. A 7 always costs a coin, so the Hoard keeps growing. Now Pip rolls.",
        *rolls((1, 3)),
    ),
    Step("On a 4, nothing happens. Pip pays nothing and takes nothing. Roll again.", *rolls((1, 1))),
    Step(
        "A 2 is the Thief! You take the coins from every square, but not the Hoard. Now the others roll.",
        *rolls((6, 1), (6, 4)),
    ),
    Step("Look at that Hoard. Only one roll can win it. Roll the dice.", *rolls((6, 6))),
    Step(
        "A 12 is the Dragon: you take everything! Those are all the rules. We chose those dice for you. "
        "From here it is luck, until lap 8 ends the game."
    ),
    players=("Traveller", "Marta", "Pip"),
    laps=8,
)
