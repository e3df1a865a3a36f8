"""The base of every panel: Python draws HTML, and the browser sends back what was clicked."""

from __future__ import annotations

import logging
import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from dragonlib.engine import DragonError, quoted
from dragonlib.engine.files import check_size

from ._surface import STATIC, Surface, read
from .controls import button
from .markup import Child, Html, tag

SHARED_STYLES = (STATIC / "theme.css", STATIC / "charts.css")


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
        text = self.form.get(name, "").strip()
        if not (text.removeprefix("-").isdecimal() and len(text) < 40 and low <= int(text) <= high):
            what = label or name.capitalize()
            raise DragonError(f"{what} must be a whole number from {low:,} to {high:,}, not {quoted(text)}.")
        return int(text)


class Panel(ABC):
    """Subclasses write `draw`, `still`, and a `do_<name>(action)` for each `data-do="<name>"`.

    A panel is redrawn after every action. A `DragonError` from one is shown, in words.
    """

    styles: tuple[Path, ...] = ()
    """Style sheets beyond the theme."""
    memory = ""
    """If set, the name under which the browser keeps `remember`'s text. `do_recall` gets it back."""
    problem = ""
    _serial = 0
    _upload = b""

    @abstractmethod
    def draw(self) -> Child:
        """The live panel. All of it reaches the browser, so it holds no secret."""

    @abstractmethod
    def still(self) -> Child:
        """What a notebook shows before it is run: plain HTML and `image`s, the same on every run."""

    def painted(self) -> None:  # noqa: B027
        """Work that can wait until an action's picture is on its way."""

    @property
    def html(self) -> Html:
        alert = self.problem and tag(
            "div.dt-problem",
            tag("p", self.problem, role="alert"),
            button("Dismiss", "dismiss"),
            data_key=f"problem {self._serial}",
        )
        return tag("div", alert, tag("div", self.draw(), data_key="body"))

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
        except Exception as fault:  # ipywidgets would swallow it, and Voilà hides tracebacks
            logging.getLogger(__name__).exception("A panel failed")
            self.complain(f"Something went wrong in the tavern itself ({fault!r}).")

    def complain(self, problem: str) -> None:
        self.problem = problem
        self.redraw()

    def do_dismiss(self, action: Action) -> None:  # noqa: B027
        """Every action clears the last problem, and this one does no more."""

    def redraw(self) -> None:
        """Show the panel as it is now. A long action may call this to show progress."""
        self._serial += 1
        if "widget" in vars(self):
            self.widget.show(str(self.html))
            # Another thread sends it, and starves while this one works. A flush waits for that thread.
            sys.stdout.flush()

    def download(self, filename: str, content: bytes, mime: str) -> None:
        self.widget.send({"kind": "download", "name": filename, "mime": mime}, [content])

    def remember(self, text: str) -> None:
        self.widget.send({"kind": "remember", "text": text})

    @cached_property
    def widget(self) -> Surface:
        """The ipywidget behind the panel."""
        sheets = {f"{path.parent.name}/{path.name}": read(path) for path in (*SHARED_STYLES, *self.styles)}
        surface = Surface(base=str(self.html), sheets=sheets, memory=self.memory)
        surface.on_msg(self._receive)
        return surface

    def _receive(self, _: object, message: dict[str, Any], buffers: list[memoryview]) -> None:
        # A file comes in pieces, since a websocket message is limited to 10 MB.
        content = (self._upload if message.get("offset") else b"") + b"".join(buffers)
        self._upload = content if message.get("more") else b""
        if message.get("more"):
            return
        try:
            check_size(message.get("size", 0), message.get("limit", 0), DragonError)
        except DragonError as mistake:
            self.complain(str(mistake))
            return
        action = Action(message.get("value", ""), message.get("form", {}), message.get("stamp"), content)
        self.act(message["do"], action)

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        view = {"version_major": 2, "version_minor": 1, "model_id": self.widget.model_id}
        return {
            "text/plain": repr(self),
            "text/html": str(tag("div", self.still())),
            "application/vnd.jupyter.widget-view+json": view,
        }

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"
