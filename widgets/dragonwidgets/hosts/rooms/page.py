"""The frame of both pages."""

from base64 import b64encode

from dragonwidgets.ui.art import dragon_shape
from dragonwidgets.ui.markup import Child, Html, svg_file, tag


def dragon() -> Html:
    return tag("svg.lc-dragon", dragon_shape(), viewBox="0 0 120 100", aria_hidden=True)


def page(title: str, head: Child, *body: Child) -> str:
    favicon = "data:image/svg+xml;base64," + b64encode(svg_file(120, 100, dragon_shape()).encode()).decode()
    common = (
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        tag("link", rel="icon", href=favicon),
        styles("theme.css", "live.css"),
    )
    needs = tag("noscript", "This page needs JavaScript. Switch it on, then reload.")
    return "<!doctype html>" + str(
        tag("html", tag("head", common, head), tag("body", needs, body), lang="en-GB")
    )


def styles(*names: str) -> list[Html]:
    return [tag("link", rel="stylesheet", href=f"/static/{name}") for name in names]
