"""What a quiz and an exit ticket share: a pupil's answers, kept for a reload and downloaded for a teacher."""

import re
import secrets
from collections import defaultdict
from collections.abc import Sequence

from dragonlib.classroom.live.messages import LONGEST_NAME, read_name
from dragonlib.engine import DragonError
from dragonwidgets.ui.controls import form, submit, text_box
from dragonwidgets.ui.markup import Child, tag
from dragonwidgets.ui.offstage import is_offstage
from dragonwidgets.ui.panel import Action, Work

from .hand_in import TICKET, Answer, HandIn
from .lab import Lab
from .lesson import Lesson
from .tasks import Choice, Question
from .versions import unversioned_fingerprints, version_of

ID = "hand-in id"
_PANELS: dict[str, dict[tuple[str, str], "AnswerPanel"]] = defaultdict(dict)
"""For each lesson, the panel made last for each part and question. A download gathers their answers."""


class AnswerPanel(Lab):
    """Asks the `numbered` questions of one `part` of a lesson. Its `answers` are only added to."""

    part: str
    _offers_download = False

    def __init__(self, lesson: Lesson, numbered: Sequence[tuple[int, Question]]) -> None:
        super().__init__()
        self.lesson, self.numbered = lesson, numbered
        self.restore({})
        if not is_offstage():
            panels = _PANELS[lesson.key]
            keys = [""] if self.part == TICKET else [question.key for _, question in numbered]
            panels |= {(self.part, key): self for key in keys}
            for earlier in {panel for panel in panels.values() if panel._offers_download}:
                earlier.redraw()

    def work(self) -> Work:
        return {"answers": [answer._asdict() for answer in self.answers], ID: self._id}

    def restore(self, work: Work) -> None:
        kept = work.get("answers")
        self.answers = [Answer(**answer) for answer in kept] if isinstance(kept, list) else []
        self._id: str = work.get(ID, "")

    def tries(self, question: Question) -> list[str]:
        """What was given to this very question, and not to one that a teacher has since changed."""
        version = version_of(question)
        return [
            answer.given
            for answer in self.answers
            if answer.question == question.key
            and version
            == (answer.version or unversioned_fingerprints(self.lesson.key).get(question.key, version))
            and (not isinstance(question, Choice) or answer.given in question.options)
        ]

    def latest(self) -> dict[str, str]:
        return {question.key: given for _, question in self.numbered for given in self.tries(question)}

    def _is_last(self) -> bool:
        """Whether the lesson ends here: at its exit ticket, or for want of one, at its last question."""
        panels = {place: one for place, one in _PANELS[self.lesson.key].items() if one.lesson is self.lesson}
        places = [*((self.part, question.key) for question in self.lesson.questions), (TICKET, "")]
        return self.part == TICKET or [panels[place] for place in places if place in panels][-1:] == [self]

    def download_form(self, also: str, *buttons: Child) -> Child:
        """Only the lesson's last panel has one. `also` ends the words on what the file holds."""
        self._offers_download = self._is_last()
        name = text_box("Your name, if you wish", "name", maxlength=LONGEST_NAME, dir="auto")
        return self._offers_download and form(
            "download",
            tag("p.dt-soft.dt-small", f"For your teacher: a file with your answers on this page{also}."),
            tag("div.dt-row.dt-answer", name, submit("Download my answers"), buttons),
            cls="dt-lesson dt-column dt-box dt-stack",
            aria_label="Your answers as a file",
        )

    def do_download(self, action: Action) -> None:
        name = action.form.get("name", "").strip()
        name = name and read_name(name)
        quizzes = (
            answer
            for place, panel in _PANELS[self.lesson.key].items()
            for answer in panel.answers
            if (answer.part, answer.question) == place
        )
        answers = [*quizzes, *self.answers] if self.part == TICKET else [*quizzes]
        if not answers:
            raise DragonError("There is nothing to download yet. Answer a question first.")
        self._id = self._id or secrets.token_hex(8)
        filename = "-".join([self.lesson.key, *re.findall(r"\w+", name), "answers.json"])
        self.download(
            filename, HandIn(self.lesson.key, self._id, name, answers).to_bytes(), "application/json"
        )
