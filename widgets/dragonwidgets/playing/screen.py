"""The play panel's main screen: the board, the bar that asks, and the coach and story beside them."""

from pathlib import Path
from typing import Any, TypeAlias

from dragonlib.engine import DIE, Ask
from dragonwidgets.ui.art import die, icon
from dragonwidgets.ui.controls import after, announce, button
from dragonwidgets.ui.markup import Child, Html, tag

from .board import Asking, Moment
from .ending import ending
from .session import Session
from .story import spoken, story
from .toolbar import popover_id

PLAY_STYLE = Path(__file__).with_name("play.css")
STORY_LINES = 12
MOST_SPOKEN = 8
FINAL_TABLE = "final table"
"""The flag that lifts the ending off the board."""
Bar: TypeAlias = tuple[str, str, Child]
"""The bar's headline, its question and its controls."""


def table_screen(
    session: Session,
    tools: Child,
    coach: bool,
    beat_ms: int | None,
    *,
    caption: Child = None,
    hint: Child = None,
    choices: Child = None,
    ask: Bar | None = None,
) -> Html:
    """`beat_ms` is the pause after an ordinary move. With None, bots wait to be told.

    A `caption` goes above the board, a `hint` beside the question, and a review of `choices` in the ending.
    `ask` takes the place of what the bar would say and offer.
    """
    board, run, moment = session.board, session.run, session.moment()
    drawing = board.draw(moment)  # drawn in full before the bar asks what it left out
    result = None if FINAL_TABLE in moment.flags else run.result
    end = ending(session, moment, result, choices) if result else None
    return tag(
        "dt-frame.dt-play",
        tag("div.dt-head", tools, session.shared and _hands(session, moment)),
        caption and tag("div.dt-guide", caption),
        tag("div.dt-stage", tag("div.dt-board", drawing, inert=bool(end)), end),
        _bar(session, moment, ask or _ask(session, moment, beat_ms), hint),
        _side(session, moment, coach),
        cls=board.wide and "dt-wide",
        data_stamp=session.stamp,
    )


def _hands(session: Session, moment: Moment[Any]) -> Html:
    """Each person's own place for the button that shows their hand.

    No other control ever lies there or hands it the focus, so a press that comes late shows nothing.
    """

    def place(seat: int) -> Child:
        name = moment.view.names[seat]
        if seat == session.unseen_hand:
            words = tag("span", tag("span", "I am "), tag("bdi", name), tag("span", ": show me"))
            return button(words, "lift", seat, picture="eye", cls="dt-primary")
        if session.waiting and session.asking is Asking.WINDOW:  # everyone, whatever they hold
            words = tag("span", tag("bdi", name))
            return button(words, "speak_up", seat, picture="eye", aria_label=f"{name} wants to answer")
        return tag("span", tag("bdi", name), aria_hidden=True)

    places = (tag("div", place(seat), data_key=seat) for seat in session.people)
    return tag("div.dt-hands", places, role="group", aria_label="Show a hand")


def _side(session: Session, moment: Moment[Any], coach: bool) -> Html:
    """Beside the board where there is room, and otherwise behind the toolbar's button."""
    board, run, side_id = session.board, session.run, popover_id(session, "side")
    advice = coach and not run.result and session.unseen_hand is None and board.coach(moment)
    latest = run.latest(moment.seat, max(STORY_LINES, len(moment.recent)))
    recent = len(moment.recent) if moment.you is not None and not run.result else 0
    new, old = (
        story(run, part, full_rules=False, you=moment.you) for part in (latest[:recent], latest[recent:])
    )
    # The seed gives away every card, so a game with secrets shows it only at the end.
    secret = run.game.hidden or session.seed_is_secret
    seed = (run.result or not secret) and tag("span.dt-soft", f"Seed {run.setup.seed}")
    tale = tag(
        "div.dt-stack.dt-tale",
        tag("h2", icon("story"), " The story, newest first"),
        tag(
            "div.dt-log", recent > 0 and tag("div.dt-recent", tag("small", "Since your last move"), new), old
        ),
        tag("div.dt-row.dt-spread", button("Read it all", "read"), seed),
    )
    return tag(
        "div.dt-side",
        tag(
            "button.dt-button.dt-close",
            icon("cross"),
            type="button",
            popovertarget=side_id,
            aria_label="Close",
        ),
        advice and tag("div.dt-stack.dt-coach", tag("h2", icon("coach"), " Coach"), advice),
        board.aside(moment),
        tale,
        id=side_id,
        popover=True,
        tabindex=0,
        role="group",
        aria_label="The coach and the story",
    )


