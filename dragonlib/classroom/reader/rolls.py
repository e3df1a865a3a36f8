"""Recognising rolls listed one by one: two dice, their total, or both."""

from collections.abc import Sequence
from itertools import combinations, pairwise, takewhile
from typing import TypeAlias

from dragonlib.engine import listed

from ..tally import FACES, TOTALS
from .cells import pairs
from .columns import Column, group_column
from .plan import Holds, Plan, Role
from .sheet import Sheet
from .words import COUNT, FACE, SUM, alike, names_a_summary, names_theory, says

Found: TypeAlias = tuple[dict[Column, Holds], str]
"""The columns that hold rolls, and any doubt about them."""


def one_by_one(sheet: Sheet, start: int, columns: Sequence[Column]) -> Plan:
    columns = _without_side_table(columns)
    present = [column for column in columns if column.filled]
    data = [column for column in present if not _labels_groups(column, present)]
    tries = (attempt(data) for attempt in (_dice_with_totals, _every_pair, _dice, _pairs, _lists))
    held, doubt = next(filter(None, tries), None) or _totals(data)
    rest = [column for column in present if column not in held]
    if held:
        if group := group_column(rest, min(column.index for column in held), a_row_each=_is_wide(held)):
            held[group] = Holds.GROUP
            rest.remove(group)
        doubt = doubt or _add_weights(held, rest) or _strays(held, rest)
    roles: dict[int, Role] = {column.index: role for column, role in held.items()}
    return Plan.of(sheet, start, roles, doubt)


def _labels_groups(column: Column, columns: Sequence[Column]) -> bool:
    """Headed "Group" or "Team", unlike "Red team" beside "Blue team"."""
    series = any(other is not column and alike(other.heading, column.heading) for other in columns)
    return column.names_groups and not series and column is not columns[-1] and not column.holds_pairs


def _is_wide(held: dict[Column, Holds]) -> bool:
    """Whether each row holds many rolls, and so is likely to be a group's."""
    return Holds.LIST in held.values() or len(held) > 3 or any(len(pairs(c.filled[0])) > 1 for c in held)


def _without_side_table(columns: Sequence[Column]) -> list[Column]:
    """Leave out a table of 2 to 12 beside the rolls, which only counts them again."""
    for column in columns:
        if column.values in (list(TOTALS), list(range(1, 13))) and len(column.cells) > 14:
            beside = set(takewhile(lambda c: 0 < len(c.filled) < 15, columns[column.index :]))
            if len(beside) > 1:
                return [other for other in columns if other not in beside]
    return list(columns)


def _agreement(sums: Sequence[int | None], total: Column) -> float:
    both = [(a, b) for a, b in zip(sums, total.by_row, strict=True) if a is not None and b is not None]
    return sum(a == b for a, b in both) / max(len(both), min(3, len(sums)), 1)


def _sums(red: Column, white: Column) -> list[int | None]:
    return [None if a is None or b is None else a + b for a, b in zip(red.by_row, white.by_row, strict=True)]


def _dice_with_totals(columns: Sequence[Column]) -> Found | None:
    """Two columns that add up to a third: the surest sign of all."""
    small = [column for column in columns if column.share(FACES) >= 0.6]
    totals = [column for column in columns if column.is_whole and column.share(TOTALS) >= 0.5]
    few = not small or len(small[0].cells) < 8 or len(small) > 12
    held: dict[Column, Holds] = {}
    for red, white in pairwise(small) if few else combinations(small, 2):
        sums = _sums(red, white)
        near = [total for total in totals if total not in (red, white) and abs(total.index - red.index) < 12]
        for total in near:
            if held.keys().isdisjoint((red, white, total)) and _agreement(sums, total) > 0.65:
                held |= {red: Holds.DIE, white: Holds.DIE, total: Holds.TOTAL}
    if not held:
        return None
    rest = [column for column in columns if column not in held and column.is_random]
    rows = len(columns[0].cells)
    if rows < 5 and sum(column.could_be_totals for column in rest) > 1:
        return None  # luck, in a few long rows of totals
    if rows == 1 and not any(column.heading for column in held):
        return held, "these three numbers may be one roll and its total, or three totals"
    faces = [value for column, role in held.items() if role is Holds.DIE for value in column.values]
    if len(faces) > 30 and set(faces) == {1, 2, 3, 4}:
        return held, "no die ever shows 5 or 6, which looks like smaller dice"
    kin = [
        column for column in rest if any(column.heading and alike(column.heading, c.heading) for c in held)
    ]
    if (
        kin
        and kin[0].is_die
        and not any(alike(kin[0].heading, c.heading) for c in held if c.share(FACES) < 1)
    ):
        return held, f"{kin[0]} looks like a further die"
    return held, ""


