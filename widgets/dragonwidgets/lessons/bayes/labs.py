"""Lesson 8's labs: taverns full of regulars, and what a Dragon means as loaded dice get commoner."""

from collections import Counter
from fractions import Fraction

from dragonwidgets.teaching import (
    Action,
    Branch,
    GuessLab,
    Lab,
    People,
    Prediction,
    batch_buttons,
    form,
    frequency_tree,
    lab_box,
    people_grid,
    percent,
    row,
    slider,
    spoken_note,
    tag,
    toggles,
)
from dragonwidgets.ui.markup import Child, Html

KINDS = {True: "Loaded", False: "Fair"}
EVIDENCE = {1: "One Dragon", 2: "Two Dragons"}
BATCHES = {1: "1 tavern", 100: "100 taverns"}
MOST_LOADED = 50
"""In every 100 regulars."""

Crowd = Counter[tuple[bool, bool]]
"""How many there are, by whether their dice are loaded and whether they rolled the evidence."""


def _tree(title: str, crowd: Crowd, evidence: str) -> Html:
    def kind(loaded: bool) -> Branch:
        did, others = crowd[loaded, True], crowd[loaded, False]
        return Branch(
            KINDS[loaded], did + others, [Branch(evidence, did, marked=True), Branch("Others", others)]
        )

    return frequency_tree(title, Branch("Regulars", crowd.total(), [kind(True), kind(False)]))


class Taverns(GuessLab):
    """Every regular rolls twice. Whose dice gave the Dragons?

    Args:
        guess: Its fields "one" and "two" are the percentages that are loaded, after so many Dragons.
        regulars: How many a tavern holds.
        prior: The share of them with loaded dice.
        if_loaded: The probability of a Dragon with loaded dice.
        if_fair: The same with fair dice.
    """

    purpose = "have a tavern full of regulars roll their dice"

    def __init__(
        self,
        guess: Prediction,
        regulars: int,
        prior: Fraction,
        if_loaded: Fraction,
        if_fair: Fraction,
        seed: int | None = None,
    ) -> None:
        loaded = round(regulars * prior)
        self.regulars = {True: loaded, False: regulars - loaded}
        self.chances = {True: float(if_loaded), False: float(if_fair)}
        self.dragons = 1
        super().__init__(guess, seed)

    def clear(self) -> None:
        # Both count regulars by their dice, and by how many Dragons they rolled before a miss.
        self.runs: Counter[tuple[bool, int]] = Counter()
        self.latest = Counter({(loaded, 0): number for loaded, number in self.regulars.items()})

    def _run(self, loaded: bool) -> int:
        first, second = (self.random.random() < self.chances[loaded] for _ in range(2))
        return first + (first and second)

    def do_roll(self, action: Action) -> None:
        for _ in range(next((size for size in BATCHES if str(size) == action.value), 0)):
            self.latest = Counter(
                (loaded, self._run(loaded)) for loaded, number in self.regulars.items() for _ in range(number)
            )
            self.runs += self.latest

    def do_evidence(self, action: Action) -> None:
        self.dragons = 2 if action.value == "2" else 1

    def _sorted(self, runs: Counter[tuple[bool, int]]) -> Crowd:
        crowd: Crowd = Counter()
        for (loaded, run), number in runs.items():
            crowd[loaded, run >= self.dragons] += number
        return crowd

    def draw(self) -> Child:
        every, latest, evidence = self._sorted(self.runs), self._sorted(self.latest), EVIDENCE[self.dragons]
        if self.runs:
            kinds = [
                People(
                    KINDS[loaded] if did else f"{KINDS[loaded]}, others", latest[loaded, did], loaded, not did
                )
                for did in (True, False)
                for loaded in KINDS
            ]
            grid = people_grid(f"{evidence}, in the latest tavern", kinds)
        else:
            grid = people_grid("A tavern", [People(KINDS[one], self.regulars[one], one) for one in KINDS])
        return lab_box(
            row(
                batch_buttons("roll", BATCHES, data_repeat=True),
                row(toggles("evidence", EVIDENCE, self.dragons)),
            ),
            spoken_note(self._remark(every)),
            tag("div.dt-side-by-side", grid, _tree("All the taverns so far", every, evidence)),
            self.seed_row(),
        )

    def _remark(self, crowd: Crowd) -> str:
        loaded, did = crowd[True, True], crowd[True, True] + crowd[False, True]
        if not self.runs:
            return "Nobody has rolled yet. Here, a red hat shows who has loaded dice."
        if not did:
            return "Nobody has rolled that yet. Try more taverns."
        share, guess = percent(loaded / did, 0), self.guess.answers.get("one" if self.dragons == 1 else "two")
        found = (
            f"People with a Dragon first: {did:,}. Of those, with loaded dice: {loaded:,}, or {share}."
            if self.dragons == 1
            else f"People with two Dragons: {did:,}. Of those, with loaded dice: {loaded:,}, or {share}."
        )
        return found if guess is None else f"{found} You predicted {guess}%."


class BaseRate(Lab):
    """The expected frequencies for one roll each, as the share of loaded dice changes.

    Args:
        regulars: How many roll. The counts are rounded, so choose a number that keeps them whole.
        prior: The share with loaded dice, at first.
        if_loaded: The probability of a Dragon with loaded dice.
        if_fair: The same with fair dice.
    """

    purpose = "change how common loaded dice are"

    def __init__(self, regulars: int, prior: Fraction, if_loaded: Fraction, if_fair: Fraction) -> None:
        super().__init__()
        self.regulars, self.chances = regulars, {True: if_loaded, False: if_fair}
        self.loaded = min(MOST_LOADED, round(100 * prior))

    def do_slide(self, action: Action) -> None:
        self.loaded = action.number("loaded", 0, MOST_LOADED, "The number with loaded dice")

    def _expected(self, in_100: int) -> Crowd:
        crowd: Crowd = Counter()
        many = self.regulars * in_100 // 100
        for loaded, number in {True: many, False: self.regulars - many}.items():
            crowd[loaded, True] = round(number * self.chances[loaded])
            crowd[loaded, False] = number - crowd[loaded, True]
        return crowd

    def draw(self) -> Child:
        crowd, fullest = self._expected(self.loaded), self._expected(MOST_LOADED)
        loaded, did = crowd[True, True], crowd[True, True] + crowd[False, True]
        kinds = [People(KINDS[one], crowd[one, True], marked=one) for one in KINDS]
        grid = people_grid("Those who roll a Dragon", kinds, room=fullest[True, True] + fullest[False, True])
        control = slider("Loaded dice in every 100 regulars", "loaded", self.loaded, 0, MOST_LOADED)
        share = percent(loaded / max(1, did), 0)
        return lab_box(
            form("slide", control, live=True),
            spoken_note(f"P(loaded | Dragon) = {loaded}/{did}, which is about {share}."),
            tag("div.dt-side-by-side", _tree("Expected frequencies", crowd, "Dragon"), grid),
        )
