"""Trees and Venn diagrams on paper, with a box for each blank."""

from collections.abc import Sequence

from dragonwidgets.teaching.tasks import Blank, Branch, Entry, Tree, Venn

from .document import BLACK, BODY, GREY, NOTE, STRONG, Document

BOX = 46
"""The width of a box to write in."""


def _entry(pdf: Document, x: float, y: float, entry: Entry, filled: bool) -> None:
    """Centred on the point. What is given has no box, and hides any line under it."""
    tall = 15 if filled else 22
    blank = isinstance(entry, Blank)
    pdf.pen(GREY, 0.7)
    pdf.rect(x - BOX / 2, y - tall / 2, BOX, tall, "DF" if blank else "F")
    text = str(entry.answer) * filled if isinstance(entry, Blank) else str(entry)
    pdf.label(x, y, text, STRONG if blank else BODY, align=0.5, fit=BOX - 3)


def _ends(branches: Sequence[Branch]) -> int:
    return sum(_ends(branch.then) or 1 for branch in branches)


def _depth(branches: Sequence[Branch]) -> int:
    return max((1 + _depth(branch.then) for branch in branches), default=0)


def draw_tree(pdf: Document, task: Tree, *, filled: bool) -> None:
    """A frequency tree has words on its lines and numbers at their ends. A tree diagram swaps them."""
    root, row = task.root, 22 if filled else 29
    counts = root.value != ""
    start = pdf.x + (BOX + 12 if counts else 0)
    step = min(190.0, (pdf.x + pdf.epw - start) / max(1, _depth(root.then)))
    top, tall = pdf.y + 4, row * (_ends(root.then) or 1)

    def fork(branches: Sequence[Branch], x: float, top: float) -> None:
        middle, tip = top + row * _ends(branches) / 2, x + step - (BOX if counts else 64)
        for branch in branches:
            y = top + row * _ends([branch]) / 2
            pdf.pen(BLACK, 0.9)
            pdf.polyline([(x, middle), (x + 24, y), (tip, y)])
            if counts:
                pdf.label((x + 24 + tip) / 2, y - 8, branch.label, NOTE, align=0.5, fit=tip - x - 30)
                _entry(pdf, tip + BOX / 2, y, branch.value, filled)
            else:
                _entry(pdf, (x + 24 + tip) / 2, y, branch.value, filled)
                pdf.label(tip + 32, y, branch.label, NOTE, align=0.5, fit=58)
            fork(branch.then, x + step, top)
            top += row * _ends([branch])

    if counts:
        pdf.label(start - BOX / 2, top + tall / 2 - 19, root.label, NOTE, align=0.5, fit=BOX + 22)
        _entry(pdf, start - BOX / 2, top + tall / 2, root.value, filled)
    fork(root.then, start, top)
    pdf.set_y(top + tall + 2)


def draw_venn(pdf: Document, task: Venn, *, filled: bool) -> None:
    left, top, wide, tall, radius = pdf.x, pdf.y + 2, 400, 112, 50
    x, y = left + wide / 2, top + tall / 2
    pdf.pen(BLACK, 0.9)
    pdf.rect(left, top, wide, tall)
    for side, name in zip((-1, 1), task.names, strict=True):
        pdf.ellipse(x + side * 36 - 72, y - radius, 144, 2 * radius)
        pdf.label(x + side * (wide / 2 - 6), top + 11, name, NOTE, align=side > 0, fit=110)
    places = [(x - 70, y), (x, y), (x + 70, y), (left + wide - 40, top + tall - 20)]
    for (across, down), entry in zip(places, task.regions, strict=True):
        _entry(pdf, across, down, entry, filled)
    pdf.set_y(top + tall + 4)
