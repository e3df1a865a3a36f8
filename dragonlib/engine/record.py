"""Saved games. docs/formats.md describes the file."""

import json
import zlib
from bisect import bisect_right
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from .errors import ChoiceError, DragonError, SaveError, quoted
from .events import Event
from .files import MIB, check_size, decode
from .game import Game
from .run import Run
from .setup import Setup

FORMAT = 1
MAX_SAVE_BYTES = 16 * MIB
_NOT_A_SAVE = "That is not a saved game. Choose a .json file saved by Dragon Tavern."


def _mark(event: Event) -> int:
    """A checksum of an event's facts, by which a reworded sentence is still known for the same event."""
    return zlib.crc32(json.dumps([event.kind, event.facts], sort_keys=True).encode())


def _told(run: Run, event: Event) -> dict[str, Any]:
    line = {"rule": event.rule, "text": run.line(event).text, "mark": _mark(event)}
    return line if event.seen_by is None else line | {"seen_by": event.seen_by}


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


class SaveWriter:
    """Writes a run down, again and again, wording only what is new since the last time."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self._table = run.table
        self._answers: list[str] = []
        self._story: list[str] = []

    def text(self, drivers: list[str | None] | None = None) -> str:
        """The save. `drivers` notes which bot plays each seat, None being a person."""
        run, setup = self.run, self.run.setup
        if run.table is not self._table:  # a rewind lays a new table
            self._table, self._answers, self._story = run.table, [], []
        self._answers += [_json({kind: value}) for kind, value, _, _ in run.answers[len(self._answers) :]]
        self._story += [_json(_told(run, event)) for event in run.table.events[len(self._story) :]]
        head = {
            "format": FORMAT,
            "game": setup.game.key,
            "players": setup.names,
            "drivers": drivers,
            "house_rules": setup.house.values(),
            "seed": setup.seed,
            "real_dice": setup.real_dice,
            "scene": setup.scene,
        }
        parts = [f'"{key}": {_json(value)}' for key, value in head.items()]
        for key, rows in (("answers", self._answers), ("story", self._story)):
            parts.append(f'"{key}": [\n' + ",\n".join(rows) + "\n]")
        return "{\n" + ",\n".join(parts) + "\n}\n"


@dataclass(frozen=True)
class Divergence:
    """A record that today's rules do not play out as it was told. It is kept whole, for reading."""

    notice: str
    text: str
    lines: list[dict[str, Any]]

    def seen(self, seat: int | None) -> list[dict[str, Any]]:
        return [line for line in self.lines if "seen_by" not in line or seat in line["seen_by"]]

    def story(self, seat: int | None) -> list[str]:
        return [line["text"] for line in self.seen(seat)]


@dataclass(frozen=True)
class Opened:
    run: Run
    drivers: list[str | None] | None
    divergence: Divergence | None


def _damaged(what: str) -> SaveError:
    return SaveError(f"This saved game is damaged: {what}. Try another copy of it.")


def _field(record: Mapping[str, Any], key: str, *kinds: type) -> Any:
    value = record.get(key)
    if type(value) not in kinds:
        raise _damaged(f"its {key!r} is {quoted(value) if key in record else 'missing'}")
    return value


def _parse(text: str) -> dict[str, Any]:
    if not text.strip():
        raise SaveError("That file is empty. Choose a game saved by Dragon Tavern.")
    try:
        record = json.loads(text)
    except (ValueError, RecursionError):
        if text.lstrip().startswith("{") and '"format"' in text:
            raise _damaged("it is cut off, or is no longer valid JSON") from None
        record = None
    if not isinstance(record, dict) or "format" not in record or "game" not in record:
        raise SaveError(_NOT_A_SAVE)
    version = _field(record, "format", int)
    if version > FORMAT:
        raise SaveError(
            f"A newer Dragon Tavern saved this game (format {quoted(version)}). Upgrade to open it."
        )
    if version < 1:
        raise _damaged(f"there is no format {quoted(version)}")
    return record


def _answers(record: Mapping[str, Any]) -> list[tuple[str, Any]]:
    answers: list[tuple[str, Any]] = []
    for place, answer in enumerate(_field(record, "answers", list), 1):
        pairs = list(answer.items()) if isinstance(answer, dict) else []
        kind, value = pairs[0] if len(pairs) == 1 else ("", None)
        if type(value) is not {"choice": str, "draw": str, "roll": list}.get(kind):
            raise _damaged(f"answer {place} is {quoted(answer)}")
        if kind == "roll" and not all(type(face) is int and 1 <= face <= 6 for face in value):
            raise _damaged(f"answer {place} has dice showing {quoted(value)}, but a die shows 1 to 6")
        answers.append((kind, value))
    return answers


def _lines(record: Mapping[str, Any]) -> list[dict[str, Any]]:
    lines: list[Any] = _field(record, "story", list)
    for place, line in enumerate(lines, 1):
        worded = isinstance(line, dict) and isinstance(line.get("text"), str)
        if not worded or not isinstance(line.get("seen_by", []), list):
            raise _damaged(f"line {place} of its story is {quoted(line)}")
        line["text"] = line["text"].encode(errors="replace").decode()
    return lines


def _replay(run: Run, answers: list[tuple[str, Any]], lines: list[dict[str, Any]]) -> bool:
    """Replay as far as today's rules agree with the record. True if that is all the way."""
    for kind, value in answers:
        if run.request is None or (run.request.kind != kind and not run.is_correction(value)):
            break
        try:
            run.answer(value)
        except ChoiceError:
            break
    events = run.table.events
    agreed = 0
    for event, line in zip(events, lines, strict=False):
        if line.get("mark") != _mark(event) and line["text"] != run.line(event).text:
            break
        agreed += 1
    if agreed == len(events) == len(lines):
        return len(run.answers) == len(answers)
    if agreed < len(events):
        culprit = bisect_right(run.answers, agreed, key=lambda answer: answer.events_before) - 1
        run.rewind(max(culprit, 0))
    return False


def open_record(content: bytes, find_game: Callable[[str], Game]) -> Opened:
    """Open a saved game from a file's content."""
    check_size(len(content), MAX_SAVE_BYTES, SaveError)
    if (text := decode(content)) is None:
        raise SaveError(_NOT_A_SAVE)
    record = _parse(text)
    answers, lines = _answers(record), _lines(record)
    given = (
        _field(record, "players", list),
        _field(record, "house_rules", dict),
        _field(record, "seed", int),
        _field(record, "real_dice", bool),
        _field(record, "scene", str, type(None)),
    )
    key, drivers = _field(record, "game", str), _field(record, "drivers", list, type(None))
    try:
        run = Run(Setup.checked(find_game(key), *given, begun=True))
    except DragonError as problem:
        raise SaveError(f"This saved game cannot be set up. {problem}") from None
    if drivers is not None and (
        len(drivers) != len(run.setup.names) or not all(isinstance(key, str | None) for key in drivers)
    ):
        raise _damaged(f"its 'drivers' is {quoted(drivers)}")
    divergence = None
    if not _replay(run, answers, lines):
        last = run.latest(None, 1)
        where = f"after “{run.line(last[0]).text}”" if last else "from the start"
        notice = (
            f"Today's rules part from this record after {len(run.answers)} of its {len(answers)} steps. "
            f"Its whole story can be read, and play can resume {where}"
        )
        divergence = Divergence(notice if last else notice + ".", text, lines)
    return Opened(run.settle(), drivers, divergence)
