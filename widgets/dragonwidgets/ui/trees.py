"""Tree diagrams: what came on each branch, its probability beside it, and the product at each end."""

from collections.abc import Iterator
from itertools import count

from dragonlib.engine.formats import briefly
from dragonlib.engine.language import gettext
from dragonlib.engine.trees import Branch, Tree

from .controls import fold, table
from .markup import Child, Html, image, svg_file, tag

LETTER, ROW, TWIG, TOP = 8.2, 34, 62, 50
"""In pixels: a letter's width, an end's height, a branch's run, and the room for headings."""


def _levels(branches: tuple[Branch, ...]) -> Iterator[tuple[Branch, ...]]:
    while branches:
        yield branches
        branches = tuple(twig for branch in branches for twig in branch.branches)


def _headings(tree: Tree) -> list[str]:
    stages = len(list(_levels(tree.root.branches)))
    return [*tree.names, *[""] * (stages + 1)][: stages + 1]


def _drawing(tree: Tree, ink: str, accent: str) -> tuple[int, int, Child]:
    """Its width and height, and the marks."""
    paths, headings = list(tree.root.paths()), _headings(tree)
    widths = [LETTER * max(len(one.label) for one in level) + 12 for level in _levels(tree.root.branches)]
    lefts, marks, rows = [8.0], list[Child](), count()
    for width, heading in zip(widths, headings, strict=False):
        lefts.append(lefts[-1] + max(TWIG + width, LETTER * len(heading) + 8))
    outcomes = lefts[-1] + 10
    chances = outcomes + LETTER * max(len(headings[-1]), *(len(str(end)) for _, _, end in paths)) + 16
    width = round(chances + LETTER * max(len(briefly(chance)) for _, chance, _ in paths) + 12)
    top = TOP if any(headings) else TOP / 2

    def text(words: object, x: float, y: float, anchor: str = "start", **style: object) -> None:
        marks.append(tag("text", str(words), x=round(x), y=round(y + 5), text_anchor=anchor, **style))

    def draw(branch: Branch, depth: int) -> float:
        """Draws all that grows from a branch, and gives the height of its own label."""
        if not branch.branches:
            y = top + ROW * (row := next(rows))
            text(paths[row][2], outcomes, y, font_weight=700)
            text(briefly(paths[row][1]), chances, y, fill=accent)
            return y
        heights = [draw(twig, depth + 1) for twig in branch.branches]
        y, start, end = (heights[0] + heights[-1]) / 2, lefts[depth], lefts[depth + 1] - widths[depth]
        for twig, height in zip(branch.branches, heights, strict=True):
            marks.append(
                tag(
                    "path",
                    d=f"M{start:.0f} {y}L{(start + end) / 2 - 10:.0f} {height}H{end:.0f}",
                    stroke=ink,
                    fill="none",
                )
            )
            text(briefly(twig.chance), end - 2, height - 11, "end", fill=accent, font_size=13)
            text(twig.label, end + 6, height)
        return y

    draw(tree.root, 0)
    for heading, right in zip(headings, lefts[1:], strict=False):
        text(heading, right - 6, 14, "end", font_style="italic")
    text(headings[-1], outcomes, 14, font_style="italic")
    return width, round(top + ROW * len(paths) - 10), tag("g", marks, fill=ink, font_size=15)


def _rows(tree: Tree) -> list[list[str]]:
    return [[" → ".join(labels), str(end), briefly(chance)] for labels, chance, end in tree.root.paths()]


def tree_diagram(tree: Tree, title: str = "") -> Html:
    """What `dragonlib.tree` gives, drawn for a lab or a `reveal`, with its table."""
    title = title or gettext("A tree diagram")
    width, height, marks = _drawing(tree, "currentColor", "var(--dt-gold)")
    box, size = f"0 0 {width} {height}", f"width:100%;max-width:{width / 15:.1f}em"
    return tag(
        "figure.dt-chart",
        tag("figcaption", title),
        tag(
            "svg",
            marks,
            viewBox=box,
            style=size,
            role="img",
            aria_label=gettext("{title}. A table follows.", title=title),
        ),
        fold(
            gettext("As a table"),
            table(title, [gettext("Path"), gettext("Outcome"), gettext("Probability")], _rows(tree)),
        ),
    )


def tree_picture(tree: Tree) -> Html:
    """The same, for where there is no style sheet."""
    width, height, marks = _drawing(tree, "#3b2a1a", "#8a5a00")
    paper = tag("rect", width=width, height=height, rx=12, fill="#fffaef")
    words = "; ".join(f"{path}: {end}, {chance}" for path, end, chance in _rows(tree))
    return image(
        svg_file(width, height, paper, marks),
        gettext("A tree diagram. {paths}.", paths=words),
        round(1.3 * width),
    )
