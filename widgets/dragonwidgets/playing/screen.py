"""The play panel's main screen: the board, the bar that asks, and the coach and story beside them."""

from pathlib import Path
from typing import Any

from dragonlib.engine import DIE, Ask
from dragonwidgets.ui.art import die, icon
from dragonwidgets.ui.controls import after, announce, button
from dragonwidgets.ui.markup import Child, Html, tag

from .board import Moment
from .session import Session
from .story import spoken, story

PLAY_STYLE = Path(__file__).with_name("play.css")
JUST_NOW = 2
STORY_LINES = 10
MOST_SPOKEN = 8


def table_screen(session: Session, tools: Child, coach: bool, beat_ms: int | None) -> Html:
    """`beat_ms` is the pause after an ordinary move. With None, bots wait to be told."""
    board, run, moment = session.board, session.run, session.moment()
    drawing = tag("div.dt-board", board.draw(moment))  # drawn in full before the bar asks what it left out
    advice = coach and not run.result and session.curtain is None and board.coach(moment)
    views = map(run.table.view, range(len(session.drivers)))
    review = run.result is not None and board.review(list(views), run.table.events)
    side = (
        advice and tag("div.dt-box.dt-stack.dt-coach", tag("h2", icon("coach"), " Coach"), advice),
        board.aside(moment),
    )
    table = tag(
        "div.dt-play",
        tag("div.dt-main", drawing, _bar(session, moment, beat_ms)),
        review and tag("div.dt-box.dt-review", review),
        any(side) and tag("div.dt-side", side),
        _story_box(session, moment),
        cls=board.wide and "dt-wide",
        data_stamp=session.stamp,
    )
    return tag("div.dt-stack", tools, table)


def _story_box(session: Session, moment: Moment[Any]) -> Html:
    run = session.run
    lines = story(run, run.latest(moment.seat, STORY_LINES), full_rules=False)
    # The seed gives away every card, so a game with secrets shows it only at the end.
    seed = (run.result or not run.game.hidden) and tag("span.dt-soft", f"Seed {run.setup.seed}")
    return tag(
        "div.dt-box.dt-stack.dt-tale",
        tag("h2", "The story, newest first"),
        tag("div.dt-scroll.dt-log", lines, tabindex=0, role="group", aria_label="The story"),
        tag("div.dt-row.dt-spread", button("Read it all", "read"), seed),
    )


def _bar(session: Session, moment: Moment[Any], beat_ms: int | None) -> Html:
    run = session.run
    headline, detail, controls = _ask(session, moment, beat_ms)
    yours = not session.waiting and f"{headline} {detail}"
    return tag(
        "div.dt-bar",
        story(run, reversed(run.latest(moment.seat, JUST_NOW))),
        tag(
            "div.dt-ask",
            tag("p", tag("b", headline), " ", detail),
            tag("div.dt-row", controls),
        ),
        announce(f"{spoken(run, moment.fresh[-MOST_SPOKEN:])} {yours or ''}", session.stamp),
        cls="dt-over" if run.result else "dt-yours" if yours else "",
    )


def _ask(session: Session, moment: Moment[Any], beat_ms: int | None) -> tuple[str, str, Child]:
    """Whose move it is, what they are asked, and the controls that answer."""
    board, run, question = session.board, session.run, session.question
    names = run.setup.names
    if run.result:
        return (
            "Game over.",
            run.result.summary,
            button("Play again", "new", cls="dt-primary", data_focus=True),
        )
    if session.curtain is not None:
        name = names[session.curtain]
        lift = button(f"I am {name}: show me", "lift", picture="eye", cls="dt-primary", data_focus=True)
        return f"Pass the screen to {name}.", "Everyone else, look away.", tag("div.dt-curtain", lift)
    if question is None:
        turn = moment.view.turn
        timer = (
            button("Next move", "beat", picture="next", data_waiting=True)
            if beat_ms is None
            else after(round(beat_ms * board.beats(moment.fresh)), "beat")
        )
        skip = button(
            "Skip ahead" if session.people else "Skip to the end", "skip", picture="skip", data_waiting=True
        )
        return (
            "Play goes on." if turn is None else f"{names[turn]}'s turn.",
            "",
            (board.controls(moment), timer, skip),
        )
    if question.topic == DIE:
        return "Real dice.", question.question, _dice_pad(question)
    own = tag("div.dt-own", board.controls(moment))
    spare = [moment.button(option.id) for option in question.options if option.id not in moment.covered]
    return f"{names[question.seat]}:", question.question, (own, spare)


def _dice_pad(question: Ask) -> Html:
    faces = (
        tag("button.dt-button", die(face.value), data_option=face.id, data_repeat=True, aria_label=face.label)
        for face in question.options
    )
    return tag("div.dt-row.dt-pad", faces, data_digits="option")
