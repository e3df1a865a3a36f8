"""The stepper: one worked example, a step at a time, which the reader may take over."""

from collections.abc import Sequence
from functools import cached_property

from dragonlib import Match
from dragonlib._catalogue import find_game
from dragonlib.engine import Example, Frame, Performance
from dragonwidgets.ui.art import icon
from dragonwidgets.ui.controls import after, announce, button
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action, Work

from .board import Moment, find_board
from .holder import GameHolder
from .opening import usual_drivers
from .rule_card import retold, rule_card
from .screen import PLAY_STYLE
from .session import Session
from .story import rule_chip, spoken, story

AUTOPLAY_MS = 1500
MS_A_LETTER = 35


class Stepper(GameHolder):
    def __init__(self, game: str, example_id: str, folded: bool = False) -> None:
        """A `folded` stepper is one line until the reader opens it."""
        super().__init__()
        self.folds = self.folded = folded
        self.game = find_game(game)
        self.board = find_board(game)
        self.styles = (PLAY_STYLE, *self.board.styles)
        self.memory, self.shared_memory = f"example {game} {example_id}", f"play {game}"
        self.left_off: Work = {}
        """The game that the reader last gave back."""
        self.show(example_id)

    def show(self, example_id: str) -> None:
        """Turn to the first step of an example."""
        self.example = self.game.example(example_id)
        self.__dict__.pop("performance", None)
        self.step, self.rule = 0, ""
        self.autoplay = False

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

    def draw_example(self) -> Child:
        run, frame = self.performance.run, self.frame
        result = run.result if frame.length == len(run.answers) else None
        moment = Moment(frame.view, frame.seat, frame.events, f"step {self.step}", result=result)
        words = f"{frame.caption} {spoken(run, frame.events)}"
        events = story(run, frame.events)
        viewer = self.game.hidden and frame.seat is not None and f", as {run.setup.shown[frame.seat]} sees it"
        head = (
            tag("h3", f"Example: {self.example.title}"),
            (rule_chip(run, rule) for rule in self.example.rules),
        )
        back = bool(self.left_off.get("key")) and button("Resume your game", "take_back")
        telling = (
            self._controls(),
            tag("div.dt-row.dt-take-over", button("Take over from here", "take_over"), back),
            tag("p.dt-soft", f"Step {self.step + 1} of {self.last + 1}", viewer),
            tag("p.dt-caption.dt-rise", frame.caption, data_key=self.step),
            frame.events
            and tag("div.dt-scroll.dt-log", events, tabindex=0, role="group", aria_label="What happened"),
        )
        return tag(
            "div.dt-box.dt-stepper",
            not self.folds and tag("div.dt-row.dt-title", head),  # the fold and its rule say as much
            tag("div.dt-stack.dt-telling", telling),
            tag("div.dt-board", self.board.draw(moment)),
            announce(words),
            self.autoplay and after(AUTOPLAY_MS + MS_A_LETTER * min(len(words), 200), "step", "auto"),
            cls=self.board.wide and "dt-wide",
            data_example=self.example.id,
        )

    def _controls(self) -> Html:
        def go(where: str, at_end: bool) -> Html:
            name = f"{where.capitalize()} step" if where != "back" else "Step back"
            main = {"cls": "dt-primary"} if where == "next" else {}
            label = where == "next" and "Next"
            return button(label, "step", where, picture=where, aria_label=name, aria_disabled=at_end, **main)

        start, end = self.step == 0, self.step == self.last
        auto = "pause" if self.autoplay else "play"
        return tag(
            "div.dt-row.dt-steps",
            (go("first", start), go("back", start), go("next", end), go("last", end)),
            button("", "autoplay", picture=auto, aria_label="Autoplay", aria_pressed=self.autoplay),
        )

    def do_rule(self, action: Action) -> None:
        self.rule = action.value if action.value in self.game.rules else ""

    def do_close(self, action: Action) -> None:
        self.rule = ""

    def do_fold(self, action: Action) -> None:
        self.folded, self.autoplay = self.folds and not self.folded, False

    def do_step(self, action: Action) -> None:
        wanted = {"first": 0, "back": self.step - 1, "last": self.last}.get(action.value, self.step + 1)
        self.step = min(self.last, max(0, wanted))
        self.autoplay = self.autoplay and action.value == "auto" and self.step < self.last

    def do_autoplay(self, action: Action) -> None:
        self.autoplay = not self.autoplay
        if self.autoplay and self.step == self.last:
            self.step = 0

    def _take_over(self, work: Work) -> None:
        """Play on from this step, or else in the game that `work` names."""
        run = self.performance.take_over(self.frame)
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
        place = {"example": self.example.id, "step": self.step, "folded": self.folded}
        return place | {"game": game, "playing": bool(self.taken)}

    def restore(self, work: Work) -> None:
        self.show(work["example"])
        self.step, self.left_off = min(work["step"], self.last), work["game"]
        self.folded = self.folds and work.get("folded", False)
        if work["playing"]:
            self._take_over(self.left_off)

    def __repr__(self) -> str:
        return f"<Example: {self.example.title}>"
