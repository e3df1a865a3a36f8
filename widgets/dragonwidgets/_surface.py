"""The one ipywidget behind a panel. It carries drawings to the browser, and little of them twice."""

from functools import cache, lru_cache
from pathlib import Path

import anywidget
import traitlets

STATIC = Path(__file__).parent / "static"
SEAM = "</"
"""Where a drawing is cut into parts, here and in panel.js. Each part has a `>`, so none reads as a number."""
LONGEST_FRAME = 0.3
"""The length of a frame, as a share of its drawing's, past which that drawing becomes the base."""


@cache
def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


@lru_cache(maxsize=16)
def _numbers(base: str) -> dict[str, str]:
    return {part: str(number) for number, part in enumerate(base.split(SEAM))}


def _abridged(html: str, base: str) -> str:
    """`html` with a number in place of each part that `base` has too."""
    parts = html.split(SEAM)
    return SEAM.join(map(_numbers(base).get, parts, parts))


class Surface(anywidget.AnyWidget):
    """A frame depends on `base` and on no earlier frame, so a browser can join at any time."""

    _esm = read(STATIC / "morph.js") + read(STATIC / "panel.js")
    base = traitlets.Unicode().tag(sync=True)
    frame = traitlets.Dict().tag(sync=True)
    sheets = traitlets.Dict().tag(sync=True)
    memory = traitlets.Unicode().tag(sync=True)

    def show(self, html: str) -> None:
        """Every call sends a frame, even of the same drawing, since the browser waits for an answer."""
        abridged = _abridged(html, self.base)
        with self.hold_sync():
            if len(abridged) > LONGEST_FRAME * len(html):
                self.base, abridged = html, ""
            self.frame = {"abridged": abridged, "serial": self.frame.get("serial", 0) + 1}
