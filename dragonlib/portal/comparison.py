"""A variant beside the original: the same quests are played under both."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from dragonlib.engine import Estimate, Progress, SetupError, listed, quoted
from dragonlib.engine.display import Summarised, Summary
from dragonlib.engine.formats import decimal, percent
from dragonlib.engine.progress import reporting

from .cards import King
from .house import HouseRules
from .siege import find_king
from .simulation import MEANS, SHARES, Quests, Trials, repeat, trial_rules
from .variants import LIST_NAMES, changes, other_changes, paired_kings

FIGURES = SHARES | MEANS
HEAD = ("Figure", "Original", "Variant", "Difference", "95% interval")


@dataclass(frozen=True)
class Comparison(Summarised):
    """How a variant differs from the original, over the same quests."""

    original: Quests
    variant: Quests
    difference: Mapping[str, Estimate]
    """The variant's figure less the original's, by its name in `Quests`."""
    kings: tuple[str, ...]
    changes: tuple[str, ...]
    stand_ins: tuple[str, ...]
    """The invented lists that either side rests on."""

    @property
    def _title(self) -> str:
        return f"{self.variant.quests:,} quests each, against {listed(self.kings)}"

    @property
    def _basis(self) -> str:
        ours = [f"the {LIST_NAMES.get(key, key)}" for key in self.stand_ins]
        return f"These figures rest on our stand-ins for {listed(ours)}." if ours else ""

    def _row(self, key: str) -> tuple[str, ...]:
        """What stands under `HEAD`. Shares differ by percentage points."""
        sides = (getattr(quests, key).value for quests in (self.original, self.variant))
        gap, (scale, places) = self.difference[key], (100, 1) if key in SHARES else (1, 2)
        value, low, high = (decimal(n * scale, places, signed=True) for n in (gap.value, gap.low, gap.high))
        if key in SHARES:
            return FIGURES[key], *map(percent, sides), f"{value} points", f"{low} to {high}"
        return FIGURES[key], *(decimal(side, 2) for side in sides), value, f"{low} to {high}"

    def _summary(self) -> Summary:
        note = f"All but the first two are means for each hero who went. {self._basis}"
        return Summary(self._title, HEAD, list(map(self._row, FIGURES)), note.strip())

    def __str__(self) -> str:
        rows = ("{}: {} → {}, {} ({})".format(*self._row(key)) for key in FIGURES)
        return "\n".join([self._title, *rows, self._basis]).strip()


def _kings(original: HouseRules, variant: HouseRules, king: str | None) -> list[tuple[King, King]]:
    pairs = paired_kings(original, variant)
    if king is not None:
        return [pair for pair in pairs if pair[1] == find_king(variant, king)]
    # Quests against a King who has not changed would only water the difference down.
    changed = [(old, new) for old, new in pairs if old != new]
    return changed if changed and not any(other_changes(original, variant)) else pairs


def _difference(gaps: Sequence[float]) -> Estimate:
    """As Bonett and Price do, one gap each way is added, so a rare difference gets an honest interval."""
    mean, padded = sum(gaps) / len(gaps), Estimate.of_mean([*gaps, -1, 1])
    return Estimate(mean, min(mean, padded.low), max(mean, padded.high))


class PairedTrials:
    """Each quest is played twice from one seed, so luck that both sides share drops out of a difference."""

    def __init__(
        self, original: HouseRules, variant: HouseRules, king: str | None, heroes: object, seed: int
    ) -> None:
        self.houses, self.changes = (original, variant), tuple(changes(original, variant))
        old, self.kings = zip(*_kings(original, variant, king), strict=True)
        self._before = Trials(original, old, heroes, seed)
        self._after = Trials(variant, self.kings, heroes, seed) if self.changes else self._before

    def __len__(self) -> int:
        return len(self._after)

    def play(self) -> None:
        self._before.play()
        if self.changes:
            self._after.play()

    def result(self) -> Comparison:
        pairs = list(zip(self._before.tallies, self._after.tallies, strict=True))
        gaps = {key: _difference([new[key] - old[key] for old, new in pairs]) for key in FIGURES}
        original, variant = self._before.result(), self._after.result()
        prizes = (house.prize for house in self.houses if house.prize in house.box.stand_ins)
        stand_ins = tuple(dict.fromkeys([*original.stand_ins, *variant.stand_ins, *prizes]))
        names = tuple(king.name for king in self.kings)
        return Comparison(original, variant, gaps, names, self.changes, stand_ins)


def compare(
    king: str | None,
    heroes: str | Sequence[str],
    quests: int = 1000,
    seed: int = 1,
    progress: Progress | None = None,
    original: Mapping[str, Any] | None = None,
    **house_rules: Any,
) -> Comparison:
    """Have bots play the same quests under a variant and under the original.

    The result's `.original` and `.variant` are as `simulate` gives them. Its `.difference` is a dict of
    the same figures, each with a 95% interval.

    Args:
        king: One of the variant's Kings. None is all three in turn or, if only Kings differ, those who do.
        heroes: One or two, written as for `king_odds`.
        quests: How many are played each way: 2 to 100,000.
        seed: The same seed gives the same quests.
        progress: As for `simulate`.
        original: The house rules to compare with, as a dict. None is the quest as written.
        **house_rules: The variant, as for `simulate`.

    Raises:
        DragonError: If a name or house rule is unknown, or a number is out of range.

    Example:
        >>> cards = 'kings = [{ name = "Varthrax", gold = 6 }]'
        >>> richer = portal.compare("Varthrax", "30/30/9/0", quests=20, cards=cards)
        >>> richer.difference["gold"].value
        4.0
    """
    if not isinstance(original, Mapping | None):
        raise SetupError(f"Give the original as a dict, such as {{'rage': False}}, not {quoted(original)}.")
    trials = PairedTrials(trial_rules(original or {}), trial_rules(house_rules), king, heroes, seed)
    with reporting(progress, "pairs of quests") as report:
        repeat(trials.play, quests, report)
    return trials.result()
