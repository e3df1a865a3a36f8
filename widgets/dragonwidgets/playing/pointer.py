"""Showing a player where to tap, for a hint or in a guided game."""

import re
from dataclasses import replace
from html import escape

from dragonwidgets.ui.markup import Html, tag

from .session import Session

_PICK = re.compile(r'data-do="pick" data-value="([^"]*)"')


def point_at(session: Session, screen: Html, option_id: str | None) -> Html:
    """The screen with a mark on the option's control, or else on the pick that leads to it."""
    control = option_id and _control(session, screen, f'data-option="{escape(option_id)}"')
    return Html(str(screen).replace(control, f"data-wanted {control}", 1)) if control else screen


def _control(session: Session, screen: str, option: str) -> str:
    if option in screen:
        return option
    for pick in _PICK.finditer(screen):
        moment = replace(session.moment(), picked=pick[1])
        if option in tag("div", session.board.draw(moment), session.board.controls(moment)):
            return pick[0]
    return ""
