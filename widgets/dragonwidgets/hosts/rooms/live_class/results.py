"""The views of what a class has sent: predictions, rolls, responses and the exit ticket."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from dragonlib.classroom import WAYS
from dragonlib.classroom.fit import total_variation
from dragonlib.classroom.live.records import (
    FACES,
    TOTALS,
    Class,
    Group,
    Pairs,
    Tab,
    by_total,
    kind_of,
    pooled,
)
from dragonlib.classroom.models import MODELS
from dragonlib.engine.formats import decimal, percent
from dragonlib.engine.language import Language, gettext, ngettext, spoken
from dragonwidgets.ui.art import die, icon
from dragonwidgets.ui.charts import Series, bar_chart, heat_map, plain
from dragonwidgets.ui.controls import fold, table
from dragonwidgets.ui.markup import Child, Html, filled, tag

from . import fields, remarks
from .controls import act, exports
from .remarks import THEORY, THROWS
from .room import Room
from .steps import ChartStep, Counts, answered

TOP = 0.3
"""Of every chart's axis, so that all can be compared, and none moves as rolls come in."""
MOST_CHARTS = 36
_ROLLED, _PREDICTED, _THEORY = 8, 1, 2  # colours


def _theory_dots() -> Series:
    return Series(gettext("Theory"), list(THEORY.values()), "dot", _THEORY)


def _bar(heading: Child, *controls: Child) -> Html:
    return tag("div.lc-bar", tag("h2", heading), controls)


def _chart_step(room: Room) -> tuple[ChartStep | None, Counts, list[float] | None]:
    """The prediction of the totals, its responses, and the class's average chart if anybody has drawn one."""
    for row, step in room.asked(room.class_, "predict").items():
        assert isinstance(step, ChartStep)
        counts = room.store.response_counts(room.class_.id, row.key)
        return step, counts, fields.mean_shares(step.chart, counts) if counts else None
    return None, Counter(), None


def _edited(room: Room, tab: Tab) -> Child:
    words = gettext(
        "You have edited this since it was asked. The phones keep it as it was, and so do its answers."
    )
    renew = act(gettext("Ask the new version"), "renew", room.class_.id, tab)
    return room.is_edited(tab) and tag("div.dt-note.lc-bar.lc-small", tag("p", words), renew)


def _totals_chart(title: str, *series: Series | None) -> Html:
    shown = [one for one in series if one]
    return bar_chart(title, TOTALS, shown, low=0, high=TOP, show=percent, x_title=gettext("Total"))


def predictions_view(room: Room) -> Child:
    class_, (step, counts, shares) = room.class_, _chart_step(room)
    if step is None:
        return tag("p.dt-note", gettext("This lesson asks for no chart of the totals."))
    chart = _totals_chart(
        gettext("The class's predicted chart: the average of all"),
        Series(gettext("Predicted"), shares or [0] * len(TOTALS), colour=_PREDICTED),
        _theory_dots() if class_.revealed else None,
    )
    remark = shares and tag("p", remarks.predicted(dict(zip(TOTALS, shares, strict=True))))
    others = (
        tag("div.dt-box.dt-stack", fields.heading(field), fields.guesses(field, counts))
        for field in step.form.fields
        if field is not step.chart
    )
    return (
        _bar(ngettext("{n} prediction", "{n} predictions", answered(counts)), exports(class_, "predictions")),
        _edited(room, "predict"),
        tag("div.lc-halves", tag("div.dt-box.lc-pool", chart, remark), tag("div.dt-stack", others)),
    )


def rolls_view(room: Room) -> Child:
    class_ = room.class_
    everyone = room.store.groups(class_.id)
    groups = [group for group in everyone if not group.hidden]
    pool, (_, _, shares) = pooled(groups), _chart_step(room)
    chart = _totals_chart(
        gettext("The whole class, pooled"),
        _rolled(tuple(by_total(pool).values())),
        Series(gettext("Our prediction"), shares, "outline", _PREDICTED) if shares else None,
        _theory_dots() if class_.revealed else None,
    )
    rolls = ngettext("{n} roll", "{n} rolls", pool.total())
    heading = (
        ngettext("{rolls} from {n} group", "{rolls} from {n} groups", len(groups), rolls=rolls),
        " ",
        class_.paused and tag("span.dt-chip", gettext("Paused")),
    )
    return (
        _bar(heading, _controls(class_)),
        tag(
            "div.lc-halves",
            tag("div.dt-box.lc-pool", chart, _remarks(pool, groups, class_.revealed)),
            _side_by_side(groups, class_.revealed),
        ),
        class_.revealed and _theory(pool),
        hidden_groups(everyone),
    )


