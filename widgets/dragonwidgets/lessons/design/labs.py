"""Lesson 6's lab: change the board or the dice, and see the exact consequences."""

import json
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from dragonlib import thief
from dragonlib.classroom import FACES
from dragonlib.engine import DragonError, Run, Setup, counted, listed
from dragonlib.engine.formats import decimal, fraction, percent
from dragonlib.engine.record import SaveWriter
from dragonlib.thief.game import GAME
from dragonlib.thief.house import DRAGON, HOARD, PRINTED_BOARD, REST, SQUARE, THIEF, TOTALS
from dragonwidgets.games.thief.art import SPOTS
from dragonwidgets.teaching.lab import KIT_STYLE, Lab, fieldset, stat_card, toggles, until_run
from dragonwidgets.teaching.mat import MAT_STYLE, mat, on_mat, place_button, still_mat
from dragonwidgets.ui import controls
from dragonwidgets.ui.art import coin_shape, die, dragon_shape, icon, place
from dragonwidgets.ui.charts import Series, bar_chart
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action, Work

from .game import HEAVIEST, Challenge, Design

STYLES = (KIT_STYLE, MAT_STYLE, Path(__file__).with_name("labs.css"))
FORMAT = 1
BRUSHES = {SQUARE: "Square", HOARD: "Hoard", THIEF: "Thief", DRAGON: "Dragon", REST: "Rest"}
PLAYERS = {str(count): str(count) for count in GAME.seats}
ENDINGS = {"0": "At the first Dragon", "1": "After 1 lap", "5": "After 5 laps", "10": "After 10 laps"}
BOARD_ROLLS = 40


_MASK = "M-25-9C-15-16-6-11 0-8 6-11 15-16 25-9 25 14 9 15 0 6-9 15-25 14-25-9z"
TOKENS = {
    DRAGON: place(-27, -25, dragon_shape(), scale=0.44),
    HOARD: [place(x, y, coin_shape("counter"), scale=0.8) for x, y in ((0, -10), (-11, 7), (11, 7))],
    THIEF: (
        tag("path", d=_MASK, fill="#4b3a78"),
        tag("path", d="M-19-4l13 4c-4 6-13 4-13-4zM19-4 6 0c4 6 13 4 13-4z", fill="#ffe066"),
    ),
}
"""Marks an action that has left its printed place, where the cloth has no picture for it."""


def _with_terms(design: Design, terms: Action) -> Design:
    return replace(
        design,
        players=terms.number("players", GAME.seats[0], GAME.seats[-1]),
        laps=terms.number("laps", 0, max(map(int, ENDINGS))) or None,
        ante_again=bool(terms.form.get("ante_again")),
    )


