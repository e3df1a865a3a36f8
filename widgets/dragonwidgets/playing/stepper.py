"""The stepper: one worked example, a step at a time, which the reader may take over."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from dragonlib import Match
from dragonlib._catalogue import find_game
from dragonlib.engine import DragonError, Example, Frame, Performance, Run
from dragonwidgets.ui.art import icon
from dragonwidgets.ui.controls import after, button, whole_number
from dragonwidgets.ui.markup import Child, tag
from dragonwidgets.ui.panel import Action, Work

from .holder import GameHolder
from .opening import usual_drivers
from .rule_card import retold, rule_card
from .session import Session
from .step_screen import step_controls, step_screen, step_styles
from .story import spoken
from .what_if import Fork, forks, play_out

AUTOPLAY_MS = 1500
MS_A_LETTER = 35


class Stepper(GameHolder):
    def __init__(self, game: str, example_id: str, folded: bool = False) -> None:
        """A `folded` stepper is one line until the reader opens it."""
        super().__init__()
        self.folds = self.folded = folded
        self.game = find_game(game)
        self.styles = step_styles(game)
        self.memory, self.shared_memory = f"example {game} {example_id}", f"play {game}"
        self.left_off: Work = {}
        """The game that the reader last gave back."""
        self.show(example_id)

    def show(self, example_id: str) -> None:
        """Turn to the first step of an example."""
        self.example = self.game.example(example_id)
        self.__dict__.pop("performance", None)
        self.rule = ""
        self.autoplay = False
        self.turn_to(0)

    def turn_to(self, step: int) -> None:
        self.step = step and min(self.last, max(0, step))
        self.forks: list[Fork] = []
        """What the reader may change, while they ask what if."""
        self.supposed: dict[int, Any] = {}
        """The answers that they have changed, by their places."""

    @cached_property
    def performance(self) -> Performance:
        return Performance(self.game, self.example)

    @property
    def examples(self) -> Sequence[Example]:
        return [self.example]

    @property
    def frame(self) -> Frame:
        return self.performance.frames[self.step]

    @property
    def last(self) -> int:
        return len(self.performance.frames) - 1

    @property
    def label(self) -> str:
        titles = [example.title for example in self.examples]
        return f"Example{'s' if titles[1:] else ''}: {' · '.join(titles)}"

    def still(self) -> Child:
        told = [retold(self.game, example) for example in self.examples]
        return tag("details", tag("summary", self.label), told) if self.folds else told

    def draw(self) -> Child:
        fold = self.folds and button(
            (icon("next"), tag("span", self.label)), "fold", cls="dt-fold", aria_expanded=not self.folded
        )
        return fold, not self.folded and (self._rule_card() or self.draw_example())

    def _rule_card(self) -> Child:
        return self.rule and rule_card(self.game, self.rule, "Back to the example")

    def _instead(self) -> tuple[Run, Frame] | None:
        return play_out(self.performance, self.frame, self.supposed) if self.supposed else None

    def draw_example(self) -> Child:
        fields = [fork.fields(self.supposed.get(fork.place, fork.given)) for fork in self.forks]
        steps = step_controls(self.performance, self.step, self.autoplay)
        controls = tag("div.dt-forks", fields) if fields else steps
        letters = len(self.frame.caption + spoken(self.performance.run, self.frame.events))
        more = (
            bool(self.left_off.get("key")) and button("Resume your game", "take_back"),
            self.autoplay and after(AUTOPLAY_MS + MS_A_LETTER * min(letters, 200), "step", "auto"),
        )
        return step_screen(
            self.performance, self.step, controls, asking=bool(fields), instead=self._instead(), more=more
        )

    def do_rule(self, action: Action) -> None:
        self.rule = action.value if action.value in self.game.rules else ""

    def do_close(self, action: Action) -> None:
        self.rule = ""

    def do_fold(self, action: Action) -> None:
        self.folded, self.autoplay = self.folds and not self.folded, False

    def do_step(self, action: Action) -> None:
        steps = {
            "first": 0,
            "back": self.step - 1,
            "on": (self.step + 1) % (self.last + 1),
            "last": self.last,
        }
        self.turn_to(steps.get(action.value, self.step + 1))
        self.autoplay = self.autoplay and action.value == "auto" and self.step < self.last

    def do_autoplay(self, action: Action) -> None:
        self.autoplay = not self.autoplay
        self.turn_to(0 if self.autoplay and self.step == self.last else self.step)

    def do_what_if(self, action: Action) -> None:
        """Opens the nearest step that could have gone otherwise, or goes back to the example."""
        self.autoplay = False
        if self.forks:
            return self.turn_to(self.step)
        for step in sorted(range(self.last + 1), key=lambda step: abs(step - self.step)):
            if found := forks(self.performance, step):
                self.step, self.forks = step, found
                return None
        raise DragonError("Nothing in this example turns on a roll or a choice. Take it over, and play on.")

    def do_suppose(self, action: Action) -> None:
        for fork in self.forks:
            if str(fork.place) == action.value:
                self.supposed[fork.place] = fork.read(action.form)
                if self.supposed[fork.place] == fork.given:
                    del self.supposed[fork.place]

    def _take_over(self, work: Work) -> None:
        """Play on from this step, or else in the game that `work` names."""
        instead = self._instead()
        run = instead[0].branch() if instead else self.performance.take_over(self.frame)
        session = Session(Match(run), usual_drivers(self.game, len(run.setup.names), self.frame.seat or 0))
        game = self.open_game(session, button("Back to the example", "give_back", picture="back"))
        self.autoplay = False
        if work:
            game.restore(work)

    def do_take_over(self, action: Action) -> None:
        if not self.taken:
            self._take_over({})

    def do_take_back(self, action: Action) -> None:
        if not self.taken:
            self._take_over(self.left_off)

    def do_give_back(self, action: Action) -> None:
        if self.taken:
            self.left_off = self.taken.work()
        self.close_game()

    def work(self) -> Work:
        game = self.taken.work() if self.taken else self.left_off
        place: dict[str, Any] = {"example": self.example.id, "step": self.step, "folded": self.folded}
        place |= {"rule": self.rule, "asking": bool(self.forks), "supposed": [*self.supposed.items()]}
        return place | {"game": game, "playing": bool(self.taken)}

    def restore(self, work: Work) -> None:
        self.show(work["example"])
        self.step, self.left_off = min(work["step"], self.last), work["game"]
        self.folded = self.folds and work.get("folded", False)
        self.rule = work.get("rule", "")
        self.forks = forks(self.performance, self.step) if work.get("asking") else []
        for place, value in work.get("supposed", ()):
            self.supposed[place] = value if isinstance(value, str) else tuple(value)
        if work["playing"]:
            self._take_over(self.left_off)

    def __repr__(self) -> str:
        return f"<Example: {self.example.title}>"


class RulesStepper(Stepper):
    """The one stepper of a rules page. The page has drawings of its own, and calls on this to play."""

    lists_own_work = True  # a game that is taken over is on the play page's list

    def __init__(self, game: str) -> None:
        super().__init__(game, find_game(game).examples[0].id)
        self.memory = f"example {game} rules"

    def still(self) -> Child:
        return None

    def draw(self) -> Child:
        return super().draw(), button("", "join_reader", hidden=True)

    def do_join_reader(self, action: Action) -> None:
        """The page's script gives the example and the step that it shows, and what was pressed there."""
        example_id, step, pressed = [*action.value.split(), "", "", ""][:3]
        self.show(example_id)
        self.turn_to(whole_number(step, 0, self.last, "The step"))
        if pressed in ("what_if", "take_over", "take_back", "autoplay"):
            getattr(self, f"do_{pressed}")(action)
