"""Why a choice is not on offer, by the rule that forbids it."""

from dragonlib.engine import Ask

from .table import Table


def refusal(table: Table, prompt: Ask, choice: str) -> str | None:
    if choice == "roll":
        return f"{table.names[prompt.seat]} is not at the table, and must join before rolling (T8)."
    if choice == "stop":
        return "This table agreed on another way to end (T9). A player may still leave."
    return None