class Designer(Lab):
    styles = STYLES
    former_memory = "lesson-6-design"

    def __init__(self, challenges: Sequence[Challenge] = (), *, players: int = Design.players) -> None:
        super().__init__()
        self.challenges = challenges
        self.design = self._start = Design(players=players)
        self.met: dict[str, str] = {}
        """Each challenge met so far, with the code that first met it."""
        self.brush = DRAGON
        self._past: deque[tuple[Design, dict[str, str]]] = deque(maxlen=100)
        self._dragging = False

    def _change(self, design: Design, *, dragging: bool = False) -> None:
        """One drag of the sliders is one step to undo."""
        if design != self.design and not (dragging and self._dragging):
            self._past.append((self.design, self.met))
        self.design, self._dragging = design, dragging
        usual_table = Design(design.board, design.weights)
        self.met = {c.title: design.code for c in self.challenges if c.met(usual_table)} | self.met

    def do_brush(self, action: Action) -> None:
        self.brush = action.value

    def do_paint(self, action: Action) -> None:
        self._change(self.design.with_action(int(action.value), self.brush))

    def do_dice(self, action: Action) -> None:
        weights = tuple(action.number(f"face{face}", 0, HEAVIEST) for face in FACES)
        self._change(replace(self.design, weights=weights), dragging=True)

    def do_terms(self, action: Action) -> None:
        self._change(_with_terms(self.design, action))

    def do_code(self, action: Action) -> None:
        self._change(self.design.with_code(action.form.get("code", "")))

    def do_printed(self, action: Action) -> None:
        self._change(self._start)

    def do_clear(self, action: Action) -> None:
        self._past.append((self.design, self.met))
        self.design, self.met = self._start, {}

    def do_undo(self, action: Action) -> None:
        if self._past:
            (self.design, self.met), self._dragging = self._past.pop(), False

    def do_save(self, action: Action) -> None:
        design = self.design
        house = replace(design.house, until_dragon=design.laps is None)
        run = Run(Setup.checked(GAME, design.players, house.values())).settle()
        drivers = [None, *[next(iter(GAME.bots))] * (design.players - 1)]
        self.download("my-tavern-game.json", SaveWriter(run).text(drivers).encode(), "application/json")

    def migrate(self, work: Work) -> None:
        if not work["text"]:
            return
        try:
            kept = json.loads(work["text"])
            terms = {
                name: str(int(value)) for name, value in kept["terms"].items() if value or name == "laps"
            }
            design = _with_terms(Design().with_code(kept["code"]), Action(form=terms))
            met = {title: design.with_code(code).code for title, code in kept["met"].items()}
            readable = kept["format"] == FORMAT
        except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
            readable = False
        if not readable:
            raise DragonError(
                "The design that this browser kept cannot be read. Type its code, or begin afresh."
            )
        self.design, self.met = design, met

    def draw(self) -> Child:
        printed = _figures(self._printed())
        figures = [(name, now, printed[name]) for name, now in _figures(self.design).items()]
        cards = (
            stat_card(name, now, f"printed game: {usual}", cls=now != usual and "dt-marked")
            for name, now, usual in figures
        )
        return tag(
            "div.dt-lesson.dt-lab.dt-box.dt-stack.dt-designer",
            tag(
                "div.dt-columns",
                tag("div.dt-stack", self._brushes(), self._board(), self._dice()),
                tag("div.dt-stack", tag("div.dt-figures", cards), self._seats()),
            ),
            bool(self.challenges) and self._challenges(),
            self._tools(),
            controls.fold("The working, and more settings", self._more()),
            controls.announce(" ".join(f"{name}: {now}." for name, now, _ in figures), self.design.code),
        )

    def _brushes(self) -> Html:
        brushes = tag("div.dt-brushes", toggles("brush", BRUSHES, self.brush))
        return fieldset("Choose an action, then click a total", brushes)

    def _board(self) -> Html:
        shapes = {THIEF: "dt-tall", DRAGON: "dt-tall", HOARD: "dt-wide"}
        places = (
            place_button(
                total, "paint", f"{total}: {BRUSHES[action]}", cls=action == usual and shapes.get(action)
            )
            for total, action, usual in zip(TOTALS, self.design.board, PRINTED_BOARD, strict=True)
        )
        tokens = (
            on_mat(
                (x + 50, y - 34), "svg.dt-token", TOKENS[action], viewBox="-30 -30 60 60", aria_hidden=True
            )
            for (x, y), action, usual in zip(SPOTS.values(), self.design.board, PRINTED_BOARD, strict=True)
            if action != usual and action in TOKENS
        )
        return mat(places, tokens, board=self.design.board)

    def _dice(self) -> Html:
        sliders = (
            controls.slider((die(face), " weight"), f"face{face}", weight, 0, HEAVIEST)
            for face, weight in zip(FACES, self.design.weights, strict=True)
        )
        return controls.form("dice", fieldset("Load both dice", tag("div.dt-faces", sliders)), live=True)

    def _printed(self) -> Design:
        """The printed board and fair dice, at the same table."""
        return replace(self.design, board=Design.board, weights=Design.weights)

    def _seats(self) -> Html:
        yours, printed = self.design.seats, self._printed().seats
        if yours is None or printed is None:
            return tag(
                "p.dt-note",
                "No Dragon can come, so this game would never end. Put the Dragon on a total that these dice "
                "can throw, or end the game after some laps.",
            )
        series = [
            Series("Your game", [float(value) for value in yours]),
            Series("Printed game", [float(value) for value in printed], "dot", colour=3),
        ]
        reach = max(0.5, *(abs(float(value)) for value in yours + printed))
        laps = self.design.laps
        low, high = (None, None) if laps else (-reach, reach)
        until = f"after {counted(laps, 'lap')}" if laps else "to the first Dragon"
        title, seats = f"Expected net counters {until}", range(1, len(yours) + 1)
        return bar_chart(title, seats, series, low=low, high=high, x_title="Seat", height=190)

    def _challenges(self) -> Html:
        cards = (
            tag(
                "li",
                tag("b", code and (icon("tick"), " "), challenge.title),
                tag("span", challenge.ask),
                code and tag("small", "Met by ", tag("code", code)),
                cls=code and "dt-met",
            )
            for challenge in self.challenges
            for code in [self.met.get(challenge.title)]
        )
        done = [challenge.title for challenge in self.challenges if challenge.title in self.met]
        return fieldset(
            f"Challenges met: {len(done)} of {len(self.challenges)}",
            tag("ul.dt-challenges", cards),
            tag("p.dt-tools.dt-soft", f"Each is judged for {Design.players} players, to the first Dragon."),
            controls.announce(f"Challenges met: {listed(done)}." if done else ""),
        )

    def _tools(self) -> Html:
        code = controls.text_box(
            "Your design's code", "code", self.design.code, size=19, maxlength=60, spellcheck="false"
        )
        return tag(
            "div.dt-row.dt-tools",
            controls.form("code", code, controls.submit("Use code"), cls="dt-row"),
            controls.button("Undo", "undo", picture="undo", aria_disabled=not self._past, cls="dt-last"),
            controls.button("Printed game", "printed"),
            controls.button("Start again", "clear", picture="new"),
            controls.button("Save to play", "save", picture="save"),
        )

    def _more(self) -> Html:
        design, printed = self.design, self._printed()
        terms = controls.form(
            "terms",
            controls.menu("Players", "players", PLAYERS, design.players),
            controls.menu("The game ends", "laps", ENDINGS, design.laps or 0),
            controls.switch(
                "All ante again after a Dragon, if play goes on", "ante_again", design.ante_again
            ),
            live=True,
            cls="dt-terms",
        )
        totals = _compared(
            "Chance of each total", "Total", *(thief.total_chances(game.house) for game in (design, printed))
        )
        boards = (
            thief.board_after(BOARD_ROLLS, game.players, house=replace(game.house, laps=None))
            for game in (design, printed)
        )
        counters = _compared(
            f"The board after {BOARD_ROLLS} rolls, playing on", "Counters, Hoard included", *boards
        )
        return tag("div.dt-columns", _working(design, printed), terms, totals, counters)

    def still(self) -> Child:
        challenges = tag("ul", (tag("li", tag("b", c.title, ". "), c.ask) for c in self.challenges))
        return still_mat(), until_run("change the board and the dice here"), challenges


