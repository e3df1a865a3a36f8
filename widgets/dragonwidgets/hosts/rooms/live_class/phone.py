"""The pupils' page. All its parts are drawn here, once, so that phone.js can fill them with no network."""

from dragonlib.classroom.live.messages import LONGEST_NAME, MOST_ROLLS_AT_ONCE
from dragonlib.classroom.live.records import FACES, TOTALS
from dragonlib.classroom.live.store import MOST_ROLLS
from dragonwidgets.hosts.rooms.page import dragon, module, page, styles
from dragonwidgets.teaching.marking import LONGEST_ANSWER
from dragonwidgets.teaching.totals import CHART, VOTE
from dragonwidgets.ui.art import die, icon
from dragonwidgets.ui.controls import button, form, submit, text_box
from dragonwidgets.ui.markup import Child, Html, tag

from .votes import option


def phone_page() -> str:
    steps = {"predict": "Predict", "roll": "Roll", "lesson": "Lesson", "ticket": "Exit ticket"}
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
        [_code(), _group(), _predict(), _roll(), _lesson(), _ticket()],
    )
    body = tag(
        "div.dt.lc-phone",
        top,
        tag("nav.lc-steps", [button(name, "step", step) for step, name in steps.items()], hidden=True),
        main,
        tag(
            "footer.dt-row", button("Change group", "regroup"), button("Another class", "leave"), hidden=True
        ),
        data_most_rolls=MOST_ROLLS,
        data_most_at_once=MOST_ROLLS_AT_ONCE,
    )
    head = (
        styles("charts.css", "phone.css"),
        [tag("script", src=f"/static/{name}") for name in ("morph.js", "guard.js")],
        module("phone.js"),
    )
    return page("Dragon Tavern: your class", head, body)


def _step(name: str, heading: str, *children: Child, quiet: bool = False) -> Html:
    title = tag("h2", heading, tabindex=-1, cls=quiet and "dt-hidden")
    return tag("section.dt-stack", title, children, data_step=name, hidden=True)


def _code() -> Html:
    box = text_box("Class code", "code", maxlength=12, autocapitalize="characters", spellcheck="false")
    return _step(
        "code",
        "Join your class",
        tag("p", "The code is on your teacher's screen."),
        form("code", box, submit("Join"), cls="dt-stack"),
    )


def _group() -> Html:
    box = text_box("Name a new group", "group", maxlength=LONGEST_NAME, placeholder="Red Dragons")
    return _step(
        "group",
        "Which group are you in?",
        tag("div.lc-groups", id="groups"),
        form(
            "group",
            box,
            tag("p.dt-soft", "The whole class will see it. Make one up: do not use your own names."),
            submit("Start this group"),
            cls="dt-box dt-stack",
        ),
    )


def _predict() -> Html:
    columns = (
        tag(
            "label.lc-column",
            tag("span.lc-well", tag("i")),
            tag("input.dt-hidden", type="range", min=0, max=CHART.high, value=0),
            tag("span", tag("span.dt-hidden", "Bar for total "), total),
        )
        for total in CHART.labels
    )
    options = (option("more", key, text) for key, text in VOTE.options.items())
    return _step(
        "predict",
        CHART.ask,
        tag("p.dt-note.dt-good", icon("tick"), " Your prediction is made.", id="predicted"),
        tag("p.dt-note", "The theory is on the screen, so it is too late to predict.", id="late"),
        form(
            "predict",
            tag(
                "fieldset.dt-stack",
                tag("p", CHART.note),
                tag("div.lc-bars.lc-sketch.dt-box", columns, id="sketch"),
                tag("fieldset.lc-options.lc-three", tag("legend", VOTE.ask), options),
                submit("Send my prediction"),
            ),
        ),
    )


def _pad(colour: str) -> Html:
    keys = (
        tag("button.lc-key", die(face, colour), type="button", data_do=colour, data_value=face)
        for face in FACES
    )
    return tag("div.lc-pad", keys, role="group", aria_label=f"The {colour} die")


def _roll() -> Html:
    blanks = tag("template", die(0, "red"), die(0, "white"), id="blanks")
    columns = (
        tag("li.lc-column", tag("span.lc-well", tag("i"), tag("u"), tag("b")), tag("span", total))
        for total in TOTALS
    )
    return _step(
        "roll",
        "Tap in your rolls",
        tag(
            "div.dt-wood.lc-table",
            tag(
                "div.lc-tray",
                tag("span", id="red"),
                tag("span", id="white"),
                tag("p", id="total", aria_live="polite"),
                button("Undo", "undo", picture="undo"),
            ),
            _pad("red"),
            _pad("white"),
            blanks,
        ),
        tag(
            "div.dt-box.lc-tally",
            tag("p", id="count"),
            tag("ol.lc-bars", columns, id="chart", aria_label="Your group's totals"),
            tag("p.dt-soft", "The dashes mark your prediction.", id="key"),
        ),
        quiet=True,
    )


def _lesson() -> Html:
    """The server draws the step itself, since only it knows the lesson."""
    kept = tag("p.dt-note", "That is kept on this phone, and will be sent.", id="kept", role="status")
    return _step("lesson", "Lesson", tag("div.dt-stack", id="asked"), kept, quiet=True)


def _ticket() -> Html:
    box = text_box("Your answer, as one number", "", maxlength=LONGEST_ANSWER)
    question = tag("fieldset.lc-options.dt-box", tag("legend"), option("", "", ""), box)
    return _step(
        "ticket",
        "Exit ticket",
        tag("p", "Your teacher will open this at the end of the lesson.", id="shut"),
        form("ticket", tag("div.dt-stack", id="questions"), submit("Hand it in"), cls="dt-stack"),
        tag("p.dt-note.dt-good", icon("tick"), " Your ticket is done. Thank you!", id="answered"),
        tag("template", question, id="question"),
    )
