"""A guided first game: an example in which the player makes the first seat's moves, one caption at a time."""

import re
from bisect import bisect_right

from dragonlib import Match
from dragonlib.engine import Ask, Game, Performance
from dragonwidgets.ui.controls import announce, button
from dragonwidgets.ui.markup import Child, Html, tag

from .opening import usual_drivers
from .pointer import point_at
from .screen import Bar, table_screen
from .session import Session

FIRST_GAME = "first-game"
"""The id of the example that each game has for this. One that supersedes it adds a number."""
STRAYED = "That is allowed, and good to try! The guide knows only one path. Take it back, or play on alone."
_LAST_SENTENCE = re.compile(r"(.*[.!?]) (.+)")


class GuidedSession(Session):
    """The dice, the cards and the other seats follow the script. All else is read off the answers so far."""

    def __init__(self, game: Game, place: int = 0, example_id: str = "") -> None:
        """`place` is how many answers have been given already, of that example's script or the newest."""
        guides = [example.id for example in game.examples if example.id.startswith(FIRST_GAME)]
        self.example_id = example_id or guides[-1]
        performance = Performance(game, game.example(self.example_id))
        run = performance.run
        self.script = [answer.value for answer in run.answers]
        run.rewind(0)  # a run that is rewound meets the same luck again
        opening = len(run.settle().answers)
        self.frames = [frame for frame in performance.frames if frame.length > opening]
        self._starts = [opening, *(frame.length for frame in self.frames[:-1])]
        self._read: int | None = None  # where the player last said to go on
        for answer in self.script[opening:place]:
            run.answer(answer)
        super().__init__(Match(run.settle()), usual_drivers(game, len(run.setup.names)))

    @property
    def place(self) -> int:
        """How many answers agree with the script."""
        pairs = enumerate(zip(self.run.answers, self.script, strict=False))
        shorter = min(len(self.run.answers), len(self.script))
        return next((place for place, (given, scripted) in pairs if given.value != scripted), shorter)

    @property
    def step(self) -> int:
        return bisect_right(self._starts, self.place) - 1

    @property
    def strayed(self) -> bool:
        return self.place < len(self.run.answers)

    @property
    def finished(self) -> bool:
        return self.place == len(self.script)

    @property
    def question(self) -> Ask | None:
        return None if self.strayed or self.finished else super().question

    @property
    def waiting(self) -> bool:
        """The others move only once the player has had time to read."""
        unread = self.place in self._starts and self.place != self._read
        return not (unread or self.strayed) and super().waiting

    @property
    def wanted(self) -> str | None:
        """The option that the caption asks for."""
        return self.script[self.place] if self.question else None

    def choose(self, option_id: str) -> None:
        self._read = None
        super().choose(option_id)

    def beat(self) -> None:
        self._read = None if self.finished else self.place
        super().beat()

    def _standing_answer(self, prompt: Ask) -> str:
        """Every move of the player's is part of the lesson, so none is made for them."""
        return ""

    def _answer(self) -> None:
        self.run.choose(self.script[self.place])

    def set_free(self) -> Session:
        """The same position, with real bots and luck of its own."""
        return Session(Match(self.run.branch()), self.drivers)


def guide_lead(session: GuidedSession) -> Child:
    """Takes the title's place in the toolbar."""
    count = tag("p", f"Step {session.step + 1} of {len(session.frames)}")
    return tag("div.dt-guide-lead", count, button("Skip", "play_freely", aria_label="Skip the guide"))


def guided_screen(session: GuidedSession, tools: Child, beat_ms: int | None) -> Html:
    words = STRAYED if session.strayed else session.frames[session.step].caption
    sentences = _LAST_SENTENCE.fullmatch(words)
    idea, task = sentences.groups() if sentences else ("", words)
    caption = tag("p", idea, " ", tag("b", task), data_key=words, cls=session.waiting and "dt-done")
    screen = table_screen(
        session, tools, False, beat_ms, caption=(caption, announce(words)), ask=_ask(session)
    )
    return point_at(session, screen, session.wanted)


def _ask(session: GuidedSession) -> Bar | None:
    """What the bar offers while the game stands still."""

    def main(label: str, do: str, picture: str) -> Html:
        return button(label, do, picture=picture, cls="dt-primary", data_focus=True, data_wanted=True)

    if session.strayed:
        return "", "", (button("Play on alone", "play_freely"), main("Take it back", "undo", "undo"))
    if session.finished:
        return "You know how to play.", "", main("Play on", "play_freely", "play")
    if session.question or session.waiting:
        return None
    return "When you are ready.", "", main("Go on", "beat", "next")
