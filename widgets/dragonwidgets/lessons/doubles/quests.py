"""The balance lab's simulated half: the kept study, and a party of your own."""

from dataclasses import asdict
from functools import partial
from typing import Any, NamedTuple

from dragonlib.engine import DragonError, Estimate, fresh_seed
from dragonlib.engine.cards import MAX_CARD_BYTES
from dragonlib.engine.formats import decimal, percent
from dragonlib.engine.recording import recorded
from dragonlib.portal import HouseRules, study
from dragonlib.portal.dice import DOUBLES
from dragonlib.portal.house import TOTALS
from dragonlib.portal.siege import find_king
from dragonlib.portal.simulation import Quests, Trials, trial_rules
from dragonlib.portal.study import KINGS, PAIRS, PARTIES, VARIANTS
from dragonwidgets.teaching.lab import Lab, row
from dragonwidgets.teaching.slices import play_slice
from dragonwidgets.ui import controls
from dragonwidgets.ui.charts import Show, heat_map
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action

from .labs import LAB, choices, one_of

MOST_QUESTS = 5000


def _interval(estimate: Estimate, show: Show) -> Child:
    return show(estimate.value), " ", tag("small.dt-soft", f"({show(estimate.low)} to {show(estimate.high)})")


def _figures(won: Estimate, died: Estimate, turns: Estimate, cones: Estimate) -> list[Child]:
    shares = [_interval(estimate, percent) for estimate in (won, died)]
    return shares + [_interval(estimate, partial(decimal, places=2)) for estimate in (turns, cones)]


_HEADS = ("Quests won", "Heroes dead", "Turns each", "Cones each")
_BASIS = tag(
    "p.dt-note.dt-small", f"Estimates from {study.QUESTS:,} quests a cell, on our stand-in track and decks."
)


def _trial(number: int, quests: Quests) -> Html:
    figures = _figures(quests.won, quests.died, quests.turns, quests.cones)
    return controls.table(f"Trial {number}", ("", *_HEADS), [["95% intervals", *figures]])


class StudyMaps(Lab):
    """Reward against risk and time, from the kept study."""

    party = "fresh"

    def do_set(self, action: Action) -> None:
        self.party = one_of(action, "party", PARTIES, self.party)

    def _maps(self) -> Child:
        def chart(title: str, measure: str, high: float, show: Show) -> Html:
            values = [[self._value(measure, variant, king) for king in KINGS] for variant in VARIANTS]
            return heat_map(title, "", [v.label for v in VARIANTS], KINGS, values, high=high, show=show)

        reward = f"Reward: cones a turn (the ring gives {decimal(study.ring().value, 2)})"
        return (
            chart("Quests won", "won", 1, partial(percent, places=0)),
            chart("Risk: heroes who die", "died", 1, partial(percent, places=0)),
            chart(reward, "pace", 1.25, partial(decimal, places=2)),
            chart("Time: turns that each hero spends", "turns", 8, partial(decimal, places=1)),
        )

    def _value(self, measure: str, variant: study.Variant, king: str) -> float:
        if measure == "pace":
            return study.pace(self.party, variant, king)
        return study.result(measure, self.party, variant, king).value

    def _table(self) -> Html:
        rows = (
            [v.label, *_figures(*(study.result(m, self.party, v) for m in study.MEASURES))] for v in VARIANTS
        )
        return controls.table("Means over the three Kings, with 95% intervals", ("Rules", *_HEADS), rows)

    def draw(self) -> Child:
        return controls.form(
            "set",
            choices("The party", "party", PARTIES, self.party),
            tag("p.dt-small", " and ".join(PARTIES[self.party])),
            tag("div.dt-columns.dt-small", self._maps(), style="--least:22em"),
            _BASIS,
            controls.fold("All three Kings together, with 95% intervals", tag("div.dt-small", self._table())),
            live=True,
            cls=LAB,
        )

    def still(self) -> Child:
        return (
            tag("p", "Two fresh heroes, over all three Kings, with 95% intervals:"),
            self._table(),
            _BASIS,
        )