def _every_pair(columns: Sequence[Column]) -> Found | None:
    """Two columns that list each pair of dice once, beside a single column of counts."""
    whole = [column for column in columns if column.is_whole and not names_theory(column.heading)]
    if len(whole) != 3 or any(set(column.values) != set(FACES) for column in whole[:2]):
        return None
    red, white, counts = whole
    if not 14 < len(red.cells) == len(set(zip(red.cells, white.cells, strict=True))) or counts.is_index:
        return None
    if red.is_random and white.is_random:
        return None
    unsure = counts.share(TOTALS) == 1 and not says(counts.heading, COUNT)
    doubt = f"{counts} may count each pair of dice, or hold six groups' totals" if unsure else ""
    return {red: Holds.DIE, white: Holds.DIE, counts: Holds.COUNT}, doubt


def _dice(columns: Sequence[Column]) -> Found | None:
    random = [column for column in columns if column.is_random]
    dice = [column for column in random if column.is_die and not _is_sparse(column, columns)]
    ordered = [column for column in columns if column not in random and column.share(FACES) > 0.9]
    if len(dice) == 1:  # a list sorted by its first die
        dice += [c for c in ordered if c.heading and alike(c.heading, dice[0].heading) and not c.is_index]
    elif len(ordered) == 2 and all(c in ordered or c.share(range(1, 13)) < 0.6 for c in columns):
        dice = [column for column in ordered if len(set(column.values)) < len(column.values)]
    if len(dice) < 2 or any(column.holds_pairs and len(dice) > 2 for column in columns):
        return None
    dice.sort(key=lambda column: column.index)
    totals = [c for c in random if c not in dice and c.could_be_totals and not _is_sparse(c, columns)]
    if len(totals) > 1 and all(column.could_be_totals for column in dice):
        return None  # short columns of totals, two of which stayed low
    doubt = ""
    if len(dice) > 2:
        dice, doubt = _choose_dice(dice)
    elif totals:
        doubt = f"{dice[0]} and {dice[1]} look like dice, but do not add up to {totals[0]}"
    elif any(says(column.heading, COUNT) for column in dice) and len(dice[0].cells) < 13:
        doubt = f"{dice[1]} may be a second die, or how often the number beside it came"
    elif any(names_theory(column.heading) for column in dice):
        doubt = f"one of {dice[0]} and {dice[1]} may be a prediction and not a die"
    elif all(1 not in column.values for column in dice) and len(dice[0].cells) < 3 and not dice[0].heading:
        doubt = "these few numbers may be single dice or totals"
    return dict.fromkeys(dice, Holds.DIE), doubt


def _is_sparse(column: Column, columns: Sequence[Column]) -> bool:
    return not column.heading and 2 * len(column.filled) < max(len(other.filled) for other in columns)


def _choose_dice(dice: list[Column]) -> tuple[list[Column], str]:
    """Of more than two columns like dice, the headings may show one pair, or a pair for each group."""
    headings = [column.heading for column in dice]
    twins = [(a, b) for a, b in combinations(dice[:20], 2) if a.heading and alike(a.heading, b.heading)]
    if len(twins) == 1 and len(dice) == 3:
        return list(twins[0]), ""
    if len(dice) % 2 == 0 and all(headings):
        reds, whites = headings[::2], headings[1::2]
        owners = [_shared(red, white) for red, white in zip(reds, whites, strict=True)]
        if len(set(owners)) == len(owners) or (len(set(reds)) == len(set(whites)) == 1 and reds != whites):
            return dice, ""
    names = listed([column.name for column in dice[:6]])
    return dice[-2:], f"{names} each look like one die, and a roll has just two"


def _shared(one: str, other: str) -> str:
    return " ".join(word for word in one.split() if word in other.split())


def _pairs(columns: Sequence[Column]) -> Found | None:
    """Both dice in one cell, like 3+4."""
    held = {column: Holds.PAIR for column in columns if column.holds_pairs}
    if not held:
        return None
    doubt = ""
    for total in columns:
        if total.is_whole and any(
            _agreement([sum(x[0][0]) if (x := pairs(cell)) else None for cell in column.cells], total) > 0.65
            for column in held
            if held[column] is Holds.PAIR
        ):
            held[total] = Holds.TOTAL
        elif total.is_random and total.could_be_totals and len(total.cells) < 15:
            doubt = f"{next(iter(held))} looks like two dice, but they do not add up to {total}"
    return held, doubt


