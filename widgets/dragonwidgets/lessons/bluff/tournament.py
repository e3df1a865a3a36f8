"""A tournament that plays out on the page: a bot made with sliders, any written in a cell, and ours."""

import inspect
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

from dragonlib.engine import DragonError, Estimate, SetupError
from dragonlib.engine.bots import BotLike
from dragonlib.engine.formats import percent
from dragonlib.knights.bots import BOTS, SPARRING, by_rule
from dragonlib.knights.simulation import games_between, rode_off
from dragonwidgets.teaching.lab import KIT_STYLE, RollingLab, fieldset, row
from dragonwidgets.teaching.slices import Job
from dragonwidgets.ui import controls
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action

STYLES = (KIT_STYLE, Path(__file__).with_name("labs.css"))
SLIDERS = "Your rule"
CALLS_ABOVE = f"{SLIDERS} calls when the chance of a false claim is above"
RIVALS = {key: bot.label.partition(",")[0] for key, bot in (BOTS | SPARRING).items()}
LENGTHS = (100, 400, 2000)


def _source(entrant: BotLike) -> str:
    try:
        return "" if isinstance(entrant, str) else inspect.getsource(entrant)
    except (OSError, TypeError):
        return ""


def own_bots(bots: Mapping[str, BotLike] | None) -> dict[str, BotLike]:
    if not isinstance(bots, Mapping | None):
        raise SetupError('Give your bots as a dict, such as {"My bot": my_bot}.')
    own = dict(bots or {})
    if taken := own.keys() & {SLIDERS, *RIVALS.values()}:
        raise SetupError(f"There is an entrant called {min(taken)} already. Give yours another name.")
    return own


def ride_chart(title: str, shares: Iterable[tuple[str, Estimate]], even: float) -> Html:
    def bar(share: Estimate) -> Html:
        places = {"share": share.value, "low": share.low, "high": share.high, "even": even}
        style = ";".join(f"--{name}:{100 * place:.1f}%" for name, place in places.items())
        interval = f" ({percent(share.low, 0)} to {percent(share.high, 0)})"
        return tag(
            "div",
            tag("div.dt-bluff-bar", tag("i"), style=style, aria_hidden=True),
            tag("b", percent(share.value)),
            tag("span.dt-soft", interval),
        )

    rows = [(name, bar(share)) for name, share in shares]
    key = f"Shorter is better. Whiskers are 95% intervals; the dashes mark an even share, {percent(even, 0)}."
    grid = controls.table(title, ("Knight", "Rode off to the dragon"), rows)
    return tag("figure.dt-bluff-standings", grid, tag("figcaption.dt-soft", key))


class Tournament(RollingLab):
    """`bots` names the reader's own entrants, as for `dragonlib.knights.tournament`."""

    styles = STYLES
    purpose = "hold a tournament between bots"

    def __init__(self, bots: Mapping[str, BotLike] | None = None, seed: int | None = None) -> None:
        self.own = own_bots(bots)
        self.entered = {SLIDERS, *self.own, *(RIVALS[key] for key in BOTS)}
        self.call, self.bluff, self.games = 50, 10, LENGTHS[1]
        super().__init__(seed)

    def clear(self) -> None:
        self.rides: Counter[str] = Counter()
        self.played = self.planned = 0
        self._games: Job[dict[str, int]] | None = None

    def _field(self) -> dict[str, BotLike]:
        rivals = {name: key for key, name in RIVALS.items()}
        return {SLIDERS: by_rule(self.call / 100, self.bluff / 100), **self.own, **rivals}

    def do_set(self, action: Action) -> None:
        self.call, self.bluff = action.number("call", 0, 100), action.number("bluff", 0, 100)
        self.games = action.number("games", LENGTHS[0], LENGTHS[-1])
        self.entered = {name for at, name in enumerate(self._field()) if f"enter-{at}" in action.form}

    def do_start(self, action: Action) -> None:
        self.do_set(action)
        if not 2 <= len(self.entered) <= 8:
            raise DragonError(f"The table seats 2 to 8, not {len(self.entered)}. Change who is ticked.")
        entrants = {name: bot for name, bot in self._field().items() if name in self.entered}
        self.clear()
        self.planned, self._games = (
            self.games,
            Job(map(rode_off, games_between(entrants, self.games, self.seed))),
        )

    def do_more(self, action: Action) -> None:
        games, self._games = self._games, None  # so that a bot's failure ends the tournament
        if games:
            for rides in games.advance():
                self.rides.update(rides)
            self.played = games.done
            self._games = games if self.played < self.planned else None

    def do_stop(self, action: Action) -> None:
        self._games = None

    def standings(self) -> list[tuple[str, Estimate]]:
        ranked = sorted(self.rides, key=lambda name: (self.rides[name], name))
        return [(name, Estimate.of_share(self.rides[name], self.played)) for name in ranked]

    def _verdict(self) -> str:
        (first, best), (second, next_best), *_ = self.standings()
        if best.high < next_best.low:
            return f"{first} rode off least often, by more than luck would explain."
        return (
            f"{first} and {second} rode off least often. Their intervals overlap, so play more to part them."
        )

    def draw(self) -> Child:
        running = self._games is not None
        ticks = [
            controls.switch(name, f"enter-{at}", name in self.entered)
            for at, name in enumerate(self._field())
        ]
        settings = controls.form(
            "set",
            controls.slider(CALLS_ABOVE, "call", self.call, 0, 100, f"{self.call}%"),
            controls.slider("It bluffs, when it can", "bluff", self.bluff, 0, 100, f"{self.bluff}%"),
            fieldset("At the table", tag("div.dt-bluff-entrants", ticks)),
            row(
                controls.menu("Games", "games", {str(games): f"{games:,}" for games in LENGTHS}, self.games),
                controls.button("Start", "start", picture="play", cls="dt-primary"),
                running and controls.button("Stop", "stop"),
            ),
            live=True,
            cls="dt-stack",
        )
        verdict = self._verdict() if self.played and not running else ""
        results = (
            controls.progress("Games played", self.played, self.planned or self.games),
            ride_chart("Standings", self.standings(), 1 / len(self.rides))
            if self.played
            else tag("p.dt-soft", "The seats change round after every game."),
            verdict and tag("p.dt-note", verdict),
            running and controls.after(0, "more"),
            controls.announce(verdict),
        )
        sources = [
            controls.fold(f"The code of {name}", tag("pre.dt-scroll", source, tabindex=0))
            for name, entrant in self.own.items()
            if (source := _source(entrant))
        ]
        columns = tag("div.dt-columns", settings, tag("div.dt-stack", results))
        return tag("div.dt-lesson.dt-box.dt-stack.dt-bluff-tournament", columns, sources, self.seed_row())
