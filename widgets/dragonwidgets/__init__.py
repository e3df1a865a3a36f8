"""All that is seen in Dragon Tavern. docs/api.md lists what is offered."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from ._released import forward_old_paths

if TYPE_CHECKING:
    from dragonwidgets.ui.panel import Panel

__all__ = ["example", "play"]

forward_old_paths()

# The panels are imported when called for, so that the command and the class server start without ipywidgets.


def play(
    game: str,
    players: int | Iterable[str] | None = None,
    *,
    seed: int | None = None,
    real_dice: bool = False,
    **house_rules: Any,
) -> Panel:
    """A panel on which to play `game`: you in the first seat, and bots in the rest."""
    from dragonwidgets.playing.panel import PlayPanel

    return PlayPanel.begin(game, players, seed, real_dice, house_rules)


def example(game: str, example_id: str) -> Panel:
    """A panel that steps through one of `game`'s worked examples."""
    from dragonwidgets.playing.stepper import Stepper

    return Stepper(game, example_id)
