"""The base of every panel: Python draws HTML, and the browser sends back what was clicked."""

from __future__ import annotations

import logging
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from dragonlib.engine import DragonError
from dragonlib.engine.files import check_size

from .assets import sheets
from .controls import button, whole_number
from .markup import Child, Html, tag
from .widget import PanelWidget


@dataclass(frozen=True)
class Action:
    """What the browser sent: the control's value, and the named fields of the form around it."""

    value: str = ""
    form: Mapping[str, str] = field(default_factory=dict)
    stamp: str | None = None
    """The nearest `data-stamp` as the user saw it, by which a stale click is known."""
    content: bytes = b""
    """An uploaded file, whose name is then `value`."""

    def number(self, name: str, low: int, high: int, label: str = "") -> int:
        """A field as a whole number, or a `DragonError` that says what it must be."""
        return whole_number(self.form.get(name, ""), low, high, label or name.capitalize())


class Panel(PanelWidget):
    """Subclasses write `draw`, `still`, and a `do_<name>(action)` for each `data-do="<name>"`.

    A panel is redrawn after every action. A `DragonError` from one is shown, in words.
    """

    styles: tuple[Path, ...] = ()
    """Style sheets beyond the theme."""
    memory = ""
    """If set, the name under which the browser keeps `remember`'s text. `do_recall` gets it back."""
    problem = ""
    parent_panel: Panel | None = None
    """The panel in whose place this one is shown, if it has no place of its own."""
    _complaints = 0
    _upload = b""

    @abstractmethod
    def draw(self) -> Child:
        """The live panel. All of it reaches the browser, so it holds no secret."""

    @abstractmethod
    def still(self) -> Child:
        """What a notebook shows before it is run: plain HTML and `image`s, the same on every run."""

    def painted(self) -> None:
        """Work that can wait until an action's picture is on its way."""

    @property
    def html(self) -> Html:
        alert = self.problem and tag(
            "div.dt-problem",
            tag("p", self.problem, role="alert"),
            button("Dismiss", "dismiss"),
            data_key=f"problem {self._complaints}",
        )
        return tag("div", alert, tag("div", self.draw(), data_key="body"))

    def still_html(self) -> str:
        return str(tag("div", self.still()))

    def act(self, name: str, action: Action | str = "", /, **form: str) -> None:
        """Do what the control `name` does. A test calls this as the browser would."""
        if name != "recall":
            self.problem = ""
        try:
            getattr(self, f"do_{name}")(action if isinstance(action, Action) else Action(action, form))
            self.redraw()
            self.painted()
        except DragonError as mistake:
            self.complain(str(mistake))

    def complain(self, problem: str) -> None:
        self.problem = problem
        self._complaints += 1
        self.redraw()

    def do_dismiss(self, action: Action) -> None:
        """Every action clears the last problem, and this one does no more."""

    # Messages to the browser

    def post(self, message: dict[str, Any], buffers: Sequence[bytes] = ()) -> None:
        if self.parent_panel:
            self.parent_panel.post(message, buffers)
        else:
            super().post(message, buffers)

    def redraw(self) -> None:
        """Show the panel as it is now. A long action may call this to show progress."""
        self.post({"kind": "draw", "html": str(self.html)})

    def download(self, filename: str, content: bytes, mime: str) -> None:
        self.post({"kind": "download", "name": filename, "mime": mime}, [content])

    def remember(self, text: str) -> None:
        self.post({"kind": "remember", "text": text})

    # Messages from it

    def receive(self, message: dict[str, Any], buffers: Sequence[bytes | memoryview]) -> None:
        try:
            if message.get("kind") == "hello":
                self.post({"kind": "welcome", "sheets": sheets(self.styles), "memory": self.memory})
                self.redraw()
            elif action := self._assemble(message, buffers):
                self.act(message["do"], action)
        except DragonError as mistake:
            self.complain(str(mistake))
        except Exception as fault:  # ipywidgets would swallow it, and Voilà hides tracebacks
            logging.getLogger(__name__).exception("A panel failed")
            self.post({"kind": "fault", "text": repr(fault)})
            self.complain(f"Something went wrong in the tavern itself ({fault!r}).")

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
