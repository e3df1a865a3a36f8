"""A browser's storage and its tabs, as storage.js keeps them, for tests that need no real browser."""

from collections import defaultdict


class Browser:
    def __init__(self):
        self.shared = defaultdict(dict)

    def open(self, make):
        """A new tab on the panel that `make()` gives."""
        return Tab(self, make, {})


class Tab:
    def __init__(self, browser, make, own):
        self.browser, self.make, self.own = browser, make, own
        self.reload()

    def reload(self):
        self.panel = self.make()
        self.panel.send = self._keep
        kept = {
            "work": self.own.get(self.panel.memory),
            "shared": dict(self.browser.shared[self.panel.shared_memory]),
        }
        self.panel.receive({"kind": "recall", **kept}, [])
        assert self.panel.problem == ""
        return self.panel

    def duplicate(self):
        return Tab(self.browser, self.make, dict(self.own))

    def _keep(self, message, buffers):
        if message["kind"] == "keep":
            self.own[message["name"]] = message["text"]
        if message["kind"] == "share":
            items = self.browser.shared[message["name"]] | message["items"]
            self.browser.shared[message["name"]] = {
                id_: text for id_, text in items.items() if text is not None
            }
