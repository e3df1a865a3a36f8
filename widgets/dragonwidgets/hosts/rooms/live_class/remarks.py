"""Sentences about a class's data. Each is worked out from that data: seven does not always win."""

from collections.abc import Mapping, Sequence

from dragonlib.classroom import WAYS
from dragonlib.classroom.fit import total_variation
from dragonlib.classroom.live.records import TOTALS, Group, Pairs, by_total
from dragonlib.engine import listed
from dragonlib.engine.formats import percent
from dragonlib.engine.language import gettext, ngettext

THROWS = WAYS.total()
THEORY = {total: ways / THROWS for total, ways in WAYS.items()}


def times(count: int) -> str:
    return {1: gettext("once"), 2: gettext("twice")}.get(count) or ngettext("{n} time", "{n} times", count)


def leaders(amounts: Mapping[int, float]) -> list[int]:
    most = max(amounts.values())
    return [total for total, amount in amounts.items() if amount > most - 1e-9]


def commonest(pool: Pairs) -> str:
    counts = by_total(pool)
    top = leaders(counts)
    most = counts[top[0]]
    if len(top) == 1:
        return gettext(
            "{total} has come most: {times}, or {share}.",
            total=top[0],
            times=times(most),
            share=percent(most / pool.total()),
        )
    return gettext("{totals} share the lead: each has come {times}.", totals=listed(top), times=times(most))


def eleven_or_twelve(pool: Pairs) -> str:
    counts = by_total(pool)
    return gettext(
        "11 has come {elevens}, and 12 has come {twelves}.",
        elevens=times(counts[11]),
        twelves=times(counts[12]),
    )


def agreement(groups: Sequence[Group]) -> str | None:
    tops = [leaders(by_total(group.pairs)) for group in groups if group.pairs]
    if len(tops) < 2:
        return None
    seen = sorted({total for top in tops for total in top})
    if len(seen) == 1:
        return gettext("{total} leads in every group.", total=seen[0])
    return gettext("From group to group, the lead goes to {totals}.", totals=listed(seen, "or"))


def predicted(shares: Mapping[int, float]) -> str:
    top = leaders(shares)
    if len(top) == len(TOTALS):
        return gettext("The class expects every total to come equally often.")
    return gettext("The class expects {totals} to come most.", totals=listed(top))


def against_theory(pool: Pairs, groups: Sequence[Group]) -> str:
    gaps = [total_variation(by_total(group.pairs)) for group in groups if group.pairs]
    pooled = percent(total_variation(by_total(pool)), 0)
    if len(gaps) < 2:
        return gettext("To match the theory, {pooled} of the pooled rolls would have to move.", pooled=pooled)
    return gettext(
        "To match the theory, {pooled} of the pooled rolls would have to move; in the average group, {each}.",
        pooled=pooled,
        each=percent(sum(gaps) / len(gaps), 0),
    )