def _controls(class_: Class) -> Child:
    pause, picture = (
        (gettext("Resume rolling"), "play") if class_.paused else (gettext("Pause rolling"), "pause")
    )
    reveal = gettext("Hide the theory") if class_.revealed else gettext("Reveal the theory")
    return (
        act(pause, "paused", class_.id, not class_.paused, picture),
        act(reveal, "revealed", class_.id, not class_.revealed, "eye", cls="dt-primary"),
        exports(class_, "rolls"),
    )


def _rolled(counts: Sequence[int]) -> Series:
    return Series(gettext("Rolled"), [count / max(1, sum(counts)) for count in counts], colour=_ROLLED)


def _remarks(pool: Pairs, groups: Sequence[Group], revealed: bool) -> Html:
    if not pool:
        return tag("p", gettext("No rolls yet. The chart moves as they come in."))
    sentences = (
        remarks.commonest(pool),
        remarks.eleven_or_twelve(pool),
        remarks.against_theory(pool, groups) if revealed else remarks.agreement(groups),
    )
    return tag("div.lc-remarks", (tag("p", sentence) for sentence in sentences if sentence))


def _side_by_side(groups: Sequence[Group], revealed: bool) -> Html:
    """Past what a projector can show, the later groups keep their names and counts but get no chart."""
    cards = (
        _card(
            group.id,
            group.name,
            tuple(by_total(group.pairs).values()),
            revealed,
            place < MOST_CHARTS,
            spoken(),
        )
        for place, group in enumerate(groups)
    )
    columns = 1 + sum(len(groups) > most for most in (2, 6, 12))
    rows = min(4, max(2, ceil(len(groups) / columns)))
    return tag("div.lc-cards", cards, style=f"--columns:{columns};--rows:{rows}")


@lru_cache(maxsize=1024)
def _card(
    group_id: int, name: str, counts: tuple[int, ...], revealed: bool, charted: bool, _: Language
) -> Html:
    """The last argument is the language that is spoken, for the cache's sake."""
    title = tag(
        "h3", tag("bdi", name, title=name), tag("span", ngettext("{n} roll", "{n} rolls", sum(counts)))
    )
    hide = act(
        None,
        "hidden",
        group_id,
        True,
        "cross",
        aria_label=gettext("Hide {group}", group=name),
        title=gettext("Hide this group"),
    )
    chart = charted and _totals_chart(name, _rolled(counts), _theory_dots() if revealed else None)
    return tag("section.dt-box.lc-card", title, hide, chart, data_key=group_id)


def hidden_groups(groups: Sequence[Group]) -> Child:
    """Folded away, since a group may have been hidden for its name."""
    buttons = [
        act(filled(gettext("Show {group}"), group=tag("bdi", group.name)), "hidden", group.id, False, "eye")
        for group in groups
        if group.hidden
    ]
    summary = ngettext(
        "{n} hidden group, left out of the pool and the exports",
        "{n} hidden groups, left out of the pool and the exports",
        len(buttons),
    )
    return buttons and fold(summary, tag("div.dt-row", buttons))


def _theory(pool: Pairs) -> Html:
    counts, rolls = by_total(pool), pool.total()
    rows: list[list[Child]] = [
        [gettext("Chance"), *(f"{ways}/{THROWS}" for ways in WAYS.values())],
        [gettext("As a decimal"), *(decimal(chance) for chance in THEORY.values())],
        [gettext("Our share"), *(decimal(count / rolls) if rolls else "–" for count in counts.values())],
        [gettext("Expected rolls"), *(decimal(rolls * chance, 1) for chance in THEORY.values())],
        [gettext("Our rolls"), *(decimal(count, 0) for count in counts.values())],
    ]
    grid = heat_map(
        gettext(
            "Each of the {throws} throws is expected {times} times",
            throws=THROWS,
            times=decimal(rolls / THROWS, 1),
        ),
        gettext("Red ↓ White →"),
        FACES,
        FACES,
        [[pool[red, white] for white in FACES] for red in FACES],
        high=max(1, 2 * rolls / THROWS),
        show=plain,
    )
    throws = (
        tag("li", die(red, "red"), die(white), tag("p", remarks.times(pool[red, white])))
        for red, white in ((5, 6), (6, 5), (6, 6))
    )
    models = ([model.title, percent(total_variation(counts, model.ways), 0)] for model in MODELS)
    beside = (
        tag("h3", gettext("Two ways to 11, one to 12")),
        tag("ul.dt-row", throws),
        tag("h3", gettext("Which model is nearest?")),
        table(
            gettext("Three models"),
            [gettext("Model"), gettext("Rolls that would have to move")],
            models if rolls else [],
        ),
    )
    return tag(
        "div.dt-box.dt-stack.lc-theory",
        tag("h3", gettext("The theory beside our rolls")),
        table(gettext("The theory beside our rolls"), [gettext("Total"), *TOTALS], rows),
        tag("div.lc-halves", grid, tag("div.dt-stack", beside)),
    )


