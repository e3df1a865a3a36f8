"""The set-up form: seats, house rules, dice and seed."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from dragonlib import Match
from dragonlib.engine import Ask, Bot, Game, Roll, Run, Setup, SetupError
from dragonlib.engine.cards import MAX_CARD_BYTES
from dragonlib.engine.house import HouseRules, Setting
from dragonwidgets.ui.controls import button, form, menu, number_box, submit, switch, text_box, upload
from dragonwidgets.ui.markup import Child, Html, tag

from .board import Board, Preset, find_board
from .session import Session, seat_newcomers

PERSON = "person"


def _whole(text: str) -> int | str | None:
    """A typed number. Anything else is passed on as it is, for the set-up's own check to refuse."""
    text = text.strip()
    return int(text) if text.isdecimal() and len(text) < 50 else text or None


def _read(setting: Setting, text: str) -> object:
    if setting.control == "switch":
        return bool(text)
    return _whole(text) if setting.control == "number" else text


def house_control(name: str, setting: Setting, value: Any) -> Child:
    field = f"house-{name}"
    match setting.control:
        case "switch":
            return switch(setting.label, field, value)
        case "number":
            return number_box(setting.label, field, value, placeholder=setting.blank)
        case "menu":
            return menu(setting.label, field, setting.choices, value)
        case "text":
            text = ", ".join(map(str, value)) if isinstance(value, tuple) else value or ""
            return text_box(setting.label, field, text, placeholder=setting.blank)
        case "file":
            if value is None:
                return upload(setting.label, "cards", ".toml,.txt", MAX_CARD_BYTES)
            return button("Your file is in use. Put it away", "cards", picture="cross")


