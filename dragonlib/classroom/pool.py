"""The rolls that a teacher gathers on one screen, and the text in which a browser keeps them."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, Self, TypeAlias
from uuid import uuid4

from dragonlib.engine import quoted
from dragonlib.engine.recording import recorded

from .tally import FACES, MAX_NAME, PAIRS, TOTALS, Group, Pair, Roll, Tally, TallyError

FORMAT = 1
MAX_GROUPS = 60
MAX_ROLLS = 1_000_000


def typed_rolls(text: str) -> list[Roll]:
    """Totals and pairs, like "7 11 3+4", apart by spaces or commas."""
    rolls: list[Roll] = []
    for place, entry in enumerate(re.findall(r"[^\s,;]+", re.sub(r" ?\+ ?", "+", " ".join(text.split()))), 1):
        numbers = [int(part) if part.isdecimal() and len(part) < 3 else 0 for part in entry.split("+")]
        if len(numbers) == 1 and numbers[0] in TOTALS:
            rolls.append(numbers[0])
        elif len(numbers) == 2 and all(face in FACES for face in numbers):
            rolls.append((numbers[0], numbers[1]))
        else:
            raise TallyError(
                f"Roll {place}, {quoted(entry)}, is neither a total from 2 to 12 nor two dice like 3+4. "
                "Mend it, and add them again."
            )
    if not rolls:
        raise TallyError("Type some rolls first, like 7 11 4 or 3+4 6+5.")
    return rolls


@dataclass(frozen=True)
class PooledGroup(Group):
    """Its `id` outlasts every change, so that it is known again in another pool."""

    id: str = field(default_factory=lambda: recorded(lambda: uuid4().hex))
    left_out: bool = False
    """Kept, but not counted."""
    order: int = field(default=0, compare=False)
    """Its place among the groups, which the browser keeps one by one, in no order."""

    @property
    def is_blank(self) -> bool:
        """Nobody has given it a roll or a name, so it is not worth keeping."""
        return not self.rolls and re.fullmatch(r"Group \d+", self.name) is not None


Changes: TypeAlias = Mapping[str, PooledGroup | None]
"""Groups as they now are, by their ids. None is one that has been removed."""


@dataclass(frozen=True)
class Pool:
    """Groups with different names. A change makes a new pool."""

    groups: tuple[PooledGroup, ...] = ()

    def __post_init__(self) -> None:
        if len(self.groups) > MAX_GROUPS:
            raise TallyError(f"There is room for {MAX_GROUPS} groups. Remove some, or bring these in as one.")
        if len(set(self.names)) < len(self.groups) or not all(self.names):
            raise TallyError("Each group needs a name of its own. Choose another.")

    @property
    def names(self) -> list[str]:
        return [group.name for group in self.groups]

    @property
    def is_full(self) -> bool:
        return len(self.groups) == MAX_GROUPS

    @property
    def tally(self) -> Tally:
        """The groups that count."""
        return Tally(tuple(group for group in self.groups if group.rolls and not group.left_out))

    def lacks(self, groups: Iterable[Group]) -> Tally:
        """Those of `groups` that are not here yet. One that was never pooled has no id, and is always new."""
        ids = {group.id for group in self.groups}
        return Tally(tuple(g for g in groups if not (isinstance(g, PooledGroup) and g.id in ids)))

    def merged(self, groups: Iterable[Group]) -> Self:
        """With those that it lacks, in place of blanks and empty namesakes. A name in use gets a number."""
        new = self.lacks(groups).groups
        names = {group.name for group in new}
        pool = type(self)(tuple(g for g in self.without_blanks().groups if g.rolls or g.name not in names))
        for group in new:
            pool = pool._joined_by(replace(PooledGroup(**vars(group)), order=pool._next_order))
        return pool._within_limit()

    @property
    def _next_order(self) -> int:
        return max((group.order for group in self.groups), default=0) + 1

    def _joined_by(self, group: PooledGroup) -> Self:
        names = (f"{group.name[: MAX_NAME - 5]} ({n})" if n > 1 else group.name for n in count(1))
        name = next(name for name in names if name not in self.names)
        return type(self)((*self.groups, replace(group, name=name)))

    def without_blanks(self) -> Self:
        return type(self)(tuple(group for group in self.groups if not group.is_blank))

    def changes_to(self, other: "Pool") -> Changes:
        mine, theirs = ({group.id: group for group in pool.groups} for pool in (self, other))
        return {id_: theirs.get(id_) for id_ in mine | theirs if mine.get(id_) != theirs.get(id_)}

    def with_changes(self, changes: Changes) -> Self:
        """Groups that `changes` does not name are left alone, so one tab never undoes another's work."""
        groups = {group.id: group for group in self.groups} | dict(changes)
        pool = type(self)()
        for group in sorted(filter(None, groups.values()), key=lambda one: (one.order, one.id)):
            pool = pool._joined_by(group)
        return pool

    def with_new_group(self) -> Self:
        names = (f"Group {n}" for n in count(len(self.groups) + 1))
        group = PooledGroup.of(next(name for name in names if name not in self.names))
        return self._joined_by(replace(group, order=self._next_order))

    def next_empty(self, at: int) -> tuple[Self, int]:
        """Where the next tally goes: the first empty group from `at` on and round again, or a new one."""
        places = range(len(self.groups))
        for place in (*places[at:], *places[:at]):
            if not (self.groups[place].rolls or self.groups[place].left_out):
                return self, place
        return self.with_new_group(), len(self.groups)

    def with_rolls(self, at: int, rolls: Iterable[Roll]) -> Self:
        grown = Group.of("", self.groups[at].outcomes() + Counter(rolls))
        return self._with(at, counts=grown.counts, pairs=grown.pairs)._within_limit()

    def with_counts(self, at: int, counts: dict[int, int]) -> Self:
        """A group's tally set outright. Known pairs are kept, unless there are now too many of them."""
        return self._with(
            at, counts=counts, pairs=_pairs_within(counts, self.groups[at].pairs)
        )._within_limit()

    def renamed(self, at: int, name: str) -> Self:
        return self._with(at, name=" ".join(name.split())[:MAX_NAME])

    def toggled(self, at: int) -> Self:
        return self._with(at, left_out=not self.groups[at].left_out)

    def without(self, at: int) -> Self:
        return type(self)(self.groups[:at] + self.groups[at + 1 :])

    def _with(self, at: int, **changes: Any) -> Self:
        return type(self)((*self.groups[:at], replace(self.groups[at], **changes), *self.groups[at + 1 :]))

    def _within_limit(self) -> Self:
        """Checked only as rolls are added, so that a larger pool that was kept still opens."""
        if Tally(self.groups).rolls > MAX_ROLLS:
            raise TallyError(f"There is room for {MAX_ROLLS:,} rolls. Check the counts, or remove a group.")
        return self

    def to_text(self) -> str:
        groups = [
            vars(group)
            | {"counts": [*group.counts.values()], "pairs": [group.pairs.get(p, 0) for p in PAIRS]}
            for group in self.groups
        ]
        return json.dumps({"format": FORMAT, "groups": groups})

    @classmethod
    def from_text(cls, text: str) -> Self:
        """From `to_text`, or from the plain rows of counts that lesson 1 once kept."""
        cure = "Anything that you add here will replace them."
        try:
            stored = _from_rows(text) if text.startswith("1 ") else json.loads(text)
            if stored["format"] == FORMAT:
                return cls(tuple(_stored_groups(stored["groups"])))
        except (ValueError, TypeError, KeyError, RecursionError):
            raise TallyError(f"The rolls that this browser kept are damaged. {cure}") from None
        raise TallyError(f"This browser's rolls were kept by a newer Dragon Tavern: open them there. {cure}")


