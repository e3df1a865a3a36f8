"""The form in which the game master says who is at the table."""

from collections.abc import Mapping
from dataclasses import asdict
from random import Random

from dragonlib.engine import SetupError
from dragonlib.engine.text import isolated
from dragonlib.thief.bots import LOOKS, REGULARS
from dragonlib.thief.game import GAME
from dragonlib.thief.house import COINS, DEEPEST_PURSE
from dragonlib.thief.tavern.cast import HERO, KINDS, NOTES, Character, draw_regular
from dragonlib.thief.tavern.scene import Scene
from dragonwidgets.ui.controls import button, fold, form, menu, submit, text_area, text_box, whole_number
from dragonwidgets.ui.markup import Html, tag
from dragonwidgets.ui.panel import Work

ROLES = {HERO: "Hero"} | {kind: f"Regular: {kind}" for kind in KINDS}
HABITS = {key: regular.habit.replace("tempts him", "tempts them") for key, regular in REGULARS.items()}
LABELS = {
    "manner": "Manner",
    "wish": "Wants",
    "knows": "Knows",
    "gloat": "Says on winning coins",
    "grumble": "Says on feeding the Hoard",
}


def _fields(one: Character) -> dict[str, str]:
    return {field: str(value) for field, value in asdict(one).items()}


class CastForm:
    """Holds what was typed, and checks it only when the cast is wanted, so that a slip loses nothing."""

    def __init__(self, scene: Scene) -> None:
        self.rows = [_fields(one) for one in scene.cast]
        self.coin = scene.view.house.coin
        self.in_play = scene.begun and scene.run.result is None
        self.fixed = len(self.rows) if self.in_play else 0
        """How many of the first rows are seats of the game in hand."""
        self._removed = 0

    def work(self) -> Work:
        return {"rows": self.rows, "coin": self.coin, "in play": self.in_play}

    def restore(self, work: Work) -> None:
        self.rows, self.coin, self.in_play = work["rows"], work["coin"], work["in play"]

    def fill(self, typed: Mapping[str, str]) -> None:
        self.coin = typed.get("coin", self.coin)
        for seat, row in enumerate(self.rows):
            row.update({field: typed.get(f"{field}-{seat}", text).strip() for field, text in row.items()})

    def _add(self, one: Character) -> None:
        if len(self.rows) == GAME.seats[-1]:
            raise SetupError(f"The table seats {GAME.seats[-1]} at most.")
        self.rows.append(_fields(one))

    def add_blank(self, role: str) -> None:
        self._add(Character("", role, look=LOOKS[len(self.rows) % len(LOOKS)]))

    def add_drawn(self, kind: str) -> None:
        self._add(draw_regular(kind, [row["name"] for row in self.rows], Random()))

    def remove(self, seat: int) -> None:
        del self.rows[seat : seat + 1]
        self._removed += 1
        self.in_play &= seat >= self.fixed  # without one of its seats, the game in hand cannot go on

    def cast(self) -> list[Character]:
        cast = []
        for seat, row in enumerate(self.rows, 1):
            if not row["name"]:
                raise SetupError(f"Seat {seat} has no name. Give it one, or remove it.")
            purse = whole_number(row["purse"], 1, DEEPEST_PURSE, f"The purse of {isolated(row['name'])}")
            texts = {field: text for field, text in row.items() if field != "purse"}
            cast.append(Character(purse=purse, **texts))
        return cast

    def draw(self) -> Html:
        ways = (
            (submit("Carry on with this cast"), button("Start a new scene", "start"))
            if self.in_play
            else submit("Start the scene")
        )
        return form(
            "carry_on" if self.in_play else "start",
            tag("h2", "Who is at the table?", tabindex=-1, data_focus=True),
            tag(
                "p.dt-soft",
                "Heroes roll real dice, and regulars' are rolled for them. Play goes down the list.",
            ),
            tag("div", map(self._row, range(len(self.rows)))),
            tag(
                "div.dt-row",
                button("Add a hero", "add", HERO),
                button("Write a regular", "add", KINDS[0]),
                (
                    button(f"Draw {'an' if kind == 'employer' else 'a'} {kind}", "draw", kind)
                    for kind in KINDS
                ),
            ),
            tag("div.dt-row", menu("Coin", "coin", COINS, self.coin), ways, button("Cancel", "close")),
            cls="dt-box dt-stack",
            data_long=True,
        )

    def _row(self, seat: int) -> Html:
        row = self.rows[seat]
        notes = (
            (
                text_area(
                    LABELS[note], f"{note}-{seat}", row[note], maxlength=most, rows=2 if most > 50 else 1
                )
                for note, most in NOTES.items()
            ),
            menu("Habit", f"habit-{seat}", HABITS, row["habit"]),
        )
        return tag(
            "div.dt-gm-seat",
            tag(
                "div.dt-gm-fields",
                text_box(f"Seat {seat + 1}", f"name-{seat}", row["name"], placeholder="Name"),
                menu("Who", f"role-{seat}", ROLES, row["role"]),
                text_box("Purse", f"purse-{seat}", row["purse"], inputmode="numeric"),
                menu("Face", f"look-{seat}", {look: look.capitalize() for look in LOOKS}, row["look"]),
                button("", "remove", seat, picture="cross", aria_label=f"Remove seat {seat + 1}"),
            ),
            fold("Manner, wish and what they know", tag("div.dt-columns", notes), open=not row["name"]),
            role="group",
            aria_label=f"Seat {seat + 1}",
            data_key=f"{seat} {self._removed}",  # so that what was typed in a removed row goes with it
        )
