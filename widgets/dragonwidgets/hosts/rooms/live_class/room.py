"""The class as this server runs it: its store and lesson, where pupils find it, what the teacher can do."""

import secrets
from itertools import count
from pathlib import Path
from typing import Any, get_args

from dragonlib.classroom.live.messages import read_name
from dragonlib.classroom.live.records import Asked, Class, ClassError, Switch, Tab, kind_of
from dragonlib.classroom.live.store import Store
from dragonlib.engine import DragonError
from dragonlib.engine.language import ENGLISH, N_, gettext
from dragonwidgets.hosts.rooms.host import Kind, Venue
from dragonwidgets.teaching.course import Course
from dragonwidgets.teaching.lesson import Lesson

from .kept import kept_step
from .steps import ExperimentStep, Step, steps_of

STATIC = Path(__file__).with_name("static")
WITHOUT_PHONES = N_(
    "Lesson 2 pools a class's rolls without phones: tap in each group's tally on the projector, "
    "or paste or upload a spreadsheet."
)
_AFTERWARDS = "It is over: the same command starts a new class, and offers to reopen this one."
CLASS = Kind("class", "pupils'", "teacher's", 8877, 8878, WITHOUT_PHONES, _AFTERWARDS)
TABS: tuple[Tab, ...] = get_args(Tab)
_IDS = range(1, 2**63)


