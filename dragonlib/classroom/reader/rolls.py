"""Recognising rolls listed one by one. A column that might hold rolls too, and is left over, is a doubt."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, pairwise, takewhile
from statistics import fmean, pvariance
from typing import TypeAlias

from dragonlib.engine import listed

from ..tally import FACES, PAIRS, TOTALS
from .cells import items, pairs
from .columns import Column, group_role
from .layout import Role
from .words import COUNT, FACE, SUM, alike, names_a_summary, names_theory, says, shared

_TOGETHER = {10 * red + white for red, white in PAIRS}

Found: TypeAlias = tuple[dict[Column, Role], str]
"""The columns that hold rolls, and any doubt about them."""


def one_by_one(columns: Sequence[Column]) -> tuple[dict[int, Role], str]:
    """The role of each column that has one, and any doubt."""
    for at, column in enumerate(columns):  # a table of 2 to 12 beside the rolls only counts them again
        if column.values in (list(TOTALS), list(range(1, 13))) and len(column.cells) > 14:
            beside = list(takewhile(lambda other: len(other.filled) < 15, columns[at:]))
            columns = [other for other in columns if other not in beside or len(beside) == 1]
    labels = [c for c in columns if c.names_groups and not (c.holds_pairs or c.kin(columns))]
    data = [c for c in columns if c not in labels or (c is columns[-1] and (c.is_totals or len(columns) < 3))]
    found = _dice_with_totals(data) or _every_pair(data) or _dice(data) or _in_one_cell(data)
    held, doubt = found or _totals(data)
    if not held:
        return {}, doubt
    rest = [column for column in columns if column not in held and column not in _remarks(columns)]
    first, last = min(c.index for c in held), max(c.index for c in held)
    wide = Role.LIST in held.values() or len(held) > 3 or any(len(pairs(c.filled[0])) > 1 for c in held)
    group = group_role(rest, first, a_row_each=wide)
    if not doubt and Role.COUNT not in held.values() and {Role.DIE, Role.PAIR} & set(held.values()):
        doubt = _add_weights(held, rest, [column for column in rest if column.index in group])
    for column in rest:
        if column.index == last + 1 and not column.heading and 0 < len(column.values) < len(column.cells) / 2:
            doubt = doubt or f"some rows have an extra number, {column.values[0]} for one, in {column}"
    return {column.index: role for column, role in held.items()} | group, doubt


def _dice_with_totals(columns: Sequence[Column]) -> Found | None:
    """Two columns that add up to a third: the surest sign of all."""
    small = [column for column in columns if column.share(FACES) >= 0.6]
    held: dict[Column, Role] = {}
    many_rows = 0 < len(small) <= 12 and len(small[0].cells) > 7
    for red, white in combinations(small, 2) if many_rows else pairwise(small):
        for total in columns[max(0, columns.index(red) - 11) : columns.index(red) + 12]:
            if held.keys().isdisjoint((red, white, total)) and total.adds(red, white):
                held |= {red: Role.DIE, white: Role.DIE, total: Role.TOTAL}
    rest = [column for column in columns if column not in held and column.is_random]
    if not held or (len(columns[0].cells) < 5 and sum(column.is_totals for column in rest) > 1):
        return None  # in a few long rows of totals, a sum is luck
    if len(columns[0].cells) == 1 and not any(column.heading for column in held):
        return held, "these three numbers may be one roll and its total, or three totals"
    dice = [column for column in held if held[column] is Role.DIE]
    if len(dice[0].values) > 15 and {value for die in dice for value in die.values} == {1, 2, 3, 4}:
        return held, "no die ever shows 5 or 6, which looks like smaller dice"
    further = [c for c in rest if c.is_die and c.kin(dice) and c.kin(list(held)) == c.kin(dice)]
    return held, f"{further[0]} looks like a further die" if further else ""


def _every_pair(columns: Sequence[Column]) -> Found | None:
    """Two columns that list each pair of dice once, beside a single column of counts."""
    whole = [c for c in columns if c.is_whole and not names_theory(c.heading) and c not in _remarks(columns)]
    if len(whole) != 3 or any(set(column.values) != set(FACES) for column in whole[:2]):
        return None
    red, white, counts = whole
    distinct = 14 < len(red.cells) == len(set(zip(red.cells, white.cells, strict=True)))
    if not distinct or counts.is_index or (red.is_random and white.is_random):
        return None
    sure = says(counts.heading, COUNT) or (counts.share(TOTALS) < 1 and _like_counts(counts, red, white))
    doubt = "" if sure else f"{counts} may count each pair of dice, or hold something else"
    return {red: Role.DIE, white: Role.DIE, counts: Role.COUNT}, doubt


def _like_counts(column: Column, *dice: Column) -> bool:
    """Not a few stray notes, nor wildly uneven, nor the same for 3+4 as for 4+3, as a score would be."""
    counts = [value or 0 for value in column.by_row]
    keys = [frozenset(cells) for cells in zip(*(die.cells for die in dice), strict=True)]
    by_rule = max(counts) > 1 and len(set(zip(keys, counts, strict=True))) == len(set(keys)) < len(keys)
    even = pvariance(counts) < 3 * fmean(counts) + fmean(counts) ** 2 / 8
    return even and not by_rule and bool(column.heading or 2 * len(column.filled) > len(counts))


def _dice(columns: Sequence[Column]) -> Found | None:
    longest = max((len(column.filled) for column in columns), default=0)
    whole = [c for c in columns if c.is_whole and (c.heading or 2 * len(c.filled) >= longest)]
    dice = [column for column in whole if column.is_random and column.is_die]
    ordered = [column for column in whole if not column.is_random and column.share(FACES) > 0.9]
    if len(dice) == 1:  # a list sorted by its first die
        dice += [column for column in ordered if column.kin(dice) and not column.is_index]
    elif len(ordered) == 2 and all(c in ordered or c.share(range(1, 13)) < 0.6 for c in columns):
        dice = [column for column in ordered if len(set(column.values)) < len(column.values)]
    totals = [c for c in whole if c not in dice and c.is_totals]
    low_totals = len(totals) > 1 and all(column.could_be_totals for column in dice)
    if len(dice) < 2 or low_totals or (len(dice) > 2 and any(column.holds_pairs for column in columns)):
        return None
    dice.sort(key=lambda column: column.index)
    doubt = ""
    if len(dice) == 3 and len(twins := [die for die in dice if die.kin(dice)]) == 2:
        dice = twins
    elif len(dice) > 2:  # only headings can show a pair for each group
        reds, whites = [die.heading for die in dice[::2]], [die.heading for die in dice[1::2]]
        owned = len(set(map(shared, reds, whites))) == len(reds) or len({*reds}) == len({*whites}) == 1
        if not (owned and len(reds) == len(whites) and reds != whites and all(reds + whites)):
            names = listed([die.name for die in dice[:6]])
            dice, doubt = dice[-2:], f"{names} each look like one die, and a roll has just two"
    elif totals:
        doubt = f"{dice[0]} and {dice[1]} look like dice, but do not add up to {totals[0]}"
    elif any(names_theory(die.heading) or (says(die.heading, COUNT) and longest < 13) for die in dice):
        doubt = f"one of {dice[0]} and {dice[1]} may be a prediction, or how often the other came"
    elif longest < 3 and not dice[0].heading and all(1 not in die.values for die in dice):
        doubt = "these few numbers may be single dice or totals"
    return dict.fromkeys(dice, Role.DIE), doubt


def _in_one_cell(columns: Sequence[Column]) -> Found | None:
    """Both dice in a cell, like 3+4, or a whole list of totals, as a form's free answer gives."""
    if both := [column for column in columns if column.holds_pairs]:
        totals = [column for column in columns if any(map(column.adds, both))]
        odd = [c for c in columns if c not in totals and c.is_totals and len(c.cells) < 15]
        doubt = f"{both[0]} looks like two dice, but they do not add up to {odd[0]}" if odd else ""
        return dict.fromkeys(both, Role.PAIR) | dict.fromkeys(totals, Role.TOTAL), doubt
    for column in columns:
        entries = replace(column, cells=items(" ".join(column.filled)))
        if column.mostly(len(items(cell)) > 2 for cell in column.filled) and entries.share(TOTALS) > 0.6:
            return {column: Role.LIST}, _doubt_about_totals(entries)
    return None