def _lists(columns: Sequence[Column]) -> Found | None:
    """A whole list of totals in each cell, as a form's free answer gives."""
    for column in columns:
        if column.listed and column.listed.is_whole and column.listed.share(TOTALS) > 0.6:
            return {column: Holds.LIST}, _doubt_about_totals(column.listed)
    return None


def _totals(columns: Sequence[Column]) -> Found:
    whole = [column for column in columns if column.is_whole]
    longest = max((len(column.filled) for column in whole), default=0)
    candidates = [column for column in whole if column.is_random and not _is_aside(column, columns, longest)]
    totals = [column for column in candidates if column.could_be_totals]
    if len(totals) > 1:
        totals = [column for column in totals if not names_theory(column.heading)] or totals
        totals = [c for c in totals if not _repeats(c, totals) and not _is_row_summary(c, totals)]
    if not totals or all(column.is_die for column in totals):
        # Sorted, made up, or very loaded: good enough when nothing else could be the rolls.
        regular = [c for c in whole if not c.is_random and c.share(TOTALS) == 1 and max(c.values) > 6]
        if len(regular) > 1:
            regular = [column for column in regular if not column.is_index]
        if len(regular) == 1 and not totals and len(set(regular[0].values)) < len(regular[0].values):
            return {regular[0]: Holds.TOTAL}, ""
    if not totals:
        return _nothing_fits(candidates or whole)
    unheaded = not any(column.heading for column in whole)
    rivals = [c for c in candidates if c not in totals and not _repeats(c, totals)]
    kin = [c for c in whole if c not in totals and c.heading and _in_series(c, totals)]
    if unheaded and len(totals) > 2:
        kin = [column for column in whole if column not in totals and column.index > totals[0].index]
    totals = sorted(totals + kin, key=lambda column: column.index)
    pooled = Column(0, totals[0].name, totals[0].heading, [c for column in totals for c in column.cells])
    doubt = (
        _doubt_about_totals(totals[0] if len(totals) == 1 else pooled)
        or _doubt_about_faces(totals, columns)
        or _doubt_about_company(totals, [column for column in rivals if column not in kin], columns)
    )
    return dict.fromkeys(totals, Holds.TOTAL), doubt


def _in_series(column: Column, totals: Sequence[Column]) -> bool:
    """Headed like the others, so that its odd values are to be reported and not passed over."""
    like = sum(alike(column.heading, total.heading) for total in totals)
    return like > 1 or (like == 1 and not column.is_index and column.share(TOTALS) > 0.3)


def _is_aside(column: Column, columns: Sequence[Column], longest: int) -> bool:
    """A few figures with labels to their left, beside a long list."""
    labelled = any(
        other.index == column.index - 1 and other.is_text and len(other.filled) < longest / 2
        for other in columns
    )
    return labelled and len(column.filled) < longest / 2


def _repeats(column: Column, totals: Sequence[Column]) -> bool:
    return len(column.values) > 4 and any(
        other.index < column.index
        and other.by_row == column.by_row
        and not alike(other.heading, column.heading)
        for other in totals
    )


def _is_row_summary(column: Column, totals: Sequence[Column]) -> bool:
    others = [other for other in totals if other is not column]
    return len(others) > 1 and names_a_summary(column.heading) and not _in_series(column, others)


def _nothing_fits(columns: Sequence[Column]) -> Found:
    if not columns:
        return {}, "no column holds whole numbers, or pairs like 3+4"
    column = max(reversed(columns), key=lambda column: (not column.is_index, column.share(range(1, 21))))
    if column.is_index:
        return {}, f"{column} only numbers the rows"
    if all(11 <= value <= 66 and value % 10 in FACES for value in column.values):
        return {column: Holds.PAIR}, f"{column} may hold two dice written together, as 34 for 3 and 4"
    if column.share(TOTALS) > 0.3 or column.is_die:
        return {column: Holds.TOTAL}, _doubt_about_totals(column) or f"{column} is unlike two dice"
    return {}, f"{column} runs from {min(column.values)} to {max(column.values)}, and two dice make 2 to 12"


