"""A worked example for each rule."""

from dragonlib.engine import Example, Step

ADA_STARTS = ((1, 2), (4, 4), (3, 6))
"""Opening rolls that give Ada the dice."""


def rolls(*throws: tuple[int, int]) -> list[str | tuple[int, ...]]:
    """The script of one turn for each throw."""
    return [answer for dice in throws for answer in ("roll", dice)]


EXAMPLES = (
    Example.of(
        "ante",
        "Three friends sit down",
        "T1",
        Step("The table agrees on silver, and everyone puts one coin on 7."),
        Step("That is the whole set-up. The dice now settle who starts.", *ADA_STARTS),
        coin="silver",
    ),
    Example.of(
        "first",
        "A tie for lowest",
        "T2",
        Step("Everyone rolls once. Ada is first to try.", (2, 3)),
        Step("Bo rolls a 12, but opening rolls move no coins.", (6, 6)),
        Step("Cy ties with Ada for lowest.", (4, 1)),
        Step("Only those two roll again. Cy is lower, and starts.", (5, 4), (2, 4)),
    ),
    Example.of(
        "squares",
        "Put one down, pick one up",
        "T4",
        Step("The squares start empty, and Ada has the dice.", *ADA_STARTS),
        Step("Square 8 is empty, so Ada pays a coin onto it.", *rolls((5, 3))),
        Step("Square 5 is empty too, so Bo pays.", *rolls((1, 4))),
        Step("Cy rolls 8, finds Ada's coin there, and keeps it.", *rolls((2, 6))),
    ),
    Example.of(
        "four",
        "A quiet roll",
        "T5",
        Step("Ada has paid onto 9, and Bo has the dice.", *ADA_STARTS, *rolls((4, 5))),
        Step("Bo rolls 4. He neither pays nor takes, and the dice move on.", *rolls((1, 3))),
    ),
    Example.of(
        "hoard",
        "The Hoard only grows",
        "T6",
        Step("The antes have started the Hoard.", *ADA_STARTS),
        Step("Ada rolls 7, and adds a coin.", *rolls((3, 4))),
        Step("So does Bo. A 7 always costs a coin, however many lie there.", *rolls((6, 1))),
    ),
    Example.of(
        "thief",
        "Light fingers",
        "T3",
        Step("One lap has left coins on 6, 9 and 10.", *ADA_STARTS, *rolls((2, 4), (6, 3), (5, 5))),
        Step("Ada rolls double one. She empties the squares, but not the Hoard.", *rolls((1, 1))),
    ),
    Example.of(
        "dragon",
        "The Dragon wakes",
        "T7",
        Step("There are coins on 5 and 8, and a fair Hoard.", *ADA_STARTS, *rolls((2, 3), (4, 4), (5, 2))),
        Step("Ada rolls double six, and takes every coin.", *rolls((6, 6))),
        Step("Play goes on from a bare board, with no new ante.", *rolls((3, 3))),
    ),
    Example.of(
        "ante-again",
        "House rule: a fresh Hoard",
        "T7",
        Step("This table has agreed to ante again after a Dragon.", *ADA_STARTS, *rolls((3, 4))),
        Step("Bo takes everything, and then all three pay in.", *rolls((6, 6))),
        ante_again=True,
    ),
    Example.of(
        "come-and-go",
        "Di joins, Bo leaves",
        "T8",
        Step("Di watches from the bar while Ada and Bo roll.", *ADA_STARTS, *rolls((3, 4), (4, 5))),
        Step("Between two rolls Di sits down, and antes like everyone else.", "join:3"),
        Step("Bo has had enough. His coin stays on 9.", "leave:1"),
        Step("Cy rolls, then Di, who finds Bo's coin.", *rolls((2, 2), (6, 3))),
        players=("Ada", "Bo", "Cy", "Di"),
        latecomers=1,
    ),
    Example.of(
        "end",
        "Calling it a night",
        "T9",
        Step("A lap has been played.", *ADA_STARTS, *rolls((3, 3), (6, 6), (5, 4))),
        Step("The table agrees to stop. The coin on 9 belongs to nobody.", "stop"),
    ),
    Example.of(
        "no-one",
        "The lowest roll and the highest",
        "T10",
        Step("The board has no square 1. Watch why.", *ADA_STARTS),
        Step("Each die shows at least one pip, so the least that two can total is 2.", *rolls((1, 1))),
        Step("A single 1 is only half a roll: add the other die.", *rolls((1, 5))),
        Step("And the most that two can total is 12.", *rolls((6, 6))),
    ),
    Example.of(
        "broke",
        "An empty purse",
        "T11",
        Step("Each purse held two coins, and the ante took one.", *ADA_STARTS),
        Step("Ada pays her last coin. She is still in: she owes nothing yet.", *rolls((3, 3))),
        Step("Bo and Cy both roll 4.", *rolls((2, 2), (3, 1))),
        Step("Ada owes the Hoard a coin, and has none. She is out.", *rolls((2, 5))),
        purse=2,
    ),
)