class _Running(NamedTuple):
    trials: Trials
    goal: int
    party: str
    seed: int

    def play_on(self, played: int) -> dict[str, Any]:
        """The figures a moment later. After a reload, the quests `played` so far are played again first."""
        while len(self.trials) < played:
            self.trials.play()
        play_slice(self.trials, self.goal)
        return asdict(self.trials.result())

    def labelled(self, outcome: Quests) -> tuple[str, Quests]:
        basis = "Rests on stand-ins" if outcome.stand_ins else "Your own cards"
        return f"{self.party}. {outcome.quests:,} quests, seed {self.seed}. {basis}.", outcome


class OwnParty(Lab):
    """Quests for a party of the reader's own, and with their own cards if they have them."""

    purpose = "send a party of your own through the portal"

    def __init__(self, seed: int | None = None) -> None:
        super().__init__()
        self.seed = seed
        first, second = PARTIES["seasoned"]
        self.fields = {"first": first, "second": second, "king": KINGS[0], "quests": "500"}
        self.fields |= {"doubles": "critical", "totals": "add"}
        self.house = HouseRules()
        self.running: _Running | None = None
        self.results: list[tuple[str, Quests]] = []

    def do_cards(self, action: Action) -> None:
        self.house = HouseRules.of({"cards": action.content if action.value else None})

    def do_run(self, action: Action) -> None:
        if self.running:
            return
        fields = self.fields = self.fields | dict(action.form)
        quests = controls.whole_number(fields["quests"], 50, MOST_QUESTS, "The number of quests")
        heroes = [line for line in (fields["first"], fields["second"]) if line.strip()]
        if not heroes:
            raise DragonError("Name at least one hero, such as Warrior 7/3/5/2.")
        seed = fresh_seed() if self.seed is None else self.seed
        rules = {"doubles": fields["doubles"], "totals": fields["totals"], "cards": self.house.cards}
        house = trial_rules(rules)
        trials = Trials(house, [find_king(house, fields["king"])], heroes, seed)
        for _ in range(2):  # the fewest that give an interval
            trials.play()
        how = f", {PAIRS[fields['totals'], fields['doubles']].label.lower()}" if len(heroes) == 2 else ""
        self.running = _Running(trials, quests, f"{' and '.join(heroes)} against {fields['king']}{how}", seed)
        self.results = [self.running.labelled(trials.result()), *self.results[:5]]

    def do_slice(self, action: Action) -> None:
        if running := self.running:
            figures = recorded(partial(running.play_on, self.results[0][1].quests))
            estimates: dict[str, Any] = {
                name: Estimate(**one) for name, one in figures.items() if isinstance(one, dict)
            }
            outcome = Quests(**figures | estimates)
            self.results[0] = running.labelled(outcome)
            self.running = running if outcome.quests < running.goal else None

    def do_stop(self, action: Action) -> None:
        self.running = None

    def draw(self) -> Child:
        fields = self.fields
        boxes = (
            controls.text_box("A hero: name, Strength/Craft/Life/Fate + gear", "first", fields["first"]),
            controls.text_box("A partner, or leave it empty", "second", fields["second"]),
            controls.menu(
                "The King", "king", {king.name: king.name for king in self.house.box.kings}, fields["king"]
            ),
            controls.text_box("Quests", "quests", fields["quests"], inputmode="numeric"),
            controls.menu("Doubles", "doubles", DOUBLES, fields["doubles"]),
            controls.menu("Partners' totals", "totals", TOTALS, fields["totals"]),
        )
        cards = (
            controls.upload("Use your own cards", "cards", ".toml,.txt", MAX_CARD_BYTES)
            if self.house.cards is None
            else controls.button("Your file is in use. Put it away", "cards", picture="cross")
        )
        results = [
            (tag("p", label), _trial(len(self.results) - at, quests))
            for at, (label, quests) in enumerate(self.results)
        ]
        going = self.running and (
            controls.progress("Quests played", self.results[0][1].quests, self.running.goal),
            row(controls.button("Stop", "stop", picture="pause")),
            controls.after(0, "slice"),
        )
        return controls.form(
            "run",
            tag("div.dt-columns", boxes, style="--least:19em"),
            row(controls.submit("Send them in", working=bool(self.running)), cards),
            going,
            results and tag("div.dt-stack.dt-small", results),
            controls.announce(str(self.results[0][1]) if self.results and not self.running else ""),
            cls=LAB,
            aria_label="A party of your own",
        )
