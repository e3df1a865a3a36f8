"""The end of a game, laid over the table: who won, how it turned, and how everyone stands."""

from typing import Any

from dragonlib.engine import Result
from dragonwidgets.ui.art import icon
from dragonwidgets.ui.markup import Child, Html, tag

from .board import Moment
from .session import Session
from .story import told

SPARKS = 14


def _headline(moment: Moment[Any], winners: tuple[int, ...]) -> str:
    if not winners:
        return "Nobody wins"
    return moment.phrase("{seats:names} win!" if winners[1:] else "{seats:names} wins!", seats=winners)


def ending(session: Session, moment: Moment[Any], result: Result, choices: Child) -> Html:
    """`choices` is a look back at the player's own moves."""
    board, run, events = session.board, session.run, session.run.table.events
    seats = (seat for seat in range(len(result.scores)) if board.took_part(moment.view, events, seat))
    sign = 1 if board.low_scores_lead else -1
    ranked = sorted(seats, key=lambda seat: (not moment.won(seat), sign * result.scores[seat]))
    places = (
        tag(
            "li",
            tag(
                "b",
                moment.won(seat) and icon("crown"),
                tag("bdi", moment.name(seat)),
            ),
            tag("span", board.standing(moment, seat)),
            cls=f"dt-c{seat}" + " dt-won" * moment.won(seat),
        )
        for seat in ranked
    )
    turned = board.turning_point(moment, events)
    cheering = result.winners and (moment.you is None or moment.won(moment.you))
    sparks = cheering and (tag("i", style=f"--n:{n}", cls=f"dt-c{n % 7}") for n in range(SPARKS))
    review = board.review(moment, events)
    outcome = tag(
        "div.dt-outcome",
        tag("div.dt-laurel", board.emblem(moment) or icon("crown"), sparks, aria_hidden=True),
        tag("h2", board.verdict(moment) or _headline(moment, result.winners)),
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
