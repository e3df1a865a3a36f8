"""The frame of both pages, and the parts that their views share."""

from base64 import b64encode
from collections.abc import Sequence

from dragonwidgets.teaching.spread import Share
from dragonwidgets.ui.art import dragon_shape, icon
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


def option(name: str, value: str, text: Child) -> Html:
    return tag("label.lc-option", tag("input", type="radio", name=name, value=value), tag("span", text))


def poll(shares: Sequence[Share], why: Child = None) -> Html:
    """A bar for each answer. The right one has `why`, and a wrong one that was given has its belief."""
    voters = max(1, sum(share.pupils for share in shares))

    def line(share: Share) -> Html:
        tick = share.right and (icon("tick"), tag("span.dt-hidden", "Right: "))
        note = why if share.right else share.pupils and share.belief and f"The belief: {share.belief}"
        return tag(
            "li",
            tag("span", tick, share.answer),
            tag("b", share.pupils),
            tag("span.lc-meter", tag("i", style=f"width:{share.pupils / voters:.1%}")),
            tag("span.dt-soft", note) if note else None,
            cls=share.right and "lc-right",
        )

    return tag("ul.lc-votes", map(line, shares))
