"""Sentences about a class's data. Each is worked out from that data: seven does not always win."""

from collections.abc import Mapping, Sequence

from dragonlib.classroom import WAYS
from dragonlib.classroom.fit import total_variation
from dragonlib.classroom.live.records import TOTALS, Group, Pairs, by_total
from dragonlib.engine import listed
from dragonlib.engine.formats import percent

THROWS = WAYS.total()
THEORY = {total: ways / THROWS for total, ways in WAYS.items()}


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count:,} times")


def leaders(amounts: Mapping[int, float]) -> list[int]:
    most = max(amounts.values())
    return [total for total, amount in amounts.items() if amount > most - 1e-9]


def commonest(pool: Pairs) -> str:
    counts = by_total(pool)
    top = leaders(counts)
    most = counts[top[0]]
    if len(top) == 1:
        return f"{top[0]} has come most: {times(most)}, or {percent(most / pool.total())}."
    return f"{listed(top)} share the lead: each has come {times(most)}."


def eleven_or_twelve(pool: Pairs) -> str:
    counts = by_total(pool)
    return f"11 has come {times(counts[11])}, and 12 has come {times(counts[12])}."


def agreement(groups: Sequence[Group]) -> str | None:
    tops = [leaders(by_total(group.pairs)) for group in groups if group.pairs]
    if len(tops) < 2:
        return None
    seen = sorted({total for top in tops for total in top})
    if len(seen) == 1:
        return f"{seen[0]} leads in every group."
    return f"From group to group, the lead goes to {listed(seen, 'or')}."


def predicted(shares: Mapping[int, float]) -> str:
    top = leaders(shares)
    if len(top) == len(TOTALS):
        return "The class expects every total to come equally often."
    return f"The class expects {listed(top)} to come most."


def against_theory(pool: Pairs, groups: Sequence[Group]) -> str:
    gaps = [total_variation(by_total(group.pairs)) for group in groups if group.pairs]
    gap = total_variation(by_total(pool))
    start = f"To match the theory, {percent(gap, 0)} of the pooled rolls would have to move"
    if len(gaps) < 2:
        return f"{start}."
    return f"{start}; in the average group, {percent(sum(gaps) / len(gaps), 0)}."
