"""The rolls that a teacher gathers on one screen, and the text in which a browser keeps them."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, Self

from dragonlib.engine import quoted

from .tally import FACES, MAX_NAME, PAIRS, TOTALS, Group, Roll, Tally, TallyError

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
class Pool:
    """Groups with different names. Those `left_out` are kept, but not pooled. A change makes a new pool."""

    groups: tuple[Group, ...] = ()
    left_out: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        if len(self.groups) > MAX_GROUPS:
            raise TallyError(f"There is room for {MAX_GROUPS} groups. Remove some, or bring these in as one.")
        if Tally(self.groups).rolls > MAX_ROLLS:
            raise TallyError(f"There is room for {MAX_ROLLS:,} rolls. Check the counts, or remove a group.")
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
        return Tally(tuple(group for group in self.groups if group.rolls and group.name not in self.left_out))

    def joined_by(self, groups: Iterable[Group]) -> Self:
        """With these groups too, in place of any still empty. A name that is taken gets a number."""
        every = [group for group in self.groups if group.rolls]
        left_out = self.left_out & {group.name for group in every}
        for group in groups:
            taken = {other.name for other in every}
            names = (f"{group.name[: MAX_NAME - 5]} ({n})" if n > 1 else group.name for n in count(1))
            every.append(replace(group, name=next(name for name in names if name not in taken)))
            if len(every) > MAX_GROUPS:
                break
        return type(self)(tuple(every), left_out)

    def with_new_group(self) -> Self:
        names = (f"Group {n}" for n in count(len(self.groups) + 1))
        fresh = Group.of(next(name for name in names if name not in self.names))
        return replace(self, groups=(*self.groups, fresh))

    def with_rolls(self, at: int, rolls: Iterable[Roll]) -> Self:
        group = self.groups[at]
        return self._with(at, Group.of(group.name, group.outcomes() + Counter(rolls)))

    def with_counts(self, at: int, counts: Mapping[int, int]) -> Self:
        """A group's tally set outright. Known pairs are kept, unless there are now too many of them."""
        group = self.groups[at]
        known = Group.of("", dict(group.pairs.items())).counts
        pairs = {pair: n for pair, n in group.pairs.items() if known[sum(pair)] <= counts[sum(pair)]}
        return self._with(at, Group(group.name, {total: counts[total] for total in TOTALS}, pairs))

    def renamed(self, at: int, name: str) -> Self:
        group = self.groups[at]
        name = " ".join(name.split())[:MAX_NAME]
        left_out = frozenset(name if other == group.name else other for other in self.left_out)
        return replace(self._with(at, replace(group, name=name)), left_out=left_out)

    def toggled(self, at: int) -> Self:
        return replace(self, left_out=self.left_out ^ {self.groups[at].name})

    def without(self, at: int) -> Self:
        return type(self)(self.groups[:at] + self.groups[at + 1 :], self.left_out - {self.groups[at].name})

    def _with(self, at: int, group: Group) -> Self:
        return replace(self, groups=(*self.groups[:at], group, *self.groups[at + 1 :]))

    def to_json(self) -> str:
        groups = [
            {
                "name": group.name,
                "counts": list(group.counts.values()),
                "pairs": [group.pairs.get(pair, 0) for pair in PAIRS],
                "left_out": group.name in self.left_out,
            }
            for group in self.groups
        ]
        return json.dumps({"format": FORMAT, "groups": groups})

    @classmethod
    def from_json(cls, text: str) -> Self:
        cure = "Anything that you add here will replace them."
        try:
            stored = json.loads(text)
            if stored["format"] == FORMAT:
                left_out = frozenset(group["name"] for group in stored["groups"] if group["left_out"])
                return cls(tuple(map(_stored_group, stored["groups"])), left_out)
        except (ValueError, TypeError, KeyError, RecursionError):
            raise TallyError(f"The rolls that this browser kept are damaged. {cure}") from None
        raise TallyError(f"This browser's rolls were kept by a newer Dragon Tavern: open them there. {cure}")


def _stored_group(stored: dict[str, Any]) -> Group:
    counts = dict(zip(TOTALS, stored["counts"], strict=True))
    pairs = {pair: times for pair, times in zip(PAIRS, stored["pairs"], strict=True) if times != 0}
    known = Group.of("", dict(pairs.items())).counts
    whole = all(type(times) is int and times >= 0 for times in (*counts.values(), *pairs.values()))
    if not (whole and isinstance(stored["name"], str) and all(known[t] <= counts[t] for t in TOTALS)):
        raise ValueError
    return Group(stored["name"], counts, pairs)
