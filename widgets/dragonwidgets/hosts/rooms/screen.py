"""The teacher's screen: its frame, and the views for joining and for keeping classes."""

from functools import lru_cache

import segno

from dragonlib.classroom.live.export import EXPORTS
from dragonlib.classroom.live.messages import LONGEST_NAME
from dragonlib.classroom.live.records import Class
from dragonlib.engine import counted
from dragonwidgets.teaching.course import every_lesson, lesson_named
from dragonwidgets.teaching.totals import TOTALS_FORM
from dragonwidgets.ui.controls import fold, form, menu, submit, text_box
from dragonwidgets.ui.markup import Child, Html, image, join, tag

from .network import WITHOUT_PHONES
from .page import dragon, page, styles
from .results import act, download, hidden_groups, lesson_view, predictions_view, rolls_view, ticket_view
from .room import Room


def screen_page() -> str:
    head = (
        styles("charts.css", "screen.css"),
        tag("script", src="/static/morph.js"),
        tag("script", type="module", src="/static/screen.js"),
    )
    problem = tag("p.dt-problem", id="problem", role="alert", hidden=True)
    return page("Dragon Tavern: live class", head, tag("div.dt.lc-screen", problem, tag("div", id="screen")))


def screen(room: Room, view: str) -> Html:
    views = {
        "join": ("Join", _join_view),
        "predictions": ("Predictions" if TOTALS_FORM in room.lesson.predictions else None, predictions_view),
        "rolls": ("Rolls", rolls_view),
        "lesson": ("Lesson", lesson_view),
        "ticket": ("Exit ticket", ticket_view),
        "classes": ("Classes", _classes_view),
        "answers": (None, lambda room: ticket_view(room, marked=True)),
    }
    view = view if view in views else "join"
    here = "ticket" if view == "answers" else view
    tabs = (
        tag("a", name, href=f"#{key}", aria_current="page" if key == here else None)
        for key, (name, _) in views.items()
        if name
    )
    top = tag(
        "header.lc-top",
        dragon(),
        tag("h1", "Dragon Tavern"),
        tag("nav", tabs),
        tag("p.lc-latecomers", f"{room.address}:{room.port} ", tag("b", room.class_.code)),
    )
    return join(top, tag("main.dt-stack", views[view][1](room), data_key=f"{room.class_.id} {here}"))


@lru_cache(maxsize=8)
def _qr(link: str) -> Html:
    drawing = segno.make_qr(link, error="m").svg_inline(scale=1, border=4, light="#fff", omitsize=True)
    standalone = drawing.replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1)
    return image(Html(standalone), f"A QR code for {link}")


def _join_view(room: Room) -> Child:
    class_ = room.class_
    names = room.store.group_names(class_.id)
    phones = len(room.store.pupils(class_.id))
    arrived = f"{counted(phones, 'phone')} in {counted(len(names), 'group')}"
    return (
        _unreachable(room),
        tag(
            "div.lc-join",
            tag("div.lc-qr.dt-wood", _qr(room.link)),
            tag(
                "div.dt-stack",
                tag("h2", "Scan the code, or go to"),
                tag("p.lc-address", f"http://{room.address}:{room.port}"),
                tag("h2", "and enter"),
                tag("p.lc-code", class_.code),
                tag("p", arrived if phones else "Nobody has joined yet.", role="status"),
                tag("ul.lc-arrivals", (tag("li.dt-rise", tag("bdi", name), data_key=name) for name in names)),
            ),
        ),
        tag("div.lc-help", _choose_lesson(room), _choose_address(room), _trouble(room)),
    )


def _unreachable(room: Room) -> Child:
    if room.addresses:
        return None
    cause: Child = "This computer is on no network, so no phone can reach it. Join the Wi-Fi, or do without. "
    if not room.shared:
        command = tag("code", "dragon-tavern class --share")
        cause = ("Only this computer can join. To let phones in, stop the class and run ", command, ". ")
    return tag("p.dt-note.lc-small", cause, WITHOUT_PHONES)


def _choose_lesson(room: Room) -> Html:
    chooser = menu("Lesson", "value", {one.key: one.heading for one in every_lesson()}, room.class_.lesson)
    return form("lesson", chooser, submit("Teach this lesson"), cls="dt-row")


def _choose_address(room: Room) -> Child:
    choices = {address.ip: f"{address.ip} ({address.interface})" for address in room.addresses}
    chooser = menu("The network that pupils are on", "value", choices, room.address)
    return len(choices) > 1 and form("address", chooser, live=True)


def _trouble(room: Room) -> Child:
    steps = (
        "Phones must be on the same Wi-Fi as this computer, not on mobile data.",
        f"This computer's firewall must let in port {room.port}.",
        "Some school networks keep devices apart. A hotspot from your own phone or laptop does not.",
        WITHOUT_PHONES,
    )
    link = tag("a", "Try the pupils' page here", href=room.link, target="_blank")
    return fold("Phones cannot connect?", tag("ul", (tag("li", step) for step in (*steps, link))))


def _classes_view(room: Room) -> Child:
    now, rolls = room.class_, room.store.roll_counts()
    name = text_box("A name for the open class", "value", now.name, maxlength=LONGEST_NAME)
    return (
        tag(
            "div.lc-bar",
            tag("h2", "Your classes"),
            act("Start a new class", "new", now.id, picture="new", data_then="join", cls="dt-primary"),
        ),
        form("rename", name, submit("Save the name"), cls="dt-row", data_id=now.id),
        [_class_card(each, rolls[each.id]) for each in room.store.classes()],
        hidden_groups(room.store.groups(now.id)),
        tag(
            "p.dt-soft", "Exports leave out hidden groups. All is kept in ", tag("code", str(room.store.path))
        ),
    )


def _class_card(class_: Class, rolls: int) -> Html:
    title = class_.name or class_.date
    facts = [
        *([class_.date] if class_.name else []),
        lesson_named(class_.lesson).title,
        class_.code,
        counted(rolls, "roll"),
    ]
    warning = f"Delete “{title}”, with its rolls, predictions and answers? This cannot be undone."
    return tag(
        "section.dt-box.lc-bar.lc-small",
        tag(
            "div",
            tag("h3", tag("bdi", title), " ", class_.is_open and tag("span.dt-chip", "Open now")),
            tag("p.dt-soft", " · ".join(facts)),
        ),
        [download(class_, what, f"{what.capitalize()} CSV") for what in EXPORTS],
        not class_.is_open and act("Reopen", "reopen", class_.id, picture="open", data_then="rolls"),
        act("Delete", "delete", class_.id, picture="cross", data_confirm=warning),
        data_key=class_.id,
    )
