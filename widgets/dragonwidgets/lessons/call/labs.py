"""The labs of "Should you call?": a guess, random Packs, and a stranger to be read."""

from collections import Counter
from fractions import Fraction
from functools import partial
from math import comb
from pathlib import Path

from dragonlib.engine import counted
from dragonlib.engine.formats import fraction, percent, percent_chance
from dragonlib.knights.cards import PIECES, WEAPON
from dragonwidgets.games.knights.art import CARD_STYLE, card, gear_symbols
from dragonwidgets.teaching.lab import KIT_STYLE, RollingLab, row, spoken_note
from dragonwidgets.teaching.prediction import GuessLab, Prediction
from dragonwidgets.ui.charts import Series, bar_chart, line_chart
from dragonwidgets.ui.controls import announce, button, form, slider
from dragonwidgets.ui.markup import Child, tag
from dragonwidgets.ui.panel import Action

from . import content
from .content import CARDS, EVEN, GUESS, HONEST, OTHERS, PACK, SIZES, SLY, WANTED

STYLES = (KIT_STYLE, CARD_STYLE, Path(__file__).with_name("labs.css"))
DECK = PIECES * WANTED
MOST_DEALS = 1000
MOST_CLAIMS = 12

Guess = partial(Prediction, GUESS)


class Packs(GuessLab):
    """Random Packs, and how many Weapons each held."""

    styles = STYLES
    purpose = "deal random Packs, and count the Weapons in them"
    size = PACK

    def clear(self) -> None:
        self.weapons: Counter[int] = Counter()
        self.last: list[str] = []

    def do_size(self, action: Action) -> None:
        self.size = action.number("size", SIZES[0], SIZES[-1])
        self.clear()

    def do_deal(self, action: Action) -> None:
        for _ in range(min(int(action.value), MOST_DEALS)):
            self.last = self.random.sample(DECK, self.size)
            self.weapons[self.last.count(WEAPON)] += 1

    def _remark(self) -> str:
        dealt = self.weapons.total()
        hits = dealt - self.weapons[0]
        remarks = ["Deal a Pack, and see whether a call would have won."]
        if dealt:
            share = percent(Fraction(hits, dealt))
            remarks = [f"A call would have won {hits:,} of {dealt:,}: {share}."]
        if self.guess.answers and self.size == PACK:
            remarks.append(f"You guessed {self.guess.answers['chance']}%.")
        if self.theory:
            remarks.append(f"The exact chance is {percent(content.odds(self.size))}.")
        return " ".join(remarks)

    def draw(self) -> Child:
        dealt, counts = self.weapons.total(), range(WANTED + 1)
        series = [Series("Your Packs", [self.weapons[n] / dealt if dealt else None for n in counts])]
        if self.theory:
            ways = [comb(WANTED, n) * comb(OTHERS, self.size - n) if n <= self.size else 0 for n in counts]
            series.append(Series("Theory", [way / comb(CARDS, self.size) for way in ways], "outline"))
        dealt_cards = [card(piece, cls=piece == WEAPON and "dt-guilty") for piece in self.last]
        cards = dealt_cards or [card(None)] * self.size
        batches = [button(f"{n:,}", "deal", n, aria_label=f"Deal {n:,}") for n in (100, MOST_DEALS)]
        theory = button("Theory", "theory", picture="eye", aria_pressed=self.theory)
        controls = (
            form("size", slider("Cards in the Pack", "size", self.size, SIZES[0], SIZES[-1]), live=True),
            tag("div.dt-wood.dt-call-tray", tag("div.dt-rise", cards, data_key=dealt)),
            row(button("Deal a Pack", "deal", 1, cls="dt-primary"), batches, theory),
            spoken_note(self._remark()),
        )
        chart = bar_chart(
            "Share of Packs", counts, series, high=1, show=percent, x_title="Weapons in the Pack"
        )
        columns = tag("div.dt-columns", tag("div.dt-stack", controls), chart)
        return tag("div.dt-lesson.dt-box.dt-stack", gear_symbols(), columns, self.seed_row())


class Stranger(RollingLab):
    """A neighbour who is Honest or Sly. Which, stays in the kernel until she is unmasked."""

    styles = STYLES
    purpose = "watch a stranger's claims, and judge her by them"

    def clear(self) -> None:
        self._sly = self.random.random() < EVEN
        self.bluffs: list[bool] = []
        self.unmasked = False

    def belief(self, claims: int) -> Fraction:
        bluffs = sum(self.bluffs[:claims])
        return content.chance_sly(bluffs, claims - bluffs)

    def do_watch(self, action: Action) -> None:
        if len(self.bluffs) < MOST_CLAIMS:
            self.bluffs.append(self.random.random() < (SLY if self._sly else HONEST))

    def do_unmask(self, action: Action) -> None:
        self.unmasked = True

    def _remark(self) -> str:
        sly = self.belief(len(self.bluffs))
        if not self.bluffs:
            return f"You have seen nothing yet, so the chance that she is Sly is {percent(sly, 0)}."
        ratio = SLY / HONEST if self.bluffs[-1] else (1 - SLY) / (1 - HONEST)
        return (
            f"{'A bluff!' if self.bluffs[-1] else 'No bluff.'} A Sly knight does that "
            f"{fraction(ratio)} times as "
            f"often as an Honest one, so the odds on Sly are multiplied by {fraction(ratio)}. "
            f"The chance that she is Sly is now {percent_chance(sly)}."
        )

    def draw(self) -> Child:
        seen, steps = len(self.bluffs), range(MOST_CLAIMS + 1)
        beliefs = [self.belief(claims) for claims in range(seen + 1)]
        falses = [content.false_in_two(content.chance_of_bluff(sly)) for sly in beliefs]
        unseen = [None] * (MOST_CLAIMS - seen)
        series = [
            Series("She is Sly", [*map(float, beliefs), *unseen]),
            Series("Her next claim is false", [*map(float, falses), *unseen]),
            Series("Evens", [float(EVEN)] * len(steps), "dashed", colour=7),
        ]
        marks = [tag("li", "Bluff" if bluff else "Truth", cls=bluff and "dt-bad") for bluff in self.bluffs]
        advice = (
            f"Next she adds a card to a Pack of one random card, and denies a Weapon. That is false with "
            f"chance {percent(falses[-1], 0)}, so ",
            tag("b", "call." if falses[-1] > EVEN else "take her word."),
        )
        face = self.unmasked and f"She was {'Sly' if self._sly else 'Honest'}."
        controls = (
            row(
                button("Watch a claim", "watch", cls="dt-primary", aria_disabled=seen == MOST_CLAIMS),
                button("Unmask her", "unmask", picture="eye", aria_disabled=self.unmasked),
                face and tag("b.dt-pop", face),
            ),
            tag("ol.dt-call-record", marks, aria_label=f"Her {counted(seen, 'claim')} so far"),
            tag("p.dt-note", self._remark()),
            tag("p", advice),
        )
        chart = line_chart("The chance that…", steps, series, high=1, show=percent, x_title="Claims watched")
        columns = tag("div.dt-columns", tag("div.dt-stack", controls), chart)
        return tag(
            "div.dt-lesson.dt-box.dt-stack", columns, self.seed_row(), announce(face or self._remark(), seen)
        )
