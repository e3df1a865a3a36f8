"""The public face of a game in progress."""

from collections.abc import Iterable
from typing import Any

from ._catalogue import find_game
from .engine import Ask, Option, Result, Run, SaveError, Setup
from .engine.files import PathLike, read_bytes, write_text
from .engine.record import MAX_SAVE_BYTES, Divergence, SaveWriter, open_record


class Match:
    """One game being played. Get one from `start` or `load`."""

    def __init__(self, run: Run, divergence: Divergence | None = None) -> None:
        self._run = run
        self._divergence = divergence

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
        """Answer the prompt with one of its options, or that option's id."""
        self._run.choose(option)
        self._divergence = None

    def undo(self) -> None:
        """Take back the last choice."""
        self._run.undo()
        self._divergence = None

    def view(self, seat: int | None = None) -> Any:
        """What `seat` can see now. With no seat, what a spectator can."""
        self._run.check_seat(seat)
        return self._run.table.view(seat)

    def story(self, seat: int | None = None) -> list[str]:
        """What has happened, as a spectator saw it. A seat adds that seat's secrets."""
        self._run.check_seat(seat)
        return (self._divergence or self._run).story(seat)

    def save(self, path: PathLike) -> None:
        """Write the game to a JSON file, which holds every seat's secrets."""
        try:
            write_text(path, self._divergence.text if self._divergence else SaveWriter(self._run).text())
        except (OSError, ValueError, TypeError) as cause:
            reason = getattr(cause, "strerror", None) or "that is not a file's name"
            raise SaveError(f"Cannot save to {path}: {reason}. Choose another place.") from None

    def __repr__(self) -> str:
        names, prompt = self._run.setup.names, self.prompt
        state = f"{names[prompt.seat]} is asked: {prompt.question}" if prompt else self.result
        return f"<{self._run.game.title}. {state}>"


def start(
    game: str,
    players: int | Iterable[str] | None = None,
    *,
    seed: int | None = None,
    real_dice: bool = False,
    **house_rules: Any,
) -> Match:
    """Begin "thief", "knights", "portal" or "inn". With `real_dice`, each die is asked for as a prompt."""
    return Match(Run(Setup.checked(find_game(game), players, house_rules, seed, real_dice)).settle())


def load(path: PathLike) -> Match:
    """Open a game that `Match.save` or a play panel wrote."""
    opened = open_record(read_bytes(path, MAX_SAVE_BYTES, SaveError), find_game)
    return Match(opened.run, opened.divergence)
