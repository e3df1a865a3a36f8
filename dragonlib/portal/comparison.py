"""A variant beside the original: the same quests are played under both."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import sub
from statistics import fmean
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


def _cells(old: float, new: float, gap: Estimate, share: bool) -> tuple[str, ...]:
    """Both sides, their difference and its interval. Shares differ by percentage points."""
    scale, places = (100, 1) if share else (1, 2)
    value, low, high = (decimal(n * scale, places, signed=True) for n in (gap.value, gap.low, gap.high))
    if share:
        return percent(old), percent(new), f"{value} points", f"{low} to {high}"
    return decimal(old, 2), decimal(new, 2), value, f"{low} to {high}"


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
    _by_king: tuple[tuple[str, ...], ...] = ()
    """Rows under `HEAD` for each King apart, if there are several."""

    @property
    def _title(self) -> str:
        return f"{self.variant.quests:,} quests each, against {listed(self.kings)}"

    @property
    def _basis(self) -> str:
        ours = [f"the {LIST_NAMES.get(key, key)}" for key in self.stand_ins]
        return f"These figures rest on our stand-ins for {listed(ours)}." if ours else ""

    def _row(self, key: str) -> tuple[str, ...]:
        """What stands under `HEAD`."""
        old, new = (getattr(quests, key).value for quests in (self.original, self.variant))
        return FIGURES[key], *_cells(old, new, self.difference[key], share=key in SHARES)

    def _summary(self) -> Summary:
        note = f"Figures that are not percentages are means for each hero who went. {self._basis}"
        return Summary(self._title, HEAD, [*map(self._row, FIGURES), *self._by_king], note.strip())

    def __str__(self) -> str:
        rows = ("{}: {} → {}, {} ({})".format(*row) for row in (*map(self._row, FIGURES), *self._by_king))
        return "\n".join([self._title, *rows, self._basis]).strip()


def _kings(
    original: HouseRules, variant: HouseRules, king: str | None, focus: bool
) -> list[tuple[King, King]]:
    pairs = paired_kings(original, variant)
    if king is not None:
        return [pair for pair in pairs if pair[1] == find_king(variant, king)]
    # Quests against a King who has not changed would only water the difference down.
    before, after = original.box.decks, variant.box.decks
    changed = [(old, new) for old, new in pairs if old != new or before[old.deck] != after[new.deck]]
    return changed if changed and (focus or not any(other_changes(original, variant))) else pairs


def _difference(gaps: Sequence[float]) -> Estimate:
    """As Bonett and Price do, one gap each way is added, so a rare difference gets an honest interval."""
    mean, padded = sum(gaps) / len(gaps), Estimate.of_mean([*gaps, -1, 1])
    return Estimate(mean, min(mean, padded.low), max(mean, padded.high))


class PairedTrials:
    """Each quest is played twice from one seed, so luck that both sides share drops out of a difference."""

    def __init__(
        self,
        original: HouseRules,
        variant: HouseRules,
        king: str | None,
        heroes: object,
        seed: int,
        focus: bool = False,
    ) -> None:
        """With `focus` and no `king`, only Kings whose card or deck differs are met, whatever else does."""
        self.houses, self.changes = (original, variant), tuple(changes(original, variant))
        old, self.kings = zip(*_kings(original, variant, king, focus), strict=True)
        self._before = Trials(original, old, heroes, seed)
        self._after = Trials(variant, self.kings, heroes, seed) if self.changes else self._before

    def __len__(self) -> int:
        return len(self._after)

    def play(self) -> None:
        self._before.play()
        if self.changes:
            self._after.play()

    @property
    def party(self) -> list[str]:
        """The heroes exactly as they are played, for the house rule `heroes`."""
        return self._after.party

    def _wins_by_king(self) -> Iterator[tuple[str, ...]]:
        for first, king in enumerate(self.kings[: len(self)] if self.kings[1:] else ()):
            old, new = (
                [tally["won"] for tally in side.tallies[first :: len(self.kings)]]
                for side in (self._before, self._after)
            )
            gap = _difference(list(map(sub, new, old)))
            gap = Estimate(gap.value, max(gap.low, -1), min(gap.high, 1))
            yield f"Won against {king.name}", *_cells(fmean(old), fmean(new), gap, share=True)

    def result(self) -> Comparison:
        pairs = list(zip(self._before.tallies, self._after.tallies, strict=True))
        gaps = {key: _difference([new[key] - old[key] for old, new in pairs]) for key in FIGURES}
        original, variant = self._before.result(), self._after.result()
        prizes = (house.prize for house in self.houses if house.prize in house.box.stand_ins)
        stand_ins = tuple(dict.fromkeys([*original.stand_ins, *variant.stand_ins, *prizes]))
        names = tuple(king.name for king in self.kings)
        return Comparison(
            original, variant, gaps, names, self.changes, stand_ins, tuple(self._wins_by_king())
        )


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
