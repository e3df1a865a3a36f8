"""The game master's panel: one scene in hand, and all that can be done to it."""

import json
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from random import Random

from dragonlib.engine import Ask, SaveError, Setup, listed
from dragonlib.engine.files import decode
from dragonlib.thief.game import GAME
from dragonlib.thief.rules import ROLL, STOP
from dragonlib.thief.tavern.cast import Character, with_company
from dragonlib.thief.tavern.scene import NOT_A_SCENE, Scene
from dragonlib.thief.tavern.settling import as_text
from dragonlib.thief.view import View
from dragonwidgets.games.thief.board import BOARD
from dragonwidgets.games.thief.players import COMING_AND_GOING
from dragonwidgets.playing.board import Moment
from dragonwidgets.playing.rule_card import rule_card
from dragonwidgets.playing.screen import PLAY_STYLE
from dragonwidgets.ui.markup import Child, image, tag
from dragonwidgets.ui.panel import Action, Panel, Work

from .cast_form import CastForm
from .notes import notes_text
from .screen import screen

PARTY = (Character("Fighter", look="beard"), Character("Rogue", look="hood"), Character("Wizard", look="hat"))
MOST_SET_ASIDE = 20
_stamps = count()


def _fresh_scene(heroes: Iterable[Character], coin: str, seed: int | None = None) -> Scene:
    seed = Setup.checked(GAME, seed=seed).seed
    return Scene(with_company(list(heroes), Random(f"cast {seed}"))[: GAME.seats[-1]], coin, seed)


