"""What `dragonlib.play_out` tells of each seat in a finished game."""

from .table import Table


def figures(table: Table, seat: int) -> dict[str, object]:
    did = table.count_events(seat)
    return {
        "claims": did["claim"],
        "caught": did["false"],
        "challenges": did["challenge"],
        "raises": did["raise"],
        "packs": len(table.reveals),
    }
