"""What `dragonlib.play_out` tells of each seat in a finished game."""

from .table import Table


def figures(table: Table, seat: int) -> dict[str, object]:
    did, hero = table.count_events(seat), table.heroes[seat]
    _, cones, gold = hero.standing
    quests = sum(event.kind == "arrive" and seat in event.facts["seats"] for event in table.events)
    return {
        "hero": hero.role.name,
        "cones": cones,
        "gold": gold,
        "quests": quests,
        "kings_slain": did["slain"],
        "deaths": did["death"],
    }
