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
    Prediction,
    Question,
    by_total,
    mean_shares,
    pooled,
)
from dragonlib.classroom.models import MODELS
from dragonlib.engine import counted
from dragonlib.engine.formats import percent
from dragonwidgets.teaching.spread import Share
from dragonwidgets.teaching.totals import VOTE
from dragonwidgets.ui.art import die, icon
from dragonwidgets.ui.charts import Series, bar_chart, heat_map, plain
from dragonwidgets.ui.controls import fold, table
from dragonwidgets.ui.markup import Child, Html, tag

from . import remarks
from .controls import act, download
from .remarks import THEORY, THROWS
from .room import Room
from .steps import steps_of
from .votes import poll

TOP = 0.3
"""Of every chart's axis, so that all can be compared, and none moves as rolls come in."""
MOST_CHARTS = 36
_ROLLED, _PREDICTED, _THEORY = 8, 1, 2  # colours
_THEORY_DOTS = Series("Theory", list(THEORY.values()), "dot", _THEORY)


def _bar(heading: Child, *controls: Child) -> Html:
    return tag("div.lc-bar", tag("h2", heading), controls)


def _predictions(room: Room) -> list[Prediction]:
    return [pupil.prediction for pupil in room.store.pupils(room.class_.id) if pupil.prediction]


def _totals_chart(title: str, *series: Series | None) -> Html:
    shown = [one for one in series if one]
    return bar_chart(title, TOTALS, shown, low=0, high=TOP, show=percent, x_title="Total")


def predictions_view(room: Room) -> Child:
    class_, predictions = room.class_, _predictions(room)
    shares = mean_shares(predictions)
    chart = _totals_chart(
        "The class's predicted chart: the average of all",
        Series("Predicted", list(shares.values()) if shares else [0] * len(TOTALS), colour=_PREDICTED),
        _THEORY_DOTS if class_.revealed else None,
    )
    votes = Counter(prediction.more for prediction in predictions)
    vote = poll([Share(text, votes[key]) for key, text in VOTE.options.items()])
    return (
        _bar(counted(len(predictions), "prediction"), download(class_, "predictions")),
        tag(
            "div.lc-halves",
            tag("div.dt-box.lc-pool", chart, shares and tag("p", remarks.predicted(shares))),
            tag("div.dt-box.dt-stack", tag("h3", VOTE.ask), vote),
        ),
    )


