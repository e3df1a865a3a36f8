"""The frame of every page of a room, and the parts of the way in that all kinds share."""

from functools import lru_cache

import segno

from dragonlib.engine.language import ENGLISH, gettext, spoken
from dragonwidgets.ui.art import dragon_shape
from dragonwidgets.ui.controls import button, form, menu
from dragonwidgets.ui.markup import Child, Html, data_uri, svg_file, tag

from .host import Venue


def page_language() -> str:
    return "en-GB" if spoken() is ENGLISH else spoken().code.replace("_", "-")


def page(title: str, head: Child, *body: Child) -> str:
    common = (
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        tag("link", rel="icon", href=data_uri(svg_file(120, 100, dragon_shape()))),
        styles("theme.css", "room.css"),
    )
    needs = tag("noscript", gettext("This page needs JavaScript. Switch it on, then reload."))
    return "<!doctype html>" + str(
        tag("html", tag("head", common, head), tag("body", needs, body), lang=page_language())
    )


def styles(*names: str) -> list[Html]:
    return [tag("link", rel="stylesheet", href=f"/static/{name}") for name in names]


def module(name: str) -> Html:
    return tag("script", type="module", src=f"/static/{name}")


def panel_page(title: str, lost: str, holder: str = "main") -> str:
    """Shows one panel in a `holder` element, and says `lost` while the host does not answer."""
    notice = tag("p", id="connection", role="status", data_lost=lost)
    too_old = tag("script", src="/static/too-old.js")
    return page(title, module("room.js"), too_old, notice, tag(holder, id="panel"))


def dragon() -> Html:
    return tag("svg.lc-dragon", dragon_shape(), viewBox="0 0 120 100", aria_hidden=True)


@lru_cache(maxsize=8)
def _qr_source(link: str) -> str:
    return segno.make_qr(link, error="m").svg_data_uri(border=4, light="#fff", omitsize=True)


def qr(link: str) -> Html:
    return tag("img", src=_qr_source(link), alt=gettext("A QR code for {link}", link=link))


def let_in() -> Html:
    """For the leader of a room that is not yet shared, in place of its QR code. It calls `do_share`."""
    return tag(
        "div.dt-box.dt-stack.dt-let-in",
        tag("h2", gettext("Phones cannot join yet")),
        tag("p", gettext("Press this, and anyone on your network who has the code can join.")),
        button(gettext("Let other devices in"), "share", "on", cls="dt-primary"),
        tag(
            "p.dt-soft",
            gettext("Nothing is encrypted, so use a network that you trust. Your firewall may ask."),
        ),
    )


def address_chooser(venue: Venue) -> Child:
    """For a shared room's leader. It calls `do_address` if there are several networks, and `do_share`."""
    choices = {address.ip: f"{address.ip} ({address.interface})" for address in venue.addresses}
    chooser = menu(gettext("The network that the phones are on"), "ip", choices, venue.address)
    return venue.shared and tag(
        "div.dt-row",
        len(choices) > 1 and form("address", chooser, live=True),
        button(gettext("Shut other devices out"), "share", "off"),
        style="align-items: end",
    )
