"""How a panel reaches a browser through Jupyter. Nothing else in `ui` knows ipywidgets."""

import sys
from abc import ABCMeta, abstractmethod
from collections.abc import Sequence
from typing import Any

from anywidget import AnyWidget
from traitlets import MetaHasTraits

from .assets import script
from .offstage import is_offstage


class _AbstractTraits(MetaHasTraits, ABCMeta):
    """Lets a widget have abstract methods."""


class PanelWidget(AnyWidget, metaclass=_AbstractTraits):
    """Carries messages between a panel and its views in the browser.

    Drawings travel as messages, not as widget state, which JupyterLab may save into the notebook's file.
    """

    _esm = script()

    def __init__(self) -> None:
        super().__init__()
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

    def post(self, message: dict[str, Any], buffers: Sequence[bytes] = ()) -> None:
        """Send a message to every view of this panel."""
        self.send(message, list(buffers))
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
