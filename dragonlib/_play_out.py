"""Many games between bots, as rows of plain values."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from ._catalogue import find_game
from .engine import Progress, Run, Setup, SetupError, quoted
from .engine.bots import BotLike, find_bot, play_game
from .engine.checks import whole
from .engine.progress import reporting

MOST_GAMES = 100_000


def play_out(
    game: str,
    bots: Sequence[BotLike],
    games: int = 200,
    seed: int | None = None,
    *,
    progress: Progress | None = None,
    **house_rules: Any,
) -> list[dict[str, Any]]:
    """Have bots play many games. There is a row for each game and seat, ready for `pandas.DataFrame`.

    A row holds `game` and `seat`, both counting from 0, `bot`, `won` and `score`, then that game's own
    figures. docs/api.md lists them.

    Args:
        game: "thief", "knights", "portal" or "inn".
        bots: One for each seat, which it keeps. Each is a built-in bot's name, or a function of
            `(view, prompt, rng)` that gives an option or its id.
        games: 1 to 100,000.
        seed: The same seed gives the same games. None takes a fresh one.
        progress: Called with (done, games) after each game. Without it, a long run reports on stderr.
        **house_rules: As for `start`. With no `laps` or `until_dragon`, the Thief goes on for 1,000 laps.

    Raises:
        DragonError: If an argument will not do, or a bot fails or makes a choice that is not allowed.

    >>> import dragonlib
    >>> rows = dragonlib.play_out("thief", bots=["marta", "pip"], games=3, seed=1, laps=5)
    >>> len(rows), rows[1]["bot"], rows[1]["rolls"]
    (6, 'pip', 5)
    """
    rules = find_game(game)
    if isinstance(bots, str | Mapping) or not hasattr(bots, "__len__"):
        example = list(rules.bots)[:2]
        raise SetupError(
            f"Give the bots as a list, one for each seat, such as {example}, not {quoted(bots)}."
        )
    first = Setup.checked(rules, len(bots), house_rules, seed)
    known = {**rules.bots, **rules.sparring}
    players = [find_bot(bot, known, f"Seat {seat}") for seat, bot in enumerate(bots)]
    labels = [
        bot if isinstance(bot, str) else player.label for bot, player in zip(bots, players, strict=True)
    ]
    who = [f"{label} in seat {seat}" for seat, label in enumerate(labels)]
    games, seeds, rows = whole("games", games, 1, MOST_GAMES), Random(first.seed), []
    with reporting(progress, "games") as report:
        for number in range(games):
            run = Run(replace(first, seed=seeds.getrandbits(64)))
            result = play_game(run, players, who, number)
            for seat, label in enumerate(labels):
                row = {"game": number, "seat": seat, "bot": label}
                outcome = {"won": seat in result.winners, "score": result.scores[seat]}
                rows.append(row | outcome | rules.figures(run.table, seat))
            report(number + 1, games)
    return rows
