"""The play panel's top line: the game's title and the tools, which on a narrow screen fold into a menu."""

from functools import lru_cache

from dragonlib.engine.record import MAX_SAVE_BYTES
from dragonwidgets.ui.art import icon
from dragonwidgets.ui.controls import button, form, menu, upload
from dragonwidgets.ui.markup import Child, Html, join, tag

from .session import Session

PACES = {"step": "Manual", "slow": "Slow", "steady": "Steady", "quick": "Quick", "instant": "Instant"}


def popover_id(session: Session, name: str) -> str:
    """One page may hold several games."""
    return f"dt-{name}-{id(session.match):x}"


def _opener(label: str, picture: str, target: str) -> Html:
    return tag(
        f"button.dt-button.dt-opens-{picture}", icon(picture), label, type="button", popovertarget=target
    )


@lru_cache(maxsize=16)
def _tools(coach: bool, pace: str) -> Html:
    return join(
        button("New", "new", picture="new", aria_label="New game"),
        button("Set-up", "setup", picture="setup"),
        button("Games", "games", picture="games"),
        button("Save", "save", picture="save"),
        upload("Load", "load", ".json,application/json", MAX_SAVE_BYTES),
        button("Coach", "coach", picture="coach", aria_pressed=coach),
        form("pace", menu("Pace", "pace", PACES, pace), live=True, cls="dt-pace"),
    )


def _friends(game: str) -> Html:
    """Only a game's own page shows it, since the link is written from there."""
    return tag(
        "a.dt-button",
        icon("friends"),
        "Play with friends",
        href="../more.ipynb#Play-with-friends",
        data_room=f"table/{game}",
        style="display: var(--dt-friends, none)",
    )


def toolbar(
    session: Session, lead: Child, coach: bool, pace: str, left_off: str = "", teach: bool = False
) -> Child:
    """`lead` takes the title's place. `left_off` describes an earlier game, and `teach` offers the guide."""
    presets = [
        button(one.label, "preset", at, picture="play") for at, one in enumerate(session.board.presets)
    ]
    menu_id = popover_id(session, "menu")
    return tag(
        "div.dt-toolbar",
        tag("div.dt-lead", lead or tag("p", session.run.game.title)),
        teach and button("Teach me", "learn", picture="coach", cls="dt-teach"),
        left_off and button("Carry on", "resume", picture="back", cls="dt-resume", title=left_off),
        button("Undo", "undo", picture="undo", aria_disabled=not session.can_undo, data_repeat=True),
        _opener("Story", "story", popover_id(session, "side")),
        _opener("Menu", "menu", menu_id),
        tag(
            "div.dt-menu",
            presets,
            _tools(coach, pace),
            _friends(session.run.game.key),
            id=menu_id,
            popover=True,
        ),
    )
