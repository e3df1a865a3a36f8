"""The variant's figures, beside the original's."""

from dragonlib.engine import listed
from dragonlib.engine.formats import decimal, percent
from dragonlib.portal.comparison import FIGURES, Comparison
from dragonlib.portal.simulation import GOLD_A_CONE
from dragonwidgets.ui.controls import table
from dragonwidgets.ui.markup import Child, Html, tag

MAIN = ("won", "died", "turns", "treasure")
_TRENDS = {
    "won": ("is won less often", "is won more often"),
    "died": ("kills fewer heroes", "kills more heroes"),
    "turns": ("is shorter", "is longer"),
    "treasure": ("pays less", "pays more"),
}
METHOD = (
    "All but the first two are means for each hero who went, won or lost. A bonus counts for a little under "
    f"a cone a point, and {GOLD_A_CONE} gold for one cone: those rates are ours."
)


def direction(result: Comparison, key: str) -> int:
    """1 or -1 if the whole interval is above or below nothing, and otherwise 0."""
    gap = result.difference[key]
    return (gap.low > 0) - (gap.high < 0)


def verdict(result: Comparison) -> str:
    if not result.changes:
        return "Change a number, and your variant will stand beside the original."
    trends = [words[way > 0] for key, words in _TRENDS.items() if (way := direction(result, key))]
    return f"Your variant {listed(trends)}." if trends else "No difference stands out from luck so far."


def headline(result: Comparison) -> str:
    before, after = result.original, result.variant
    won = f"{percent(before.won.value, 0)} → {percent(after.won.value, 0)}"
    return f"Won {won} · Treasure {decimal(before.treasure.value, 1)} → {decimal(after.treasure.value, 1)}"


def _row(result: Comparison, key: str) -> list[Child]:
    name, before, after, gap, interval = result._row(key)
    if not result.changes:
        return [name, before, "", ""]
    way = direction(result, key)
    difference = tag("b", "▲ " if way > 0 else "▼ ", gap) if way else gap
    return [name, before, after, (difference, " ", tag("small.dt-soft", interval))]


def figures(result: Comparison) -> Html:
    head = ("Figure", "Original", "Variant", ("Difference ", tag("small", "95% interval")))
    keys = [*MAIN, *(key for key in FIGURES if key not in MAIN)]
    return table("The variant beside the original", head, (_row(result, key) for key in keys))
