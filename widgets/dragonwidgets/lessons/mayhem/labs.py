"""The labs of "How much mayhem?": an evening of Events, a barrel of Drinks, and a Group Skill Check."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import takewhile
from pathlib import Path

from dragonlib.engine import counted
from dragonlib.engine.formats import decimal, percent
from dragonlib.inn import HouseRules, odds
from dragonlib.inn.cards import DECK_SIZE, Card
from dragonlib.inn.simulation import event_turns, pour
from dragonlib.inn.vocabulary import DECKS
from dragonwidgets.games.inn.art import sign
from dragonwidgets.games.inn.board import BOARD
from dragonwidgets.games.inn.cards import card_face
from dragonwidgets.teaching.lab import KIT_STYLE, Lab, RollingLab, lab_box, row, spoken_note
from dragonwidgets.teaching.prediction import Prediction
from dragonwidgets.ui.charts import Series, bar_chart
from dragonwidgets.ui.controls import button, form, menu, slider, switch, whole_number
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action

TURNS = 30
PLAYERS = range(2, 9)


def _reminder(guesses: Prediction | None, words: str) -> Child:
    """`{key}` in the words stands for that answer, once it is locked in."""
    answers = guesses and guesses.answers
    return tag("p", tag("b", "Your prediction: "), words.format_map(answers)) if answers else None


class _RepeatingLab(RollingLab):
    """A lab that repeats a trial, and can lay the exact answer over what it found."""

    styles = (KIT_STYLE, *BOARD.styles, Path(__file__).with_name("labs.css"))
    trial: tuple[str, str, str]
    """A verb, and the trial's name for one and for many."""

    def __init__(self, seed: int | None = None, *, guesses: Prediction | None = None) -> None:
        super().__init__(seed)
        self.guesses = guesses and self.watch(guesses)

    def clear(self) -> None:
        self.trials = 0
        self.tally: Counter[int] = Counter()

    def do_set(self, action: Action) -> None:
        self.theory = "theory" in action.form

    def _page(self, fields: Child, picture: Child, finding: str, chart: Child, guess: str) -> Html:
        verb, *noun = self.trial
        runs = (
            button(f"{verb} {count:,} {noun[count > 1]}", "run", count, cls="dt-primary" * (count == 1))
            for count in (1, 100, 1000)
        )
        return lab_box(
            form(
                "set", fields, switch("Show the exact answer", "theory", self.theory), live=True, cls="dt-row"
            ),
            row(runs),
            picture,
            chart,
            spoken_note(finding),
            _reminder(self.guesses, guess),
            self.seed_row(),
        )

    @staticmethod
    def count(action: Action) -> int:
        return whole_number(action.value, 1, 1000, "Count")


class EventLab(_RepeatingLab):
    """`tables` has the house rules for one Event deck, for two, and so on."""

    trial = ("Play", "evening", "evenings")
    purpose = "play evenings here"
    decks = 1

    def __init__(
        self, tables: Mapping[int, HouseRules], seed: int | None = None, *, guesses: Prediction | None = None
    ) -> None:
        self.tables = tables
        self.levels = {
            deck: sorted(odds.levels(house, deck))
            for house in tables.values()
            for deck in house.event_decks()
        }
        super().__init__(seed, guesses=guesses)

    def clear(self) -> None:
        super().clear()
        self.evening: dict[str, list[int]] = {}
        self.quiet = 0

    def do_set(self, action: Action) -> None:
        super().do_set(action)
        if (decks := action.number("decks", 1, len(self.tables))) != self.decks:
            self.decks = decks
            self.clear()

    def do_run(self, action: Action) -> None:
        for _ in range(self.count(action)):
            self.trials += 1
            for first, deck in enumerate(self.tables[self.decks].event_decks(), 2):
                turns = event_turns(self.levels[deck], first, self.random)
                self.evening[deck] = list(takewhile(lambda turn: turn <= TURNS, turns))
                self.tally.update(self.evening[deck])
            self.quiet += TURNS - len(set().union(*self.evening.values()))

    def _timeline(self, deck: str) -> Html:
        events = self.evening.get(deck, [])
        cells = (
            tag("i.dt-mayhem-struck", sign("bolt")) if turn in events else tag("i")
            for turn in range(1, TURNS + 1)
        )
        words = f"{DECKS[deck]} Events on turns: {', '.join(map(str, events)) or 'none yet'}"
        strip = tag("div", cells, role="img", aria_label=words)
        return tag(f"div.dt-mayhem-timeline.dt-inn-{deck}", tag("b", DECKS[deck]), strip)

    def draw(self) -> Child:
        house, turns = self.tables[self.decks], range(1, TURNS + 1)
        choices = {
            str(count): " + ".join(DECKS[d] for d in one.event_decks()) for count, one in self.tables.items()
        }
        series = [Series("Your evenings", [self.tally[turn] / max(1, self.trials) for turn in turns])]
        if self.theory:
            decks = list(enumerate(house.event_decks(), 2))
            exact = [
                sum(odds.event_chance(self.levels[deck], first, turn) for first, deck in decks)
                for turn in turns
            ]
            series.append(Series("Exact", list(map(float, exact)), "dot"))
        finding = f"An evening is {TURNS} turns. The strip will show the last one played."
        if self.trials:
            rate = self.tally.total() / self.trials / TURNS
            finding = (
                f"{self.tally.total():,} Events in {self.trials * TURNS:,} turns: {decimal(rate)} a turn. "
                f"{percent(self.quiet / self.trials / TURNS, 0)} of the turns were quiet."
            )
        chart = bar_chart(
            "Events on each turn, on average", turns, series, high=2, x_title="Turn", height=180
        )
        strips = tag("div", map(self._timeline, house.event_decks()))
        guess = "with three decks, {quiet}% of turns are quiet."
        return self._page(menu("Event decks", "decks", choices, self.decks), strips, finding, chart, guess)


