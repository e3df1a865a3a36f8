"""A notebook's panel: a widget that has a still, takes uploads, and has the browser keep its work."""

from __future__ import annotations

import json
import logging
import os
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial, wraps
from typing import Any, TypeAlias

from dragonlib.engine import DragonError
from dragonlib.engine.files import check_size
from dragonlib.engine.language import ENGLISH, Language, gettext, speaking

from .assets import WORK_STYLE
from .base import Action, BasePanel
from .keeping import Items, Keeper, as_entry, is_replaying
from .markup import Child, Html, tag
from .naming import name_of, take_place
from .widget import PanelWidget

__all__ = ["Action", "Items", "Panel", "Work"]

Work: TypeAlias = Mapping[str, Any]
"""What a panel keeps in place of its actions, in plain values that JSON can hold."""


def _kept(initialise: Callable[..., None]) -> Callable[..., None]:
    """An `__init__` that gives its panel a name and a `Keeper`, which can call it again."""

    @wraps(initialise)
    def make(panel: Panel, /, *arguments: object, **keywords: object) -> None:
        if "_keeper" in vars(panel):
            return initialise(panel, *arguments, **keywords)
        keeper = panel._keeper = Keeper(panel, partial(initialise, panel, *arguments, **keywords))
        panel.language = panel.choose_language([*arguments, *keywords.values()])
        keeper.make_panel()
        for other in (*arguments, *keywords.values()):
            if isinstance(other, Panel):
                keeper.link(other._keeper)
        name = panel.memory or name_of(type(panel), arguments, keywords)
        place, keeper.cell_ran_again = take_place(name)
        if panel.memory is None:
            panel.memory = f"{name} {place + 1}"
        return None

    return make


class Panel(PanelWidget, BasePanel):
    """Subclasses write `draw`, `still`, and a `do_<name>(action)` for each `data-do="<name>"`.

    The browser keeps its actions, and a replay of them brings it back. A panel for which that would be
    costly, or would give away a secret, writes `work() -> Work` and `restore(work)` instead.
    """

    memory: str | None = None
    """The name of its work: by default made from its class and arguments. If empty, nothing is kept."""
    former_memory = ""
    """The name under which an earlier release kept what `migrate` gets, if it was another."""
    shared_memory = ""
    """If set, the name under which all pages keep what `share` is given, which `recall` gets back."""
    work_name = ""
    """What to call the page's work in the list, such as the pupil's name."""
    lists_own_work = False
    """Whether it offers earlier work itself, so that the page need not."""
    begins_again = False
    """Whether running its cell again gives what the cell asks for, and not the work so far."""
    parent_panel: Panel | None = None
    """The panel in whose place this one is shown, if it has no place of its own."""
    language: Language
    """The one in which it is made, draws and acts."""
    _keeper: Keeper

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.__init__ = _kept(cls.__init__)  # type: ignore[method-assign]

    def __init__(self) -> None:
        if "_upload" in vars(self):  # it is being reset, and stays the same widget
            return
        super().__init__()
        self._upload = b""
        self._answering: object = None
        """The id of the latest action, by which its sender tells the answer from an earlier drawing."""

    @abstractmethod
    def still(self) -> Child:
        """What a notebook shows before it is run: plain HTML and `image`s, the same on every run."""

    def painted(self) -> None:
        """Work that can wait until an action's picture is on its way."""

    def choose_language(self, arguments: Sequence[object]) -> Language:
        """From what its `__init__` is about to get. The games are in English on any page."""
        return ENGLISH

    @property
    def html(self) -> Html:
        with speaking(self.language):
            return self._framed(lang=self.language.code)

    def still_html(self) -> str:
        with speaking(self.language):
            return str(tag("div", self.still(), lang=self.language is not ENGLISH and self.language.code))

    def act(self, name: str, action: Action | str = "", /, **form: str) -> None:
        action = action if isinstance(action, Action) else Action(action, form)
        with (
            speaking(self.language),
            self._keeper.noting(as_entry(name, action) if self._keeper.replays else {}),
        ):
            super().act(name, action)

    def redraw(self) -> None:
        if not is_replaying():
            super().redraw()

    def changed(self) -> None:
        """Show the panel as it is now, and keep its work."""
        self.redraw()
        self.painted()
        (self.parent_panel or self)._keeper.keep()

    # Keeping work

    @property
    def work_id(self) -> str:
        """The same wherever the page's work is carried on, and new for the next pupil. Empty until shown."""
        return self._keeper.work_id

    def restore(self, work: Work) -> None:
        """Take up what `work` once gave, in a panel that is as its cell made it."""

    def migrate(self, work: Work) -> None:
        """Take up what an earlier release kept."""
        self.restore(work)

    def reset(self) -> None:
        """Be as its cell made it, ready for other work."""
        self._keeper.remake()

    def begin_another(self) -> None:
        """What is done from now on is another piece of work. The one so far stays in the list."""
        self._keeper.begin_another()

    def share(self, items: Items) -> None:
        self._keeper.know(items)
        self.post({"kind": "share", "name": self.shared_memory, "items": dict(items)})

    def recall(self, items: Items) -> None:
        """Take in the shared items: all of them as the page opens, and then each that another tab changes."""

    def do_afresh(self, action: Action) -> None:
        """The page has been reset for the next pupil. Take back anything shared that was the last one's."""

    def do_not_kept(self, action: Action) -> None:
        raise DragonError(
            gettext("This browser will not keep your work for another visit. Download it to keep it.")
        )

    # Messages

    def post(self, message: dict[str, Any], buffers: Sequence[bytes] = ()) -> None:
        if self.parent_panel:
            self.parent_panel.post(message, buffers)
        elif not is_replaying():
            super().post(message | {"answers": self._answering}, buffers)

    def receive(self, message: dict[str, Any], buffers: Sequence[bytes | memoryview]) -> None:
        self._answering = message.get("id", self._answering)
        with speaking(self.language):
            self._respond(message, buffers)

    def _respond(self, message: dict[str, Any], buffers: Sequence[bytes | memoryview]) -> None:
        try:
            if message.get("kind") == "hello":
                self._greet()
            elif message.get("kind") == "shared":
                self._keeper.hear(message["items"])
                self.changed()
            elif not (action := self._assemble(message, buffers)):
                return
            elif message.get("kind") == "recall":
                self._keeper.take_up(message, json.loads(action.content or "{}"))
                self.changed()
            else:
                self.act(message["do"], action)
        except DragonError as mistake:
            self.complain(str(mistake))
        except Exception as fault:  # ipywidgets would swallow it, and Voilà hides tracebacks
            logging.getLogger(__name__).exception("A panel failed")
            self.post({"kind": "fault", "text": repr(fault)})
            self.complain(gettext("Something went wrong in the tavern itself ({fault}).", fault=repr(fault)))

    def _greet(self) -> None:
        """A panel that keeps anything draws once the browser has answered with what it kept."""
        keeper = self._keeper
        self.welcome(
            WORK_STYLE,
            own=self.memory,
            group=[*filter(None, keeper.group())],
            former=self.former_memory or self.memory,
            shared=self.shared_memory,
            listed=bool(self.memory) and not self.lists_own_work,
            notebook=os.environ.get("JPY_SESSION_NAME"),
            opening=keeper.opening,
            work_id=keeper.work_id,
        )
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
