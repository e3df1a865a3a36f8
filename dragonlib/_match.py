"""The public face of a game in progress."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ._catalogue import find_game
from .engine import Ask, Option, Result, Run, SaveError, Setup
from .engine.display import renderer
from .engine.files import PathLike, read_bytes, write_text
from .engine.hints import Hint, give_hint
from .engine.record import MAX_SAVE_BYTES, Divergence, SaveWriter, open_record


class Match:
    """One game being played. Get one from `start` or `load`, or from a play panel's `match`.

    >>> import dragonlib
    >>> match = dragonlib.start("thief", players=["Ada", "Bo"], seed=3)
    >>> while match.prompt is not None:
    ...     match.choose(match.prompt.options[0])
    >>> print(match.result.summary)
    Ada did best, 1 coin up.
    """

    # The play panel uses the names with an underscore. They are kept from users, who would rely on them.

    def __init__(self, run: Run, divergence: Divergence | None = None) -> None:
        self._run = run
        self._divergence = divergence
        self._observers: list[Callable[[object], None]] = []

    def _moved(self, by: object = None) -> None:
        """Tell each observer that the run has changed, and who changed it."""
        self._divergence = None
        for observer in list(self._observers):
            observer(by)

    @property
    def prompt(self) -> Ask | None:
        """What is being asked, with `.seat`, `.question` and `.options`. None once the game is over."""
        return self._run.prompt

    @property
    def result(self) -> Result | None:
        """How it ended, with `.summary`, `.winners` and `.scores`. None until then."""
        return self._run.result

    @property
    def notice(self) -> str | None:
        """For a loaded game that today's rules play differently: where play can resume."""
        return self._divergence.notice if self._divergence else None

    def choose(self, option: Option | str) -> None:
        """Answer the prompt. Dice and cards then fall until somebody must choose again.

        Args:
            option: One of `prompt.options`, or its id.

        Raises:
            DragonError: If the rules do not allow it, or the game is over. The match is unchanged.

        >>> import dragonlib
        >>> match = dragonlib.start("knights", seed=7)
        >>> match.choose(match.prompt.options[0])
        >>> match.prompt.seat
        1
        """
        self._run.choose(option)
        self._moved()

    def undo(self) -> None:
        """Take back the last choice. The same choice again meets the same dice and cards.

        Raises:
            DragonError: If no choice has been made.

        >>> import dragonlib
        >>> match = dragonlib.start("knights", seed=7)
        >>> match.choose(match.prompt.options[0])
        >>> match.undo()
        >>> match.prompt.seat
        0
        """
        self._run.undo()
        self._moved()

    def hint(self, bot: str | None = None) -> Hint:
        """What a bot would answer, as `.option`, and one sentence of why, as `.reason`.

        It sees only what the seat that is asked can see. The same position gives the same hint,
        and the match is unchanged.

        Args:
            bot: A built-in bot's name. None is the game's best.

        Raises:
            DragonError: If there is no such bot, the game is over, a real die is asked for,
                or the match is the portal's companion for a real box.

        >>> import dragonlib
        >>> match = dragonlib.start("thief", seed=3)
        >>> match.hint().option.id
        'roll'
        """
        return give_hint(self._run, bot)

    def view(self, seat: int | None = None) -> Any:
        """A frozen picture of what one player can see now.

        Args:
            seat: Whose view, counting from 0. None is a spectator's.

        Raises:
            DragonError: If there is no such seat.

        >>> import dragonlib
        >>> match = dragonlib.start("knights", seed=7)
        >>> match.view(0) == match.view()
        False
        """
        self._run.check_seat(seat)
        return self._run.table.view(seat)

    def story(self, seat: int | None = None) -> list[str]:
        """What has happened, a line at a time.

        Args:
            seat: Adds the lines that only this seat saw. None gives what a spectator saw.

        Raises:
            DragonError: If there is no such seat.

        >>> import dragonlib
        >>> match = dragonlib.start("knights", seed=7)
        >>> len(match.story(0)) > len(match.story())
        True
        """
        self._run.check_seat(seat)
        return (self._divergence or self._run).story(seat)

    def log(self, seat: int | None = None) -> list[dict[str, Any]]:
        """The story as data: a dict for each line, ready for `pandas.DataFrame`.

        Each has `step` (its place in `story(seat)`), `rule`, `kind`, `seat` (whom it is about, or None) and
        `text`, then that line's own facts. A fact with one of those names is prefixed, as in `fact_text`.

        Args:
            seat: Adds the lines that only this seat saw. None gives what a spectator saw.

        Raises:
            DragonError: If there is no such seat.

        >>> import dragonlib
        >>> match = dragonlib.start("thief", seed=3)
        >>> match.choose("roll")
        >>> [row["dice"] for row in match.log() if row["kind"] == "roll"]
        [(1, 1)]
        """
        self._run.check_seat(seat)
        if self._divergence:  # a save keeps its story's words, but not the facts behind them
            told = self._divergence.seen(seat)
            return [_row(step, line.get("rule"), None, line["text"], {}) for step, line in enumerate(told)]
        return [
            _row(step, event.rule, event.kind, self._run.line(event).text, event.facts)
            for step, event in enumerate(self._run.seen(seat))
        ]

    def save(self, path: PathLike) -> None:
        """Write the game to a JSON file, which holds every seat's secrets.

        Args:
            path: The file to write. One that is there already is replaced.

        Raises:
            DragonError: If the file cannot be written.

        >>> import dragonlib
        >>> dragonlib.start("thief").save("game.json")
        """
        try:
            write_text(path, self._divergence.text if self._divergence else SaveWriter(self._run).text())
        except (OSError, ValueError, TypeError) as cause:
            reason = getattr(cause, "strerror", None) or "that is not a file's name"
            raise SaveError(f"Cannot save to {path}: {reason}. Choose another place.") from None

    def __repr__(self) -> str:
        names, prompt = self._run.setup.shown, self.prompt
        state = f"{names[prompt.seat]} is asked: {prompt.question}" if prompt else self.result
        return f"<{self._run.game.title}. {state}>"

    def _repr_html_(self) -> str:
        return str(renderer().match_html(self._run))

    def __dir__(self) -> list[str]:
        return [name for name in super().__dir__() if not name.startswith("_")]


