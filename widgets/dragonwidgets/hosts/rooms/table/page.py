"""The two pages: one that asks for the code, and one that shows a panel."""

from dragonwidgets.ui.controls import submit, text_box
from dragonwidgets.ui.markup import Child, tag


def _page(title: str, body: Child) -> str:
    head = (
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        tag("link", rel="icon", href="data:,"),
        (tag("link", rel="stylesheet", href=f"/static/{name}.css") for name in ("theme", "table")),
        tag("script", type="module", src="/static/table.js"),
    )
    needs = tag("noscript", "This page needs JavaScript. Switch it on, then reload.")
    return "<!doctype html>" + str(tag("html", tag("head", head), tag("body", needs, body), lang="en-GB"))


def table_page(title: str) -> str:
    return _page(title, (tag("p", id="connection", role="status"), tag("main", id="panel")))


def code_page(title: str, wrong: bool) -> str:
    entry = tag(
        "form.dt-box.dt-stack",
        wrong and tag("p.dt-note.dt-bad", "That is not this table's code. Look at the host's screen."),
        text_box("The table's code", "code", autocapitalize="characters", autofocus=True),
        submit("Come in"),
        id="door",
    )
    return _page(title, tag("main.dt", tag("div.dt-lobby", tag("h1", title), entry)))
