"""The teacher's screen: its panel, and the views for joining and for keeping classes."""

from typing import Any

from tornado.ioloop import PeriodicCallback

from dragonlib.classroom.live.export import EXPORTS
from dragonlib.classroom.live.messages import LONGEST_NAME, read_message
from dragonlib.classroom.live.records import Class
from dragonlib.engine import DragonError
from dragonlib.engine.language import N_, gettext, ngettext, speaking
from dragonwidgets.hosts.rooms.page import address_chooser, dragon, let_in, page_language, qr
from dragonwidgets.hosts.rooms.panel import RoomPanel, Send
from dragonwidgets.teaching.loader import LessonError
from dragonwidgets.ui.base import Action
from dragonwidgets.ui.controls import fold, menu, submit, text_box
from dragonwidgets.ui.markup import Child, Html, filled, tag

from .controls import act, act_form, download
from .results import hidden_groups, lesson_view, predictions_view, rolls_view, ticket_view
from .room import STATIC, WITHOUT_PHONES, Room

LOOK_EVERY_MS = 120
"""Rolls come faster than a projector needs drawing."""
_CSVS = {
    "rolls": N_("Rolls CSV"),
    "predictions": N_("Predictions CSV"),
    "answers": N_("Answers CSV"),
    "responses": N_("Responses CSV"),
}
_VIEW_AFTER = {"new": "join", "reopen": "rolls", "answers": "answers"}


class TeacherPanel(RoomPanel):
    styles = (STATIC / "screen.css",)

    def __init__(self, room: Room, send: Send) -> None:
        super().__init__(send)
        self.room, self._view, self._seen = room, "", ""
        self._looking = PeriodicCallback(self._look, LOOK_EVERY_MS)
        self._looking.start()

    def _look(self) -> None:
        if self._seen != self.room.version:
            self._seen = self.room.version
            self.refresh()

    def close(self) -> None:
        self._looking.stop()

    @property
    def html(self) -> Html:
        with speaking(self.room.language):
            return super().html

    def receive(self, message: dict[str, Any]) -> None:
        with speaking(self.room.language):
            super().receive(message)

    def draw(self) -> Child:
        return screen(self.room, self._view)

    def drawing(self) -> dict[str, Any]:
        return super().drawing() | {"view": self._view}

    def greet(self, view: str) -> None:
        self._view = view
        self.room.reload()
        super().greet(view)

    def refusal(self, name: str) -> str | None:
        return (
            None if hasattr(self, f"do_{name}") else gettext("That control is out of date. Reload the page.")
        )

    def do_view(self, action: Action) -> None:
        self._view = action.value
        self.room.reload()

    def do_address(self, action: Action) -> None:
        self.room.venue.choose_address(action.form.get("ip", ""))

    def do_share(self, action: Action) -> None:
        self.room.venue.share(action.value == "on")

    def do_act(self, action: Action) -> None:
        message = read_message(str(action.stamp).encode()) | dict(action.form)
        self.room.act(message)
        self._view = _VIEW_AFTER.get(message["act"], self._view)


def screen(room: Room, view: str) -> Html:
    views = {
        "join": (gettext("Join"), _join_view),
        "predictions": (
            gettext("Predictions") if room.asked(room.class_, "predict") else None,
            predictions_view,
        ),
        "rolls": (gettext("Rolls"), rolls_view),
        "lesson": (gettext("Lesson"), lesson_view),
        "ticket": (gettext("Exit ticket") if room.asked(room.class_, "ticket") else None, ticket_view),
        "classes": (gettext("Classes"), _classes_view),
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
        tag("p.lc-latecomers", f"{room.venue.address}:{room.venue.port} ", tag("b", room.class_.code)),
    )
    fault = room.fault and _fault(
        gettext("Mend the lesson, then reload. What has been asked carries on."), " ", room.fault
    )
    unsaved = bool(room.unsaved) and _fault(
        gettext(
            "This computer cannot save. Make room on its disk. "
            "Meanwhile the phones keep their rolls and answers."
        )
    )
    notes = (_opening(room), unsaved, fault)
    main = tag("main.dt-stack", notes, views[view][1](room), data_key=f"{room.class_.id} {here}")
    return tag("div.lc-screen", top, main, lang=page_language())


def other_class(room: Room) -> tuple[str, str, int] | None:
    """The button that does what the start did not: its words, its act and its class."""
    if room.wanted:
        return gettext("End it and start a new class"), "new", room.class_.id
    if room.last is None:
        return None
    if room.last.id == room.class_.id:
        return gettext("Start a new class instead"), "new", room.last.id
    return gettext("Reopen the last class instead"), "reopen", room.last.id


def _opening(room: Room) -> Child:
    other = other_class(room)
    return other and tag(
        "div.dt-note.lc-bar.lc-small",
        tag("p", tag("bdi", room.opening())),
        act(*other),
        act(gettext("Carry on") if room.wanted else gettext("OK"), "noted", room.class_.id),
        role="status",
    )


def _fault(*words: str) -> Html:
    return tag("p.dt-note.dt-bad.lc-small", words)