def _doubt_about_totals(column: Column) -> str:
    values = column.values
    low, high = min(values), max(values)
    if high <= 6 or (column.is_die and 1 in values):
        if low > 1 and len(values) < 8 and says(column.heading, SUM):
            return ""
        return f"{column} holds {low} to {min(high, 6)}, which looks like one die and not the total of two"
    if sum(value not in TOTALS for value in values) > max(2, len(values) / 15):
        return f"{column} runs from {low} to {high}, like other dice: two ordinary ones make 2 to 12"
    if not column.could_be_totals and column.share(TOTALS) >= 0.6:
        return f"{column} runs from {low} to {high}, but is very unlike the totals of two dice"
    return ""


def _doubt_about_faces(totals: Sequence[Column], columns: Sequence[Column]) -> str:
    """Rows numbered 1 to 6 may be six rolls, or the faces of one die with how often each came."""
    index = next((column for column in columns if column.is_index), None)
    if index is None or len(index.values) > 20 or any(column.is_when for column in columns):
        return ""
    heading = totals[0].heading
    named = says(heading, COUNT) or says(index.heading, FACE)
    if named or index.values[0] in (2, 3, 4) or (index.values == list(FACES) and not says(heading, SUM)):
        return f"{totals[0]} may hold rolls, or how often each number in {index} came on other dice"
    return ""


def _doubt_about_company(
    totals: Sequence[Column], rivals: Sequence[Column], columns: Sequence[Column]
) -> str:
    """Whether all of these columns, and no others, are rolls."""
    for rival in rivals:
        if names_theory(rival.heading) or (names_a_summary(rival.heading) and len(totals) > 1):
            continue
        plain_label = rival.share(range(7)) == 1 and len(rival.values) > 7 and len(totals) == 1
        if rival.share(range(1, 13)) > 0.5 and not plain_label:
            return f"{totals[0]} looks like totals, but {rival} may be rolls too"
        if len(totals) > 1 and totals[0].index < rival.index < totals[-1].index:
            return f"{rival} stands among columns of totals, but is unlike them"
    if len(totals) == 1:
        counts = says(totals[0].heading, COUNT) and not says(totals[0].heading, SUM)
        return f"{totals[0]} may hold totals, or counts of something else" if counts else ""
    described = any(column.is_when or (column.is_text and column.heading) for column in columns)
    odd = [column for column in totals if not alike(column.heading, totals[0].heading)]
    worded = [column for column in totals if says(column.heading, SUM | COUNT)]
    if odd and (described or 0 < len(worded) < len(totals)):
        return f"{totals[0]} and {odd[0]} both look like totals, and may not both be rolls"
    return ""


def _add_weights(held: dict[Column, Holds], rest: Sequence[Column]) -> str:
    """If no pair of dice is listed twice, a further column of numbers says how often each came."""
    keys = [column for column, role in held.items() if role in (Holds.DIE, Holds.PAIR, Holds.GROUP)]
    spare = [c for c in rest if c.is_whole and not c.is_index and not names_theory(c.heading)]
    spare = [column for column in spare if max(column.values) > 1 or says(column.heading, COUNT)]
    rows = list(zip(*(column.cells for column in keys), strict=True))
    groups = max((len(set(column.cells)) for column in keys if held[column] is Holds.GROUP), default=1)
    roles = set(held.values())
    if not spare or Holds.COUNT in roles or roles.isdisjoint((Holds.DIE, Holds.PAIR)):
        return ""
    named = [column for column in spare if says(column.heading, COUNT)]
    if len(set(rows)) < len(rows) or not (named or len(rows) > 14 * groups or _is_sorted(rows)):
        return ""
    held |= dict.fromkeys(named or spare, Holds.COUNT)
    sure = len(named or spare) == 1 and (named or len(rows) > 20 * groups or _is_sorted(rows))
    return "" if sure else f"{spare[0]} may say how often each pair of dice came"


def _is_sorted(rows: list[tuple[str, ...]]) -> bool:
    return len(rows) > 6 and rows == sorted(rows)


def _strays(held: dict[Column, Holds], rest: Sequence[Column]) -> str:
    """A few numbers just past the last column mean that some rows hold more than a roll."""
    last = max(column.index for column in held)
    for column in rest:
        if column.index == last + 1 and not column.heading and 0 < len(column.values) < len(column.cells) / 2:
            return f"some rows have an extra number, {column.values[0]} for one, in {column}"
    return ""
