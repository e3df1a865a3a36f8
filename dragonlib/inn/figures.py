"""What `dragonlib.play_out` tells of each seat in a finished game."""

from .table import Table


def figures(table: Table, seat: int) -> dict[str, object]:
    did, player = table.count_events(seat), table.players[seat]
    return {
        "character": player.character.name,
        "turns": did["turn"],
        "cards_played": did["play"],
        "drinks": did["drink"],
        "fortitude": player.fortitude,
        "alcohol": player.alcohol,
        "gold": player.gold,
    }