@dataclass(frozen=True)
class SetupForm:
    """A set-up being edited. The game in hand is untouched until it is applied."""

    game: Game
    board: Board[Any]
    bots: Mapping[str, Bot]
    seats: tuple[tuple[str, str | None], ...]
    house: HouseRules
    real_dice: bool
    seed: str = ""
    joining: bool = False
    """Opened to bring someone into the game in hand, so that carrying on is the main thing to do."""
    seated: int | None = None
    """How many seats the game in hand has. Any more are newcomers'."""
    typed: Mapping[str, str] = dataclasses.field(default_factory=dict)

    @classmethod
    def of(cls, session: Session) -> SetupForm:
        setup = session.run.setup
        seats = tuple(zip(setup.names, session.drivers, strict=True))
        board, bots = session.board, session.bots
        return cls(setup.game, board, bots, seats, setup.house, setup.real_dice, seated=len(seats))

    @property
    def newcomers(self) -> range:
        return range(self.seated or len(self.seats), len(self.seats))

    @property
    def offered(self) -> dict[str, Setting]:
        settings = self.house.settings().items()
        return {name: one for name, one in settings if one.label and name not in self.board.fixed}

    def filled(self, fields: Mapping[str, str]) -> SetupForm:
        """This setup_form with the form's values in it."""
        if not fields:
            return self
        house = {
            name: _read(setting, fields.get(f"house-{name}", ""))
            for name, setting in self.offered.items()
            if setting.control != "file"
        }
        drivers = (fields.get(f"driver-{seat}") for seat in range(len(self.seats)))
        seats = tuple(
            (fields.get(f"name-{seat}", ""), driver if driver in self.bots else None)
            for seat, driver in enumerate(drivers)
        )
        real_dice, seed = "real-dice" in fields, fields.get("seed", "")
        setup_form = replace(self, seats=seats, real_dice=real_dice, seed=seed, typed=fields)
        return setup_form.with_house(house | dict(self.board.read_seats(fields, len(seats))))

    def with_house(self, changes: Mapping[str, Any]) -> SetupForm:
        return replace(self, house=self.house.of(self.house.values() | dict(changes)))

    def with_preset(self, preset: Preset) -> SetupForm:
        """A preset that changes the board seats that board's line-up, but keeps the names that were typed."""
        changed = replace(self.with_house(preset.house), real_dice=preset.real_dice)
        board = find_board(self.game.key).for_house(changed.house)
        if board is self.board:
            return changed
        ours = dict(self.board.lineup)
        seats = tuple(
            (usual if name in ours else name, bot if seat else None)
            for seat, ((name, _), (usual, bot)) in enumerate(zip(self.seats, board.lineup, strict=False))
        )
        return replace(changed, board=board, seats=seats)

    def with_cards(self, content: bytes | None) -> SetupForm:
        settings = self.house.settings()
        files = {name: content for name in settings if settings[name].control == "file"}
        return self.with_house({**files, **self.board.recast(self.house, content)})

    def resized(self, change: int) -> SetupForm:
        count = len(self.seats) + change
        Setup.checked(self.game, count)
        taken = {name for name, _ in self.seats}
        spare = (seat for seat in self.board.lineup[1:] if seat[0] not in taken)
        return replace(self, seats=(*self.seats, next(spare, ("", None)))[:count])

    def with_newcomer(self) -> SetupForm:
        *seated, (name, _) = self.resized(1).seats
        return replace(self, seats=(*seated, (name, None)), joining=True)

    def _setup(self, house: HouseRules, seed: object, real_dice: bool, **more: Any) -> Setup:
        names = [name for name, _ in self.seats]
        return Setup.checked(self.game, names, house.values(), seed, real_dice, **more)

    def _session(self, run: Run) -> Session:
        return Session(Match(run.settle()), [driver for _, driver in self.seats], self.bots)

    def start(self) -> Session:
        # A new game has today's cards and rules, though the last was an old save with an earlier edition.
        values = self.board.read_newcomers(self.house, self.typed, self.newcomers).values()
        house = self.house.of({name: value for name, value in values.items() if name != "edition"})
        board = find_board(self.game.key).for_house(house)
        house = replace(house, **board.fixed)
        run = Run(self._setup(house, _whole(self.seed), self.real_dice or board.real_dice_only))
        session = self._session(run)
        if session.people:
            session.skip()
        return session

    def carry_on(self, old: Run) -> Session:
        """The game in hand, replayed with these names and drivers, and any newcomers."""
        was, board = old.setup, self.board
        if len(self.seats) < len(was.names):
            raise SetupError("A seat cannot be taken out of a game in hand. Give it to a bot, or start anew.")
        wanted = board.read_newcomers(self.house, self.typed, self.newcomers)
        house = board.with_newcomers(was.house, wanted, self.newcomers) if self.newcomers else was.house
        kept = (
            getattr(wanted, name) in (getattr(was.house, name), getattr(house, name)) for name in self.offered
        )
        other_dice = self.real_dice != was.real_dice and not board.real_dice_only
        if other_dice or self.seed.strip() or not all(kept):
            raise SetupError("House rules, dice and seed are fixed once a game begins. Start a new one.")
        for seat, name in enumerate(was.names):
            if self.board.seat_fields(self.house, seat) != self.board.seat_fields(was.house, seat):
                raise SetupError(
                    f"{name}'s character, numbers and gear are fixed once a game begins. "
                    "Put them back to carry on, or start a new game."
                )
        run = Run(self._setup(house, was.seed, was.real_dice, scene=was.scene, begun=True))
        arriving = list(self.newcomers)
        rolling = isinstance(old.request, Roll) and old.answers and old.answers[-1].kind == Ask.kind
        for answer in old.answers:
            while run.prompt is not None and run.prompt.seat >= len(was.names):
                run.answer(run.prompt.options[0].id)  # a newcomer has only watched so far
            if rolling and answer is old.answers[-1]:  # they come in just before the dice were taken up
                arriving = seat_newcomers(run, board, arriving)
            run.answer(answer.value)
        arriving = seat_newcomers(run.settle(), board, arriving)
        run.typed = list(old.typed)
        session = self._session(run)
        session.arriving = arriving
        return session

    def draw(self) -> Html:
        settings = sorted(self.offered.items(), key=lambda pair: pair[1].control in ("switch", "file"))
        either_dice = self.board.has_dice and not self.board.real_dice_only
        house = [house_control(name, setting, getattr(self.house, name)) for name, setting in settings]
        luck = (
            number_box("Seed, to replay the same luck", "seed", None, placeholder="A fresh one"),
            either_dice and switch("We roll real dice, and enter them", "real-dice", self.real_dice),
        )
        resize = tag("div.dt-row", button("Add a seat", "resize", 1), button("Remove the last", "resize", -1))
        ways = {"start": "Start a new game", "carry_on": "Carry on with these seats"}
        main, other = reversed(ways) if self.joining else ways
        return form(
            main,
            tag("h2", "Set up the table", tabindex=-1, data_focus=True),
            _group("Seats", tag("div.dt-stack", map(self._seat, range(len(self.seats))), resize)),
            house and _group("House rules", tag("div.dt-columns", house)),
            _group("Luck", tag("div.dt-columns", luck)),
            tag("div.dt-row", submit(ways[main]), button(ways[other], other), button("Cancel", "close")),
            cls="dt-box dt-stack dt-setup",
            data_long=True,
        )

    def _seat(self, seat: int) -> Html:
        name, driver = self.seats[seat]
        drivers = {PERSON: "A person"} | {key: f"Bot: {bot.label}" for key, bot in self.bots.items()}
        return tag(
            "div.dt-seat-fields",
            text_box(f"Seat {seat + 1}", f"name-{seat}", name),
            self.board.has_bots and menu("Played by", f"driver-{seat}", drivers, driver or PERSON),
            self.board.seat_fields(self.house, seat),
            seat in self.newcomers and self.board.newcomer_fields(self.house, seat),
            role="group",
            aria_label=f"Seat {seat + 1}",
        )


def _group(legend: str, content: Child) -> Html:
    return tag("fieldset", tag("legend", legend), content)
