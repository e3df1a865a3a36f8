"""Keeps a panel's work in the browser, and brings it back. static/work.js is its other half.

A panel's work is a set of items. They are the keys of its `work()`, if it has one. Otherwise they are its
journal: an entry for each action, from which a replay rebuilds it.
"""

from __future__ import annotations

import json
import logging
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import count
from typing import Any, Protocol, TypeAlias

from dragonlib.engine import DragonError
from dragonlib.engine.language import N_, Language, gettext, speaking
from dragonlib.engine.recording import is_recording, recording

from .base import Action, BasePanel

Items: TypeAlias = Mapping[str, str | None]
"""Texts by their ids. None is one that has been removed."""
Entry: TypeAlias = dict[str, Any]
MAKING = "0"
"""The journal's first entry, which holds the seeds with which the panel was made."""
UNREADABLE = N_("This work cannot be opened here. It is still kept, under Your work.")

_REPLAYING = ContextVar("replaying", default=False)
is_replaying = _REPLAYING.get
_numbers = count()


class Kept(Protocol):
    """What a `Keeper` needs of a `Panel`, which explains each."""

    memory: str | None
    work_name: str
    begins_again: bool
    problem: str
    language: Language

    def post(self, message: dict[str, Any]) -> None: ...
    def restore(self, work: Mapping[str, Any]) -> None: ...
    def migrate(self, work: Mapping[str, Any]) -> None: ...
    def recall(self, items: Items) -> None: ...
    def reset(self) -> None: ...


def changes(before: Items, after: Items) -> dict[str, str | None]:
    return {key: after.get(key) for key in {**before, **after} if before.get(key) != after.get(key)}


def as_entry(name: str, action: Action) -> Entry:
    fields = {"do": name, **vars(action), "form": dict(action.form)}
    return {key: value for key, value in fields.items() if value} | (
        {"content": b64encode(action.content).decode()} if action.content else {}
    )


