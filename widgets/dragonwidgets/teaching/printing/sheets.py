"""A lesson's sheets, each as a list of pages."""

from collections.abc import Sequence

from dragonwidgets.teaching.course import GAMBLING
from dragonwidgets.teaching.lesson import Lesson, Question

from .layout import SMALL, Block, gap, hanging, masthead, name_line, paginate, section, stack, words
from .page import GREY, Font, Page, Paper
from .tasks import ANSWER, KEY, answered, answered_again, blank

MOST_SLIPS = 4
ROOM_TO_WORK = (36, 28, 21, 14)
"""Space between tasks: the most that costs no extra page."""


def worksheet(lesson: Lesson, paper: Paper) -> list[Block]:
    tasks = [blank(number, task, paper.width) for number, task in enumerate(lesson.worksheet, 1)]
    top = masthead(lesson.heading, "Worksheet", paper.width, named=True)
    layouts = [list(paginate([stack(top, tasks[0]), *tasks[1:]], paper, room)) for room in ROOM_TO_WORK]
    return min(layouts, key=len)


def exit_slips(lesson: Lesson, paper: Paper) -> list[Block]:
    """As many copies of the exit ticket as fit on one page, to be cut apart."""
    title = f"Exit ticket · {lesson.heading}"

    def head(page: Page, x: float, y: float) -> None:
        page.text(x, y + 6, title, Font(11, bold=True, serif=True).shrunk(title, paper.width - 215))
        name_line(paper.width).draw(page, x, y)

    tasks = (stack(gap(9), blank(n, task, paper.width)) for n, task in enumerate(lesson.exit_ticket, 1))
    slip, between = stack(Block(14, head), *tasks), 36
    copies = max(1, min(MOST_SLIPS, int((paper.height + between) // (slip.height + between))))
    pitch = (paper.height + between) / copies

    def draw(page: Page, x: float, y: float) -> None:
        for copy in range(copies):
            slip.draw(page, x, y + copy * pitch)
            if copy:
                cut = y + copy * pitch - between * 0.6
                page.line([x - 24, x + paper.width + 24], [cut] * 2, GREY, cut=True)

    return [Block(paper.height, draw)]


def plan(lesson: Lesson, paper: Paper) -> list[Block]:
    width = paper.width

    def bullets(title: str, items: Sequence[str]) -> list[Block]:
        return section(title, [hanging("•", 12, words(item, width - 12, KEY), KEY) for item in items], width)

    def entry(title: str, text: str, indent: float = 0) -> Block:
        return stack(words(title, width - indent, ANSWER), words(text, width - indent, KEY))

    stages = [hanging(clock, 44, entry(s.title, s.what, 44), ANSWER) for clock, s in lesson.timetable()]
    codes = [entry(c.code, f"{c.about.rstrip('.')} ({lesson.places(*c.tasks)}).") for c in lesson.codes]
    blocks = [
        stack(masthead(lesson.heading, "Teacher's plan", width), words(lesson.summary, width)),
        words(lesson.particulars, width, SMALL),
        *bullets("Aims", lesson.aims),
        *bullets("You need", lesson.needs),
        *section("The plan, in minutes", stages, width),
        *section("Likely mistakes", [entry(f"“{belief}”", cure) for belief, cure in lesson.mistakes], width),
        *bullets("Easier", lesson.easier),
        *bullets("Harder", lesson.harder),
        *section("Curriculum", codes, width),
        *bullets("Notes", lesson.notes),
        *section("A word on gambling", [words(GAMBLING, width, KEY)], width),
    ]
    return list(paginate(blocks, paper, 4))


def key(lesson: Lesson, paper: Paper) -> list[Block]:
    width = paper.width
    blocks = [masthead(lesson.heading, "Answer key", width)]
    explained: dict[str, str] = {}
    for title, tasks in lesson.parts.items():
        answers = []
        for number, task in enumerate(tasks, 1):
            if task.key in explained and isinstance(task, Question):
                answers.append(answered_again(number, task, explained[task.key], width))
            else:
                answers.append(answered(number, task, width))
                explained[task.key] = f"{title.lower()} {number}"
        blocks += section(title, answers, width)
    return list(paginate(blocks, paper, 7))