def _remarks(columns: Sequence[Column]) -> list[Column]:
    """A few figures with labels to their left, beside a long list."""
    half = max(len(column.filled) for column in columns) / 2
    return [b for a, b in pairwise(columns) if a.is_text and max(len(a.filled), len(b.filled)) < half]


def _totals(columns: Sequence[Column]) -> Found:
    whole = [column for column in columns if column.is_whole]
    if not whole:
        return {}, "no column holds whole numbers, or pairs like 3+4"
    random = [column for column in whole if column.is_random and column not in _remarks(columns)]
    copies = [b for a, b in combinations(random, 2) if a.by_row[4:] and a.cells == b.cells and not b.kin([a])]
    summaries = [c for c in random if len(random) > 2 and names_a_summary(c.heading) and not c.kin(random)]
    rivals = [c for c in random if c not in copies + summaries and not names_theory(c.heading)] or random
    totals = [column for column in rivals if column.could_be_totals]
    if all(column.is_die for column in totals):
        # Sorted, made up, or very loaded: good enough when nothing else could be the rolls.
        regular = [c for c in whole if not c.is_random and c.share(TOTALS) == 1 and max(c.values) > 6]
        regular = [column for column in regular if not column.is_index or len(regular) == 1]
        totals = regular if len(regular) == 1 and not (totals and regular[0].is_index) else totals
    if not totals:
        return _nothing_fits(random or whole)
    # A column of the same series is rolls too, so that its odd values are reported and not passed over.
    bare = len(totals) > 2 and not any(column.heading for column in whole)
    like = [c for c in whole if c.kin(totals) > (c.is_index or c.share(TOTALS) <= 0.3)]
    totals = [c for c in whole if c in totals or c in like or (bare and c.index > totals[0].index)]
    pooled = replace(totals[0], cells=[cell for column in totals for cell in column.cells])
    doubt = _doubt_about_totals(pooled) or _second_reading(totals, rivals, columns)
    return dict.fromkeys(totals, Role.TOTAL), doubt