def ticket_view(room: Room, marked: bool = False) -> Child:
    """The votes stay out of sight with the answers, so that nobody follows the crowd."""
    class_ = room.class_
    asked = room.asked(class_, "ticket")
    if not asked:
        return tag("p.dt-note", gettext("This lesson has no exit ticket."))
    counts = {row: room.store.response_counts(class_.id, row.key) for row in asked}
    shown = all(row.revealed for row in asked)
    marked = marked and shown  # an address alone shows no key: it may be left from the last class
    begun = class_.ticket_open or shown or any(counts.values())
    toggle = gettext("Close the ticket") if class_.ticket_open else gettext("Open the ticket on phones")
    bar = _bar(
        gettext(
            "{some} of {all} handed in",
            some=min(map(answered, counts.values())),
            all=len(room.store.pupils(class_.id)),
        ),
        not (shown and room.store.phones(class_.id))
        and act(toggle, "ticket_open", class_.id, not class_.ticket_open, cls="dt-primary"),
        tag("a.dt-button", icon("eye"), gettext("Hide the answers"), href="#ticket")
        if marked
        else begun and act(gettext("Show the answers"), "answers", class_.id, picture="eye"),
        exports(class_, "answers"),
    )
    below: Child = tag("div.dt-columns", (asked[row].on_projector(counts[row], marked) for row in asked))
    if shown:
        below = (
            below,
            tag("p.dt-soft.lc-small", gettext("The answers have been shown, so the ticket is closed.")),
        )
    elif class_.ticket_open:
        below = below, tag("p.dt-soft.lc-small", gettext("Showing the answers closes the ticket for good."))
    else:
        below = tag(
            "p.dt-note", gettext("The questions stay hidden, here and on phones, until you open the ticket.")
        )
    return bar, _edited(room, "ticket"), below


def _title(key: str, keys: Sequence[str]) -> str:
    """'Question 2', or 'Prediction' for the only one."""
    alike = [other for other in keys if kind_of(other) == kind_of(key)]
    alone, numbered = {
        "prediction": (gettext("Prediction"), gettext("Prediction {number}")),
        "experiment": (gettext("Experiment"), gettext("Experiment {number}")),
        "question": (gettext("Question"), gettext("Question {number}")),
    }[kind_of(key)]
    return numbered.format(number=alike.index(key) + 1) if len(alike) > 1 else alone


def lesson_view(room: Room) -> Child:
    """The step that is on the phones, under a button for each of the lesson's steps."""
    class_, keys = room.class_, [key for key, step in room.steps.items() if step.tab == "lesson"]
    asked = room.asked(class_, "lesson")
    on_phones = [step.key for step in asked.values()]
    buttons = (act(_title(key, keys), "ask", class_.id, key, aria_pressed=key in on_phones) for key in keys)
    strip = tag("div.dt-row.lc-strip", buttons, role="group", aria_label=gettext("Put a step on the phones"))
    if not asked:
        words = (
            gettext("Press a step to put it on the phones.")
            if keys
            else gettext("There is nothing to ask here.")
        )
        return _bar(room.lesson.heading) if room.lesson else None, strip, tag("p.dt-note", words)
    ((row, step),) = asked.items()
    counts = room.store.response_counts(class_.id, row.key)
    bar = _bar(
        gettext(
            "{some} of {all} have answered",
            some=decimal(answered(counts), 0),
            all=decimal(len(room.store.pupils(class_.id)), 0),
        ),
        not row.revealed and act(gettext(step.reveal), "reveal", class_.id, row.key, "eye", cls="dt-primary"),
        exports(class_, "responses"),
    )
    shown = tag("div.lc-step", step.on_projector(counts, row.revealed), data_key=row.key)
    return strip, bar, _edited(room, "lesson"), shown
