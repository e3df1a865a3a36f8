"""Why to stay or to go, by the exact odds of the next roll."""

from dragonlib.engine import Adviser, Ask, Option, counted
from dragonlib.engine.formats import decimal

from .odds import roll_value
from .rules import JOIN, LEAVE, ROLL
from .view import View


def explain(view: View, prompt: Ask, option: Option) -> str:
    # Whoever joins antes first, and so rolls for a larger Hoard.
    value = roll_value(view.house, view.squares, view.hoard + (prompt.topic == "bar"))
    worth = f"is worth {decimal(value, 2, signed=True)} coins on average"
    if view.house.purse is not None:
        worth += " to a player who can pay"
    board = counted(view.coins_on_board, "coin")
    if option is ROLL:
        if value < 0:
            return f"This roll {worth}, but you must stay to win what builds up on the board, now {board}."
        return f"With {board} on the board, this roll {worth}."
    if option is LEAVE:
        score = decimal(view.net[prompt.seat], 0, signed=True)
        return f"Leaving keeps your score at {score}, and this roll {worth}."
    if option is JOIN:
        return f"An ante of 1 coin lets you play for the {board} on the board, and your first roll {worth}."
    return f"Watching is free, while a seat costs 1 coin and its first roll {worth}."


ADVISER = Adviser("vesper", explain)
