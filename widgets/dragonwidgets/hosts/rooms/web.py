"""What every listener of a room has in common."""

import logging
import re
import sqlite3
from pathlib import Path
from typing import Any

from tornado.web import Application, HTTPError, RequestHandler

from dragonlib.classroom.live.messages import read_message
from dragonlib.engine import DragonError
from dragonwidgets.ui import assets

from .network import LARGEST_MESSAGE, PATIENCE

STATIC = Path(__file__).with_name("static")
_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_log = logging.getLogger(__name__)


class Refusal(HTTPError):
    """An answer other than yes, with words for the person who asked."""

    def __init__(self, status: int, words: str) -> None:
        super().__init__(status)
        self.words = words


def cannot_save(cause: sqlite3.Error) -> str:
    return f"The computer that runs this cannot save: {cause}. Is its disk full?"


class Handler(RequestHandler):
    def set_default_headers(self) -> None:
        self.clear_header("Server")
        for name, value in _HEADERS.items():
            self.set_header(name, value)

    def message(self) -> dict[str, Any]:
        # Another site's page cannot send this type without a leave that we never give.
        if not self.request.headers.get("Content-Type", "").startswith("application/json"):
            raise Refusal(415, "Send the message as application/json.")
        return read_message(self.request.body)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        error = kwargs["exc_info"][1] if "exc_info" in kwargs else None
        if isinstance(error, DragonError):
            status_code, words = 400, str(error)
        elif isinstance(error, sqlite3.Error):
            status_code, words = 503, cannot_save(error)
        else:
            words = error.words if isinstance(error, Refusal) else f"{self._reason}."
        self.set_status(status_code)
        if status_code == 429:
            self.set_header("Retry-After", 2)
        self.finish({"error": words})

    def log_exception(self, typ: Any, value: BaseException | None, tb: Any) -> None:
        if isinstance(value, sqlite3.Error):
            _log.error("Cannot save the class: %s. Phones keep their rolls and will try again.", value)
        elif not isinstance(value, DragonError | HTTPError):
            super().log_exception(typ, value, tb)


class Fixed(Handler):
    """Serves something already in memory. No address is ever turned into a path on the disk."""

    def initialize(self, content: bytes, suffix: str) -> None:
        self._content, self._type = content, _TYPES[suffix]

    def get(self) -> None:
        self.set_header("Content-Type", f"{self._type}; charset=utf-8")
        self.set_header("Cache-Control", "no-cache")
        self.write(self._content)


class Missing(Handler):
    def prepare(self) -> None:
        raise Refusal(404, "There is nothing here. Check the address that you were given.")


def static_routes(handler: type[Fixed], *files: Path, panel: bool = False) -> list[Any]:
    """Routes to what every page needs, to these files, and to the scripts that show a `panel`."""
    found = {
        file.name: file.read_bytes() for file in (assets.STATIC / "theme.css", STATIC / "room.css", *files)
    }
    if panel:
        found |= {"too-old.js": (assets.STATIC / "too-old.js").read_bytes()}
        found |= {"panel.js": assets.script().encode(), "room.js": (STATIC / "room.js").read_bytes()}
    return [
        (f"/static/{re.escape(name)}", handler, {"content": content, "suffix": name.rpartition(".")[2]})
        for name, content in found.items()
    ]


def application(routes: list[Any], **settings: Any) -> Application:
    return Application(
        routes,
        default_handler_class=Missing,
        log_function=lambda handler: None,  # it would list guests' addresses, and the leader's key
        websocket_max_message_size=LARGEST_MESSAGE,
        websocket_ping_interval=PATIENCE,
        **settings,
    )
