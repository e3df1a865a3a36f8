"""A panel on one device in a room, and the WebSocket that carries its messages."""

import asyncio
import json
import logging
import sqlite3
from abc import abstractmethod
from base64 import b64encode
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeAlias

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from dragonlib.classroom.live.messages import read_message
from dragonlib.engine import DragonError
from dragonwidgets.ui.base import Action, BasePanel

from .web import Handler, cannot_save

Send: TypeAlias = Callable[[dict[str, Any]], None]
MOST_UNSENT = 100
TOO_FAST, GONE = 1008, 4404
"""Reasons to close a socket. After the second, room.js stops trying."""


class RoomPanel(BasePanel):
    """Unlike a notebook's panel, it trusts nothing that its browser sends."""

    shown: dict[str, Any] | None = None
    """The last drawing that was sent."""

    def __init__(self, send: Send) -> None:
        self._send = send

    @abstractmethod
    def refusal(self, name: str) -> str | None:
        """Why this device may not call `do_<name>`, unless it may."""

    def close(self) -> None:
        """Its device has gone."""

    def drawing(self) -> dict[str, Any]:
        return {"kind": "draw", "html": str(self.html)}

    def redraw(self) -> None:
        self.shown = self.drawing()
        self.post(self.shown)

    def refresh(self) -> None:
        """Send nothing if nothing shows, since even an empty message would tell of a secret step."""
        if self.shown and (drawing := self.drawing()) != self.shown:
            self.shown = drawing
            self.post(drawing)

    def post(self, message: dict[str, Any], buffers: Sequence[bytes] = ()) -> None:
        self._send(message | {"buffers": [b64encode(each).decode() for each in buffers]})

    def greet(self, view: str) -> None:
        """A page has connected. `view` is what follows the # of its address."""
        self.welcome()
        self.redraw()

    def receive(self, message: dict[str, Any]) -> None:
        name, value, stamp = (message.get(part, "") for part in ("do", "value", "stamp"))
        hello, form = message.get("kind") == "hello", message.get("form", {})
        texts = (name, value, stamp, *form.values()) if isinstance(form, dict) else (None,)
        if not (name or hello) or not all(isinstance(text, str) for text in texts):
            self.complain("That message was garbled. Reload the page.")
        elif hello:
            self.greet(value)
        elif refusal := self.refusal(name):
            self.complain(refusal)
        else:
            try:
                self.act(name, Action(value, form, stamp))
            except sqlite3.Error as cause:
                self.complain(cannot_save(cause))
            except Exception:  # its words stay on the host's computer, since they might name a card
                logging.getLogger(__name__).exception("A panel failed")
                self.post({"kind": "fault", "text": "see the host's terminal"})
                self.complain("Something went wrong in the tavern itself. The host's terminal says what.")


class PanelSocket(WebSocketHandler, Handler):
    """A subclass says who may come in, and sets `panel` in `open`."""

    panel: RoomPanel | None = None
    _unsent = 0

    def on_message(self, message: str | bytes) -> None:
        if not self.panel:
            return
        if message == "ping":  # a page cannot see the protocol's own
            self.send({"kind": "pong"})
            return
        try:
            self.panel.receive(read_message(message.encode() if isinstance(message, str) else message))
        except DragonError as garbled:
            self.panel.complain(str(garbled))

    def send(self, message: dict[str, Any]) -> None:
        if self._unsent >= MOST_UNSENT:  # it has stopped reading, and would fill our memory
            self.close(TOO_FAST, "Too far behind.")
        with suppress(WebSocketClosedError):
            self.write_message(json.dumps(message)).add_done_callback(self._sent)
            self.set_nodelay(True)  # afterwards, since it fails in another way on a socket that has closed
            self._unsent += 1

    def _sent(self, writing: asyncio.Future[None]) -> None:
        self._unsent -= 1
        if not writing.cancelled():
            writing.exception()  # a device that has gone is no error

    def on_close(self) -> None:
        panel, self.panel = self.panel, None
        if panel:
            panel.close()
