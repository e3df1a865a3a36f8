"""Lesson 7's labs: two rolls sorted two ways, and two events on one throw. The notebook gives their words."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any, TypeAlias

from dragonlib.engine.formats import decimal
from dragonwidgets.teaching import (
    Action,
    Branch,
    GuessLab,
    Lab,
    Prediction,
    batch_buttons,
    fieldset,
    frequency_tree,
    lab_box,
    row,
    spoken_note,
    table,
    tag,
    toggles,
    two_dice,
    venn_diagram,
)
from dragonwidgets.ui.markup import Child

Event: TypeAlias = Callable[[int, int], bool]
"""Whether it happens, given the red die and the white one."""

STYLES = (*Lab.styles, Path(__file__).with_name("labs.css"))
FACES = range(1, 7)
THROWS = [(red, white) for red in FACES for white in FACES]
REGIONS = [(True, False), (True, True), (False, True), (False, False)]
"""Whether each of two events happens, in the order of a Venn diagram's regions."""
SHADES = {"and": {1}, "or": {0, 1, 2}, "not": {2, 3}}


class TwoRolls(GuessLab):
    """Players roll twice each, and are counted on a frequency tree and in a Venn diagram.

    Args:
        guess: Its field "paid" is how many of a `crowd` are paid at least once.
        pays: The totals that pay.
        crowd: How many players roll at a press of the second button.
        words: All that it says. The remarks may hold `{paid}`, `{players}`, `{share}` and `{guess}`.
    """

    styles = STYLES

    def __init__(
        self,
        guess: Prediction,
        pays: Collection[int],
        crowd: int,
        words: Mapping[str, str],
        seed: int | None = None,
    ) -> None:
        self.pays, self.crowd, self.words = pays, crowd, words
        self.batches = {size: words["many"].format(players=decimal(size, 0)) for size in (crowd, 100 * crowd)}
        self.batches = {1: words["one"], **self.batches}
        super().__init__(guess, seed)

    def clear(self) -> None:
        self.counts: Counter[tuple[bool, bool]] = Counter()
        self.latest: list[tuple[int, int]] = []

    def do_roll(self, action: Action) -> None:
        for _ in range(next((size for size in self.batches if str(size) == action.value), 0)):
            self.latest = first, second = self.random.choices(THROWS, k=2)
            self.counts[sum(first) in self.pays, sum(second) in self.pays] += 1

    def draw(self) -> Child:
        words, counts, players = self.words, self.counts, self.counts.total()

        def after(first: bool) -> Branch:
            then = [
                Branch(words[name], counts[first, second], marked=first or second)
                for name, second in (("second pays", True), ("second misses", False))
            ]
            name = words["first pays" if first else "first misses"]
            return Branch(name, counts[first, True] + counts[first, False], then)

        tree = frequency_tree(words["tree"], Branch(words["all"], players, [after(True), after(False)]))
        names = words["first pays"], words["second pays"]
        venn = venn_diagram(words["venn"], names, [counts[kind] for kind in REGIONS], SHADES["or"])
        throws = [
            tag("span.dt-throw", two_dice(throw, players), tag("b", sum(throw), " ", "✗✓"[pays]))
            for throw in self.latest
            for pays in [sum(throw) in self.pays]
        ]
        return lab_box(
            row(batch_buttons("roll", self.batches, data_repeat=True), tag("span.dt-two-throws", throws)),
            spoken_note(self._remark(players)),
            tag("div.dt-side-by-side", tree, venn),
            self.seed_row(),
        )

    def _remark(self, players: int) -> str:
        paid, guess = players - self.counts[False, False], self.guess.answers.get("paid")
        if not players:
            return self.words["start"]
        said = {
            "so far": True,
            "share": players > self.crowd,
            "guess": guess is not None and players >= self.crowd,
        }
        remark = " ".join(self.words[name] for name, apt in said.items() if apt)
        share = round(self.crowd * paid / players)
        return remark.format(paid=decimal(paid, 0), players=decimal(players, 0), share=share, guess=guess)


class TwoEvents(Lab):
    """Any two events on one throw, in a Venn diagram and on the grid of throws.

    Args:
        firsts: The choices for event A, by their names.
        seconds: The choices for event B.
        words: All that it says. The remarks may hold `{a}`, `{b}`, `{both}` and `{shaded}`.
    """

    styles = STYLES

    def __init__(
        self, firsts: Mapping[str, Event], seconds: Mapping[str, Event], words: Mapping[str, str]
    ) -> None:
        super().__init__()
        self.firsts, self.seconds, self.words = list(firsts.items()), list(seconds.items()), words
        self.first, self.second, self.shade = 0, 0, "or"

    def do_first(self, action: Action) -> None:
        self.first = int(action.value) % len(self.firsts)

    def do_second(self, action: Action) -> None:
        self.second = int(action.value) % len(self.seconds)

    def do_shade(self, action: Action) -> None:
        self.shade = action.value if action.value in SHADES else self.shade

    def draw(self) -> Child:
        words, shaded = self.words, SHADES[self.shade]
        (first, in_a), (second, in_b) = self.firsts[self.first], self.seconds[self.second]
        region = {throw: REGIONS.index((bool(in_a(*throw)), bool(in_b(*throw)))) for throw in THROWS}
        counts = [list(region.values()).count(place) for place in range(len(REGIONS))]

        def cell(place: int) -> Child:
            mark = ("A", "AB", "B", "·")[place]
            return tag("span.dt-heat", mark, style=f"--heat:{0.5 * (place in shaded)}")

        rows = [[red, *(cell(region[red, white]) for white in FACES)] for red in FACES]
        grid = tag("figcaption", words["grid"]), table(words["grid"], ["", *FACES], rows)
        choosers: list[tuple[str, str, Mapping[Any, str], object]] = [
            ("A", "first", {at: name for at, (name, _) in enumerate(self.firsts)}, self.first),
            ("B", "second", {at: name for at, (name, _) in enumerate(self.seconds)}, self.second),
            ("shade", "shade", {name: words[name] for name in SHADES}, self.shade),
        ]
        remark = words["exclusive" if self.shade == "or" and not counts[1] else f"{self.shade} remark"]
        a, b, both = counts[0] + counts[1], counts[1] + counts[2], counts[1]
        return lab_box(
            tag(
                "div.dt-choosers",
                (
                    fieldset(words[name], row(toggles(do, labels, chosen)))
                    for name, do, labels, chosen in choosers
                ),
            ),
            spoken_note(remark.format(a=a, b=b, both=both, shaded=sum(counts[place] for place in shaded))),
            tag(
                "div.dt-side-by-side",
                venn_diagram(words["venn"], [f"A: {first}", f"B: {second}"], counts, shaded),
                tag("figure.dt-chart.dt-diagram.dt-heat-map.dt-throws", grid),
            ),
        )
