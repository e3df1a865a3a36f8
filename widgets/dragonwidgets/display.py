"""How the library's results look as a cell's last line. dragonlib looks this up when first asked to show one.

An untrusted notebook loses style sheets and inline SVG, so all here is plain HTML and `image`s.
"""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, TypeAlias

from dragonlib.engine import Run
from dragonlib.engine.display import Summary
from dragonlib.engine.formats import READABLE, exactly, fraction, percent_chance
from dragonlib.engine.trees import Tree

from .playing.board import find_board
from .ui.charts import Series, bar_picture
from .ui.markup import Child, Html, image, tag
from .ui.trees import tree_picture

Mean: TypeAlias = Fraction | tuple[Fraction, ...]

MOST_ROWS = 15
"""A longer table is folded away."""
MOST_BARS = 1000
FAINT = 1 / 1000
"""A bar shorter than this share of the tallest cannot be seen."""
STORY_LINES = 4
MOST_OPTIONS = 8


def summary_html(summary: Summary) -> Html:
    return tag("div", _title(summary.title), _table(summary), summary.note and tag("p", summary.note))


def chances_html(chances: Mapping[Any, Fraction], title: str, outcome: str, mean: Mean | None) -> Html:
    bars = _bars(chances)
    chart = bar_picture(list(bars), Series("Chance", list(bars.values())), percent_chance, outcome)
    picture = image(chart, f"{title}. A table follows.", 460)
    remark = mean is not None and tag("p", f"Mean: {_mean(mean)}")
    table = _table(_listed(chances, title, outcome))
    if len(chances) > MOST_ROWS:
        table = tag("details", tag("summary", f"As a table of {len(chances):,} rows"), table)
    return tag("div", _title(title), _side_by_side((picture, remark), table))


def tree_html(tree: Tree) -> Html:
    return tag("div", tree_picture(tree))


def plot_chances(
    chances: Mapping[Any, Fraction], title: str, outcome: str, ax: Any, style: Mapping[str, Any]
) -> Any:
    # Here, because matplotlib takes seconds to import, and nothing else in a display needs it.
    from matplotlib import pyplot
    from matplotlib.ticker import MaxNLocator

    ax = pyplot.gca() if ax is None else ax
    numbers = _are_numbers(chances)
    places = [value if numbers else _label(value) for value in chances]
    ax.bar(places, [float(chance) for chance in chances.values()], **style)
    ax.set(title=title, xlabel=outcome, ylabel="Chance")
    if numbers:
        ax.xaxis.set_major_locator(MaxNLocator(MOST_ROWS, integer=True, steps=[1, 2, 5, 10]))
    elif len(chances) > MOST_ROWS:
        ax.tick_params("x", labelrotation=90)
    return ax


def match_html(run: Run) -> Html:
    """The board and the latest lines of the story, as a spectator sees them."""
    sketch = find_board(run.game.key).for_house(run.setup.house).sketch(run.table.view(None))
    board = image(sketch, "The table as it stands", 460)
    latest = [tag("li", run.line(event).text) for event in reversed(run.latest(None, STORY_LINES))]
    return tag("div", _title(run.game.title), _side_by_side(board, (tag("ul", latest), _state(run))))


def _state(run: Run) -> Child:
    names, prompt = run.setup.shown, run.prompt
    if prompt is None:
        assert run.result is not None
        scores = [(name, fraction(score)) for name, score in zip(names, run.result.scores, strict=True)]
        return _title(run.result.summary), _table(Summary("", ("Player", "Score"), scores))
    asked = tag("p", tag("b", tag("bdi", names[prompt.seat]), " is asked: "), prompt.question)
    if run.game.hidden:  # the options would give the hand away
        return asked
    ids = [(tag("code", option.id), " ") for option in prompt.options[:MOST_OPTIONS]]
    return asked, tag("p", "Options: ", ids, len(prompt.options) > MOST_OPTIONS and "…")


def _are_numbers(chances: Mapping[Any, Fraction]) -> bool:
    return all(type(value) is int for value in chances)


def _label(value: object) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(_label, value))
    return fraction(value) if type(value) is int else str(value)


def _bars(chances: Mapping[Any, Fraction]) -> dict[str, float]:
    """Numbers stand evenly along the axis, gaps included, as far out as a bar can be seen."""
    if not chances or not _are_numbers(chances):
        return {_label(value): float(chance) for value, chance in chances.items()}
    least = FAINT * float(max(chances.values())) if len(chances) > MOST_ROWS else 0
    seen = [value for value, chance in chances.items() if chance >= least]
    places = range(min(seen), max(seen) + 1)
    return {_label(value): float(chances.get(value, 0)) for value in (seen if places[MOST_BARS:] else places)}


def _listed(chances: Mapping[Any, Fraction], title: str, outcome: str) -> Summary:
    if all(Fraction(chance).denominator <= READABLE for chance in chances.values()):
        rows = [[_label(value), fraction(p), percent_chance(p)] for value, p in chances.items()]
        return Summary(title, (outcome, "Exactly", "Chance"), rows)
    rows = [[_label(value), percent_chance(chance, 2)] for value, chance in chances.items()]
    return Summary(title, (outcome, "Chance"), rows)


def _mean(mean: Mean) -> str:
    return " and ".join(map(exactly, mean)) if isinstance(mean, tuple) else exactly(mean)


def _title(title: str) -> Html:
    return tag("p", tag("b", title))


def _table(summary: Summary) -> Html:
    head = tag("tr", (tag("th" if cell else "td", cell) for cell in summary.head))
    rows = (
        tag("tr", tag("th", tag("bdi", name), scope="row"), (tag("td", cell) for cell in cells))
        for name, *cells in summary.rows
    )
    return tag("table", tag("thead", head), tag("tbody", rows), style="margin-left: 0")


def _side_by_side(*columns: Child) -> Child:
    style = "display: inline-block; vertical-align: top; margin-right: 16px; max-width: 100%"
    return [tag("div", column, style=style) for column in columns]