class Keeper:
    """One panel's. `make` runs the panel's `__init__` with the arguments that it was given."""

    def __init__(self, panel: Kept, make: Callable[[], None]) -> None:
        self.panel, self.make, self.number = panel, make, next(_numbers)
        self.opening = self.work_id = ""
        """Which opening of a piece of work the panel shows, and that work's id. Empty until it is shown."""
        self.linked: list[Keeper] = []
        """Those of the panels that this one's actions may read or change, and the other way round."""
        self.watchers: dict[BasePanel, None] = {}
        """Those that are redrawn with it, which a reset must not forget."""
        self.cell_ran_again = self.used = False
        self._journal: dict[str, str] = {}
        self._kept: Items = {}
        self._shared: dict[str, str] = {}
        self._by_code: list[Entry] = []
        """What the notebook's own code did to the panel before it was shown, which is part of its making."""
        self._settings: dict[str, object] = {}
        self._seeds: list[Any] = []
        self._as_made: dict[str, object] = {}

    def make_panel(self) -> None:
        with speaking(self.panel.language), recording() as self._seeds:
            self.make()
        self._as_made = dict(vars(self.panel))

    @property
    def replays(self) -> bool:
        return bool(self.panel.memory) and not hasattr(self.panel, "work")

    def link(self, other: Keeper) -> None:
        if other not in self.linked:
            self.linked.append(other)
            other.linked.append(self)

    def group(self) -> dict[str, Keeper]:
        """Linked panels are replayed together, in the order in which things were done to them."""
        found = [self]
        for keeper in found:
            found += [other for other in reversed(keeper.linked) if other not in found]
        named: dict[str, Keeper] = {}
        for keeper in found:  # of two with one name, the other's cell has been run again
            if keeper is self or keeper.replays:
                named.setdefault(keeper.panel.memory or "", keeper)
        return named

    # Keeping

    @contextmanager
    def noting(self, entry: Entry) -> Iterator[None]:
        """Adds `entry` to the journal, even if it fails, since a refused action may leave its mark."""
        if not self.replays or is_recording():  # a replay of the outer action will do this one again
            yield
            return
        try:
            with recording() as values:
                yield
        finally:
            if self.opening:
                last = max(int(next(reversed(one._journal), MAKING)) for one in self.group().values())
                self._journal[str(last + 1)] = json.dumps(entry | ({"recorded": values} if values else {}))
                self.keep()
            else:
                self._by_code.append(entry)
                self._seeds += values

    def keep(self) -> None:
        """Send the browser those items that have changed."""
        self.used = True
        if self.opening and self.panel.memory and not is_replaying():
            items = self._items()
            if changed := changes(self._kept, items):
                self._post("keep", name=self.panel.memory, items=changed, title=self.panel.work_name)
            self._kept = items

    def begin_another(self) -> None:
        self._post("another")

    def _post(self, kind: str, **fields: object) -> None:
        self.panel.post({"kind": kind, "opening": self.opening, **fields})

    def _items(self) -> dict[str, str]:
        if work := getattr(self.panel, "work", None):
            return {key: json.dumps(value) for key, value in work().items()}
        return dict(self._journal)

    def know(self, shared: Items) -> None:
        self._shared = {key: text for key, text in {**self._shared, **shared}.items() if text is not None}

    def hear(self, shared: Items) -> None:
        """Take in what has been shared by other pages."""
        if news := changes(self._shared, {**self._shared, **shared}):
            self._do({"shared": news})

    def _do(self, entry: Entry) -> None:
        with self.noting(entry):
            self.perform(entry)

    def perform(self, entry: Entry) -> None:
        if "shared" in entry:
            self.know(entry["shared"])
            self.panel.recall(entry["shared"])
        elif "former" in entry:
            self.panel.migrate(entry["former"])
        else:
            content = b64decode(entry.get("content", ""))
            action = Action(entry.get("value", ""), entry.get("form", {}), entry.get("stamp"), content)
            with speaking(self.panel.language):
                getattr(self.panel, f"do_{entry['do']}")(action)

    # Bringing back

    def take_up(self, message: Mapping[str, Any], kept: Mapping[str, dict[str, str]]) -> None:
        """Show the piece of work that the page has open. `kept` has the items of each panel of the group."""
        panel, own = self.panel, kept.get(self.panel.memory or "", {})
        try:
            if self.opening != message["opening"]:
                self._open(message["opening"], message["work_id"], kept)
            if former := message.get("former"):
                self._do({"former": json.loads(former)})
        except Exception as cause:  # what is done next must not be written over what could not be read
            self.begin_another()
            if isinstance(cause, DragonError):
                raise
            logging.getLogger(__name__).warning("Kept work could not be opened", exc_info=True)
            raise DragonError(gettext(UNREADABLE)) from cause
        finally:
            # Panels may share a name, so one removes only items that it has given itself.
            self._kept = {key: own[key] for key in self._items() if key in own} if panel.memory else {}
            self.hear(dict.fromkeys(self._shared) | message.get("shared", {}))
            if message.get("afresh"):
                self._do({"do": "afresh"})
            self.keep()

    def _open(self, opening: str, work_id: str, kept: Mapping[str, dict[str, str]]) -> None:
        group = {name: one for name, one in self.group().items() if name in kept or one is self}
        if not self.replays:
            group = {self.panel.memory or "": self}
        behind = {name: one for name, one in group.items() if one.opening != opening}
        first = not any(one.opening for one in behind.values())
        for name, one in behind.items():
            if not one.opening:
                one._note_settings()
            making = json.dumps({"recorded": one._seeds if first else []})
            one._journal = {MAKING: making} | _in_order(kept.get(name, {})) if one.replays else {}
            one.opening, one.work_id, one._kept = opening, work_id, {}
        if not self.replays:
            self._restore(kept.get(self.panel.memory or "", {}), first=first)
        elif not first or any(kept.get(name) for name in behind):
            _replay(list(group.values()))

    def _restore(self, items: Mapping[str, str], first: bool) -> None:
        panel = self.panel
        if not panel.memory or (first and (self.used or (self.cell_ran_again and panel.begins_again))):
            return
        if not first:
            self._shared = {}
            panel.reset()
        if items:
            panel.restore({key: json.loads(text) for key, text in items.items()})

    def _note_settings(self) -> None:
        """Such as `lab.theory = True`, in the cell that made the lab."""
        self._settings = {
            name: value
            for name, value in vars(self.panel).items()
            if isinstance(value, int | float | str) and value is not self._as_made.get(name)
            if not (self._by_code or name.startswith("_"))
        }

    def remake(self) -> None:
        """Put the panel back as its cell left it."""
        attributes, memory = self.panel.__dict__, self.panel.memory
        for name in attributes.keys() - self._as_made.keys():
            del attributes[name]
        self.panel.problem, self._shared = "", {}
        with speaking(self.panel.language):
            self.make()
        for entry in self._by_code:
            with suppress(DragonError):
                self.perform(entry)
        attributes.update(self._settings, memory=memory)


def _in_order(journal: Mapping[str, str]) -> dict[str, str]:
    return {key: journal[key] for key in sorted(filter(str.isdecimal, journal), key=int)}


def _replay(group: list[Keeper]) -> None:
    """Nothing reaches the browser meanwhile, so nothing is downloaded or shared a second time."""
    before = _REPLAYING.set(True)
    try:
        for keeper in sorted(group, key=lambda one: one.number):
            with recording(json.loads(keeper._journal[MAKING])["recorded"]) as seeds:
                keeper.panel.reset()
            keeper._journal[MAKING] = json.dumps({"recorded": seeds})
        entries = ((int(key), text, one) for one in group for key, text in one._journal.items())
        for _, text, keeper in sorted(entries, key=lambda each: each[0])[len(group) :]:
            # It was refused the first time too, or the lesson has changed since. It stays in the journal.
            with suppress(Exception), recording((entry := json.loads(text)).get("recorded", ())):
                keeper.perform(entry)
    finally:
        _REPLAYING.reset(before)
