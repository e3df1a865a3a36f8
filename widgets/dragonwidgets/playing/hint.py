"""The Hint button, and what it says."""

from dragonlib.engine.hints import Hint, why_no_hint
from dragonwidgets.ui.controls import announce, button
from dragonwidgets.ui.markup import Child, tag

from .session import Session


def can_hint(session: Session) -> bool:
    """Only for a person who has something to decide, and whose hand is on show: a hint names cards."""
    question = session.question
    if question is None or session.unseen_hand is not None:
        return False
    return len(question.options) > 1 and not why_no_hint(session.run)


def hint_control(session: Session, hint: Hint | None) -> Child:
    if not can_hint(session):
        return None
    return _note(hint) if hint else None, button("Hint", "hint", aria_pressed=bool(hint), data_key="hint")


def _note(hint: Hint) -> Child:
    label = hint.option.label
    move = tag("b", tag("bdi", label), "" if label.endswith("!") else ".")
    return tag("p", move, " ", hint.reason, announce(f"Hint: {hint}"), tabindex=0, role="note")
