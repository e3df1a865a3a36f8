"""A lesson's sheets. Each function adds one to the document, with `name` in its footer."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from dragonlib.engine.language import gettext
from dragonwidgets.teaching.lesson import PLACES, Lesson
from dragonwidgets.teaching.tavern import GAMBLING

from .document import GREY, HEADING, NOTE, SMALL, STRONG, Block, Document
from .tasks import answered, unanswered

MOST_SLIPS, BETWEEN_SLIPS = 4, 36
ROOM_TO_WORK = (36, 28, 21, 14)


def worksheet(pdf: Document, name: str, lesson: Lesson) -> None:
    """A lesson that has none gets one of its questions, which the key numbers in the same way."""
    asked = lesson.worksheet or lesson.questions
    tasks = [partial(unanswered, number, task) for number, task in enumerate(asked, 1)]

    def top(pdf: Document) -> None:
        pdf.masthead(lesson.heading, gettext("Worksheet"), named=True)
        for first in tasks[:1]:
            first(pdf)

    pdf.sheet(name, [top, *tasks[1:]], ROOM_TO_WORK)


def exit_slips(pdf: Document, name: str, lesson: Lesson) -> None:
    """As many copies of the exit ticket as fit on one page, to be cut apart."""

    def slip(pdf: Document) -> None:
        pdf.blank(gettext("Name"), 170)
        title = gettext("Exit ticket") + f" · {lesson.heading}"
        pdf.label(pdf.x, pdf.y + 6, title, HEADING.replace(size_pt=11), fit=pdf.epw - 215)
        pdf.ln(14)
        for number, task in enumerate(lesson.exit_ticket, 1):
            pdf.ln(9)
            unanswered(number, task, pdf)

    room = pdf.eph + BETWEEN_SLIPS
    copies = max(1, min(MOST_SLIPS, int(room // (pdf.height_of(slip) + BETWEEN_SLIPS))))

    def page(pdf: Document) -> None:
        slip(pdf)
        for copy in range(1, copies):
            pdf.set_y(pdf.t_margin + copy * room / copies)
            with pdf.local_context(draw_color=GREY, line_width=0.6):
                pdf.set_dash_pattern(3, 2)
                pdf.line(24, pdf.y - 20, pdf.w - 24, pdf.y - 20)
            slip(pdf)

    pdf.sheet(name, [page])


def plan(pdf: Document, name: str, lesson: Lesson) -> None:
    def top(pdf: Document) -> None:
        pdf.masthead(lesson.heading, gettext("Teacher's plan"))
        pdf.words(lesson.summary)
        pdf.ln(4)
        pdf.words(lesson.particulars, SMALL)

    def entry(title: str, text: str, pdf: Document) -> None:
        pdf.words(title, STRONG)
        pdf.words(text, NOTE)

    def item(label: str, indent: float, title: str, text: str, pdf: Document) -> None:
        with pdf.hanging(label, indent, STRONG if title else NOTE):
            entry(title, text, pdf)

    def bullets(texts: Sequence[str]) -> list[Block]:
        return [partial(item, "•", 12, "", text) for text in texts]

    codes = [(c.code, f"{c.about.rstrip('.')} ({lesson.places(*c.tasks)}).") for c in lesson.codes]
    sections: dict[str, Sequence[Block]] = {
        gettext("Aims"): bullets(lesson.aims),
        gettext("You need"): bullets(lesson.needs),
        gettext("The plan, in minutes"): [
            partial(item, at, 44, s.title, s.what) for at, s in lesson.timetable()
        ],
        gettext("Likely mistakes"): [
            partial(entry, gettext("“{belief}”", belief=belief), cure) for belief, cure in lesson.mistakes
        ],
        gettext("Easier"): bullets(lesson.easier),
        gettext("Harder"): bullets(lesson.harder),
        gettext("Curriculum"): [partial(entry, *code) for code in codes],
        gettext("Notes"): bullets(lesson.notes),
        gettext("A word on gambling"): [partial(entry, "", gettext(GAMBLING))] * lesson.gambling,
    }
    pdf.sheet(name, [top, *_under_headings(sections)], (4, 3, 2))


def key(pdf: Document, name: str, lesson: Lesson) -> None:
    sections: dict[str, list[Block]] = {gettext(title): [] for title in lesson.parts}
    explained: dict[str, str] = {}
    for title, tasks in lesson.parts.items():
        for number, task in enumerate(tasks, 1):
            sections[gettext(title)].append(partial(answered, number, task, explained.get(task.key)))
            explained.setdefault(task.key, gettext(PLACES[title], numbers=number))
    top: Block = partial(Document.masthead, title=lesson.heading, kind=gettext("Answer key"))
    pdf.sheet(name, [top, *_under_headings(sections)], (8, 6, 4))


def _under_headings(sections: Mapping[str, Sequence[Block]]) -> Iterator[Block]:
    """A heading is joined to its first block, so that it never ends a page."""

    def headed(title: str, first: Block, pdf: Document) -> None:
        pdf.ln(5)
        pdf.words(title, HEADING)
        pdf.ln(4)
        first(pdf)

    for title, blocks in sections.items():
        if blocks:
            yield partial(headed, title, blocks[0])
            yield from blocks[1:]
