"""Building HTML and SVG. Text is escaped unless it is already `Html`, so users' words stay words."""

from base64 import b64encode
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import TypeAlias

from markupsafe import Markup as Html

from dragonlib.engine.text import without_overrides

__all__ = ["Child", "Html", "data_uri", "filled", "image", "join", "svg_file", "tag"]

Child: TypeAlias = "str | int | float | Iterable[Child] | None"
_VOID = frozenset({"br", "hr", "img", "input", "link", "meta"})


@lru_cache(maxsize=2048)
def _selector(selector: str) -> tuple[str, str]:
    name, *classes = selector.split(".")
    return name, " ".join(classes)


@lru_cache(maxsize=256)
def _attribute(keyword: str) -> str:
    return keyword.rstrip("_").replace("_", "-")


def _flat(children: Iterable[Child]) -> str:
    parts = []
    for child in children:
        if isinstance(child, str):
            parts.append(child if type(child) is Html else escape(without_overrides(child), quote=False))
        elif child is None or child is True or child is False:
            continue
        elif hasattr(child, "__iter__"):
            parts.append(_flat(child))
        else:
            parts.append(escape(str(child), quote=False))
    return "".join(parts)


def join(*children: Child) -> Html:
    return Html(_flat(children))


def filled(message: str, /, **places: Child) -> Html:
    """A translated message, with markup in its places. Its own words stay text."""
    return join(message).format(**{name: join(child) for name, child in places.items()})


def tag(selector: str, /, *children: Child, cls: object = "", **attributes: object) -> Html:
    """`tag("p.dt-note", "Hello", data_key=3)`. Children and attributes that are None or False are left out.

    `cls` adds classes. In an attribute's name `_` stands for `-`, and a trailing one is dropped.
    """
    name, classes = _selector(selector)
    if cls:
        classes = f"{classes} {escape(str(cls))}".lstrip()
    opening = f'<{name} class="{classes}"' if classes else f"<{name}"
    for keyword, value in attributes.items():
        key = _attribute(keyword)
        if value is True or value is False:
            opening += f' {key}="{str(value).lower()}"' if key.startswith("aria-") else f" {key}" * value
        elif value is not None:
            opening += f' {key}="{escape(str(value))}"'
    # Html's own constructor first looks for markup in its argument, which is a third of the work here.
    return str.__new__(Html, f"{opening}>" if name in _VOID else f"{opening}>{_flat(children)}</{name}>")


def svg_file(width: int, height: int, *children: Child) -> Html:
    """A drawing that stands alone, for `image`. It gets no style sheet, so it carries its own colours."""
    font = "Palatino Linotype, Palatino, P052, Georgia, serif"
    box = f"0 0 {width} {height}"
    return tag("svg", children, xmlns="http://www.w3.org/2000/svg", viewBox=box, font_family=font)


def data_uri(drawing: Html) -> str:
    return "data:image/svg+xml;base64," + b64encode(drawing.encode()).decode()


def image(drawing: Html, alt: str, width: int = 560) -> Html:
    """A drawing as an `<img>`, the one form in which an untrusted notebook still shows it."""
    return tag("img", src=data_uri(drawing), alt=alt, width=width, style="max-width: 100%")
