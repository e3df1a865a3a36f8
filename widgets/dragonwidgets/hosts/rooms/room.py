"""The class as this server runs it: the store, and where pupils find it."""

import secrets
from dataclasses import dataclass, field

from dragonlib.classroom.live.records import FIRST_LESSON, Class
from dragonlib.classroom.live.store import Store
from dragonwidgets.teaching.course import lesson_named
from dragonwidgets.teaching.lesson import Lesson

from .network import LOOPBACK, Address, addresses
from .ticket import exit_ticket


@dataclass
class Room:
    store: Store
    port: int
    """The pupils'."""
    shared: bool
    addresses: list[Address] = field(default_factory=list)
    _run: str = field(default_factory=lambda: secrets.token_hex(4))

    def look_for_networks(self) -> None:
        if self.shared:
            self.addresses = addresses()

    @property
    def address(self) -> str:
        """The one that the teacher chose, while the computer still has it; else the likeliest."""
        ips, chosen = [address.ip for address in self.addresses], self.store.setting("address")
        return chosen if chosen and chosen in ips else next(iter(ips), LOOPBACK)

    @property
    def class_(self) -> Class:
        return self.store.open_class() or self.store.start(exit_ticket(lesson_named(FIRST_LESSON)))

    @property
    def lesson(self) -> Lesson:
        return lesson_named(self.class_.lesson)

    def teach(self, lesson: Lesson) -> None:
        self.store.teach(exit_ticket(lesson), lesson.key)

    @property
    def link(self) -> str:
        return f"http://{self.address}:{self.port}/{self.class_.code}"

    @property
    def version(self) -> str:
        """Changes whenever the teacher's screen may have, across restarts too."""
        return f"{self._run}.{self.store.revision}.{hash(tuple(self.addresses))}"
