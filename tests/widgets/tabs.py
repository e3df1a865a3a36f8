"""A browser's storage and its tabs, as work.js keeps them, for tests that need no real browser."""

import json
import re
from collections import defaultdict
from copy import deepcopy
from dataclasses import dataclass, field
from functools import partial
from uuid import uuid4

from dragonwidgets.ui.markup import tag
from dragonwidgets.ui.naming import on_page

UNSEEN = re.compile(r'<span hidden[^>]*></span>| (data-key|data-stamp|id|popovertarget)="[^"]*"')
TYPED = re.compile(r'(<input type="text" name="[^"]*") value="[^"]*"')


def shown(panel):
    """Its drawing, less a complaint, what is spoken, elements' names, and typing, which the browser holds."""
    drawing = str(tag("div", (getattr(panel, "taken", None) or panel).draw()))
    return TYPED.sub(r"\1", UNSEEN.sub("", drawing))


@dataclass(eq=False)
class Piece:
    work: dict = field(default_factory=lambda: defaultdict(dict))
    work_id: str = field(default_factory=lambda: uuid4().hex)


class Browser:
    def __init__(self):
        self.shared = defaultdict(dict)
        self.pieces = []
        """Those that the list shows, oldest first. Each write makes a new `Piece`, in place of the last."""

    def open(self, make, former=None):
        """A new tab on the panel, or the list of panels, that `make()` gives.

        `former` is what an earlier release left in the tab: a panel's `work()`, by its name.
        """
        return Tab(self, make, Piece(), dict(former or {}))


class Tab:
    began_another = False

    def __init__(self, browser, make, piece, former):
        self.browser, self.make, self.piece, self.former = browser, make, piece, former
        self.opening, self.downloads = uuid4().hex, []
        self.reload()

    def reload(self):
        """A new kernel."""
        self.named = defaultdict(list)
        with on_page(self.named):
            made = self.make()
        self.panels = made if isinstance(made, list) else [made]
        self.panel = next(iter(self.panels), None)
        self.show(self.panels)
        return self.panel

    def show(self, panels, **more):
        """Each says hello, as its view does."""
        self.problems = []
        for panel in panels:
            panel.problem = ""
            panel.connect(partial(self._hear, panel, more))
            panel.receive({"kind": "hello"}, [])
            self.problems += filter(None, [panel.problem])

    def duplicate(self):
        return Tab(self.browser, self.make, self.piece, {})

    def carry_on(self, piece=None, **more):
        self.piece, self.opening = piece or self.browser.pieces[-1], uuid4().hex
        self.show(self.panels, **more)
        return self.panel

    def afresh(self):
        return self.carry_on(Piece(), afresh=True)

    def hear_other_tabs(self):
        for panel in self.panels:
            if panel.shared_memory:
                items = dict.fromkeys(panel._keeper._shared) | self.browser.shared[panel.shared_memory]
                panel.receive({"kind": "shared", "items": items}, [])

    def _hear(self, panel, more, message, buffers):
        kind = message["kind"]
        assert kind != "fault", message["text"]
        if kind == "welcome" and (message["own"] or message["shared"]):
            former = self.former.pop(message["former"], None)
            recall = {
                "kind": "recall",
                "opening": self.opening,
                "work_id": self.piece.work_id,
                "former": former and json.dumps(former),
                "shared": dict(self.browser.shared[message["shared"]]),
            }
            kept = {name: self.piece.work[name] for name in message["group"]}
            panel.receive(recall | more, [json.dumps(kept).encode()])
        elif kind == "keep" and message["opening"] == self.opening:
            self._write(message["name"], message["items"])
        elif kind == "another":
            self.piece, self.began_another = deepcopy(self.piece), True
        elif kind == "share":
            self.browser.shared[message["name"]] = _merged(
                self.browser.shared[message["name"]], message["items"]
            )
        elif kind == "download":
            self.downloads.append((message["name"], *buffers))

    def _write(self, name, items):
        """If another tab has gone on with the piece, this one's is no longer in the list, and joins it."""
        before, work = self.piece, self.piece.work.copy()
        work[name] = _merged(work[name], items)
        if work != before.work:
            self.piece = Piece(work, before.work_id)
            self.browser.pieces = [*(one for one in self.browser.pieces if one is not before), self.piece]


def _merged(items, changes):
    return {key: text for key, text in (items | changes).items() if text is not None}