def _nothing_fits(columns: Sequence[Column]) -> Found:
    column = max(reversed(columns), key=lambda column: (not column.is_index, column.share(range(1, 21))))
    if column.is_index:
        return {}, f"{column} only numbers the rows"
    if both := [c for c in columns if c.is_random and c.mostly(value in _TOGETHER for value in c.values)]:
        values = [value for each in both for value in each.values]
        sure = len(values) > 7 and set(values) <= _TOGETHER and len({value // 10 for value in values}) > 3
        doubt = f"{both[0]} may hold two dice written together, as 34 for 3 and 4"
        return dict.fromkeys(both, Role.PAIR), "" if sure else doubt
    doubt = _doubt_about_totals(column) or f"{column} is unlike two dice"
    return {column: Role.TOTAL} if column.share(TOTALS) > 0.3 else {}, doubt


def _doubt_about_totals(column: Column) -> str:
    values, low, high = column.values, min(column.values), max(column.values)
    if high <= 6 or (column.is_die and 1 in values):
        few = low > 1 and len(values) < 8 and says(column.heading, SUM)
        return "" if few else f"{column} holds {low} to {min(high, 6)}, which looks like one die"
    if sum(value not in TOTALS for value in values) > max(2, len(values) / 15):
        return f"{column} runs from {low} to {high}, like other dice: two dice make 2 to 12"
    unlike = not column.could_be_totals and column.share(TOTALS) >= 0.6
    return f"{column} runs from {low} to {high}, but is very unlike the totals of two dice" if unlike else ""


def _second_reading(totals: Sequence[Column], rivals: Sequence[Column], columns: Sequence[Column]) -> str:
    """Another way to read these columns, if one survives."""
    first, log = totals[0], any(column.is_when for column in columns)
    counts, sums = says(first.heading, COUNT), says(first.heading, SUM)
    if (index := next((c for c in columns if c.is_index and len(c.values) <= 20), None)) and not log:
        faces = says(index.heading, FACE) or (index.values == list(FACES) and not sums)
        if counts or faces or 1 < index.values[0] < 5:
            return f"{first} may hold rolls, or how often each number in {index} came on other dice"
    for rival in (column for column in rivals if column not in totals):
        label = rival.share(range(7)) == 1 and len(rival.values) > 7 and len(totals) == 1
        if (rival.share(range(1, 13)) > 0.5 and not label) or first.index < rival.index < totals[-1].index:
            return f"{first} looks like totals, but {rival} may be rolls too"
    if len(totals) == 1 and counts and not sums:
        return f"{first} may hold totals, or counts of something else"
    odd = [column for column in totals if not alike(column.heading, first.heading)]
    worded = sum(says(column.heading, SUM | COUNT) for column in totals)
    described = log or any(column.is_text and column.heading for column in columns)
    if odd and (described or 0 < worded < len(totals)):
        return f"{first} and {odd[0]} both look like totals, and may not both be rolls"
    return ""


def _add_weights(held: dict[Column, Role], rest: Sequence[Column], group: Sequence[Column]) -> str:
    """If no pair of dice is listed twice, a further column of numbers says how often each came."""
    rows = list(zip(*(column.cells for column in [*group, *held]), strict=True))
    spare = [c for c in rest if c.is_whole and not (c in group or c.is_index or names_theory(c.heading))]
    named = [column for column in spare if says(column.heading, COUNT)]
    counts = named or [column for column in spare if max(column.values) > 1]
    each = len(rows) / (len(set(group[0].cells)) if group else 1)
    sure = named or each > 20 or (len(rows) > 6 and rows == sorted(rows))
    if not counts or len(set(rows)) < len(rows) or not (sure or each > 14):
        return ""
    sure = named or (sure and _like_counts(counts[0], *held))
    held |= dict.fromkeys(counts, Role.COUNT)
    return "" if sure and len(counts) == 1 else f"{counts[0]} may say how often each pair of dice came"
