"""A notebook's panel: a widget that has a still, takes uploads, and has the browser keep its work."""

from __future__ import annotations

import json
import logging
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from dragonlib.engine import DragonError
from dragonlib.engine.files import check_size

from .base import Action, BasePanel
from .markup import Child, tag
from .widget import PanelWidget

__all__ = ["Action", "Items", "Panel", "Work"]

Work: TypeAlias = Mapping[str, Any]
"""What a panel keeps for a reload, in plain values that JSON can hold."""
Items: TypeAlias = Mapping[str, str | None]
"""Texts that all tabs share, by their ids. None is one that has been removed."""


class Panel(PanelWidget, BasePanel):
    """Subclasses write `draw`, `still`, and a `do_<name>(action)` for each `data-do="<name>"`."""

    memory = ""
    """If set, the name under which this tab keeps `work()`, which `restore` gets back after a reload."""
    shared_memory = ""
    """If set, the name under which all tabs keep what `share` is given, which `recall` gets back."""
    parent_panel: Panel | None = None
    """The panel in whose place this one is shown, if it has no place of its own."""
    _upload = b""
    _answering: object = None
    """The id of the latest action, by which its sender tells the answer from an earlier drawing."""
    _kept_work: str | None = None
    """As the browser has it. None until the panel is first used or shown."""

    @abstractmethod
    def still(self) -> Child:
        """What a notebook shows before it is run: plain HTML and `image`s, the same on every run."""

    def painted(self) -> None:
        """Work that can wait until an action's picture is on its way."""

    def still_html(self) -> str:
        return str(tag("div", self.still()))

    def changed(self) -> None:
        """Show the panel as it is now, and keep its work."""
        self.redraw()
        self.painted()
        (self.parent_panel or self)._keep_work()

    # Keeping work

    def work(self) -> Work:
        return {}

    def restore(self, work: Work) -> None:
        """Take up what `work` once gave. Given nothing, start afresh."""

    def share(self, items: Items) -> None:
        self.post({"kind": "share", "name": self.shared_memory, "items": dict(items)})

    def recall(self, items: Items) -> None:
        """Take in the shared items: all of them as the page opens, and then each that another tab changes."""

    def do_afresh(self, action: Action) -> None:
        """Make ready for the next pupil. Every panel of a page is asked, and by default does nothing."""

    def do_not_kept(self, action: Action) -> None:
        raise DragonError("This browser will not keep your work for another visit. Download it to keep it.")

    def _keep_work(self) -> None:
        text = json.dumps(self.work())
        if self.memory and text != self._kept_work:
            self.post({"kind": "keep", "name": self.memory, "text": text})
        self._kept_work = text

    def _take_up(self, work: str | None, shared: Items) -> None:
        """A panel that is already in use, as when JupyterLab's page is reloaded, keeps what it has."""
        try:
            if work and self._kept_work is None:
                self.restore(json.loads(work))
        finally:
            self._kept_work = self._kept_work or json.dumps(self.work())
            self.recall(shared)
        self.changed()

    # Messages

    def post(self, message: dict[str, Any], buffers: Sequence[bytes] = ()) -> None:
        if self.parent_panel:
            self.parent_panel.post(message, buffers)
        else:
            super().post(message | {"answers": self._answering}, buffers)

    def receive(self, message: dict[str, Any], buffers: Sequence[bytes | memoryview]) -> None:
        self._answering = message.get("id", self._answering)
        try:
            if message.get("kind") == "hello":
                self._greet()
            elif message.get("kind") == "recall":
                self._take_up(message.get("work"), message.get("shared", {}))
            elif action := self._assemble(message, buffers):
                self.act(message["do"], action)
        except DragonError as mistake:
            self.complain(str(mistake))
        except Exception as fault:  # ipywidgets would swallow it, and Voilà hides tracebacks
            logging.getLogger(__name__).exception("A panel failed")
            self.post({"kind": "fault", "text": repr(fault)})
            self.complain(f"Something went wrong in the tavern itself ({fault!r}).")

    def _greet(self) -> None:
        """A panel with a memory draws once the browser has answered with what it kept."""
        self.welcome(own=self.memory, shared=self.shared_memory)
        if not (self.memory or self.shared_memory):
            self.redraw()

    def _assemble(self, message: dict[str, Any], buffers: Sequence[bytes | memoryview]) -> Action | None:
        """The action, once it is whole. A file comes in pieces, since a WebSocket message holds 10 MB."""
        content = (self._upload if message.get("offset") else b"") + b"".join(buffers)
        self._upload = content if message.get("more") else b""
        if message.get("more"):
            return None
        check_size(message.get("size", 0), message.get("limit", 0), DragonError)
        return Action(message.get("value", ""), message.get("form", {}), message.get("stamp"), content)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"
