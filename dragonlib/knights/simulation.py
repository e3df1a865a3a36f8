"""Many games between the same bots, with the seats changed round."""

from collections import Counter
from collections.abc import Iterator, Mapping
from random import Random

from dragonlib.engine import Estimate, Progress, Run, Setup, SetupError
from dragonlib.engine.bots import BotLike, find_bot, play_game
from dragonlib.engine.checks import whole
from dragonlib.engine.display import Summarised, Summary
from dragonlib.engine.estimates import ESTIMATE_HEAD
from dragonlib.engine.progress import reporting

from .bots import BOTS, SPARRING
from .game import GAME

MOST_GAMES = 100_000


def games_between(entrants: Mapping[str, BotLike], games: int, seed: int | None) -> Iterator[Run]:
    """Each game, played out. A seating is turned through every chair, then shuffled, as neighbours matter."""
    if not isinstance(entrants, Mapping):
        raise SetupError('Give the entrants as a dict, such as {"Mine": my_bot, "Rival": "steward"}.')
    games = whole("games", games, 1, MOST_GAMES)
    first = Setup.checked(GAME, list(entrants), seed=seed)
    bots = {
        name: find_bot(bot, BOTS | SPARRING, name)
        for name, bot in zip(first.names, entrants.values(), strict=True)
    }
    names, rng = list(first.names), Random(first.seed)
    for game in range(games):
        if game % len(names) == 0:
            rng.shuffle(names)
        names.append(names.pop(0))
        run = Run(Setup(GAME, tuple(names), first.house, rng.getrandbits(64)))
        play_game(run, [bots[name] for name in names], names, game + 1)
        yield run


def rode_off(run: Run) -> dict[str, int]:
    """1 for the knight who lost a finished game, and 0 for the others."""
    assert run.result is not None
    return {name: int(seat not in run.result.winners) for seat, name in enumerate(run.setup.names)}


class Standings(Summarised, dict[str, Estimate]):
    """The share of games in which each bot rode off."""

    def _summary(self) -> Summary:
        rows = [(name, *share._cells(".1%")) for name, share in self.items()]
        return Summary(
            "How often each bot rode off to the dragon", ("Bot", *ESTIMATE_HEAD), rows, "Low is good."
        )


def tournament(
    entrants: Mapping[str, BotLike],
    games: int = 200,
    seed: int | None = None,
    progress: Progress | None = None,
) -> Standings:
    """The share of games in which each bot rode off, with a 95% interval, best first. Low is good.

    Args:
        entrants: 2 to 8 bots by name. Each is a built-in bot's name, or a function of
            `(view, prompt, rng)` that gives an option or its id.
        games: 1 to 100,000. The seats change round between games.
        seed: The same seed gives the same games. None picks a fresh one.
        progress: Called with (done, total) as the work goes on. Without it, a long run reports on stderr.

    Raises:
        DragonError: If an argument will not do, or a bot fails or makes a choice that is not allowed.

    Example:
        >>> standings = knights.tournament({"Ada": "steward", "Bo": "squire"}, games=20, seed=1)
        >>> f"{standings['Ada']:.0%}"
        '15% (5% to 36%)'
    """
    rides: Counter[str] = Counter()
    with reporting(progress, "games") as report:
        for played, run in enumerate(games_between(entrants, games, seed), 1):
            rides.update(rode_off(run))
            report(played, games)
    best_first = sorted(rides, key=lambda name: (rides[name], name))
    return Standings({name: Estimate.of_share(rides[name], games) for name in best_first})
