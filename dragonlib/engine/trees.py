"""A trial as a tree diagram: a fork for each thing that chance decides."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from .display import renderer
from .errors import DragonError
from .formats import fraction
from .trials import Brancher, Trial, check_trial

MOST_FOLLOWED, MOST_DRAWN = 50_000, 100
DRAWN_IN_FULL = 12
"""With more ends than this, the branches of a fork that lead to the same things are drawn as one."""


class Branch(NamedTuple):
    """What came at a fork, and how likely that was there. One with no `branches` ends in an `outcome`."""

    values: tuple[Any, ...]
    chance: Fraction
    branches: tuple["Branch", ...]
    outcome: Any

    @property
    def label(self) -> str:
        first, last = self.values[0], self.values[-1]
        if (
            len(self.values) > 2
            and type(first) is int
            and self.values == tuple(range(first, first + len(self.values)))
        ):
            return f"{first}–{last}"
        return ", ".join(map(str, self.values))

    def paths(self) -> Iterator[tuple[tuple[str, ...], Fraction, Any]]:
        """Each way from here to an end: its labels, its probability, and its outcome."""
        if not self.branches:
            yield (), Fraction(1), self.outcome
        for branch in self.branches:
            for labels, chance, outcome in branch.paths():
                yield (branch.label, *labels), branch.chance * chance, outcome


class Tree:
    """The `root` of a diagram, and the `names` of its stages."""

    def __init__(self, root: Branch, names: Sequence[str]) -> None:
        self.root, self.names = root, list(names)

    def __repr__(self) -> str:
        paths = self.root.paths()
        return "\n".join(f"{' → '.join(labels)}: {outcome} ({fraction(p)})" for labels, p, outcome in paths)

    def _repr_html_(self) -> str:
        return str(renderer().tree_html(self))


class _Recorder(Brancher):
    def __init__(self) -> None:
        super().__init__(MOST_FOLLOWED)
        self.forks: dict[tuple[Any, ...], list[tuple[Any, Any, Fraction]]] = {}
        self.ends: dict[tuple[Any, ...], Any] = {}

    def fork(self, picks: Sequence[Any], weights: Sequence[Any], shown: Sequence[Any]) -> Any:
        total = sum(weights)
        self.forks[self.path] = list(
            zip(picks, shown, (Fraction(one, total) for one in weights), strict=True)
        )
        return super().fork(picks, weights, shown)

    def record(self, trial: Trial) -> None:
        check_trial(trial)

        def noted(random: Random) -> Any:
            outcome = self.settled(trial(random))
            self.ends[self.path] = outcome
            return outcome

        self.follow(noted)

    def branch(self, path: tuple[Any, ...], value: Any, chance: Fraction) -> Branch:
        grouped: dict[object, Branch] = {}
        for pick, shown, then in self.forks.get(path, ()):
            new = self.branch((*path, pick), shown, then)
            alike = pick if len(self.ends) <= DRAWN_IN_FULL else repr(new[2:])
            if old := grouped.get(alike):
                new = new._replace(values=old.values + new.values, chance=old.chance + new.chance)
            grouped[alike] = new
        return Branch((value,), chance, tuple(grouped.values()), self.ends.get(path))


def tree(trial: Trial, names: Sequence[str] = ()) -> Tree:
    """A trial's tree diagram, which shows itself as a cell's last line.

    Args:
        trial: As for `exact`. In a large tree, the branches that lead to the same things are joined.
        names: A heading for each stage, and then one for the outcome.

    Raises:
        DragonError: If `exact` would refuse it, or it has more than 100 ends.

    Example:
        >>> dragonlib.tree(lambda random: [random.randint(1, 6), random.randint(1, 6)].count(6))
        1–5 → 1–5: 0 (25/36)
        1–5 → 6: 1 (5/36)
        6 → 1–5: 1 (5/36)
        6 → 6: 2 (1/36)
    """
    recorder = _Recorder()
    recorder.record(trial)
    too_deep = max(map(len, recorder.ends)) > MOST_DRAWN
    root = None if too_deep else recorder.branch((), None, Fraction(1))
    if root is None or sum(1 for _ in root.paths()) > MOST_DRAWN:
        raise DragonError(
            f"This tree is too large to draw: the limit is {MOST_DRAWN} ends. Use exact(trial)."
        )
    return Tree(root, names)