def rolls_view(room: Room) -> Child:
    class_ = room.class_
    everyone = room.store.groups(class_.id)
    groups = [group for group in everyone if not group.hidden]
    pool, shares = pooled(groups), mean_shares(_predictions(room))
    chart = _totals_chart(
        "The whole class, pooled",
        _rolled(tuple(by_total(pool).values())),
        Series("Our prediction", list(shares.values()), "outline", _PREDICTED) if shares else None,
        _THEORY_DOTS if class_.revealed else None,
    )
    heading = (
        f"{counted(pool.total(), 'roll')} from {counted(len(groups), 'group')} ",
        class_.paused and tag("span.dt-chip", "Paused"),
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
    pause, picture = ("Resume rolling", "play") if class_.paused else ("Pause rolling", "pause")
    reveal = "Hide the theory" if class_.revealed else "Reveal the theory"
    return (
        act(pause, "paused", class_.id, not class_.paused, picture),
        act(reveal, "revealed", class_.id, not class_.revealed, "eye", cls="dt-primary"),
        download(class_, "rolls"),
    )


def _rolled(counts: Sequence[int]) -> Series:
    return Series("Rolled", [count / max(1, sum(counts)) for count in counts], colour=_ROLLED)


def _remarks(pool: Pairs, groups: Sequence[Group], revealed: bool) -> Html:
    if not pool:
        return tag("p", "No rolls yet. The chart moves as they come in.")
    sentences = (
        remarks.commonest(pool),
        remarks.eleven_or_twelve(pool),
        remarks.against_theory(pool, groups) if revealed else remarks.agreement(groups),
    )
    return tag("div.lc-remarks", (tag("p", sentence) for sentence in sentences if sentence))


def _side_by_side(groups: Sequence[Group], revealed: bool) -> Html:
    """Past what a projector can show, the later groups keep their names and counts but get no chart."""
    cards = (
        _card(group.id, group.name, tuple(by_total(group.pairs).values()), revealed, place < MOST_CHARTS)
        for place, group in enumerate(groups)
    )
    columns = 1 + sum(len(groups) > most for most in (2, 6, 12))
    rows = min(4, max(2, ceil(len(groups) / columns)))
    return tag("div.lc-cards", cards, style=f"--columns:{columns};--rows:{rows}")


@lru_cache(maxsize=1024)
def _card(group_id: int, name: str, counts: tuple[int, ...], revealed: bool, charted: bool) -> Html:
    title = tag("h3", tag("bdi", name, title=name), tag("span", counted(sum(counts), "roll")))
    hide = act(None, "hidden", group_id, True, "cross", aria_label=f"Hide {name}", title="Hide this group")
    chart = charted and _totals_chart(name, _rolled(counts), _THEORY_DOTS if revealed else None)
    return tag("section.dt-box.lc-card", title, hide, chart, data_key=group_id)


def hidden_groups(groups: Sequence[Group]) -> Child:
    """Folded away, since a group may have been hidden for its name."""
    buttons = [
        act(("Show ", tag("bdi", group.name)), "hidden", group.id, False, "eye")
        for group in groups
        if group.hidden
    ]
    summary = f"{counted(len(buttons), 'hidden group')}, left out of the pool and the exports"
    return buttons and fold(summary, tag("div.dt-row", buttons))


def _theory(pool: Pairs) -> Html:
    counts, rolls = by_total(pool), pool.total()
    rows: list[list[Child]] = [
        ["Chance", *(f"{ways}/{THROWS}" for ways in WAYS.values())],
        ["As a decimal", *(f"{chance:.3f}" for chance in THEORY.values())],
        ["Our share", *(f"{count / rolls:.3f}" if rolls else "–" for count in counts.values())],
        ["Expected rolls", *(f"{rolls * chance:,.1f}" for chance in THEORY.values())],
        ["Our rolls", *(f"{count:,}" for count in counts.values())],
    ]
    grid = heat_map(
        f"Each of the {THROWS} throws is expected {rolls / THROWS:,.1f} times",
        "Red ↓ White →",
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
        tag("h3", "Two ways to 11, one to 12"),
        tag("ul.dt-row", throws),
        tag("h3", "Which model is nearest?"),
        table("Three models", ["Model", "Rolls that would have to move"], models if rolls else []),
    )
    return tag(
        "div.dt-box.dt-stack.lc-theory",
        tag("h3", "The theory beside our rolls"),
        table("The theory beside our rolls", ["Total", *TOTALS], rows),
        tag("div.lc-halves", grid, tag("div.dt-stack", beside)),
    )


def ticket_view(room: Room, marked: bool = False) -> Child:
    """The votes stay out of sight with the answers, so that nobody follows the crowd."""
    class_ = room.class_
    pupils = room.store.pupils(class_.id)
    tickets = [pupil.answers for pupil in pupils if pupil.answers]
    toggle = "Close the ticket" if class_.ticket_open else "Open the ticket on phones"
    show, link = ("Hide the answers", "#ticket") if marked else ("Show the answers", "#answers")
    bar = _bar(
        f"{len(tickets)} of {len(pupils)} handed in",
        act(toggle, "ticket_open", class_.id, not class_.ticket_open, cls="dt-primary"),
        tag("a.dt-button", icon("eye"), show, href=link),
        download(class_, "answers"),
    )
    if not (class_.ticket_open or marked):
        return bar, tag(
            "p.dt-note", "The questions stay hidden, here and on phones, until you open the ticket."
        )
    questions = (
        _question(each, Counter(ticket[each.id] for ticket in tickets) if marked else None)
        for each in room.store.ticket(class_.id)
    )
    return bar, tag("div.dt-columns", questions)


def _question(question: Question, votes: Counter[str] | None) -> Html:
    if votes is None:
        options = tag("ul.lc-votes", (tag("li", one.text) for one in question.choices if not question.typed))
    else:
        shares = [Share(one.text, votes[one.id], one.right, one.why) for one in question.choices]
        options = poll(shares, [one.why for one in question.choices if one.right])
    return tag("section.dt-box.dt-stack.lc-question", tag("h3", question.text), options)


def lesson_view(room: Room) -> Child:
    """The step that is on the phones, under a button for each of the lesson's steps."""
    class_, steps = room.class_, steps_of(room.lesson)
    buttons = (
        act(step.title, "ask", class_.id, key, aria_pressed=key == class_.asking)
        for key, step in steps.items()
    )
    strip = tag("div.dt-row.lc-strip", buttons, role="group", aria_label="Put a step on the phones")
    step = steps.get(class_.asking)
    if step is None:
        return _bar(room.lesson.heading), strip, tag("p.dt-note", "Press a step to put it on the phones.")
    revealed = room.store.asked(class_.id)[step.key]
    counts = room.store.response_counts(class_.id, step.key)
    answered = max((part.total() for part in counts.values()), default=0)
    bar = _bar(
        f"{answered:,} of {len(room.store.pupils(class_.id)):,} have answered",
        not revealed and act(step.reveal, "reveal", class_.id, step.key, "eye", cls="dt-primary"),
        download(class_, "responses"),
    )
    return strip, bar, tag("div.lc-step", step.on_projector(counts, revealed), data_key=step.key)
