"""The teacher's panel that marks the files that a class has handed in."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any

from dragonlib.classroom.spreadsheet import XLSX, to_csv, to_workbook
from dragonlib.engine import DragonError, listed, quoted
from dragonlib.engine.files import MIB
from dragonlib.engine.language import ENGLISH, N_, gettext, ngettext, speaking
from dragonwidgets.ui.controls import announce, button, table
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action, Work

from .course import current_course
from .hand_in import MAX_BYTES, HandIn, by_pupil, read_hand_in
from .lab import KIT_STYLE, Lab, row
from .lesson import OPEN_LESSONS, Lesson
from .mark_book import marks_header, marks_table, tries_table
from .markdown import inline
from .scoring import TOTALS, Marked, Pupil, Result, names_of, remarks
from .spread import belief, spread
from .tasks import Question

MOST_FILES = 1000
MOST_NAMED = 5


class Marks(Lab):
    """Takes the files that pupils hand in at the end of a lesson, and marks them.

    Args:
        lesson: The lesson to mark against. Any other is looked for in this notebook, and then in the course.

    Example:
        >>> Marks().files
        {}
    """

    styles = (KIT_STYLE, Path(__file__).with_name("marks.css"))
    purpose = N_("mark your class's files here")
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
        return self._texts | ({"left out": list(self.left_out)} if self.left_out else {})

    def restore(self, work: Work) -> None:
        self.files: dict[str, tuple[str, HandIn]] = {}
        """The name and the answers of each, by a fingerprint of both."""
        self._texts: dict[str, Any] = {}
        self._results: dict[tuple[str, str, str], Result] = {}
        self.left_out: list[tuple[str, str]] = [(name, why) for name, why in work.get("left out", ())]
        for name, text in (item for key, item in work.items() if key != "left out"):
            self.do_add(Action(name, content=text.encode()))

    def migrate(self, work: Work) -> None:
        self.restore(
            {"left out": work["left out"]} | {f"file {one[0]}": one for one in work["files"].items()}
        )

    def _respond(self, message: dict[str, Any], buffers: Sequence[bytes | memoryview]) -> None:
        """Files that are dropped together are drawn and kept once, with the last of them."""
        if message.get("size", 0) > MAX_BYTES:  # a complaint would be cleared by the next file
            self.left_out.append(
                (
                    message["value"],
                    gettext("It is over {most} MiB, so it is not answers.", most=MAX_BYTES // MIB),
                )
            )
            if not message.get("remaining"):
                super()._respond(message | {"do": "dismiss", "size": 0}, [])
        elif message.get("remaining"):
            self.do_add(Action(message["value"], content=b"".join(buffers)))
        else:
            super()._respond(message, buffers)

    def do_add(self, action: Action) -> None:
        try:
            work = read_hand_in(action.content)
            text = work.to_bytes().decode()
            key = sha256(ascii((action.value, text)).encode()).hexdigest()[:16]
            if key not in self.files and len(self.files) >= MOST_FILES:
                raise DragonError(
                    gettext(
                        "The limit is {most} files. Save the marks, and clear these first.", most=MOST_FILES
                    )
                )
        except DragonError as mistake:
            self.left_out.append((action.value, str(mistake)))
        else:
            self.files[key], self._texts[key] = (action.value, work), [action.value, text]

    def do_clear(self, action: Action) -> None:
        self.begin_another()
        self.restore({})

    def do_workbook(self, action: Action) -> None:
        lesson = self._lesson(action.value)
        if pupils := self._marked(lesson, self._by_lesson()[action.value]):
            with speaking(lesson.locale):
                sheets = {
                    gettext("Marks"): marks_table(lesson, pupils),
                    gettext("Every try"): tries_table(lesson, pupils),
                }
            self.download(f"{lesson.key}-marks.xlsx", to_workbook(sheets), XLSX)

    def do_export(self, action: Action) -> None:
        lesson = self._lesson(action.value)
        if pupils := self._marked(lesson, self._by_lesson()[action.value]):
            with speaking(lesson.locale):
                _, rows = marks_table(lesson, pupils)
            with speaking(ENGLISH):  # programs read a CSV by its columns' names
                header = marks_header(lesson, pupils)
            self.download(f"{lesson.key}-marks.csv", to_csv(header, rows), "text/csv")

    def _lesson(self, key: str) -> Lesson:
        if self.lesson and self.lesson.key == key:
            return self.lesson
        return OPEN_LESSONS.get(key) or current_course().lesson(key)

    def _by_lesson(self) -> dict[str, list[tuple[str, HandIn]]]:
        lessons = defaultdict(list)
        for name, work in self.files.values():
            lessons[work.lesson].append((name, work))
        return lessons

    def _marked(self, lesson: Lesson, files: Sequence[tuple[str, HandIn]]) -> list[Pupil]:
        pupils = []
        labels: Counter[str] = Counter()
        for names, work in by_pupil(files):
            who, label = (work.lesson, work.id, work.name), work.name or names[0]
            if not (who in self._results and self._results[who].is_of(work, lesson)):
                self._results[who] = Result(work, lesson)
            labels[label] += 1
            pupils.append(
                Pupil(label + f" ({labels[label]})" * (labels[label] > 1), names, self._results[who])
            )
        return pupils

    def draw(self) -> Child:
        reports, faults, unmarked = [], sorted(self.left_out), 0
        for key, files in sorted(self._by_lesson().items()):
            try:
                lesson = self._lesson(key)
            except DragonError as fault:  # its files are kept, and are marked once the lesson is mended
                faults.append((listed(sorted(name for name, _ in files)), str(fault)))
                unmarked += len(files)
            else:
                with speaking(lesson.locale):
                    reports.append(_report(key, lesson, self._marked(lesson, files)))
        chooser = tag("input", type="file", multiple=True, data_do="add", data_limit=MAX_BYTES)
        marked, left = len(self.files) - unmarked, len(self.left_out) + unmarked
        news = ngettext(
            "{n} file counted, {left} left out.", "{n} files counted, {left} left out.", marked, left=left
        )
        left_out = [tag("li", tag("b", tag("bdi", name)), ": ", why) for name, why in faults]
        return tag(
            "div.dt-column.dt-box.dt-stack.dt-marks",
            tag("label.dt-drop", gettext("Drop your class's files here, or click to choose them"), chooser),
            bool(self.files or left_out)
            and row(tag("b", news), button(gettext("Clear"), "clear", cls="dt-last")),
            left_out and tag("ul.dt-note.dt-bad", left_out, aria_label=gettext("Files left out")),
            reports,
            announce(news),
        )


def _report(key: str, lesson: Lesson, pupils: Sequence[Pupil]) -> Html:
    everyone = [pupil.result for pupil in pupils]
    most = {total: max(result.out_of(total) for result in everyone) for total in TOTALS}
    totals = [total for total in TOTALS if most[total]]

    def score(result: Result, total: str) -> str:
        if not any(answer.part == TOTALS[total][0] for answer in result.work.answers):
            return "–"
        out_of = result.out_of(total)
        if out_of == most[total]:
            return str(result.score(total))
        return gettext("{number} of {total}", number=result.score(total), total=out_of)

    marks = ([tag("bdi", label), *(score(result, total) for total in totals)] for label, _, result in pupils)
    names = names_of(lesson, everyone)
    heads = (gettext("{total}, of {most}", total=gettext(one), most=most[one]) for one in totals)
    caveats = list(_notes(pupils, remarks(pupils, names)))
    beliefs = Counter(sorted(one for result in everyone for one in _beliefs(result))).most_common()
    return tag(
        "section.dt-stack",
        tag("h3", lesson.heading, " · ", ngettext("{n} pupil", "{n} pupils", len(pupils))),
        row(
            button(
                gettext("Save the marks as a workbook"), "workbook", key, picture="save", cls="dt-primary"
            ),
            button(gettext("Save the marks as CSV"), "export", key, cls="dt-quiet"),
        ),
        caveats and tag("ul.dt-note", caveats, aria_label=gettext("Notes on these marks")),
        table(gettext("Marks in {lesson}", lesson=lesson.title), [gettext("Pupil"), *heads], marks),
        beliefs
        and table(
            gettext("Beliefs in {lesson}", lesson=lesson.title),
            [gettext("Mistaken belief"), gettext("Pupils")],
            beliefs,
        ),
        (
            _by_version(lesson, name, [one.marked[place] for one in everyone if place in one.marked])
            for place, name in names.items()
        ),
        data_key=key,
        lang=lesson.language,
    )


def _notes(pupils: Sequence[Pupil], notes: Sequence[Sequence[str]]) -> Iterator[Html]:
    """Each once, after those whom it is about."""
    about = defaultdict(list)
    for pupil, own in zip(pupils, notes, strict=True):
        for note in own:
            about[note].append(pupil.label)
    for note, some in sorted(about.items()):
        who = listed(some) if len(some) <= MOST_NAMED else ngettext("{n} pupil", "{n} pupils", len(some))
        yield tag("li", tag("b", tag("bdi", who)), ": ", note)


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
            [
                share.answer,
                share.pupils,
                gettext("Right") if share.right else share.belief or gettext("Wrong"),
            ]
            for share in spread(question, given)
            if share.pupils or share.right
        ]
        rows += [[gettext("No answer that counts"), blank, ""]] if blank else []
        title = (
            name
            if question in (*lesson.questions, *lesson.exit_ticket)
            else gettext("{question}, as it was", question=name)
        )
        yield tag("p", tag("b", f"{title}. "), inline(question.ask))
        head = [gettext("First answer"), gettext("Pupils"), gettext("What it shows")]
        yield tag(
            "div.dt-spread",
            table(gettext("{question} of {lesson}", question=title, lesson=lesson.title), head, rows),
        )
