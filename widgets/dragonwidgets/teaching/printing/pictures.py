"""The screen's drawings, which are SVG paths, in grey on paper."""

from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from matplotlib.colors import to_rgb
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from .page import Page

_STEPS = {"moveTo": Path.MOVETO, "lineTo": Path.LINETO, "qCurveTo": Path.CURVE3, "curveTo": Path.CURVE4}


def _outline(data: str) -> Path:
    pen = RecordingPen()
    parse_path(data, pen)
    steps: list[tuple[tuple[float, float], Any]] = []
    for verb, points in pen.value:
        steps += [((0, 0), Path.CLOSEPOLY)] if verb == "closePath" else [(at, _STEPS[verb]) for at in points]
    return Path([at for at, _ in steps], [step for _, step in steps])


def _grey(colour: str, lift: float) -> str:
    """A colour's lightness, raised by `lift` to spare the toner."""
    if colour == "none":
        return colour
    red, green, blue = to_rgb(colour)
    return f"{(0.3 * red + 0.59 * green + 0.11 * blue) ** (1 / lift):.3f}"


def _paths(element: Element, inherited: dict[str, str]) -> Iterator[dict[str, str]]:
    attributes = inherited | element.attrib
    if element.tag == "path":
        yield attributes
    for child in element:
        yield from _paths(child, attributes)


def draw_picture(page: Page, svg: str, x: float, y: float, scale: float) -> None:
    """Draw the paths of `svg`, with its origin at `x`, `y`."""
    for path in _paths(fromstring(svg), {"fill": "black", "stroke": "none", "stroke-width": "1"}):
        patch = PathPatch(
            _outline(path["d"]),
            facecolor=_grey(path["fill"], 1.6),
            edgecolor=_grey(path["stroke"], 1),
            linewidth=float(path["stroke-width"]) * scale,
            joinstyle="round",
            capstyle="round",
            transform=Affine2D().scale(scale).translate(x, y) + page.points,
        )
        page.figure.add_artist(patch)
