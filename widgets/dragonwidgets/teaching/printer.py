"""The form that makes a printable pack."""

from dragonlib.engine import DragonError, quoted
from dragonlib.engine.language import N_, gettext
from dragonwidgets.ui.controls import announce, form, menu, progress, submit, switch
from dragonwidgets.ui.markup import Child, tag
from dragonwidgets.ui.panel import Action

from .course import current_course
from .lab import Lab, fieldset, row
from .lesson import Lesson
from .pack import PAPERS, SHEETS, pack_pdf, usual_sheets
from .syllabus import originals

MAKING = N_("Making the PDF…")


class PrintPack(Lab):
    """For one lesson, or with none, for the course or any lesson of it."""

    memory = ""  # it holds no work, and a replay would make each PDF again

    def __init__(self, lesson: Lesson | None = None) -> None:
        super().__init__()
        if not isinstance(lesson, Lesson | None):
            raise DragonError(f"{quoted(lesson)} is not a lesson. Write PrintPack(LESSON), or PrintPack().")
        self.lesson = lesson
        self.status = ""
        self.made: tuple[int, int] | None = None

    def _choices(self) -> dict[str, tuple[str, list[Lesson]]]:
        """Read when it is needed: a lesson that holds this form would otherwise load itself for ever."""
        lessons = [self.lesson] if self.lesson else current_course().lessons()
        school = [lesson for lesson in originals(lessons) if lesson.on_course]
        sets = {
            "course": (gettext("The school course"), school),
            "all": (gettext("Every lesson"), originals(lessons)),
        }
        each = {one.key: (one.heading, [one]) for one in lessons}
        return each if self.lesson else {name: one for name, one in sets.items() if one[1]} | each

    def do_make(self, action: Action) -> None:
        choices = self._choices()
        name = action.form.get("lessons", next(iter(choices), ""))
        if name not in choices:
            raise DragonError(gettext("That lesson is gone, or no longer loads. Choose another."))
        paper = action.form.get("paper", "A4")
        sheets = [sheet for sheet in SHEETS if sheet in action.form]
        if not sheets:
            raise DragonError(gettext("Nothing is ticked. Tick the sheets that you want, and try again."))
        self.status = gettext(MAKING)
        self.redraw()
        try:
            pdf = pack_pdf(*choices[name][1], paper=paper, sheets=sheets, progress=self._advance)
        finally:
            self.status, self.made = "", None
        filename = f"dragon-tavern-{name}-{paper.lower()}.pdf"
        self.download(filename, pdf, "application/pdf")
        self.status = gettext("Sent to your downloads: {file}", file=filename)

    def _advance(self, done: int, total: int) -> None:
        self.made = (done, total)
        self.redraw()

    def draw(self) -> Child:
        choices, faults = self._choices(), [] if self.lesson else current_course().faults()
        usual = usual_sheets(next(iter(choices.values()))[1] if choices else [])
        lessons = {name: label for name, (label, _) in choices.items()}
        ticks = (switch(gettext(label), sheet, sheet in usual) for sheet, label in SHEETS.items())
        return form(
            "make",
            fieldset(gettext("Print pack"), tag("div.dt-columns.dt-ticks", ticks)),
            row(
                self.lesson is None and menu(gettext("Lessons"), "lessons", lessons, "course"),
                menu(gettext("Paper"), "paper", {paper: gettext(paper) for paper in PAPERS}, "A4"),
                submit(gettext("Make the PDF"), working=self.status == gettext(MAKING)),
            ),
            tag(
                "p.dt-soft",
                self.status or gettext("It prints in grey. Pupils' sheets come first, and keys last."),
            ),
            (tag("p.dt-note.dt-bad", gettext("Left out: {fault}", fault=fault)) for fault in faults),
            self.made and progress(gettext("Sheets"), *self.made),
            announce(self.status),
            cls="dt-column dt-box dt-stack",
            aria_label=gettext("Print pack"),
        )

    def still(self) -> Child:
        return tag(
            "p",
            tag("b", gettext("Print pack"), ". "),
            gettext("Run this notebook to make a PDF for A4 or Letter paper."),
        )
