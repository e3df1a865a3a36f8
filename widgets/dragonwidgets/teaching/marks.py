"""The teacher's panel that marks the files that a class has handed in."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from dragonlib.engine import DragonError, counted
from dragonwidgets.ui.controls import announce, button, table
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action, Work

from .course import lesson_named
from .hand_in import MAX_BYTES, PARTS, HandIn, marks_csv, questions_in, read_hand_in
from .lab import KIT_STYLE, Lab, row
from .lesson import Lesson
from .markdown import inline
from .spread import belief, spread

MOST_FILES = 500
_FIRST_ANSWERS = {"first_tries": "Question", "exit_ticket": "Exit ticket"}


class Marks(Lab):
    """Takes the files that pupils download under an exit ticket, and marks them.

    Example:
        >>> Marks().files
        {}
    """

    styles = (KIT_STYLE, Path(__file__).with_name("marks.css"))
    purpose = "mark your class's files here"
    memory = "marks"

    def __init__(self) -> None:
        super().__init__()
        self.restore({})

    def work(self) -> Work:
        files = {name: work.to_bytes().decode() for name, work in self.files.items()}
        return {"files": files, "left out": list(self.left_out)}

    def restore(self, work: Work) -> None:
        self.files: dict[str, HandIn] = {}
        self.left_out: list[tuple[str, str]] = [(name, why) for name, why in work.get("left out", ())]
        for name, text in work.get("files", {}).items():
            self.do_add(Action(name, content=text.encode()))

    def receive(self, message: dict[str, Any], buffers: Sequence[bytes | memoryview]) -> None:
        """A file that is too large joins those left out, since the next file would clear a complaint."""
        if message.get("size", 0) <= MAX_BYTES:
            return super().receive(message, buffers)
        self.left_out.append((message["value"], f"It is over {MAX_BYTES // 1024} KiB, so it is not answers."))
        return self.changed()

    def do_add(self, action: Action) -> None:
        try:
            self._add(action.value, read_hand_in(action.content))
        except DragonError as mistake:
            self.left_out.append((action.value, str(mistake)))

    def _add(self, name: str, work: HandIn) -> None:
        same = (file for file, old in self.files.items() if (old.lesson, old.id) == (work.lesson, work.id))
        if twin := next(same, None):
            if work.size <= self.files[twin].size:
                raise DragonError(f"It is a duplicate of the work in {twin}, which is counted.")
            del self.files[twin]
            self.left_out.append((twin, f"It is a duplicate of the work in {name}, which has more answers."))
        if len(self.files) >= MOST_FILES:
            raise DragonError(f"The limit is {MOST_FILES} files. Save the CSV, and clear these first.")
        # Pupils who give no name all hand in files of one name.
        names = (f"{name} ({number})" if number > 1 else name for number in count(1))
        self.files[next(free for free in names if free not in self.files)] = work

    def do_clear(self, action: Action) -> None:
        self.restore({})

    def do_export(self, action: Action) -> None:
        lesson = lesson_named(action.value)
        self.download(f"{lesson.key}-marks.csv", marks_csv(lesson, self._by_lesson()[lesson.key]), "text/csv")

    def _by_lesson(self) -> dict[str, dict[str, HandIn]]:
        lessons: dict[str, dict[str, HandIn]] = defaultdict(dict)
        for file, work in sorted(self.files.items(), key=lambda item: (item[1].name.casefold(), item[0])):
            lessons[work.lesson][file] = work
        return lessons

    def draw(self) -> Child:
        chooser = tag("input", type="file", multiple=True, data_do="add", data_limit=MAX_BYTES)
        news = f"{counted(len(self.files), 'file')} counted, {len(self.left_out)} left out."
        left_out = [tag("li", tag("b", tag("bdi", name)), ": ", why) for name, why in self.left_out]
        return tag(
            "div.dt-column.dt-box.dt-stack.dt-marks",
            tag("label.dt-drop", "Drop your class's files here, or click to choose them", chooser),
            bool(self.files or left_out) and row(tag("b", news), button("Clear", "clear", cls="dt-last")),
            left_out and tag("ul.dt-note.dt-bad", left_out, aria_label="Files left out"),
            [_report(lesson_named(key), files) for key, files in sorted(self._by_lesson().items())],
            announce(news),
        )


def _report(lesson: Lesson, files: Mapping[str, HandIn]) -> Html:
    head = [f"{title}, of {len(questions_in(lesson, part))}" for part, title in PARTS.items()]
    marks = (
        [tag("bdi", work.name or file), *(work.score(part) if work.given(part) else "–" for part in PARTS)]
        for file, work in files.items()
    )
    beliefs = Counter(one for work in files.values() for one in _beliefs(work)).most_common()
    return tag(
        "section.dt-stack",
        row(
            tag("h3", f"{lesson.heading} · {counted(len(files), 'pupil')}"),
            button("Save the marks as CSV", "export", lesson.key, picture="save", cls="dt-primary dt-last"),
        ),
        table(f"Marks in {lesson.title}", ["Pupil", *head], marks),
        beliefs and table(f"Beliefs in {lesson.title}", ["Mistaken belief", "Pupils"], beliefs),
        _by_question(lesson, list(files.values())),
        data_key=lesson.key,
    )


def _beliefs(work: HandIn) -> list[str]:
    """Each once, however many answers show it."""
    verdicts = (verdict for part in _FIRST_ANSWERS for verdict in work.verdicts[part].values())
    return sorted({belief(verdict) for verdict in verdicts if verdict.mistake})


def _by_question(lesson: Lesson, works: Sequence[HandIn]) -> Iterator[Child]:
    for part, word in _FIRST_ANSWERS.items():
        for number, question in enumerate(questions_in(lesson, part), 1):
            given = Counter(work.given(part).get(question.key, "") for work in works)
            blank = given.pop("", 0)
            rows: list[list[Child]] = [
                [share.answer, share.pupils, "Right" if share.right else share.belief or "Wrong"]
                for share in spread(question, given)
                if share.pupils or share.right
            ]
            rows += [["No answer", blank, ""]] if blank else []
            yield tag("p", tag("b", f"{word} {number}. "), inline(question.ask))
            answers = table(
                f"{word} {number} of {lesson.title}", ["First answer", "Pupils", "What it shows"], rows
            )
            yield tag("div.dt-spread", answers)
