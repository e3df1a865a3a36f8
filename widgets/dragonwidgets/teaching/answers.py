"""What the panels that ask a lesson's questions share: the pupil's answer sheet, and handing it in."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta

from dragonlib.classroom.live.messages import LONGEST_NAME, read_name
from dragonlib.engine import DragonError
from dragonlib.engine.language import gettext
from dragonwidgets.ui.controls import announce, form, submit, text_box
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.offstage import is_offstage
from dragonwidgets.ui.panel import Action, Items, Work

from .answer_sheet import AnswerSheet
from .hand_in import TICKET, HandIn, merged, read_hand_in
from .lab import Lab, afresh_button
from .lesson import Lesson
from .tasks import Question

NAME = "your name"
REMEMBERED = timedelta(days=30)
"""How long a browser keeps what was handed in from it, so that starting afresh gives no second first try."""


@dataclass
class _Page:
    """What one lesson's panels have in common."""

    sheets: dict[str, AnswerSheet] = field(default_factory=dict)
    """One for each time that the page has opened a piece of work."""
    handed_in: dict[str, HandIn] = field(default_factory=dict)
    """From this browser, by their ids."""
    askers: dict[tuple[str, str], "AnswerPanel"] = field(default_factory=dict)
    """The panel made last for each part and question."""


class SheetPanel(Lab):
    """A panel whose work is the lesson's answer sheet, which every such panel shares."""

    def share_sheet(self, lesson: Lesson) -> None:
        self.lesson, self.memory = lesson, f"answers {lesson.key}"
        self._page = lesson.shared(_Page)

    @property
    def sheet(self) -> AnswerSheet:
        opening = self._keeper.opening
        if opening not in self._page.sheets:
            self._page.sheets[opening] = AnswerSheet(self.lesson.key, self.work_id)
        return self._page.sheets[opening]

    def work(self) -> Work:
        return dict(self.sheet.items)

    def restore(self, work: Work) -> None:
        self.sheet.items = {**work, **self.sheet.items}
        self.work_name = self.sheet.items.get("name", "")

    def changed(self) -> None:
        """Keep, and only then show, so that nobody sees a verdict that a reload could lose."""
        self._keeper.keep()
        super().changed()

    def painted(self) -> None:
        """The panel that hands in says whether the file is up to date."""
        super().painted()
        for other in {one for one in self._page.askers.values() if one is not self and one.hands_in}:
            other.redraw()


class AnswerPanel(SheetPanel):
    """Asks the `numbered` questions of one `part` of a lesson."""

    part: str
    hands_in = False
    """Whether it did so when it was last drawn."""

    def __init__(self, lesson: Lesson, numbered: Sequence[tuple[int, Question]]) -> None:
        super().__init__()
        self.share_sheet(lesson)
        self.numbered, self.shared_memory = numbered, f"handed in {lesson.key}"
        keys = [""] if self.part == TICKET else [question.key for _, question in numbered]
        self._page.askers |= {(self.part, key): self for key in keys}
        if not is_offstage():
            self.painted()

    def latest(self) -> dict[str, str]:
        return {one.key: given for _, one in self.numbered for given in self.sheet.tries(self.part, one)}

    def is_last(self) -> bool:
        """Whether the lesson ends here: at its exit ticket, or for want of one, at its last question."""
        askers = {place: one for place, one in self._page.askers.items() if one.lesson is self.lesson}
        places = [*((self.part, question.key) for question in self.lesson.questions), (TICKET, "")]
        self.hands_in = self.part == TICKET or [askers[at] for at in places if at in askers][-1:] == [self]
        return self.hands_in

    # Handing in

    def recall(self, items: Items) -> None:
        oldest = (datetime.now(UTC) - REMEMBERED).isoformat()
        for id_, text in items.items():
            with suppress(DragonError):
                work = read_hand_in((text or "").encode())
                if any(answer.at > oldest for answer in work.answers):
                    self._page.handed_in[id_] = work
                else:
                    self.share({id_: None})

    def name_in(self, action: Action) -> str:
        name = action.form.get(NAME, "").strip()
        return name and read_name(name)

    def do_download(self, action: Action) -> None:
        own = self.sheet.hand_in(name := self.name_in(action))
        if not own.answers:
            raise DragonError(gettext("There is nothing to hand in yet. Answer a question first."))
        others = [work for work in self._page.handed_in.values() if work.id != own.id]
        seen = any(key.at < own.answers[-1].at for work in others for key in work.keys_shown)
        own = replace(own, second_go=seen)
        earlier = [work for work in others if name and work.name.casefold() == name.casefold()]
        first = min([*earlier, own], key=lambda work: work.answers[0].at)
        filename = "-".join([self.lesson.key, *re.findall(r"\w+", name), "answers.json"])
        self.download(filename, replace(merged([*earlier, own]), id=first.id).to_bytes(), "application/json")
        self._page.handed_in[own.id], self.work_name = own, name
        self.share({own.id: own.to_bytes().decode()})
        self.sheet.items |= {"name": name, "file": [filename, len(own.answers), bool(earlier)]}

    def name_box(self) -> Html:
        name = self.sheet.items.get("name", "")
        return text_box(gettext("Your name, if you wish"), NAME, name, maxlength=LONGEST_NAME, dir="auto")

    def what_next(self) -> Child:
        """Nothing is sent by itself, so the pupil is told what is still to do."""
        if "file" not in self.sheet.items:
            return tag(
                "p.dt-soft.dt-small",
                gettext("Hand in saves your answers as a file. You then send it to your teacher."),
            )
        filename, answers, joined = self.sheet.items["file"]
        if answers < len(self.sheet.answers):
            words = gettext("Your file lacks your latest answers. Hand in again, and send the new file.")
        else:
            words = gettext(
                "One step is left: send your teacher the file {file}, from your downloads.", file=filename
            )
        namesake = joined and tag(
            "p.dt-note.dt-lesson.dt-column",
            gettext(
                "This name has handed in on this device before, so those first answers count. "
                "If that was somebody else, add to your name and hand in again."
            ),
        )
        return tag("p.dt-note.dt-lesson.dt-column.dt-to-send", tag("b", words)), namesake, announce(words)

    def hand_in_form(self) -> Child:
        saved = "file" in self.sheet.items
        controls = (
            self.name_box(),
            submit(gettext("Hand in again") if saved else gettext("Hand in")),
            afresh_button(),
        )
        return saved and self.what_next(), form(
            "download",
            tag("div.dt-row.dt-answer", controls),
            not saved and self.what_next(),
            cls="dt-lesson dt-column dt-box dt-stack",
            aria_label=gettext("Hand in"),
            data_key="hand in",
        )
