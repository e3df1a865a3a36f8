"""The teacher's pages: one for each lesson, and the course at a glance."""

from collections.abc import Iterable, Iterator, Sequence
from urllib.parse import quote

from dragonlib.engine.language import gettext
from dragonwidgets.ui.charts import Series, bar_chart
from dragonwidgets.ui.controls import button, table
from dragonwidgets.ui.markup import Child, Html, filled, tag
from dragonwidgets.ui.panel import Action

from .course import current_course
from .diagrams import frequency_tree, venn_diagram
from .lab import Lab
from .lesson import Lesson
from .markdown import inline, literal, plain
from .prose import Prose
from .syllabus import originals, teaching_order
from .tasks import Blank, Choice, Grid, Number, Sketch, Task, Tree, Venn, Written
from .tavern import GAMBLING


def _section(title: str, *children: Child) -> Html:
    return tag("section.dt-stack", tag("h2", title), children)


def _bullets(title: str, items: Sequence[str]) -> Child:
    return bool(items) and _section(title, tag("ul", (tag("li", inline(item)) for item in items)))


def _entries(entries: Iterable[tuple[Child, Child]], cls: str = "") -> Html:
    return tag("dl.dt-entries", (tag("div", tag("dt", a), tag("dd", b)) for a, b in entries), cls=cls)


def _answer(task: Task) -> Child:
    match task:
        case Number() | Choice():
            meanings = (
                tag("li", filled(gettext("If {answer}: {meaning}"), answer=given, meaning=inline(meaning)))
                for given, meaning in task.wrong_answers()
            )
            return (
                tag("p", tag("b", inline(task.solution))),
                tag("p", inline(task.why)),
                bool(task.wrong) and tag("ul.dt-soft", meanings),
            )
        case Written():
            return tag("p", tag("b", inline(task.answer)))
        case Grid():
            head, *rows = ([tag("b", c.answer) if isinstance(c, Blank) else c for c in r] for r in task.rows)
            return task.has_answers and table(plain(task.ask), head, rows), tag("p", inline(task.why))
        case Sketch():
            bars = [Series(task.up, [float(value) for value in task.answer])]
            chart = bool(task.answer) and bar_chart(
                task.up, task.labels, bars, high=float(task.top), x_title=task.across, height=130
            )
            return chart, tag("p", inline(task.why))
        case Tree():
            return task.has_answers and frequency_tree("", task.root), tag("p", inline(task.why))
        case Venn():
            return task.has_answers and venn_diagram("", task.names, task.regions), tag("p", inline(task.why))


class Guide(Lab):
    """All that a teacher needs for one lesson. The key is behind a button, in case the projector is on.

    Args:
        lesson: The lesson to describe.

    Example:
        >>> Guide(Lesson(key="odd", title="Odd totals"))
        <Guide>
    """

    def __init__(self, lesson: Lesson) -> None:
        super().__init__()
        self.lesson = lesson
        self.key_shown = False

    def do_key(self, action: Action) -> None:
        self.key_shown = not self.key_shown

    def draw(self) -> Child:
        label = gettext("Hide the key") if self.key_shown else gettext("Show the key")
        toggle = button(label, "key", picture="eye", aria_expanded=self.key_shown)
        key = _section(gettext("Answer key"), tag("div", toggle), self.key_shown and self._key())
        return tag("div.dt-column.dt-guide", self.still(), key)

    def still(self) -> Child:
        lesson = self.lesson
        stages = [
            ((tag("span.dt-clock", clock), " ", stage.title), inline(stage.what))
            for clock, stage in lesson.timetable()
        ]
        mistakes = [
            (inline(gettext("“{belief}”", belief=belief)), inline(cure)) for belief, cure in lesson.mistakes
        ]
        codes = [
            (code, (inline(about.rstrip(".")), " ", tag("span.dt-soft", f"({lesson.places(*tasks)})")))
            for code, about, tasks in lesson.codes
        ]
        return (
            tag("div.dt-box", tag("p", tag("b", lesson.particulars)), tag("p", inline(lesson.summary))),
            _bullets(gettext("Aims"), lesson.aims),
            _bullets(gettext("You need"), lesson.needs),
            bool(stages) and _section(gettext("The plan, in minutes"), _entries(stages, "dt-plan")),
            bool(mistakes) and _section(gettext("Likely mistakes"), _entries(mistakes)),
            _bullets(gettext("Easier"), lesson.easier),
            _bullets(gettext("Harder"), lesson.harder),
            bool(codes) and _section(gettext("Curriculum"), _entries(codes, "dt-codes")),
            _bullets(gettext("Notes"), lesson.notes),
            lesson.gambling and _section(gettext("A word on gambling"), tag("p", gettext(GAMBLING))),
        )

    def _key(self) -> Iterator[Child]:
        for part, tasks in self.lesson.parts.items():
            answers = [tag("li", tag("p", inline(task.ask)), _answer(task)) for task in tasks]
            yield bool(answers) and (tag("h3", gettext(part)), tag("ol.dt-key", answers))


def at_a_glance(*, on_course: bool) -> Prose:
    """The lessons on the school course and those that fail, or the lessons off it, linked from teachers/."""
    loaded = current_course().loaded()
    files = {lesson.key: quote(path.name) for path, lesson in loaded.items() if isinstance(lesson, Lesson)}
    rows = [
        f"| [{literal(lesson.heading)}]({files[lesson.key]}) "
        f"([pupils' page](../lessons/{files[lesson.key]})) "
        f"| {literal(plain(lesson.summary))} | {_age_and_time(lesson)} |"
        for lesson in teaching_order(originals([one for one in loaded.values() if isinstance(one, Lesson)]))
        if lesson.on_course == on_course
    ]
    listing = (
        "\n".join(["| Teacher's page | What happens | Age, time |", "|---|---|---|", *rows]) if rows else ""
    )
    if not on_course:
        return Prose(listing and f"## Beyond the course\n\n{listing}")
    faults = [f"> **To mend:** {literal(str(one))}" for one in loaded.values() if not isinstance(one, Lesson)]
    return Prose("\n\n".join([listing, *faults]))


def _age_and_time(lesson: Lesson) -> str:
    minutes = f"{lesson.minutes}\N{NO-BREAK SPACE}min" if lesson.plan else ""
    return ", ".join(filter(None, [literal(lesson.age), minutes]))
