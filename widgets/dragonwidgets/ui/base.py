"""What every panel does, on any host: Python draws HTML, and the browser sends back what was clicked."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from dragonlib.engine import DragonError
from dragonlib.engine.language import gettext

from .assets import sheets
from .controls import button, timers, whole_number
from .markup import Child, Html, tag
from .script_words import script_words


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


class BasePanel(ABC):
    """Subclasses write `draw`, and a `do_<name>(action)` for each `data-do="<name>"`.

    A panel is redrawn after every action. A `DragonError` from one is shown, in words.
    """

    styles: tuple[Path, ...] = ()
    """Style sheets beyond the theme."""
    problem = ""
    _complaints = 0
    _timers: frozenset[tuple[str, str]] = frozenset()
    """What the browser may send by itself: the timers drawn last, and since just before a complaint."""

    @abstractmethod
    def draw(self) -> Child:
        """The live panel. All of it reaches the browser, so it holds no secret."""

    @abstractmethod
    def post(self, message: dict[str, Any], buffers: Sequence[bytes] = ()) -> None:
        """Send a message to the browser."""

    @property
    def html(self) -> Html:
        return self._framed()

    def _framed(self, **attributes: object) -> Html:
        alert = self.problem and tag(
            "div.dt-problem",
            tag("p", self.problem, role="alert"),
            button(gettext("Dismiss"), "dismiss"),
            data_key=f"problem {self._complaints}",
        )
        body = tag("div", self.draw(), data_key="body")
        self._timers = timers(body) | self._timers if self.problem else timers(body)
        return tag("div", alert, body, **attributes)

    def act(self, name: str, action: Action | str = "", /, **form: str) -> None:
        """Do what the control `name` does. A test calls this as the browser would."""
        action = action if isinstance(action, Action) else Action(action, form)
        if (name, action.value) not in self._timers:  # a timer's action clears no complaint
            self.problem = ""
        try:
            getattr(self, f"do_{name}")(action)
        except DragonError as mistake:
            self.complain(str(mistake))
        else:
            self.changed()

    def changed(self) -> None:
        self.redraw()

    def complain(self, problem: str) -> None:
        self.problem = problem
        self._complaints += 1
        self.redraw()

    def do_dismiss(self, action: Action) -> None:
        self.problem = ""

    def welcome(self, *styles: Path, **memories: object) -> None:
        """Answer a new view's hello, with the style sheets and the names of what the browser keeps."""
        self.post(
            {"kind": "welcome", "sheets": sheets((*styles, *self.styles)), **script_words(), **memories}
        )

    def redraw(self) -> None:
        """Show the panel as it is now. A long action may call this to show progress."""
        self.post({"kind": "draw", "html": str(self.html)})

    def download(self, filename: str, content: bytes, mime: str) -> None:
        self.post({"kind": "download", "name": filename, "mime": mime}, [content])