def _join_view(room: Room) -> Child:
    class_ = room.class_
    names = room.store.group_names(class_.id)
    phones = len(room.store.pupils(class_.id))
    faults = [str(cover) for cover in room.course.covers().values() if isinstance(cover, LessonError)]
    arrived = ngettext(
        "{phones} in {n} group",
        "{phones} in {n} groups",
        len(names),
        phones=ngettext("{n} phone", "{n} phones", phones),
    )
    return (
        _unreachable(room),
        tag(
            "div.lc-join",
            tag("div.lc-qr.dt-wood", qr(room.link) if room.venue.shared else let_in()),
            tag(
                "div.dt-stack",
                tag(
                    "h2",
                    gettext("Scan the code, or go to")
                    if room.venue.shared
                    else gettext("To try it on this computer, go to"),
                ),
                tag("p.lc-address", f"http://{room.venue.address}:{room.venue.port}"),
                tag("h2", gettext("and enter")),
                tag("p.lc-code", class_.code),
                tag("p", arrived if phones else gettext("Nobody has joined yet."), role="status"),
                tag("ul.lc-arrivals", (tag("li.dt-rise", tag("bdi", name), data_key=name) for name in names)),
            ),
        ),
        tag("div.lc-help", _choose_lesson(room), address_chooser(room.venue), _trouble(room)),
        [_fault(fault) for fault in faults if fault != room.fault],
    )


def _unreachable(room: Room) -> Child:
    cause = gettext(
        "This computer is on no network, so no phone can reach it. Join the Wi-Fi, or do without."
    )
    return (
        room.venue.shared
        and not room.venue.addresses
        and tag("p.dt-note.lc-small", cause, " ", gettext(WITHOUT_PHONES))
    )


def _choose_lesson(room: Room) -> Html:
    chooser = menu(gettext("Lesson"), "value", room.offered(), room.class_.lesson)
    if not room.store.has_begun(room.class_):
        return act_form("lesson", room.class_.id, chooser, submit(gettext("Teach this lesson")))
    warning = gettext(
        "Another lesson ends this class. Its work stays under Classes, and pupils join again with a new code."
    )
    ending = act_form(
        "lesson", room.class_.id, chooser, submit(gettext("End this class and teach that lesson"))
    )
    return fold(gettext("Teach another lesson"), tag("div.dt-stack", tag("p", warning), ending))


def _trouble(room: Room) -> Child:
    steps = (
        gettext("Phones must be on the same Wi-Fi as this computer, not on mobile data."),
        gettext("This computer's firewall must let in port {port}.", port=room.venue.port),
        gettext("Some school networks keep devices apart. A hotspot from your own phone or laptop does not."),
        gettext(WITHOUT_PHONES),
    )
    link = tag("a", gettext("Try the pupils' page here"), href=room.link, target="_blank")
    return fold(gettext("Phones cannot connect?"), tag("ul", (tag("li", step) for step in (*steps, link))))


def _classes_view(room: Room) -> Child:
    now, rolls = room.class_, room.store.roll_counts()
    classes = room.store.classes()
    lessons = {key: _lesson_note(room, key) for key in {each.lesson for each in classes}}
    name = text_box(gettext("A name for the open class"), "value", now.name, maxlength=LONGEST_NAME)
    return (
        tag(
            "div.lc-bar",
            tag("h2", gettext("Your classes")),
            act(gettext("Start a new class"), "new", now.id, picture="new", cls="dt-primary"),
        ),
        act_form("rename", now.id, name, submit(gettext("Save the name"))),
        [_class_card(each, _work(room, each, rolls[each.id]), *lessons[each.lesson]) for each in classes],
        hidden_groups(room.store.groups(now.id)),
        tag(
            "p.dt-soft",
            filled(
                gettext("Exports leave out hidden groups. All is kept in {file}"),
                file=tag("code", str(room.store.path)),
            ),
        ),
    )


def _lesson_note(room: Room, key: str) -> tuple[str, str]:
    """A lesson's title; or else its key, and why it cannot be loaded."""
    try:
        return room.course.lesson(key).title, ""
    except DragonError as fault:
        return key, str(fault)


def _work(room: Room, class_: Class, rolls: int) -> list[str]:
    """How many pupils a class has, and how much of each kind of work that it has any of."""
    pupils, answers = len(room.store.pupils(class_.id)), room.store.answer_count(class_.id)
    return [
        ngettext("{n} pupil", "{n} pupils", pupils),
        *[ngettext("{n} roll", "{n} rolls", rolls)] * bool(rolls),
        *[ngettext("{n} answer", "{n} answers", answers)] * bool(answers),
    ]


def _class_card(class_: Class, work: list[str], lesson: str, fault: str) -> Html:
    title = class_.name or class_.date
    facts = [
        *([class_.date] if class_.name else []),
        lesson,
        class_.code,
        *work,
    ]
    warning = tag("p", gettext("Its rolls, predictions and answers go with it. This cannot be undone."))
    delete = act(gettext("Delete it for good"), "delete", class_.id, picture="cross")
    return tag(
        "section.dt-box.lc-bar.lc-small",
        tag(
            "div",
            tag("h3", tag("bdi", title), " ", class_.is_open and tag("span.dt-chip", gettext("Open now"))),
            tag("p.dt-soft", " · ".join(facts)),
            fault
            and tag(
                "p.dt-soft", gettext("The exports are whole, but the lesson cannot be loaded."), " ", fault
            ),
        ),
        download(class_, "workbook.xlsx", gettext("Workbook")),
        [download(class_, f"{what}.csv", gettext(_CSVS[what])) for what in EXPORTS],
        not class_.is_open and act(gettext("Reopen"), "reopen", class_.id, picture="open"),
        fold(gettext("Delete this class"), tag("div.dt-row", warning, delete)),
        data_key=class_.id,
    )
