"""What `dragonlib.play_out` tells of each seat in a finished game."""

from .table import Table


def figures(table: Table, seat: int) -> dict[str, object]:
    did = table.count_events(seat)
    return {
        "went_first": bool(did["first"]),
        "rolls": did["roll"],
        "thieves": did["thief"],
        "dragons": did["dragon"],
        "went_broke": bool(did["broke"]),
    }