def _bar(session: Session, moment: Moment[Any], ask: Bar, hint: Child) -> Html:
    run = session.run
    headline, detail, controls = ask
    yours = not session.waiting and f"{headline} {detail}"
    lately = run.latest(moment.seat, max(3, len(moment.recent)))
    recap = story(run, reversed(lately), full_rules=False, you=moment.you)
    notice = not run.result and session.board.notice(moment.view)
    # While the screen changes hands the focus rests on words, where a late key does nothing.
    rest: dict[str, Any] = {}
    if session.curtain is not None:
        rest = {"tabindex": -1, "data_focus": True, "data_key": "curtain"}
    return tag(
        "div.dt-bar",
        tag(
            "div.dt-told",
            tag(
                "div.dt-recap",
                notice and tag("p.dt-notice", notice, announce(notice)),
                recap,
                tabindex=0,
                role="group",
                aria_label="What has just happened",
            ),
            hint and tag("div.dt-hint", hint),
        ),
        tag("div.dt-ask", tag("p", tag("b", headline), " ", detail, **rest), tag("div.dt-row", controls)),
        announce(f"{spoken(run, moment.fresh[-MOST_SPOKEN:], moment.you)} {yours or ''}", session.stamp),
        cls="dt-over" if run.result else "dt-yours" if yours else "",
    )


def _ask(session: Session, moment: Moment[Any], beat_ms: int | None) -> Bar:
    """Whose move it is, what they are asked, and the controls that answer."""
    board, run, question = session.board, session.run, session.question
    names = moment.view.names
    if run.result:
        flip = button(
            "See the result" if FINAL_TABLE in moment.flags else "See the table", "flag", FINAL_TABLE
        )
        again = button("Play again", "new", cls="dt-primary", data_focus=True)
        return "Game over.", run.result.summary if moment.you is None else "", (flip, again)
    if session.curtain is not None:
        aloud = [tag("button.dt-button", one.label, data_option=one.id) for one in session.open_answers]
        others = "or answer aloud" if aloud else "while the others look away"
        return f"Pass the screen to {names[session.curtain]}.", f"Press your name above, {others}.", aloud
    if question is None:
        turn = moment.view.turn
        timer = (
            button("Next move", "beat", picture="next", data_waiting=True, data_repeat=True)
            if beat_ms is None
            else after(round(beat_ms * board.beats(moment.fresh)), "beat")
        )
        skip = button(
            "Skip ahead" if session.people else "Skip to the end", "skip", picture="skip", data_waiting=True
        )
        call = "To answer, press your name above." * (session.asking is Asking.WINDOW)
        whose = None if turn is None or turn == moment.you else f"{names[turn]}'s"
        return (
            f"{whose} turn." if whose else "Play goes on.",
            call,
            (board.controls(moment), timer, skip),
        )
    if question.topic == DIE:
        return "Real dice.", question.question, _dice_pad(question)
    question = moment.prompt or question
    own = tag("div.dt-own", board.controls(moment))
    spare = [moment.button(option.id) for option in question.options if option.id not in moment.covered]
    who = "Your move." if question.seat == moment.you else f"{names[question.seat]}:"
    return who, board.question(moment) or question.question, (own, spare)


def _dice_pad(question: Ask) -> Html:
    faces = (
        tag("button.dt-button", die(face.value), data_option=face.id, data_repeat=True, aria_label=face.label)
        for face in question.options
    )
    return tag("div.dt-row.dt-pad", faces, data_digits="die")
