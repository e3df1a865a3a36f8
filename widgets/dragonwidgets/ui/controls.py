"""Buttons, fields and tables, as the browser's own controls in the tavern's dress."""

import re
from collections.abc import Iterable, Mapping, Sequence

from dragonlib.engine import DragonError, quoted
from dragonlib.engine.formats import decimal
from dragonlib.engine.language import gettext, spoken

from .art import icon
from .markup import Child, Html, tag


def button(label: Child, do: str, value: object = None, *, picture: str = "", **attributes: object) -> Html:
    """Calls the panel's `do_<do>`. `cls="dt-primary"` marks the main one; `picture` names an icon."""
    content = (picture and icon(picture), label)
    return tag("button.dt-button", content, type="button", data_do=do, data_value=value, **attributes)


def submit(label: Child, working: bool = False) -> Html:
    """While the panel is `working`, a second press does not queue the work again."""
    return tag("button.dt-button.dt-primary", label, type="submit", aria_disabled=working or None)


def upload(label: str, do: str, accept: str, limit: int) -> Html:
    """Sends a file as `action.content`. One of more than `limit` bytes is refused unread."""
    chooser = tag("input.dt-hidden", type="file", accept=accept, data_do=do, data_limit=limit)
    return tag("label.dt-button", icon("open"), label, chooser)


def form(do: str, *children: Child, live: bool = False, **attributes: object) -> Html:
    """Sends its fields to `do_<do>` when submitted or, if `live`, whenever one changes.

    A redraw keeps what the user has typed. With `data_clears`, the browser empties the form as it is sent,
    ready for the next entry. In one with `data_long`, Enter goes to the next field, and does not send it.
    """
    return tag("form", children, data_form=do, data_live=live, novalidate=True, **attributes)


def _field(label: Child, control: Child) -> Html:
    return tag("label.dt-field", tag("span", label), control)


def text_box(label: Child, name: str, value: object = "", **attributes: object) -> Html:
    box = tag("input", type="text", name=name, value=value, autocomplete="off", **attributes)
    return _field(label, box)


def number_box(label: Child, name: str, value: int | None, **attributes: object) -> Html:
    """Read it with `Action.number`, which words the complaint."""
    return text_box(label, name, "" if value is None else value, inputmode="numeric", size=8, **attributes)


def whole_number(text: str, low: int, high: int, what: str) -> int:
    """What was typed, with or without the thousands' mark, or a `DragonError` that says what it must be."""
    text = text.strip()
    if re.fullmatch(rf"-?[1-9]\d{{0,2}}([\s{spoken().thousands_mark}]\d{{3}})+", text):
        text = re.sub(r"[^-\d]", "", text)
    if not (text.removeprefix("-").isdecimal() and len(text) < 40 and low <= int(text) <= high):
        refusal = gettext("{what} must be a whole number from {low} to {high}, not {typed}.")
        raise DragonError(
            refusal.format(what=what, low=decimal(low, 0), high=decimal(high, 0), typed=quoted(text))
        )
    return int(text)


def text_area(label: Child, name: str, value: str = "", **attributes: object) -> Html:
    return _field(label, tag("textarea", value, name=name, spellcheck="false", **attributes))


def menu(label: Child, name: str, choices: Mapping[str, str], value: object, **attributes: object) -> Html:
    # Keyed, so that the chosen one stays chosen when others come or go before it.
    options = (
        tag("option", text, value=key, selected=key == str(value), data_key=key)
        for key, text in choices.items()
    )
    return _field(label, tag("select", options, name=name, **attributes))


def switch(label: Child, name: str, on: bool) -> Html:
    """Its field is "on" when ticked, and otherwise absent."""
    return tag("label.dt-switch", tag("input", type="checkbox", name=name, checked=on), tag("span", label))


def slider(label: Child, name: str, value: int, low: int, high: int, shown: Child = None) -> Html:
    caption = (label, ": ", tag("b", value if shown is None else shown))
    return _field(caption, tag("input", type="range", name=name, min=low, max=high, value=value))


def fold(summary: Child, *children: Child, **attributes: object) -> Html:
    """A section that opens. It stays as the user left it through a redraw."""
    return tag("details.dt-fold", tag("summary", summary), children, **attributes)


def table(caption: str, head: Sequence[Child], rows: Iterable[Sequence[Child]]) -> Html:
    """Each row's first cell is its heading. A wide table scrolls in place."""
    body = (tag("tr", tag("th", row[0], scope="row"), (tag("td", cell) for cell in row[1:])) for row in rows)
    grid = tag(
        "table.dt-table",
        tag("thead", tag("tr", (tag("th" if cell else "td", cell) for cell in head))),
        tag("tbody", body),
    )
    return tag("div.dt-scroll", grid, tabindex=0, role="group", aria_label=caption)


def progress(label: str, done: int, total: int) -> Html:
    words = gettext("{label}: {done} of {total}", label=label, done=decimal(done, 0), total=decimal(total, 0))
    return _field(words, tag("progress", value=done, max=total))


def after(milliseconds: int, do: str, value: object = None) -> Html:
    """Has the browser call `do_<do>` later, if this is still drawn then. The kernel needs no timers."""
    return tag("span", hidden=True, data_after=milliseconds, data_then=do, data_value=value)


def timers(drawing: Html) -> frozenset[tuple[str, str]]:
    """The action and value of each `after` in it."""
    return frozenset(re.findall(r' data-then="(\w+)"(?: data-value="([^"]*)")?', drawing))


def announce(text: str, key: object = "") -> Html:
    """Has a screen reader announce `text`, whenever it or `key` changes."""
    return tag("span", hidden=True, data_say=text, data_value=key)
