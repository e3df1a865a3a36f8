"""The play panel's tools."""

from functools import cache

from dragonlib.engine.record import MAX_SAVE_BYTES
from dragonwidgets.ui.controls import button, form, menu, upload
from dragonwidgets.ui.markup import Child, Html, tag

from .session import Session

PACES = {"step": "Manual", "slow": "Slow", "steady": "Steady", "quick": "Quick", "instant": "Instant"}


@cache
def _tools(can_undo: bool, coach: bool, pace: str) -> Html:
    return tag(
        "div.dt-tools",
        button("Undo", "undo", picture="undo", aria_disabled=not can_undo),
        button("New", "new", picture="new", aria_label="New game"),
        button("Set-up", "setup", picture="setup"),
        button("Save", "save", picture="save"),
        upload("Load", "load", ".json,application/json", MAX_SAVE_BYTES),
        button("Coach", "coach", picture="coach", aria_pressed=coach),
        form("pace", menu("Pace", "pace", PACES, pace), live=True, cls="dt-pace"),
    )


def toolbar(session: Session, lead: Child, coach: bool, pace: str, resumable: bool) -> Child:
    """`lead` goes first. If an earlier game is `resumable`, it is offered."""
    presets = [button(preset.label, "preset", at) for at, preset in enumerate(session.board.presets)]
    offer = resumable and tag(
        "div.dt-note.dt-row.dt-spread",
        tag("p", "You left a game unfinished."),
        button("Resume it", "resume", cls="dt-primary"),
    )
    return tag("div.dt-row.dt-toolbar", lead, _tools(session.can_undo, coach, pace), presets), offer
