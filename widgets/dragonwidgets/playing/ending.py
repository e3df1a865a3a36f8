"""The end of a game, laid over the table: who won, how it turned, and how everyone stands."""

from typing import Any

from dragonlib.engine import Result, listed
from dragonwidgets.ui.art import icon
from dragonwidgets.ui.markup import Child, Html, tag

from .board import Moment
from .session import Session
from .story import told

SPARKS = 14


def _headline(moment: Moment[Any], result: Result, names: tuple[str, ...]) -> str:
    winners = sorted(result.winners, key=lambda seat: seat != moment.you)
    called = ["You" if seat == moment.you else names[seat] for seat in winners]
    if not called:
        return "Nobody wins"
    return f"{listed(called)} {'win' if len(called) > 1 or moment.you in winners else 'wins'}!"


def ending(session: Session, moment: Moment[Any], result: Result, choices: Child) -> Html:
    """`choices` is a look back at the player's own moves."""
    board, run, names = session.board, session.run, session.run.setup.names
    views, events = [run.table.view(seat) for seat in range(len(names))], run.table.events
    ranked = sorted(range(len(names)), key=lambda seat: (not moment.won(seat), -result.scores[seat]))
    places = (
        tag(
            "li",
            tag(
                "b",
                moment.won(seat) and icon("crown"),
                tag("bdi", "You" if seat == moment.you else names[seat]),
            ),
            tag("span", board.standing(moment, seat)),
            cls=f"dt-c{seat}" + " dt-won" * moment.won(seat),
        )
        for seat in ranked
    )
    turned = board.turning_point(moment, events)
    cheering = result.winners and (moment.you is None or moment.won(moment.you))
    sparks = cheering and (tag("i", style=f"--n:{n}", cls=f"dt-c{n % 7}") for n in range(SPARKS))
    review = board.review(views, events)
    outcome = tag(
        "div.dt-outcome",
        tag("div.dt-laurel", board.emblem(moment) or icon("crown"), sparks, aria_hidden=True),
        tag("h2", board.verdict(moment) or _headline(moment, result, names)),
        turned
        and tag(
            "p.dt-turned",
            tag("b", "How it turned. "),
            " ".join(part if isinstance(part, str) else told(run, part, moment.you) for part in turned),
        ),
        tag("ol.dt-standings", places),
    )
    return tag(
        "div.dt-ending",
        outcome,
        (review or choices) and tag("div.dt-stack.dt-review", choices, review),
        tabindex=0,
        role="group",
        aria_label="How the game ended",
    )
