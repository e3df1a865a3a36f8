"""The variant's figures, beside the original's."""

from dragonlib.engine import listed
from dragonlib.engine.formats import decimal, percent
from dragonlib.portal import study
from dragonlib.portal.card_files import KINGS
from dragonlib.portal.comparison import FIGURES, Comparison
from dragonlib.portal.simulation import GOLD_A_CONE
from dragonwidgets.ui.controls import table
from dragonwidgets.ui.markup import Child, tag

MAIN = ("won", "died", "turns", "treasure")
_TRENDS = {
    "won": ("is won less often", "is won more often"),
    "died": ("kills fewer heroes", "kills more heroes"),
    "turns": ("is shorter", "is longer"),
    "treasure": ("pays less", "pays more"),
}
RATES = (
    "Turns and rewards are means for each hero who went, won or lost. "
    f"By our own rates, a bonus is worth a little under a cone a point, and {GOLD_A_CONE} gold is worth one."
)


def direction(result: Comparison, key: str) -> int:
    """1 or -1 if the whole interval is above or below nothing, and otherwise 0."""
    gap = result.difference[key]
    return (gap.low > 0) - (gap.high < 0)


def verdict(result: Comparison) -> str:
    if not result.changes:
        return "Change a number, and your variant will stand beside the original."
    trends = [words[way > 0] for key, words in _TRENDS.items() if (way := direction(result, key))]
    whose = f"Against {listed(result.kings)}, your" if len(result.kings) < KINGS else "Your"
    return f"{whose} variant {listed(trends)}." if trends else "No difference stands out from luck so far."


def headline(result: Comparison) -> str:
    before, after = result.original, result.variant
    sides = (before, after) if result.changes else (before,)
    won = " → ".join(percent(side.won.value, 0) for side in sides)
    treasure = " → ".join(decimal(side.treasure.value, 1) for side in sides)
    return f"Won {won} · Treasure {treasure}\n{after.quests:,} quests. The full figures are below."


def _pace(result: Comparison) -> str:
    """Whether the quest is too powerful depends on what else a hero could do with the turns."""
    before, after = (
        decimal(side.cones.value / side.turns.value, 2) for side in (result.original, result.variant)
    )
    variant = f", and {after} in your variant" * bool(result.changes)
    ring = decimal(study.ring().value, 2)
    return f"A turn on the quest earns {before} cones{variant}. A turn on our stand-in ring earns {ring}."


def _row(result: Comparison, key: str) -> list[Child]:
    name, before, after, gap, interval = result._row(key)
    if not result.changes:
        return [name, before, "", ""]
    way = direction(result, key)
    difference = tag("b", "▲ " if way > 0 else "▼ ", gap) if way else gap
    return [name, before, after, (difference, " ", tag("small.dt-soft", interval))]


def explained(result: Comparison, heroes: list[str]) -> Child:
    """The table, and what it rests on."""
    head = ("Figure", "Original", "Variant", ("Difference ", tag("small", "95% interval")))
    keys = [*MAIN, *(key for key in FIGURES if key not in MAIN)]
    basis = f"Bots play {listed(heroes)} against {listed(result.kings)}. {result._basis}"
    won, *others = (_row(result, key) for key in keys)
    apart = (
        [name, before, after, (gap, " ", tag("small.dt-soft", interval))]
        if result.changes
        else [name, before, "", ""]
        for name, before, after, gap, interval in result._by_king
    )
    return (
        table("The variant beside the original", head, (won, *apart, *others)),
        tag("p", _pace(result)),
        tag("p.dt-note.dt-soft", basis),
        tag("p.dt-soft", RATES),
    )
