"""Pictures of counts sorted into kinds: a frequency tree, a Venn diagram and a grid of people."""

from collections.abc import Collection, Sequence
from math import ceil, sqrt
from typing import NamedTuple

from dragonlib.engine import DragonError
from dragonlib.engine.formats import decimal
from dragonlib.engine.language import gettext
from dragonwidgets.ui.controls import fold, table
from dragonwidgets.ui.markup import Child, Html, tag

from .tasks import Blank, Branch, Entry, check_venn

MOST_PEOPLE = 2000
_PERSON = "m3 5a2 2 0 1 1 4 0a2 2 0 1 1-4 0m-1.5 7.5q0-5 3.5-5t3.5 5z"
_HAT = "m1.5 4 3.5-4 3.5 4z"
_REGIONS = (
    ("M160 21A70 70 0 1 0 160 129A70 70 0 0 1 160 21Z", 90, 75),
    ("M160 21A70 70 0 0 0 160 129A70 70 0 0 0 160 21Z", 160, 75),
    ("M160 21A70 70 0 1 1 160 129A70 70 0 0 0 160 21Z", 230, 75),
    ("", 288, 140),
)
"""Each region's outline, and where its number goes. The last is all that lies outside the circles."""


def _written(entry: Entry) -> str:
    value = entry.answer if isinstance(entry, Blank) else entry
    return decimal(value, 0) if isinstance(value, int) else str(value)


def _figure(title: str, *children: Child) -> Html:
    return tag("figure.dt-chart.dt-diagram", title and tag("figcaption", title), children)


def _levels(branch: Branch) -> int:
    return 1 + max(map(_levels, branch.then), default=0)


def _fork(branch: Branch) -> Html:
    words = tag("span", branch.label), " ", tag("b", _written(branch.value))
    node = tag("p.dt-figure", words, cls=branch.marked and "dt-marked")
    if not branch.then:
        return tag("li", node)
    ends = (f"{100 * (place + 0.5) / len(branch.then):.1f}%" for place in range(len(branch.then)))
    lines = tag("svg", (tag("line", y1="50%", x2="100%", y2=end) for end in ends), aria_hidden=True)
    return tag("li", node, lines, tag("ul", map(_fork, branch.then)))


def frequency_tree(title: str, root: Branch) -> Html:
    """A count that is split, and split again. To a screen reader it is a list of lists.

    Example:
        >>> split = Branch("Rolls", 36, [Branch("Double", 6, marked=True), Branch("Other", 30)])
        >>> "<b>30</b>" in frequency_tree("Doubles", split)
        True
    """
    return _figure(title, tag("ul.dt-frequency-tree", _fork(root), style=f"--levels:{_levels(root)}"))


def venn_diagram(
    title: str, names: Sequence[str], regions: Sequence[Entry], shaded: Collection[int] = ()
) -> Html:
    """Two overlapping circles in a box.

    Args:
        title: Its caption.
        names: What each circle holds.
        regions: What to write in the first circle only, in both, in the second only, and in neither.
        shaded: The regions to shade, by their places in that list, from 0.

    Raises:
        DragonError: Unless there are two names and four regions.

    Example:
        >>> "Neither" in venn_diagram("Sixes", ["Red 6", "White 6"], [5, 1, 5, 25], shaded={0, 1, 2})
        True
    """
    check_venn(names, regions)
    first, second = names
    counts = [_written(entry) for entry in regions]
    shapes = [
        (
            outline and tag("path", d=outline, cls=place in shaded and "dt-shaded"),
            tag("text", counts[place], x=x, y=y),
        )
        for place, (outline, x, y) in enumerate(_REGIONS)
    ]
    drawing = tag("svg", shapes, viewBox="0 0 320 156", aria_hidden=True)
    box = tag("div.dt-venn", tag("b", first), tag("b", second), drawing, cls=3 in shaded and "dt-shaded")
    places = [
        gettext("Only “{name}”", name=first),
        gettext("Both"),
        gettext("Only “{name}”", name=second),
        gettext("Neither"),
    ]
    rows = [
        [places[at], counts[at], gettext("Yes") if at in shaded else gettext("No")]
        for at in range(len(places))
    ]
    head = [gettext("Region"), gettext("Holds"), gettext("Shaded")][: 3 if shaded else 2]
    return _figure(
        title, box, fold(gettext("As a table"), table(title, head, (row[: len(head)] for row in rows)))
    )


class People(NamedTuple):
    """One kind of people in a `people_grid`. The `marked` are red and wear hats; the `faded` are pale."""

    label: str
    number: int
    marked: bool = False
    faded: bool = False


def _crowd(kind: People, places: range, across: int) -> Html:
    shapes = [_PERSON, _HAT] if kind.marked else [_PERSON]
    outline = "".join(f"M{10 * (at % across)} {14 * (at // across)}{one}" for at in places for one in shapes)
    return tag("path", d=outline, cls="dt-c0" if kind.marked else "dt-c1", opacity=kind.faded and 0.25)


def people_grid(title: str, kinds: Sequence[People], room: int = 0) -> Html:
    """A little figure for each person, kind after kind, under a key that gives each kind's number.

    Args:
        title: Its caption.
        kinds: Who is there.
        room: How many to leave room for, so that the figures keep their size as the numbers change.

    Raises:
        DragonError: If a number is negative or not whole, or there are over `MOST_PEOPLE` in all.

    Example:
        >>> "<b>9</b>" in people_grid("Regulars", [People("Loaded", 1, marked=True), People("Fair", 9)])
        True
    """
    if not all(isinstance(kind.number, int) and kind.number >= 0 for kind in kinds):
        raise DragonError("A grid of people needs a whole number of each kind, 0 or more.")
    size = max(1, room, sum(kind.number for kind in kinds))
    if size > MOST_PEOPLE:
        raise DragonError(f"A grid holds up to {MOST_PEOPLE:,} people, not {size:,}. Use a frequency tree.")
    across, start, crowds, keys = 10 * ceil(sqrt(size) / 6.5), 0, [], []
    for kind in kinds:
        crowds.append(_crowd(kind, range(start, start + kind.number), across))
        start += kind.number
        one = tag("svg", _crowd(kind, range(1), 1), viewBox="0 0 10 14", aria_hidden=True)
        keys.append(tag("li", one, tag("b", _written(kind.number)), " ", kind.label))
    drawing = tag("svg", crowds, viewBox=f"0 0 {10 * across} {14 * ceil(size / across)}", aria_hidden=True)
    return _figure(title, tag("div.dt-people", tag("ul.dt-legend", keys), drawing))
