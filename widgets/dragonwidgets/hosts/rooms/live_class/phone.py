"""The pupils' page, drawn once so that phone.js can take rolls with no network; and the steps on its tabs."""

import json
from functools import lru_cache

from dragonlib.classroom.live.messages import LONGEST_NAME, MOST_REPLIES_AT_ONCE, MOST_ROLLS_AT_ONCE
from dragonlib.classroom.live.records import FACES, TOTALS, Asked, Response, Tab
from dragonlib.classroom.live.store import MOST_ROLLS
from dragonlib.engine.language import N_, Language, gettext
from dragonwidgets.hosts.rooms.page import dragon, module, page, styles
from dragonwidgets.ui.art import die, icon
from dragonwidgets.ui.controls import button, form, submit, text_box
from dragonwidgets.ui.markup import Child, Html, join, tag

from .phone_words import script_words
from .steps import TRIALS_AT_ONCE, Step

_WAITING = {
    "predict": N_("It is too late to predict."),
    "lesson": N_("What your teacher asks will appear here."),
    "ticket": N_("Your teacher will open the exit ticket at the end of the lesson."),
}


def phone_page() -> str:
    """In the language that is spoken."""
    steps = {
        "predict": gettext("Predict"),
        "roll": gettext("Roll"),
        "lesson": gettext("Lesson"),
        "ticket": gettext("Exit ticket"),
    }
    top = tag(
        "header.lc-top",
        dragon(),
        tag("h1", tag("bdi", "Dragon Tavern", id="title")),
        tag("p.dt-chip", id="link", role="status", hidden=True),
    )
    main = tag(
        "main.dt-stack",
        tag("p.dt-note.dt-bad", id="problem", role="alert", hidden=True),
        tag("p.dt-note", id="notice", role="status", hidden=True),
        [_code(), _group(), _roll()],
        [
            _step(tab, name, tag("div.dt-stack.lc-asked"), quiet=True)
            for tab, name in steps.items()
            if tab != "roll"
        ],
        tag(
            "p.dt-note",
            gettext("That is kept on this phone, and will be sent."),
            id="kept",
            role="status",
            hidden=True,
        ),
        tag("p.dt-note", id="earlier", role="status", hidden=True),
    )
    footer = (
        button(gettext("Next pupil"), "next"),
        button(gettext("Change group"), "regroup"),
        button(gettext("Another class"), "leave"),
    )
    body = tag(
        "div.dt.lc-phone",
        top,
        tag("nav.lc-steps", [button(name, "step", step) for step, name in steps.items()], hidden=True),
        main,
        tag("footer.dt-row", footer, hidden=True),
        data_words=json.dumps(script_words(), ensure_ascii=False),
        data_most_rolls=MOST_ROLLS,
        data_most_at_once=MOST_ROLLS_AT_ONCE,
        data_most_replies=MOST_REPLIES_AT_ONCE,
    )
    head = (
        styles("charts.css", "phone.css"),
        [tag("script", src=f"/static/{name}") for name in ("morph.js", "guard.js")],
        module("phone.js"),
    )
    return page(gettext("Dragon Tavern: your class"), head, body)


def _step(name: str, heading: str, *children: Child, quiet: bool = False) -> Html:
    title = tag("h2", heading, tabindex=-1, cls=quiet and "dt-hidden")
    return tag("section.dt-stack", title, children, data_step=name, hidden=True)


def _code() -> Html:
    box = text_box(
        gettext("Class code"), "code", maxlength=12, autocapitalize="characters", spellcheck="false"
    )
    return _step(
        "code",
        gettext("Join your class"),
        tag("p", gettext("The code is on your teacher's screen.")),
        form("code", box, submit(gettext("Join")), cls="dt-stack"),
    )


def _group() -> Html:
    box = text_box(
        gettext("Name a new group"), "group", maxlength=LONGEST_NAME, placeholder=gettext("Red Dragons")
    )
    return _step(
        "group",
        gettext("Which group are you in?"),
        tag("div.lc-groups", id="groups"),
        form(
            "group",
            box,
            tag("p.dt-soft", gettext("The whole class will see it. Make one up: do not use your own names.")),
            submit(gettext("Start this group")),
            cls="dt-box dt-stack",
        ),
        tag("div.dt-row", id="pupils"),
    )


def _pad(colour: str, name: str) -> Html:
    keys = (
        tag("button.lc-key", die(face, colour), type="button", data_do=colour, data_value=face)
        for face in FACES
    )
    return tag("div.lc-pad", keys, role="group", aria_label=name)


def _roll() -> Html:
    blanks = tag("template", die(0, "red"), die(0, "white"), id="blanks")
    columns = (
        tag("li.lc-column", tag("span.lc-well", tag("i"), tag("u"), tag("b")), tag("span", total))
        for total in TOTALS
    )
    return _step(
        "roll",
        gettext("Tap in your rolls"),
        tag(
            "div.dt-wood.lc-table",
            tag(
                "div.lc-tray",
                tag("span", id="red"),
                tag("span", id="white"),
                tag("p", id="total", aria_live="polite"),
                button(gettext("Undo"), "undo", picture="undo"),
            ),
            _pad("red", gettext("The red die")),
            _pad("white", gettext("The white die")),
            blanks,
        ),
        tag(
            "div.dt-box.lc-tally",
            tag("p", id="count"),
            tag("ol.lc-bars", columns, id="chart", aria_label=gettext("Your group's totals")),
            tag("p.dt-soft", gettext("The dashes mark your prediction."), id="key"),
        ),
        quiet=True,
    )


@lru_cache(maxsize=4096)
def tab_drawing(
    tab: Tab,
    steps: tuple[tuple[Asked, Step, tuple[Response, ...]], ...],
    shut: bool,
    heading: str,
    _: Language,
) -> str:
    """One form for all that the pupil has yet to answer on a tab, and then what has come of the rest.

    The last argument is the language that is spoken, for the cache's sake.
    """
    blanks = [
        tag("div.dt-stack", inputs, data_reply=row.key, data_key=row.key)
        for row, step, own in steps
        if not shut and (inputs := step.inputs(own, row.revealed))
    ]
    if tab == "ticket" and steps and all(own for *_, own in steps):
        note = tag("p.dt-note.dt-good", icon("tick"), " ", gettext("Your ticket is done. Thank you!"))
    else:
        settled = all(own or row.revealed for row, _, own in steps)
        note = tag("p", gettext(_WAITING[tab])) if not steps or (shut and not settled) else Html()
    return join(
        tab == "lesson" and heading and tag("h3", heading),
        note,
        blanks
        and form("reply", blanks, submit(gettext(steps[0][1].send, trials=TRIALS_AT_ONCE)), cls="dt-stack"),
        [step.on_phone(own, row.revealed) for row, step, own in steps],
    )