class DrinkLab(_RepeatingLab):
    """`strength` is the exact chance of each amount of Alcohol, in a Drink from these `cards`."""

    trial = ("Pour", "Drink", "Drinks")
    purpose = "pour Drinks here"

    def __init__(
        self,
        cards: Sequence[Card],
        strength: Mapping[int, Fraction],
        seed: int | None = None,
        *,
        guesses: Prediction | None = None,
    ) -> None:
        self.cards, self.strength = cards, strength
        super().__init__(seed, guesses=guesses)

    def clear(self) -> None:
        super().clear()
        self.shown: list[Card] = []

    def do_run(self, action: Action) -> None:
        chains = [pour(self.cards, self.random) for _ in range(self.count(action))]
        self.trials += len(chains)
        self.tally.update(sum(card.alcohol for card in cards) for cards in chains)
        self.shown = max(chains, key=lambda cards: sum(card.alcohol for card in cards))

    def draw(self) -> Child:
        amounts = range(min(self.strength), max(self.strength) + 1)
        series = [Series("Your Drinks", [self.tally[amount] / max(1, self.trials) for amount in amounts])]
        if self.theory:
            series.append(Series("Exact", [float(self.strength.get(amount, 0)) for amount in amounts], "dot"))
        finding = "Each Drink comes off a freshly shuffled deck. A Drink Event counts 0."
        if self.trials:
            mean = sum(self.tally.elements()) / self.trials
            finding = (
                f"{counted(self.trials, 'Drink')}, "
                f"with {decimal(mean, 2)} Alcohol on average and {max(self.tally)} at most. "
                "The cards show the strongest of the last batch."
            )
        cards = [tag("div.dt-inn-slot", card_face(card)) for card in self.shown]
        tray = tag(
            "div.dt-wood.dt-inn",
            tag("div.dt-inn-offer.dt-mayhem-tray", cards or tag("p.dt-inn-hush", sign("mug"))),
        )
        chart = bar_chart(
            "The strength of a Drink", amounts, series, high=0.4, show=percent, x_title="Alcohol", height=180
        )
        return self._page(None, tray, finding, chart, "a Drink can reach {strongest} Alcohol.")


class CheckLab(Lab):
    """The exact chance of passing, for each size of table, as the decks change."""

    def __init__(self, actions: int, *, guesses: Prediction | None = None) -> None:
        super().__init__()
        self.guesses = guesses and self.watch(guesses)
        self.actions = actions

    def do_set(self, action: Action) -> None:
        self.actions = action.number("actions", 0, DECK_SIZE)

    def chances(self) -> list[float]:
        return [
            float(odds.group_passes([Fraction(self.actions, DECK_SIZE)] * players)) for players in PLAYERS
        ]

    def draw(self) -> Child:
        dial = slider(f"Actions in each deck of {DECK_SIZE}", "actions", self.actions, 0, DECK_SIZE)
        series = [Series("Chance of passing", self.chances())]
        chart = bar_chart(
            "Passing a Group Skill Check", list(PLAYERS), series, high=1, show=percent, x_title="Players"
        )
        guess = _reminder(self.guesses, "a fourth player makes passing {fourth}.")
        return lab_box(form("set", dial, live=True), chart, guess)

    def still(self) -> Child:
        chances = zip(PLAYERS, self.chances(), strict=True)
        return tag(
            "ul", (tag("li", f"{players} players pass {percent(p)} of the time.") for players, p in chances)
        )
