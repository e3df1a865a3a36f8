"""Choosing among a workbook's sheets, and putting their rolls together."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ..tally import MAX_NAME, Tally
from .reading import UNNAMED, Reading


def choose(readings: Sequence[Reading]) -> tuple[list[Reading], str]:
    """The sheets to count, and any doubt about counting them together."""
    chosen = [reading for reading in readings if reading.tally.rolls or reading.problems]
    if not chosen:
        return [max(readings, key=lambda reading: len(reading.plan.sheet.rows))], ""
    main = max(chosen, key=lambda reading: (not reading.doubt, reading.tally.rolls))
    # A cover sheet's "Year, 7" is not a roll.
    chosen = [r for r in chosen if r is main or r.tally.rolls > 3 or r.plan.roles == main.plan.roles]
    # Of two sheets with the same counts, the one that says more about dice and groups is kept.
    for reading in sorted(chosen, key=lambda r: (bool(r.tally.pairs), len(r.tally.groups)), reverse=True)[
        ::-1
    ]:
        others = [other for other in chosen if other is not reading]
        if others and _repeats(reading, others):
            chosen = others
    for reading in chosen:
        if reading.plan.layout != chosen[0].plan.layout:
            names = f"“{chosen[0].plan.sheet.name}” and “{reading.plan.sheet.name}”"
            return chosen, f"the sheets {names} are laid out differently, so one may only sum up the other"
    return chosen, ""


def _repeats(reading: Reading, others: Sequence[Reading]) -> bool:
    """Whether a sheet only counts again what another holds, or what all the others do."""
    return reading.tally.counts in [together(others).counts, *(other.tally.counts for other in others)]


def together(readings: Sequence[Reading]) -> Tally:
    """All the sheets' groups. A sheet lends its name where a group has none, or shares one."""
    uses = Counter(group.name for reading in readings for group in reading.tally.groups)
    groups = []
    for reading in readings:
        sheet = reading.plan.sheet.name
        for group in reading.tally.groups:
            if len(readings) > 1 and (group.name == UNNAMED or uses[group.name] > 1):
                name = sheet if group.name == UNNAMED else f"{sheet}: {group.name}"
                group = replace(group, name=name[:MAX_NAME])
            groups.append(group)
    return Tally(tuple(groups))
