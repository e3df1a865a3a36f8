"""The labs of "Should you call?": random Packs, and a stranger to be read."""

from collections import Counter
from fractions import Fraction
from itertools import cycle, islice
from math import comb, prod
from pathlib import Path

from dragonlib.engine import counted
from dragonlib.engine.formats import fraction, percent, percent_chance
from dragonlib.knights import pack_odds
from dragonlib.knights.cards import PIECES, WEAPON
from dragonwidgets.games.knights.art import CARD_STYLE, card, gear_symbols
from dragonwidgets.teaching.lab import KIT_STYLE, RollingLab, row, spoken_note
from dragonwidgets.teaching.prediction import GuessLab, Prediction
from dragonwidgets.ui.charts import Series, bar_chart, line_chart
from dragonwidgets.ui.controls import announce, button, form, slider
from dragonwidgets.ui.markup import Child, tag
from dragonwidgets.ui.panel import Action

STYLES = (KIT_STYLE, CARD_STYLE, Path(__file__).with_name("labs.css"))
EVEN = Fraction(1, 2)
LARGEST_PACK = 8
MOST_DEALS = 1000
MOST_CLAIMS = 12


class Packs(GuessLab):
    """Random Packs, and how many Weapons each held. `guess` is the "chance" for a Pack of `size`."""

    styles = STYLES
    purpose = "deal random Packs, and count the Weapons in them"

    def __init__(
        self, guess: Prediction, seed: int | None = None, *, size: int, weapons: int, cards: int
    ) -> None:
        others = cycle(piece for piece in PIECES if piece != WEAPON)
        self.deck = [*[WEAPON] * weapons, *islice(others, cards - weapons)]
        self.size = self._guessed_size = size
        super().__init__(guess, seed)

    def clear(self) -> None:
        self.weapons: Counter[int] = Counter()
        self.last: list[str] = []

    def do_size(self, action: Action) -> None:
        self.size = action.number("size", 1, LARGEST_PACK)
        self.clear()

    def do_deal(self, action: Action) -> None:
        for _ in range(min(int(action.value), MOST_DEALS)):
            self.last = self.random.sample(self.deck, self.size)
            self.weapons[self.last.count(WEAPON)] += 1

    def _chance_of(self, held: int) -> Fraction:
        weapons, cards = self.deck.count(WEAPON), len(self.deck)
        ways = comb(weapons, held) * comb(cards - weapons, self.size - held) if held <= self.size else 0
        return Fraction(ways, comb(cards, self.size))

    def _remark(self) -> str:
        dealt = self.weapons.total()
        hits = dealt - self.weapons[0]
        remarks = ["Deal a Pack, and see whether a call would have won."]
        if dealt:
            share = percent(Fraction(hits, dealt))
            remarks = [f"A call would have won {hits:,} of {dealt:,}: {share}."]
        if self.guess.answers and self.size == self._guessed_size:
            remarks.append(f"You guessed {self.guess.answers['chance']}%.")
        if self.theory:
            remarks.append(f"The exact chance is {percent(1 - self._chance_of(0))}.")
        return " ".join(remarks)

    def draw(self) -> Child:
        dealt, counts = self.weapons.total(), range(self.deck.count(WEAPON) + 1)
        series = [Series("Your Packs", [self.weapons[n] / dealt if dealt else None for n in counts])]
        if self.theory:
            series.append(Series("Theory", [float(self._chance_of(n)) for n in counts], "outline"))
        dealt_cards = [card(piece, cls=piece == WEAPON and "dt-guilty") for piece in self.last]
        cards = dealt_cards or [card(None)] * self.size
        batches = [button(f"{n:,}", "deal", n, aria_label=f"Deal {n:,}") for n in (100, MOST_DEALS)]
        theory = button("Theory", "theory", picture="eye", aria_pressed=self.theory)
        controls = (
            form("size", slider("Cards in the Pack", "size", self.size, 1, LARGEST_PACK), live=True),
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
    """A neighbour who is Honest or Sly. Which, stays in the kernel until she is unmasked.

    `honest` and `sly` are how often each kind denies the very card that she has hidden.
    """

    styles = STYLES
    purpose = "watch a stranger's claims, and judge her by them"

    def __init__(
        self, seed: int | None = None, *, honest: Fraction, sly: Fraction, weapons: int, cards: int
    ) -> None:
        self.honest, self.sly = honest, sly
        self._betrayed = pack_odds(weapons, cards - 1, 1)
        super().__init__(seed)

    def clear(self) -> None:
        self._sly = self.random.random() < EVEN
        self.bluffs: list[bool] = []
        self.unmasked = False

    def _ratio(self, bluffed: bool) -> Fraction:
        """How many times as often a Sly knight does this as an Honest one."""
        return self.sly / self.honest if bluffed else (1 - self.sly) / (1 - self.honest)

    def belief(self, claims: int) -> Fraction:
        """The chance that she is Sly after so many claims, by Bayes' rule from even odds."""
        odds = prod(map(self._ratio, self.bluffs[:claims]), start=Fraction(1))
        return odds / (1 + odds)

    def _next_is_false(self, belief: Fraction) -> Fraction:
        """Of a Pack of her card and one at random. Either she bluffs, or the other card betrays her."""
        bluff = belief * self.sly + (1 - belief) * self.honest
        return bluff + (1 - bluff) * self._betrayed

    def do_watch(self, action: Action) -> None:
        if len(self.bluffs) < MOST_CLAIMS:
            self.bluffs.append(self.random.random() < (self.sly if self._sly else self.honest))

    def do_unmask(self, action: Action) -> None:
        self.unmasked = True

    def _remark(self) -> str:
        sly = self.belief(len(self.bluffs))
        if not self.bluffs:
            return f"You have seen nothing yet, so the chance that she is Sly is {percent(sly, 0)}."
        ratio = self._ratio(self.bluffs[-1])
        return (
            f"{'A bluff!' if self.bluffs[-1] else 'No bluff.'} A Sly knight does that "
            f"{fraction(ratio)} times as "
            f"often as an Honest one, so the odds on Sly are multiplied by {fraction(ratio)}. "
            f"The chance that she is Sly is now {percent_chance(sly)}."
        )

    def draw(self) -> Child:
        seen, steps = len(self.bluffs), range(MOST_CLAIMS + 1)
        beliefs = [self.belief(claims) for claims in range(seen + 1)]
        falses = [self._next_is_false(sly) for sly in beliefs]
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
