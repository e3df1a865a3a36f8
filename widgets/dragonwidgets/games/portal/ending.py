"""The look back at a finished game."""

from collections.abc import Sequence

from dragonlib.engine import Event, counted
from dragonlib.portal.view import View
from dragonwidgets.playing.board import Moment
from dragonwidgets.ui.markup import Child

from .art import king_head, sign
from .places import spotlight


def emblem(moment: Moment[View]) -> Child:
    """The prize, or the King who has kept it."""
    quest = spotlight(moment.view)
    return (
        sign("prize")
        if any(one.prize for one in moment.view.quests)
        else king_head(quest.king.deck if quest else "")
    )


def standing(moment: Moment[View], seat: int) -> Child:
    prizes, cones, gold = moment.view.heroes[seat].standing
    return f"{counted(prizes, moment.view.house.prize[:-1].title())}, {counted(cones, 'cone')}, {gold} gold"


def turning_point(moment: Moment[View], events: Sequence[Event]) -> Sequence[Event]:
    """The killing that won the winner's last prize or, if no King fell, why the game ended."""
    won = [at for at, event in enumerate(events) if event.kind == "prize" and moment.won(event.facts["seat"])]
    if not won:
        return [event for event in events if event.kind in ("death", "end")][-2:]
    told = [event for event in events[: won[-1] + 1] if event.kind in ("slain", "duel won", "prize")]
    return told[-3:] if len(told) > 2 and told[-2].kind == "duel won" else told[-2:]
