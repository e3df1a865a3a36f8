"""The teacher's panel that marks the files that a class has handed in."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from dragonlib.engine import DragonError, counted, listed, quoted
from dragonlib.engine.files import MIB
from dragonwidgets.ui.controls import announce, button, table
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action, Work

from .course import current_course
from .hand_in import MAX_BYTES, HandIn, read_hand_in
from .lab import KIT_STYLE, Lab, row
from .lesson import OPEN_LESSONS, Lesson
from .markdown import inline
from .scoring import TOTALS, Caveat, Marked, Result, marks_csv, names_of
from .spread import belief, spread
from .tasks import Question

MOST_FILES = 500
MOST_NAMED = 5


class Marks(Lab):
    """Takes the files that pupils download at the end of a lesson, and marks them.

    Args:
        lesson: The lesson to mark against. Any other is looked for in this notebook, and then in the course.

    Example:
        >>> Marks().files
        {}
    """

    styles = (KIT_STYLE, Path(__file__).with_name("marks.css"))
    purpose = "mark your class's files here"
    memory = "marks"

    def __init__(self, lesson: Lesson | None = None) -> None:
        super().__init__()
        if not isinstance(lesson, Lesson | None):
            raise DragonError(f"{quoted(lesson)} is not a lesson. Write Marks(LESSON), or Marks() for any.")
        self.lesson = lesson
        if lesson:
            self.memory = f"marks {lesson.key}"
        self.restore({})

    def work(self) -> Work:
        files = {name: work.to_bytes().decode() for name, work in self.files.items()}
        return {"files": files, "left out": list(self.left_out)}

    def restore(self, work: Work) -> None:
        self.files: dict[str, HandIn] = {}
        self._results: dict[str, Result] = {}
        self.left_out: list[tuple[str, str]] = [(name, why) for name, why in work.get("left out", ())]
        for name, text in work.get("files", {}).items():
            self.do_add(Action(name, content=text.encode()))

    def receive(self, message: dict[str, Any], buffers: Sequence[bytes | memoryview]) -> None:
        """A file that is too large joins those left out, since the next file would clear a complaint."""
        if message.get("size", 0) <= MAX_BYTES:
            return super().receive(message, buffers)
        self.left_out.append((message["value"], f"It is over {MAX_BYTES // MIB} MiB, so it is not answers."))
        return self.changed()

    def do_add(self, action: Action) -> None:
        try:
            self._add(action.value, read_hand_in(action.content))
        except DragonError as mistake:
            self.left_out.append((action.value, str(mistake)))

    def _add(self, name: str, work: HandIn) -> None:
        same = (file for file, old in self.files.items() if (old.lesson, old.id) == (work.lesson, work.id))
        if twin := next(same, None):
            if len(work.answers) <= len(self.files[twin].answers):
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
        lesson = self._lesson(action.value)
        if results := self._marked(lesson, self._by_lesson()[action.value]):
            self.download(f"{lesson.key}-marks.csv", marks_csv(lesson, results), "text/csv")

    def _lesson(self, key: str) -> Lesson:
        if self.lesson and self.lesson.key == key:
            return self.lesson
        return OPEN_LESSONS.get(key) or current_course().lesson(key)

    def _by_lesson(self) -> dict[str, list[str]]:
        lessons: dict[str, list[str]] = defaultdict(list)
        for file, work in sorted(self.files.items(), key=lambda item: (item[1].name.casefold(), item[0])):
            lessons[work.lesson].append(file)
        return lessons

    def _marked(self, lesson: Lesson, files: Sequence[str]) -> dict[str, Result]:
        for file in files:
            if not (file in self._results and self._results[file].is_of(self.files[file], lesson)):
                self._results[file] = Result(self.files[file], lesson)
        return {file: self._results[file] for file in files}

    def draw(self) -> Child:
        reports, faults, unmarked = [], list(self.left_out), 0
        for key, files in sorted(self._by_lesson().items()):
            try:
                lesson = self._lesson(key)
            except DragonError as fault:  # its files are kept, and are marked once the lesson is mended
                faults.append((listed(files), str(fault)))
                unmarked += len(files)
            else:
                reports.append(_report(key, lesson, self._marked(lesson, files)))
        chooser = tag("input", type="file", multiple=True, data_do="add", data_limit=MAX_BYTES)
        marked, left = len(self.files) - unmarked, len(self.left_out) + unmarked
        news = f"{counted(marked, 'file')} counted, {left} left out."
        left_out = [tag("li", tag("b", tag("bdi", name)), ": ", why) for name, why in faults]
        return tag(
            "div.dt-column.dt-box.dt-stack.dt-marks",
            tag("label.dt-drop", "Drop your class's files here, or click to choose them", chooser),
            bool(self.files or left_out) and row(tag("b", news), button("Clear", "clear", cls="dt-last")),
            left_out and tag("ul.dt-note.dt-bad", left_out, aria_label="Files left out"),
            reports,
            announce(news),
        )


def _report(key: str, lesson: Lesson, results: Mapping[str, Result]) -> Html:
    everyone = list(results.values())
    most = {total: max(result.out_of(total) for result in everyone) for total in TOTALS}
    totals = [total for total in TOTALS if most[total]]

    def score(result: Result, total: str) -> str:
        if not any(answer.part == TOTALS[total][0] for answer in result.work.answers):
            return "–"
        out_of = result.out_of(total)
        return str(result.score(total)) + f" of {out_of}" * (out_of != most[total])

    marks = (
        [tag("bdi", result.work.name or file), *(score(result, total) for total in totals)]
        for file, result in results.items()
    )
    names = names_of(lesson, everyone)
    caveats = list(_caveats(names, results))
    beliefs = Counter(one for result in everyone for one in _beliefs(result)).most_common()
    return tag(
        "section.dt-stack",
        row(
            tag("h3", f"{lesson.heading} · {counted(len(results), 'pupil')}"),
            button("Save the marks as CSV", "export", key, picture="save", cls="dt-primary dt-last"),
        ),
        caveats and tag("ul.dt-note", caveats, aria_label="Questions that differ"),
        table(f"Marks in {lesson.title}", ["Pupil", *(f"{one}, of {most[one]}" for one in totals)], marks),
        beliefs and table(f"Beliefs in {lesson.title}", ["Mistaken belief", "Pupils"], beliefs),
        (
            _by_version(lesson, name, [one.marked[place] for one in everyone if place in one.marked])
            for place, name in names.items()
        ),
        data_key=key,
    )


def _caveats(names: Mapping[tuple[str, str], str], results: Mapping[str, Result]) -> Iterator[Html]:
    for place, name in names.items():
        pupils: dict[Caveat, list[str]] = defaultdict(list)
        for file, result in results.items():
            if place in result.marked and (caveat := result.marked[place].caveat):
                pupils[caveat].append(result.work.name or file)
        for caveat, some in pupils.items():
            who = listed(some) if len(some) <= MOST_NAMED else counted(len(some), "pupil")
            yield tag("li", tag("b", name), f" {caveat.value}, for ", tag("bdi", who), ".")


def _beliefs(result: Result) -> list[str]:
    """Each once, however many answers show it."""
    verdicts = (verdict for one in result.marked.values() for verdict in one.verdicts[:1])
    return sorted({belief(verdict) for verdict in verdicts if verdict.mistake})


def _by_version(lesson: Lesson, name: str, marked: Sequence[Marked]) -> Iterator[Child]:
    """The first answers to a question, with a table for each version of it that was marked."""
    versions: list[Question] = []
    for one in marked:
        if one.question and one.question not in versions:
            versions.append(one.question)
    for question in versions:
        given = Counter("".join(one.tries[:1]) for one in marked if one.question == question)
        blank = given.pop("", 0)
        rows: list[list[Child]] = [
            [share.answer, share.pupils, "Right" if share.right else share.belief or "Wrong"]
            for share in spread(question, given)
            if share.pupils or share.right
        ]
        rows += [["No answer", blank, ""]] if blank else []
        title = name if question in (*lesson.questions, *lesson.exit_ticket) else f"{name}, as it was"
        yield tag("p", tag("b", f"{title}. "), inline(question.ask))
        head = ["First answer", "Pupils", "What it shows"]
        yield tag("div.dt-spread", table(f"{title} of {lesson.title}", head, rows))