def _figures(game: Design) -> dict[str, str]:
    def shown(value: Fraction | None, otherwise: str) -> str:
        return otherwise if value is None else decimal(value, 2)

    return {
        "Mean wait for the Dragon": shown(game.wait, "for ever"),
        "First Dragon's mean haul": shown(game.dragon_haul, "no Dragon"),
        "Thief's mean haul": shown(game.thief_haul, "no Thief"),
        "Gap between seats": shown(game.gap, "no end"),
    }


def _working(yours: Design, printed: Design) -> Html:
    """The figures that the worksheet asks a pair to predict."""

    def column(game: Design) -> list[str]:
        throws = sum(game.weights) ** 2
        over_throws = [
            fraction(value, throws) for value in (game.chances[DRAGON], game.chances[HOARD], game.first_roll)
        ]
        return [*over_throws, "no Dragon" if game.hoarded is None else fraction(game.hoarded)]

    names = ("Chance of Dragon", "Chance of Hoard", "Value of first roll", "Mean added to Hoard")
    return controls.table(
        "The working", ["", "Yours", "Printed"], zip(names, column(yours), column(printed), strict=True)
    )


def _compared(title: str, across: str, yours: dict[int, Fraction], printed: dict[int, Fraction]) -> Html:
    visible = [value for chances in (yours, printed) for value, chance in chances.items() if chance >= 0.001]
    values = range(min(visible), max(visible) + 1)
    series = [
        Series("Your game", [float(yours.get(value, 0)) for value in values]),
        Series("Printed game", [float(printed.get(value, 0)) for value in values], "outline", colour=3),
    ]
    return bar_chart(title, values, series, show=percent, x_title=across, height=160)