class Tavern(Panel):
    """Runs The Dragon and the Thief for a party of heroes, with three regulars drawn from our tables.

    Args:
        seed: The same seed gives the same regulars, dice and prompts. None takes a fresh one.

    Raises:
        DragonError: If the seed will not do.

    >>> from dragonwidgets.game_master import Tavern
    >>> Tavern(seed=1)
    <Tavern>
    """

    styles = (PLAY_STYLE, *BOARD.styles, Path(__file__).with_name("tavern.css"))

    def __init__(self, *, seed: int | None = None) -> None:
        super().__init__()
        self.memory = f"tavern {seed}"
        self.hidden = self.paused = False
        self.rule = ""  # the one that is open
        self.set_aside: deque[Work] = deque(maxlen=MOST_SET_ASIDE)
        """Records of earlier scenes, which Undo brings back once it has no move left to take back."""
        self._hold(_fresh_scene(PARTY, "silver", seed))

    def _hold(self, scene: Scene) -> None:
        self.scene = scene
        self.work_name = listed([one.name for one in scene.cast if one.is_hero])
        self.cast_form: CastForm | None = None
        self._mark(len(scene.run.table.events))

    def _replace(self, scene: Scene) -> None:
        self.begin_another()
        self.set_aside.append(self.scene.record())
        self.paused = False
        self._hold(scene)

    def _mark(self, since: int) -> None:
        """The table has changed, and the events from `since` on are news."""
        self._since, self._stamp, self.picking = since, str(next(_stamps)), False

    def _current(self, action: Action) -> bool:
        """False for a click on a picture that has since been replaced."""
        return action.stamp in (None, self._stamp)

    def still(self) -> Child:
        note = tag("p", tag("i", "Run this notebook to open the game master's tavern here."))
        return image(BOARD.poster(), f"The table for {GAME.title}"), note

    def draw(self) -> Child:
        if self.cast_form:
            return self.cast_form.draw()
        if self.rule:
            return rule_card(GAME, self.rule, "Back to the scene")
        can_undo = self.scene.can_undo or bool(self.set_aside)
        return screen(
            self.scene,
            self._moment(),
            f"{id(self):x}",
            hidden=self.hidden,
            paused=self.paused,
            can_undo=can_undo,
        )

    def _moment(self) -> Moment[View]:
        run, ask = self.scene.run, self.scene.run.request
        if isinstance(ask, Ask) and self.scene.hero is None:  # a regular's dice are not to be clicked
            ask = Ask(ask.seat, ask.question, *(option for option in ask.options if option is not ROLL))
        return Moment(
            view=self.scene.view,
            seat=None,
            fresh=run.seen(None, self._since),
            stamp=self._stamp,
            prompt=ask if isinstance(ask, Ask) else None,
            picked=COMING_AND_GOING if self.picking else "",
            recent=run.latest(None, 2 * len(self.scene.cast))[::-1],
        )

    # The game

    @contextmanager
    def _move(self) -> Iterator[Scene]:
        since = len(self.scene.run.table.events)
        yield self.scene
        self._mark(since)

    def do_die(self, action: Action) -> None:
        """Dice may be typed faster than they are drawn, so the stamp does not matter."""
        if self.scene.hero is not None:
            with self._move() as scene:
                scene.enter_die(action.value)

    def do_option(self, action: Action) -> None:
        if self._current(action):
            with self._move() as scene:
                if action.value == ROLL.id:
                    scene.roll_hero()
                else:
                    scene.choose(action.value)

    def do_beat(self, action: Action) -> None:
        if self._current(action):
            with self._move() as scene:
                scene.beat()

    def do_stop(self, action: Action) -> None:
        """This holds though a regular has rolled meanwhile."""
        if self.scene.run.result is None:
            with self._move() as scene:
                scene.choose(STOP.id)

    def do_pause(self, action: Action) -> None:
        self.paused = not self.paused

    def do_pick(self, action: Action) -> None:
        self.picking = not self.picking and isinstance(self.scene.run.request, Ask)

    def do_undo(self, action: Action) -> None:
        if self.set_aside and not self.scene.can_undo:
            self.scene = Scene.from_record(self.set_aside.pop())
        else:
            self.scene.undo()
        self._hold(self.scene)
        self.paused |= self.scene.waiting  # or a regular would roll before the move could be made again

    # The notes and the cast

    def do_notes(self, action: Action) -> None:
        self.hidden, self.cast_form = action.value == "hide", None

    def do_prompt(self, action: Action) -> None:
        self.scene.prompt(action.value)

    def do_cast(self, action: Action) -> None:
        self.cast_form = None if self.hidden else CastForm(self.scene)

    def do_rule(self, action: Action) -> None:
        self.rule = action.value if action.value in GAME.rules else ""

    def do_close(self, action: Action) -> None:
        self.cast_form, self.rule = None, ""

    def _filled(self, action: Action) -> CastForm | None:
        if self.cast_form:
            self.cast_form.fill(action.form)
        return self.cast_form

    def do_add(self, action: Action) -> None:
        if form := self._filled(action):
            form.add_blank(action.value)

    def do_draw(self, action: Action) -> None:
        if form := self._filled(action):
            form.add_drawn(action.value)

    def do_remove(self, action: Action) -> None:
        if form := self._filled(action):
            form.remove(int(action.value))

    def do_start(self, action: Action) -> None:
        if form := self._filled(action):
            self._replace(Scene(form.cast(), form.coin, None))

    def do_carry_on(self, action: Action) -> None:
        if form := self._filled(action):
            self._hold(self.scene.recast(form.cast(), form.coin))

    def do_new(self, action: Action) -> None:
        """The same heroes, in new company."""
        heroes = (one for one in self.scene.cast if one.is_hero)
        self._replace(_fresh_scene(heroes, self.scene.view.house.coin))

    # Paper and files

    def do_print(self, action: Action) -> None:
        # fpdf2 is slow to import, and a site fetches it only when it is asked for.
        from dragonwidgets.teaching.printing.board import board
        from dragonwidgets.teaching.printing.document import Document

        pdf, token = Document(action.value), "counter" if self.scene.view.house.coin == "counter" else "coin"
        pdf.set_title(GAME.title)
        pdf.sheet("Game board", [lambda page: board(page, token)])
        self.download("thief-board.pdf", bytes(pdf.output()), "application/pdf")

    def do_sheet(self, action: Action) -> None:
        """As text, which goes into campaign notes or a group's chat, in any script."""
        text = as_text(self.scene) + ("" if self.hidden else notes_text(self.scene))
        self.download("settling-up.txt", text.encode(), "text/plain")

    def do_save(self, action: Action) -> None:
        self.download("tavern-scene.json", json.dumps(self.scene.record()).encode(), "application/json")

    def do_load(self, action: Action) -> None:
        try:
            record = json.loads(decode(action.content) or "")
        except (ValueError, RecursionError):
            raise SaveError(NOT_A_SCENE) from None
        self._replace(Scene.from_record(record))

    def work(self) -> Work:
        cast = self.cast_form and self.cast_form.work()
        shown = {"hidden": self.hidden, "paused": self.paused, "cast": cast, "rule": self.rule}
        return {"scene": self.scene.record(), "set aside": list(self.set_aside)} | shown

    def restore(self, work: Work) -> None:
        self.hidden, self.paused = work["hidden"], work["paused"]
        self.rule = work.get("rule", "")
        self.set_aside.extend(work.get("set aside", ()))
        self._hold(Scene.from_record(work["scene"]))
        if work["cast"]:
            self.cast_form = CastForm(self.scene)
            self.cast_form.restore(work["cast"])
