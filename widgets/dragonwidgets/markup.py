"""Building HTML and SVG. Text is escaped unless it is already `Html`, so users' words stay words."""

from base64 import b64encode
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import TypeAlias

from markupsafe import Markup as Html

__all__ = ["Child", "Html", "image", "join", "svg_file", "tag"]

Child: TypeAlias = "str | int | float | Iterable[Child] | None"
_VOID = frozenset({"br", "hr", "img", "input", "link", "meta"})


@lru_cache(maxsize=2048)
def _selector(selector: str) -> tuple[str, str]:
    name, *classes = selector.split(".")
    return name, " ".join(classes)


def _flat(child: Child) -> str:
    if isinstance(child, str):
        return child if isinstance(child, Html) else escape(child, quote=False)
    if child is None or isinstance(child, bool):
        return ""
    if isinstance(child, Iterable):
        return "".join(map(_flat, child))
    return escape(str(child), quote=False)


def join(*children: Child) -> Html:
    return Html(_flat(children))


def tag(selector: str, /, *children: Child, cls: object = "", **attributes: object) -> Html:
    """`tag("p.dt-note", "Hello", data_key=3)`. Children and attributes that are None or False are left out.

    `cls` adds classes. In an attribute's name `_` stands for `-`, and a trailing one is dropped.
    """
    name, classes = _selector(selector)
    if cls:
        classes = f"{classes} {escape(str(cls))}".lstrip()
    opening = f'<{name} class="{classes}"' if classes else f"<{name}"
    for key, value in attributes.items():
        key = key.rstrip("_").replace("_", "-")
        if isinstance(value, bool) and key.startswith("aria-"):
            opening += f' {key}="{str(value).lower()}"'
        elif value is not None and value is not False:
            opening += f" {key}" if value is True else f' {key}="{escape(str(value))}"'
    return Html(f"{opening}>" if name in _VOID else f"{opening}>{_flat(children)}</{name}>")


def svg_file(width: int, height: int, *children: Child) -> Html:
    """A drawing that stands alone, for `image`. It gets no style sheet, so it carries its own colours."""
    font = "Palatino Linotype, Palatino, P052, Georgia, serif"
    box = f"0 0 {width} {height}"
    return tag("svg", children, xmlns="http://www.w3.org/2000/svg", viewBox=box, font_family=font)


def image(drawing: Html, alt: str, width: int = 560) -> Html:
    """A drawing as an `<img>`, the one form in which an untrusted notebook still shows it."""
    source = "data:image/svg+xml;base64," + b64encode(drawing.encode()).decode()
    return tag("img", src=source, alt=alt, width=width, style="max-width: 100%")
