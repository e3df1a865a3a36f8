"""The look back at a finished game."""

from collections.abc import Sequence

from dragonlib.engine import Event
from dragonlib.inn.table import LIMIT
from dragonlib.inn.view import View
from dragonwidgets.playing.board import Moment
from dragonwidgets.ui.charts import Series, line_chart, thinned
from dragonwidgets.ui.markup import Child

from .art import face

CHART_POINTS = 60
_EXITS = ("passed out", "broke")
_CAUSES = ("play", "reveal", "event", "drink event", "use prize", "habit", "refill")


def emblem(moment: Moment[View]) -> Child:
    winners = moment.result.winners if moment.result else ()
    return len(winners) == 1 and face(moment.view.mats[winners[0]].character.key)


def standing(moment: Moment[View], seat: int) -> Child:
    mat = moment.view.mats[seat]
    return mat.out.capitalize() or f"Gap {mat.margin}, {mat.gold} Gold"


def turning_point(moment: Moment[View], events: Sequence[Event]) -> Sequence[Event]:
    """What put you out or, if nothing did, the last of the others."""
    exits = [at for at, event in enumerate(events) if event.kind in _EXITS]
    if not exits:
        return ()
    end = next((at for at in exits if moment.is_you(events[at].facts["seat"])), exits[-1])
    seat, costs = events[end].facts["seat"], ("pay", "ante") if events[end].kind == "broke" else ("shift",)
    blows = [
        at
        for at, event in enumerate(events[:end])
        if event.kind in costs and seat in event.facts.get("seats", [event.facts.get("seat")])
    ]
    if not blows:
        return [events[end]]
    # The card or Drink behind the last blow, with any answers to it.
    told = [event for event in events[: blows[-1]] if event.kind in _CAUSES]
    first = max((at for at, event in enumerate(told) if not event.facts.get("answer")), default=0)
    return [*told[first:][-3:], events[blows[-1]], events[end]]


def review(moment: Moment[View], events: Sequence[Event]) -> Child:
    """How each gap closed. A game that began as an example has no known start, and gets no chart."""
    if not any(event.kind == "deal" for event in events):
        return None
    names = moment.names
    stats = [{"Fortitude": LIMIT, "Alcohol": 0} for _ in names]
    gaps, gone = [], set()
    for event in events:
        if event.kind == "shift":
            stats[event.facts["seat"]][event.facts["stat"]] = event.facts["now"]
        elif event.kind == "broke":
            gone.add(event.facts["seat"])
        elif event.kind in ("turn", "end"):
            gaps.append(
                [0 if at in gone else max(0, s["Fortitude"] - s["Alcohol"]) for at, s in enumerate(stats)]
            )
    turns = thinned(len(gaps), CHART_POINTS)
    lines = [Series(name, [gaps[turn][seat] for turn in turns]) for seat, name in enumerate(names)]
    return line_chart("How each gap closed", turns, lines, high=LIMIT, x_title="Turns", height=160)
