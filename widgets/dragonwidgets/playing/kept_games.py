"""The list of this browser's earlier games, from which one can be reopened."""

import json
import time
from pathlib import Path

from dragonlib.engine import counted, listed
from dragonwidgets.ui.controls import button
from dragonwidgets.ui.markup import Html, tag
from dragonwidgets.ui.panel import Items

from . import autosave

STATES = UNWANTED, BARELY_BEGUN, FINISHED, UNFINISHED = "unwanted", "barely begun", "finished", "unfinished"
"""In the order in which they make room. An unwanted game is not listed: it was undone, or never played."""
MOST_GAMES = 200
_UNITS = {"day": 86_400, "hour": 3600, "minute": 60}


def _ago(path: Path) -> str:
    seconds = time.time() - path.stat().st_mtime
    unit = next((unit for unit, length in _UNITS.items() if seconds >= length), None)
    return f"{counted(int(seconds // _UNITS[unit]), unit)} ago" if unit else "just now"


def _summary(path: Path) -> tuple[str, list[str]]:
    """Who played, and the last thing that everyone saw."""
    try:
        record = json.loads(path.read_bytes())
        public = [line["text"] for line in record["story"] if "seen_by" not in line]
        return listed(record["players"]), public[-1:]
    except (ValueError, LookupError, TypeError):
        return "A damaged game", []


def offer(key: str) -> str:
    """Whose game it is and when it was left, since the next person may be holding the tablet."""
    path = autosave.find(key)
    return f"{_summary(path)[0]}, left unfinished {_ago(path)}" if path else ""


class KeptGames:
    """The browser has an item for each game: its autosave's key, and whether it is finished."""

    def __init__(self) -> None:
        self.states: dict[str, str | None] = {}

    def recall(self, items: Items) -> None:
        for key, state in items.items():
            if state in (*STATES, None):
                self.states[key] = state
            elif state:  # format 1 kept the key of an unfinished game as the item's text
                self.states.setdefault(state, UNFINISHED)

    def _on_disk(self) -> dict[str, Path]:
        """Newest first."""
        found = {key: path for key, state in self.states.items() if state and (path := autosave.find(key))}
        return dict(sorted(found.items(), key=lambda pair: -pair[1].stat().st_mtime_ns))

    def files(self, but: str) -> dict[str, Path]:
        """The games to list, `but` the one in hand."""
        return {
            key: path for key, path in self._on_disk().items() if key != but and self.states[key] != UNWANTED
        }

    def unfinished(self) -> str:
        """The key of the newest unfinished game, if there is one."""
        return next((key for key in self.files(but="") if self.states[key] != FINISHED), "")

    def make_room(self) -> Items:
        """Delete this browser's least wanted games, oldest first, to leave room for one more."""
        files = self._on_disk()
        wanted_first = sorted(files, key=lambda key: -STATES.index(self.states[key]))
        for key in wanted_first[MOST_GAMES - 1 :]:
            files[key].unlink(missing_ok=True)
        return dict.fromkeys(wanted_first[MOST_GAMES - 1 :])

    def draw(self, but: str) -> Html:
        def entry(key: str, path: Path) -> Html:
            over = self.states[key] == FINISHED
            when = tag("span.dt-soft", f"{'Finished' if over else 'Left unfinished'} {_ago(path)}")
            reopen = button("Look back" if over else "Play on", "resume", key)
            players, last = _summary(path)
            about = tag("p", when, tag("br"), tag("b", tag("bdi", players)), tag("br"), last)
            return tag("li.dt-row.dt-spread", about, reopen)

        entries = [entry(key, path) for key, path in self.files(but).items()]
        back = button("Back to the game", "close", data_focus=True)
        return tag(
            "div.dt-box.dt-stack",
            tag("div.dt-row.dt-spread", tag("h2", "Earlier games"), back),
            tag("ul.dt-stack.dt-kept", entries) if entries else tag("p", "You have no other game yet."),
            tag(
                "p.dt-soft",
                "Games that you play in this browser are kept here. Use Save to keep one for good.",
            ),
        )
