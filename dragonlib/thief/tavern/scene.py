"""One sitting: the published game, with the heroes' dice entered and the regulars' rolled for them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from random import Random
from typing import Any

from dragonlib.engine import Ask, ChoiceError, DragonError, Roll, Run, SaveError, Setup, SetupError, quoted

from ..bots import REGULARS
from ..game import GAME
from ..rules import JOIN, LEAVE, ROLL, STOP, WATCH
from ..view import View
from .cast import Character
from .prompts import Prompt, cued, draw_prompt

FORMAT = 1
MOST_PROMPTS = 100
NOT_A_SCENE = "That is not a scene saved from this page, or it is damaged. Choose another file."


class Scene:
    """It rests between rolls, where the rules let anyone come, go or stop."""

    def __init__(self, cast: Sequence[Character], coin: str, seed: int | None, latecomers: int = 0) -> None:
        house = {"coin": coin, "purse": [one.purse for one in cast], "latecomers": latecomers}
        self.run = Run(Setup.checked(GAME, [one.name for one in cast], house, seed, real_dice=True))
        self.cast = tuple(cast)
        self.prompts: list[Prompt] = []
        self.first_die: int | None = None
        """Of a hero's two, while the second is awaited."""
        self._moves: list[int] = []  # where among the answers each of the game master's moves begins

    @property
    def view(self) -> View:
        view: View = self.run.table.view(None)
        return view

    @property
    def begun(self) -> bool:
        return bool(self.run.answers)

    @property
    def hero(self) -> int | None:
        """The hero whose dice are awaited, if any."""
        request = self.run.request
        if not isinstance(request, Ask | Roll) or not self.cast[request.seat].is_hero:
            return None
        return request.seat if isinstance(request, Roll) or request.find(ROLL.id) else None

    @property
    def waiting(self) -> bool:
        """Whether the next move needs nobody, so that `beat` will make it."""
        return self.run.result is None and self.hero is None

    def enter_die(self, face: str) -> None:
        if face not in tuple("123456"):
            raise ChoiceError(f"A die shows 1 to 6, not {quoted(face)}. Read it again.")
        if self.first_die is None and self.hero is not None:
            self.first_die = int(face)
        else:
            self.roll_hero((self.first_die or 0, int(face)))

    def roll_hero(self, dice: tuple[int, int] | None = None) -> None:
        """With no `dice`, they are rolled for a hero who has none to hand."""
        if self.hero is None:
            raise ChoiceError("No hero has the dice just now.")
        self._moves.append(len(self.run.answers))
        self._roll(dice)

    def _roll(self, dice: tuple[int, int] | None) -> None:
        run, events, lap = self.run, len(self.run.table.events), self.view.lap
        opening = isinstance(run.request, Roll)
        if not opening:
            run.answer(ROLL.id)
        run.answer(dice)
        if opening and isinstance(run.request, Ask):  # whoever came during the opening rolls now sits down
            for seat in range(len(self.cast) - self.view.house.latecomers, len(self.cast)):
                run.answer(f"{JOIN.id}:{seat}")
        self.first_die = None
        self._cue(events, lap)

    def _cue(self, events: int, lap: int) -> None:
        now = self.view.lap
        if table := cued(self.run.table.events[events:], now if now > lap else None):
            self.prompt(table)

    def beat(self) -> None:
        """Play on to the next thing to see, or to a hero's roll."""
        run, events = self.run, len(self.run.table.events)
        while self.waiting and len(run.table.events) == events:
            choice = self._habit(run.request) if isinstance(run.request, Ask) else ROLL.id
            if choice == ROLL.id:
                self._roll(None)
            else:
                lap = self.view.lap
                run.answer(choice)
                self._cue(events, lap)

    def _habit(self, ask: Ask) -> str:
        """A hero, or a regular whom the game master sent away, comes back only when told to."""
        one = self.cast[ask.seat]
        if ask.topic == "bar" and (one.is_hero or self._sent_away(ask.seat)):
            return WATCH.id
        return REGULARS[one.habit].decide(self.view, ask, Random(0)).id

    def _sent_away(self, seat: int) -> bool:
        events = self.run.table.events
        left = (
            at for at, event in enumerate(events) if event.kind == "leave" and event.facts["seat"] == seat
        )
        return max(left, default=None) in {self.run.answers[move].events_before for move in self._moves}

    def choose(self, option_id: str) -> None:
        """T8, T9: the game master seats someone, sends someone away, or ends the game."""
        if isinstance(self.run.request, Roll):
            raise ChoiceError("Finish the opening rolls first. They settle who starts.")
        if option_id.partition(":")[0] not in (JOIN.id, LEAVE.id, STOP.id):
            raise ChoiceError(f"{quoted(option_id)} is not the game master's to choose.")
        hero = self.hero
        self.run.answer(option_id)
        self._moves.append(len(self.run.answers) - 1)
        self.first_die = self.first_die if self.hero == hero else None

    def prompt(self, table: str) -> None:
        step = len(self.run.answers)
        rng = Random(f"prompts {self.run.setup.seed} {step} {self.prompts[-1:]}")
        drawn = draw_prompt(table, step, self.prompts, self.cast, self.view, rng)
        self.prompts = [*self.prompts, drawn][-MOST_PROMPTS:]

    @property
    def can_undo(self) -> bool:
        return bool(self._moves or self.first_die)

    def undo(self) -> None:
        """Take back one die, or the game master's last move and all that followed it."""
        if not self.can_undo:
            raise ChoiceError("There is nothing to undo yet.")
        if self.first_die is None:
            step = self._moves.pop()
            self.run = Run(self.run.setup, self.run.answers[:step])
            self.prompts = [prompt for prompt in self.prompts if prompt.step <= step]
        self.first_die = None

    def recast(self, cast: Sequence[Character], coin: str) -> Scene:
        """This game so far, with other names, roles, notes or coin, and any newcomers in the last seats."""
        scene = self._replayed(cast, coin) if self.begun else Scene(cast, coin, self.run.setup.seed)
        scene.first_die = self.first_die if scene.hero == self.hero else None
        return scene

    def _replayed(self, cast: Sequence[Character], coin: str) -> Scene:
        seats, seed = len(self.cast), self.run.setup.seed
        if [one.purse for one in cast[:seats]] != [one.purse for one in self.cast]:
            raise SetupError(
                "Seats and purses are fixed once dice are rolled. Put them back, or start a new scene."
            )
        scene = Scene(cast, coin, seed, self.view.house.latecomers + len(cast) - seats)
        run, steps = scene.run, []
        for answer in self.run.answers:
            while isinstance(run.request, Ask) and run.request.seat >= seats:
                run.answer(WATCH.id)  # a newcomer has only watched so far
            steps.append(len(run.answers))
            run.answer(answer.value)
        steps.append(len(run.answers))
        scene._moves = [steps[move] for move in self._moves]
        scene.prompts = [prompt._replace(step=steps[prompt.step]) for prompt in self.prompts]
        for seat in range(seats, len(cast)):
            if isinstance(run.request, Ask):
                scene.choose(JOIN.id if run.request.seat == seat else f"{JOIN.id}:{seat}")
        return scene

    def record(self) -> dict[str, Any]:
        """All of it, the notes too, in values that JSON can hold."""
        house = self.view.house
        return {
            "tavern": FORMAT,
            "cast": [asdict(one) for one in self.cast],
            "coin": house.coin,
            "latecomers": house.latecomers,
            "seed": self.run.setup.seed,
            "answers": [answer.value for answer in self.run.answers],
            "moves": self._moves,
            "first_die": self.first_die,
            "prompts": self.prompts,
        }

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> Scene:
        try:
            if record["tavern"] != FORMAT:
                raise SaveError("It is damaged, or from a later edition of the tavern.")
            cast = [Character(**fields) for fields in record["cast"]]
            scene = cls(cast, record["coin"], record["seed"], record["latecomers"])
            for value in record["answers"]:
                scene.run.answer(value)
            steps = range(len(scene.run.answers) + 1)
            scene._moves = sorted({steps[:-1].index(move) for move in record["moves"]})
            scene.prompts = [
                Prompt(steps.index(step), *map(str, words)) for step, *words in record["prompts"]
            ]
            if record["first_die"] is not None:
                scene.enter_die(str(record["first_die"]))
        except DragonError as problem:
            raise SaveError(f"That scene cannot be opened. {problem}") from None
        except (KeyError, TypeError, ValueError):
            raise SaveError(NOT_A_SCENE) from None
        return scene