class Room:
    """Only the teacher's doings read the course. Pupils are asked and marked from what the store has kept."""

    def __init__(self, store: Store, venue: Venue, course: Course, chosen: Lesson | None = None) -> None:
        self.store, self.venue, self.course = store, venue, course
        self.lesson: Lesson | None = None
        """The open class's, as it was last read; or None, and `fault` says why."""
        self.fault = ""
        self.language = ENGLISH
        """Of the phones and the projector: that of the last lesson that could be read."""
        self.steps: dict[str, Step] = {}
        self._experiments: dict[str, Step] = {}  # by version: no file can keep a trial's code
        self._run = secrets.token_hex(4)
        self.unsaved: set[int] = set()
        """The pupils whose last rolls or answers could not be written. Their phones keep them."""
        last, command, offered = store.open_class(), chosen.key if chosen else "", self.offered()
        class_ = store.resume(command or self._first_lesson())
        crashed = last is not None and last.id == class_.id and not last.ended
        if chosen:
            # The same command carries on, though the teacher has since turned to another lesson.
            if not (crashed and store.setting("lesson asked for") == command):
                store.teach(command)
        elif not store.has_begun(class_) and not (
            class_.lesson in offered or class_.lesson in (path.stem for path in course.notebooks())
        ):
            store.teach(self._first_lesson())  # its lesson is another course's
        store.remember("lesson asked for", command)
        self.last = last if last and not store.is_unused(last) else None
        """The class that was open before this start, until the teacher has seen what became of it."""
        self.wanted: Lesson | None = None
        """One that was asked for while a class was under way, until the teacher has said which to teach."""
        self.reload()

    def turn_to(self, lesson: Lesson | None) -> None:
        """The teacher has come again from the front door. The pupils may be here still, or long gone."""
        if self.store.has_begun(self.class_):
            self.wanted = lesson or self.lesson
        elif lesson:
            self.store.teach(lesson.key)
        self.reload()

    def opening(self) -> str:
        """Whether this class is new, or carries on."""
        if self.wanted:
            title = self.class_.name or self.class_.date
            return gettext(
                "A class ({title}) is still open. New pupils need a new one, on “{lesson}”.",
                title=title,
                lesson=self.wanted.title,
            )
        if self.last is None:
            return gettext("This is a new class.")
        title = self.last.name or self.last.date
        if self.last.id == self.class_.id:
            return gettext(
                "The last class ({title}) was interrupted, so it carries on, with its pupils and answers.",
                title=title,
            )
        return gettext(
            "The last class ({title}) is over, so this is a new one, with a new code.", title=title
        )

    def close(self) -> None:
        """End the class, so that the next pupils do not join it."""
        if self.unsaved:
            raise ClassError(
                f"Some rolls or answers could not be saved in {self.store.path}. The phones still have them. "
                "Make room on the disk and open it again as before: the class carries on, and they are sent."
            )
        self.store.end()

    def offered(self) -> dict[str, str]:
        """The heading of each lesson of the course, by its key."""
        return {one.key: one.heading for one in self.course.covers().values() if isinstance(one, Lesson)}

    def _first_lesson(self) -> str:
        return next(iter(self.offered()), "")

    @property
    def class_(self) -> Class:
        return self.store.open_class() or self.store.start(self._first_lesson())

    @property
    def link(self) -> str:
        return self.venue.link(self.class_.code)

    @property
    def version(self) -> str:
        """Changes whenever the teacher's screen may have, across restarts too."""
        unstored = (*self.venue.addresses, self.venue.shared, self.last, id(self.wanted), not self.unsaved)
        return f"{self._run}.{self.store.revision}.{hash(unstored)}"

    # The steps

    def asked(self, class_: Class, tab: Tab | None = None) -> dict[Asked, Step]:
        """The steps on one tab of the phones, or else every version that the class has been asked."""
        rows = (row for row in self.store.asked(class_.id) if tab in (None, row.tab))
        steps = ((row, kept_step(class_.lesson, row.key, row.content)) for row in rows)
        return {row: self._experiments.get(step.version, step) for row, step in steps if step}

    def reload(self) -> None:
        """Read the lesson as it is saved now. The phones follow, unless somebody has answered already."""
        class_, before = self.class_, (id(self.lesson), self.fault)
        try:
            lesson = self.course.lesson(class_.lesson)
            if lesson is not self.lesson:
                self.steps = steps_of(lesson)
            self.lesson, self.fault, self.language = lesson, "", lesson.locale
        except DragonError as fault:
            self.lesson, self.fault, self.steps = None, str(fault), {}
        if before != (id(self.lesson), self.fault):
            self._run = secrets.token_hex(4)
            self._experiments |= {s.version: s for s in self.steps.values() if isinstance(s, ExperimentStep)}
        for tab in TABS if self.lesson else ():
            rows = self.asked(class_, tab)
            begun = any(row.revealed or self.store.response_counts(class_.id, row.key) for row in rows)
            if not (begun and self.is_edited(tab)):
                self._ask(tab, self._as_saved(tab))

    def _as_saved(self, tab: Tab) -> list[Step]:
        """What the lesson now has for a tab. On the Lesson tab, a step that it has lost stays."""
        if tab == "lesson":
            return [self.steps.get(step.key, step) for step in self.asked(self.class_, tab).values()]
        return [step for step in self.steps.values() if step.tab == tab]

    def is_edited(self, tab: Tab) -> bool:
        on_phones = [step.version for step in self.asked(self.class_, tab).values()]
        return bool(self.lesson) and on_phones != [step.version for step in self._as_saved(tab)]

    def _ask(self, tab: Tab, steps: list[Step]) -> None:
        """A version that the class has not met gets a key of its own, so no answer can land on another."""
        class_, contents = self.class_, {}
        rows = self.store.asked(class_.id)
        known = {step.version: row.key for row, step in self.asked(class_).items()}
        for step in steps:
            keys = (step.key + f" (version {number})" * (number > 1) for number in count(1))
            free = (key for key in keys if key not in contents and all(row.key != key for row in rows))
            contents[known.get(step.version) or next(free)] = step.content
        if list(contents.items()) != [(row.key, row.content) for row in rows if row.tab == tab]:
            self.store.ask(class_.id, tab, contents)

    # The teacher

    def act(self, message: dict[str, Any]) -> None:
        """Each act says what should be so, not what to flip, so that a double or stale click does no harm."""
        self.reload()
        store, now = self.store, self.class_
        match message:
            case {"act": "address", "value": str(ip)}:
                self.venue.choose_address(ip)
            case {"act": switch, "id": int(id_), "value": bool(on)} if id_ in _IDS and switch in get_args(
                Switch
            ):
                if switch == "revealed" and (on or store.find(id_).revealed):
                    self._reveal(id_, "chart")
                if (switch, on) in (("revealed", False), ("ticket_open", True)):
                    store.conceal(id_)
                store.switch(id_, switch, on)
            case {"act": "answers", "id": int(id_)} if id_ in _IDS:
                self._reveal(id_, "ticket")
                store.switch(id_, "ticket_open", False)
            case {"act": "noted"}:
                pass
            case {"act": "lesson", "value": str(key)}:
                store.teach(self.course.lesson(key).key)
            case {"act": "ask", "id": now.id, "value": str(key)} if (
                key in self.steps and self.steps[key].tab == "lesson"
            ):
                self._ask("lesson", [self.steps[key]])
            case {"act": "renew", "id": now.id, "value": tab} if self.lesson and tab in TABS:
                self._ask(tab, self._as_saved(tab))
            case {"act": "reveal", "id": int(id_), "value": str(step)} if id_ in _IDS:
                store.reveal(id_, step)
            case {"act": "hidden", "id": int(id_), "value": bool(on)} if id_ in _IDS:
                store.hide(id_, on)
            case {"act": "rename", "id": int(id_), "value": name} if id_ in _IDS:
                store.rename(id_, "" if name == "" else read_name(name))
            case {"act": "reopen", "id": int(id_)} if id_ in _IDS:
                store.reopen(id_)
            case {"act": "delete", "id": int(id_)} if id_ in _IDS:
                store.delete(id_)
            case {"act": "new", "id": int(id_)}:
                if id_ == now.id:
                    store.start(self.wanted.key if self.wanted else now.lesson)
            case _:
                raise ClassError(gettext("That control is out of date. Reload the page and try again."))
        self.last = self.wanted = None
        self.reload()

    def _reveal(self, class_id: int, kind: str) -> None:
        """Earlier versions too, which a phone that is out of reach may still be showing."""
        self.store.reveal(
            class_id, *(row.key for row in self.store.asked(class_id) if kind_of(row.key) == kind)
        )