def to_items(changes: Changes) -> dict[str, str | None]:
    """A text for each group, as the browser keeps them."""
    return {
        id_: Pool((group,)).to_text() if group and not group.is_blank else None
        for id_, group in changes.items()
    }


def from_items(items: Mapping[str, str | None]) -> Changes:
    """From `to_items`. An item may hold a whole pool, which is how format 1 kept it."""
    groups = (group for text in items.values() if text for group in Pool.from_text(text).groups)
    return dict.fromkeys(items) | {group.id: group for group in groups}


def _pairs_within(counts: Mapping[int, int], pairs: Mapping[Pair, int]) -> dict[Pair, int]:
    """The pairs of each total whose count has room for them all."""
    known = Group.of("", dict(pairs.items())).counts
    return {pair: times for pair, times in pairs.items() if known[sum(pair)] <= counts[sum(pair)]}


def _from_rows(text: str) -> dict[str, Any]:
    rows = [[*map(int, line.split())] for line in text.splitlines()[1:]]
    if not all(map(any, rows)):
        raise ValueError
    blank = {"pairs": [0] * len(PAIRS), "left_out": False}
    groups = [{"name": f"Group {n}", "counts": row, **blank} for n, row in enumerate(rows, 1)]
    return {"format": FORMAT, "groups": groups}


def _stored_groups(groups: list[dict[str, Any]]) -> Iterator[PooledGroup]:
    """A group kept without an id gets one from its counts, so that its copy in another pool gets the same."""
    seen: Counter[str] = Counter()
    for place, group in enumerate(groups, 1):
        counts = dict(zip(TOTALS, group["counts"], strict=True))
        pairs = {pair: times for pair, times in zip(PAIRS, group["pairs"], strict=True) if times != 0}
        row = " ".join(map(str, counts.values()))
        seen[row] += 1
        name, id_ = group["name"], group.get("id", f"{row} #{seen[row]}")
        whole = all(type(times) is int and times >= 0 for times in (*counts.values(), *pairs.values()))
        if not (whole and type(name) is type(id_) is str and _pairs_within(counts, pairs) == pairs):
            raise ValueError
        yield PooledGroup(name, counts, pairs, id_, bool(group["left_out"]), int(group.get("order", place)))
