"""What marking writes: marks.csv, a workbook, and a page of feedback for each notebook."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import NamedTuple

from jinja2 import Template

from dragonlib import DragonError
from dragonlib.classroom.spreadsheet import Table, to_csv, to_workbook

COLUMNS = ("file", "student", "assignment", "score", "max_score", "note")
FEEDBACK = Template(
    """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{ row.assignment }}: {{ row.student }}</title>
<style>
body { font: 1.05rem/1.5 Georgia, serif; max-width: 42rem; margin: 2rem auto; padding: 0 1rem;
  color: #2b2118; background: #fdf8ee; overflow-wrap: anywhere }
section { border-left: 4px solid #a33b20; margin: 1rem 0; padding: .1rem 1rem; background: #fff }
.full { border-color: #2e6b3a }
h2 { font-size: 1.1rem }
p { white-space: pre-wrap }
</style>
<h1>{{ row.assignment }}: {{ "%g" % row.score }} of {{ "%g" % row.max_score }}</h1>
<p>{{ row.student }}</p>
{% for part in row.parts %}
<section{% if part.score == part.points %} class="full"{% endif %}>
{% if part.score is none %}
<h2>{{ part.title }}</h2>
<p>Your teacher marks this part, out of {{ "%g" % part.points }}.</p>
{% else %}
<h2>{{ part.title }}: {{ "%g" % part.score }} of {{ "%g" % part.points }}</h2>
{% for reason in part.reasons %}<p>{{ reason }}</p>{% endfor %}
{% endif %}
</section>
{% endfor %}
</html>
""",
    autoescape=True,
    trim_blocks=True,
)


class Part(NamedTuple):
    """One exercise. It has no score if it is for the teacher to mark by hand."""

    title: str
    score: float | None
    points: float
    reasons: list[str]


def _number(value: float | None) -> float | str:
    return "" if value is None else int(value) if value == int(value) else round(value, 6)


@dataclass(eq=False)
class Marked:
    """One file's row of the marks."""

    file: str
    student: str = ""
    assignment: str = ""
    max_score: float | None = None
    parts: list[Part] = field(default_factory=list)
    fault: str = ""
    copies: int = 1
    """How many files there are of this set, under this student's name."""

    @property
    def score(self) -> float | None:
        return None if self.fault else sum(part.score or 0 for part in self.parts)

    @property
    def note(self) -> str:
        if self.fault:
            return self.fault
        notes = [f"One of {self.copies} files of this set under this name."] if self.copies > 1 else []
        for part in self.parts:
            if part.score is None:
                notes.append(f"{part.title}: mark by hand, out of {part.points:g}.")
            elif part.reasons:
                reasons = " ".join(reason.partition("\n")[0].removeprefix("✗ ") for reason in part.reasons)
                notes.append(f"{part.title}: {reasons}")
        return " | ".join(notes)

    @property
    def summary(self) -> str:
        result = self.fault or f"{self.score:g} of {self.max_score:g} for {self.assignment}"
        return "".join(letter if letter.isprintable() else " " for letter in f"{self.file}: {result}")


def _sheets(rows: Sequence[Marked], marks: Table) -> dict[str, Table]:
    parts = [
        (row.file, row.student, row.assignment, part.title, _number(part.score), _number(part.points))
        for row in rows
        for part in row.parts
    ]
    return {
        "Marks": marks,
        "Exercises": (("file", "student", "assignment", "exercise", "score", "max_score"), parts),
    }


class Reports:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.paths = [folder / name for name in ("marks.csv", "marks.xlsx", "feedback", "earlier")]

    def _cannot(self, cause: OSError) -> DragonError:
        return DragonError(f"Cannot write the marks in {self.folder}: {cause.strerror}.")

    def prepare(self) -> None:
        """Set aside the last run's results, which a teacher may have added to."""
        *results, earlier = self.paths
        try:
            aside = next(earlier / str(number) for number in count(1) if not (earlier / str(number)).exists())
            for path in filter(Path.exists, results):
                if path.is_file() or any(path.iterdir()):
                    aside.mkdir(parents=True, exist_ok=True)
                    path.rename(aside / path.name)
            (self.folder / "feedback").mkdir(parents=True, exist_ok=True)
        except OSError as cause:
            raise self._cannot(cause) from None

    def write(self, rows: Sequence[Marked]) -> None:
        csv, workbook, feedback, _ = self.paths
        marks = [
            (row.file, row.student, row.assignment, _number(row.score), _number(row.max_score), row.note)
            for row in rows
        ]
        try:
            csv.write_bytes(to_csv(COLUMNS, marks))
            workbook.write_bytes(to_workbook(_sheets(rows, (COLUMNS, marks))))
            for row in (row for row in rows if not row.fault):
                name = re.sub(r"[^\w()-]+", " ", f"{row.student[:40]} - {row.assignment[:20]}").strip()
                pages = (feedback / f"{name}{f' ({n})' if n > 1 else ''}.html" for n in count(1))
                page = next(page for page in pages if not page.exists())
                page.write_text(FEEDBACK.render(row=row), encoding="utf-8")
        except OSError as cause:
            raise self._cannot(cause) from None
