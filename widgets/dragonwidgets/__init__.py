"""All that is seen in Dragon Tavern. docs/api.md lists what is offered."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from dragonlib import Match
    from dragonlib.engine.bots import BotLike

    from .playing.panel import PlayPanel
    from .playing.stepper import Stepper

__all__ = ["example", "learn", "play"]

# The panels are imported when called for, so that the command and the class server start without ipywidgets.


def play(
    game: str | Match,
    players: int | Iterable[str] | None = None,
    *,
    seed: int | None = None,
    real_dice: bool = False,
    bots: Mapping[int, BotLike | None] | None = None,
    **house_rules: Any,
) -> PlayPanel:
    """A panel on which to play: you in the first seat, and bots in the rest.

    The panel is an ipywidgets widget. `panel.match` is the game in hand, and a move made on that redraws
    the panel. `panel.observe(handler, "match")` calls `handler` after every move.

    Args:
        game: "thief", "knights", "portal" or "inn", or a `dragonlib.Match` to carry on.
        players, seed, real_dice, **house_rules: As for `dragonlib.start`. A Match has its own already.
        bots: Who plays a seat, counting from 0: a built-in bot's name, a function of
            `(view, prompt, rng)` that returns an option, or None for a person.

    Raises:
        DragonError: If there is no such game, seat, bot or house rule, or a value will not do.

    >>> import dragonwidgets
    >>> panel = dragonwidgets.play("knights", players=3, seed=7, bots={1: None, 2: "squire"})
    >>> panel.match.prompt.seat
    0
    """
    from .playing.opening import memory_name, open_session
    from .playing.panel import PlayPanel

    session = open_session(game, players, seed, real_dice, house_rules, bots)
    return PlayPanel(session, memory=memory_name(game, session, seed))


def learn(game: str) -> PlayPanel:
    """A play panel that opens on a guided first game, and carries on from there as a free one.

    Args:
        game: "thief", "knights", "portal" or "inn".

    Raises:
        DragonError: If there is no such game.

    >>> import dragonwidgets
    >>> dragonwidgets.learn("thief").match.prompt.options[0].id
    'roll'
    """
    from dragonlib._catalogue import find_game

    from .playing.guided import GuidedSession
    from .playing.panel import PlayPanel

    return PlayPanel(GuidedSession(find_game(game)), memory=f"first game {game}")


def example(game: str, example_id: str, *, folded: bool = False) -> Stepper:
    """A panel that steps through a worked example, which the reader may take over and play on.

    Args:
        game: "thief", "knights", "portal" or "inn".
        example_id: Which of its examples. The game's rules notebook uses every one.
        folded: Show only its title, until the reader opens it.

    Raises:
        DragonError: If there is no such game or example. It names the nearest.

    >>> import dragonwidgets
    >>> dragonwidgets.example("inn", "turn")  # doctest: +ELLIPSIS
    <Example: ...>
    """
    from .playing.stepper import Stepper

    return Stepper(game, example_id, folded)
