"""Prose that holds computed numbers, shown at once or kept back until it is asked for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from inspect import cleandoc
from typing import TypeAlias

from dragonlib.engine import DragonError
from dragonlib.engine.language import gettext
from dragonwidgets.ui.controls import button
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action, Work

from .answers import SheetPanel
from .lab import Lab
from .lesson import Lesson
from .markdown import blocks, plain

Part: TypeAlias = "Child | Callable[[], str]"


@dataclass(frozen=True, repr=False)
class Prose:
    markdown: str

    def _repr_markdown_(self) -> str:
        return self.markdown

    def __repr__(self) -> str:
        return self.markdown


def say(text: str) -> Prose:
    """Markdown, shown like the text around it.

    Args:
        text: Its common indentation is removed.

    Example:
        >>> say(f"Two dice land in **{6 * 6}** ways.")
        Two dice land in **36** ways.
    """
    return Prose(cleandoc(text))


class Reveal(Lab):
    def __init__(self, label: str, parts: tuple[Part, ...]) -> None:
        super().__init__()
        self.label, self._given = label, parts
        self.shown = False

    @cached_property
    def parts(self) -> list[Child]:
        return [
            tag("div.dt-prose", blocks(part))
            if isinstance(part, str) and not isinstance(part, Html)
            else part
            for part in (given() if callable(given) else given for given in self._given)
        ]

    def do_toggle(self, action: Action) -> None:
        self.shown = not self.shown

    def draw(self) -> Child:
        return tag(
            "div.dt-lesson.dt-column.dt-stack",
            tag(
                "div", button(self.label, "toggle", picture="eye", aria_expanded=self.shown, cls="dt-reveal")
            ),
            self.shown and tag("div.dt-box.dt-stack.dt-revealed.dt-rise", self.parts),
        )

    def still(self) -> Child:
        # Charts need the theme, which a notebook that has not been run does not have.
        prose = (part for part in self.parts if isinstance(part, Html) and "<svg" not in part)
        return tag("details", tag("summary", plain(self.label)), prose)


class KeyReveal(Reveal, SheetPanel):
    """A reveal that answers some of the lesson's questions, and notes so on the pupil's answer sheet."""

    def __init__(self, label: str, parts: tuple[Part, ...], lesson: Lesson, answers: Sequence[str]) -> None:
        super().__init__(label, parts)
        self.share_sheet(lesson)
        self.answers = answers

    def restore(self, work: Work) -> None:
        super().restore(work)
        self.shown = self.sheet.items.get(f"open {self.label} {self.answers}", False)

    def do_toggle(self, action: Action) -> None:
        asked = {one.key: one for one in (*self.lesson.questions, *self.lesson.exit_ticket)}
        for key in self.answers:
            self.sheet.show(asked.get(key, key))
        super().do_toggle(action)
        self.sheet.items[f"open {self.label} {self.answers}"] = self.shown

    def draw(self) -> Child:
        warning = gettext(
            "Try the questions first. This shows some answers, so later tries at those earn no mark."
        )
        return super().draw(), not self.shown and tag("p.dt-lesson.dt-column.dt-soft.dt-small", warning)


def reveal(label: str, *parts: Part, lesson: Lesson | None = None, answers: Sequence[str] = ()) -> Reveal:
    """A button that shows what it keeps back, and hides it again.

    Args:
        label: The button's words.
        parts: Markdown, or markup such as a chart. Markdown that is slow to work out can be given as a
            function, so that a teacher's page or a live class does not wait for it.
        lesson: Needed with `answers`.
        answers: The keys of the questions whose answers it gives away. Once it has been opened, what a
            pupil gives to those earns no mark.

    Example:
        >>> reveal("Show the theory", "Six of the 36 throws total 7.")
        <Reveal>
    """
    if answers:
        if not isinstance(lesson, Lesson) or isinstance(answers, str):
            raise DragonError('Name what it gives away as reveal(…, lesson=LESSON, answers=["key"]).')
        lesson.given_away = [*dict.fromkeys([*lesson.given_away, *answers])]
        return KeyReveal(label, parts, lesson, answers)
    return Reveal(label, parts)
