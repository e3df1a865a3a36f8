"""How a panel reaches a browser: through Jupyter, or a host's own `send`. Only this knows ipywidgets."""

import sys
from abc import ABCMeta, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from traitlets import HasTraits, MetaHasTraits

from .assets import script
from .offstage import is_offstage

Send: TypeAlias = Callable[[dict[str, Any], list[bytes]], None]

try:
    from anywidget import AnyWidget
except ModuleNotFoundError:

    class AnyWidget(HasTraits):  # type: ignore[no-redef]
        """The static site has no Jupyter. There, nobody hears a panel until it is given to `connect`."""

        comm = None

        def on_msg(self, callback: object) -> None: ...
        def send(self, message: object, buffers: object) -> None: ...
        def close(self) -> None: ...


class _AbstractTraits(MetaHasTraits, ABCMeta):
    """Lets a widget have abstract methods."""


class PanelWidget(AnyWidget, metaclass=_AbstractTraits):
    """Carries messages between a panel and its views in the browser.

    Drawings travel as messages, not as widget state, which JupyterLab may save into the notebook's file.
    """

    _esm = script()

    def __init__(self) -> None:
        super().__init__()
        self._host: Send | None = None
        self.on_msg(self._on_message)

    def open(self) -> None:
        if not is_offstage():
            super().open()

    @abstractmethod
    def receive(self, message: dict[str, Any], buffers: Sequence[bytes | memoryview]) -> None:
        """Answer a message from the browser."""

    @abstractmethod
    def still_html(self) -> str:
        """What a notebook shows where widgets do not run."""

    def connect(self, send: Send) -> None:
        """Have `send` carry this panel's messages. Its host then calls `receive` with the browser's."""
        self._host = send

    def post(self, message: dict[str, Any], buffers: Sequence[bytes] = ()) -> None:
        """Send a message to every view of this panel."""
        (self._host or self.send)(message, list(buffers))
        # Another thread sends it, and starves while this one works. A flush waits for that thread.
        sys.stdout.flush()

    def close(self) -> None:
        """Take the panel off every page, and let go of it."""
        if self.comm is not None:
            self.layout.close()
        super().close()

    def _on_message(self, _: object, message: dict[str, Any], buffers: list[memoryview]) -> None:
        self.receive(message, buffers)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, _ = super()._repr_mimebundle_(**options) or ({}, {})
        return data | {"text/plain": repr(self), "text/html": self.still_html()}