def _row(
    step: int, rule: str | None, kind: str | None, text: str, facts: Mapping[str, Any]
) -> dict[str, Any]:
    row = {"step": step, "rule": rule, "kind": kind, "seat": facts.get("seat"), "text": text}
    return row | {f"fact_{name}" if name in row else name: facts[name] for name in facts if name != "seat"}


def start(
    game: str,
    players: int | Iterable[str] | None = None,
    *,
    seed: int | None = None,
    real_dice: bool = False,
    **house_rules: Any,
) -> Match:
    """Begin a game.

    Args:
        game: "thief", "knights", "portal" or "inn".
        players: How many, or their names. None seats the game's usual number.
        seed: The same seed and choices give the same game. None takes a fresh one.
        real_dice: Ask for each die as a prompt, in place of rolling it.
        **house_rules: That game's own, such as `laps=3` for the Thief.

    Raises:
        DragonError: If there is no such game or house rule, or a value will not do.

    >>> import dragonlib
    >>> match = dragonlib.start("thief", players=["Ada", "Bo"], seed=3, laps=3)
    >>> match.prompt.options[0].id
    'roll'
    """
    return Match(Run(Setup.checked(find_game(game), players, house_rules, seed, real_dice)).settle())


def load(path: PathLike) -> Match:
    """Open a saved game.

    Args:
        path: A file that `Match.save` or a play panel wrote.

    Raises:
        DragonError: If the file is missing, too large, damaged, or not a saved game.

    >>> import dragonlib
    >>> match = dragonlib.start("inn", seed=1)
    >>> match.save("game.json")
    >>> dragonlib.load("game.json").story() == match.story()
    True
    """
    opened = open_record(read_bytes(path, MAX_SAVE_BYTES, SaveError), find_game)
    return Match(opened.run, opened.divergence)
