"""Every class that a teacher has run. A method that writes has committed by the time it returns."""

import secrets
import time
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, get_args

from dragonlib.engine.language import gettext

from .database import connect, erase
from .records import Asked, Class, ClassError, Group, Pairs, Pupil, Response, Roll, Switch, Tab

CODE_SIGNS = "BCDFGHJKMNPQRTVWXY346789"  # no vowels to spell words with, no 0 to take for O
CODE_LENGTH = 6
MOST_GROUPS = 400
MOST_PUPILS = 2000
MOST_ROLLS = 2000
"""From one phone, undone ones included."""
SAME_SITTING = timedelta(hours=12)

_CLASSES = """SELECT id, code, name, started, used, is_open, paused, revealed, ticket_open, lesson, ended
              FROM class"""
_RESPONSE = ", ".join(Response._fields)
_RESPONSES = """response JOIN pupil ON pupil.id = response.pupil JOIN team ON team.id = pupil.team
                WHERE class = ? AND NOT hidden"""
_PUPILS = "SELECT pupil.id, class, team.id, name FROM pupil JOIN team ON team.id = pupil.team"
_STANDING = "roll JOIN pupil ON pupil.id = roll.pupil AND NOT undone JOIN team ON team.id = pupil.team"


def new_code() -> str:
    return "".join(secrets.choice(CODE_SIGNS) for _ in range(CODE_LENGTH))


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._db = connect(path)

    def close(self) -> None:
        self._db.close()

    @property
    def revision(self) -> int:
        """Grows whenever this store writes."""
        return self._db.total_changes

    def setting(self, name: str) -> str | None:
        row = self._db.execute("SELECT value FROM setting WHERE name = ?", (name,)).fetchone()
        return row[0] if row else None

    def remember(self, name: str, value: str) -> None:
        with self._db:
            self._db.execute("INSERT OR REPLACE INTO setting VALUES (?, ?)", (name, value))

    # The teacher

    def classes(self) -> list[Class]:
        """The newest first."""
        return [_class(row) for row in self._db.execute(f"{_CLASSES} ORDER BY id DESC")]

    def find(self, class_id: int) -> Class:
        row = self._db.execute(f"{_CLASSES} WHERE id = ?", (class_id,)).fetchone()
        if row is None:
            raise ClassError(gettext("That class has been deleted. Choose another from the list."))
        return _class(row)

    def open_class(self) -> Class | None:
        """The one class that pupils can join."""
        row = self._db.execute(f"{_CLASSES} WHERE is_open").fetchone()
        return _class(row) if row else None

    def start(self, lesson: str) -> Class:
        """Open a new class, and close the last."""
        taken = {each.code for each in self.classes()}
        while (code := new_code()) in taken:
            pass
        now = time.time()
        with self._db:
            self._db.execute("UPDATE class SET is_open = 0 WHERE is_open")
            added = self._db.execute(
                "INSERT INTO class (code, started, used, is_open, ticket, lesson) VALUES (?, ?, ?, 1, '', ?)",
                (code, now, now, lesson),
            )
        assert added.lastrowid is not None
        return self.find(added.lastrowid)

    def end(self) -> None:
        """Note that the open class was closed properly."""
        with self._db:
            self._db.execute("UPDATE class SET ended = ? WHERE is_open", (time.time(),))

    def resume(self, lesson: str) -> Class:
        """The class that a crash has just interrupted, or one that has not been used; or else a new one."""
        last = self.open_class()
        if last and (self.is_unused(last) or (not last.ended and datetime.now() - last.used < SAME_SITTING)):
            self.reopen(last.id)
            return self.find(last.id)
        return self.start(lesson)

    def teach(self, lesson: str) -> None:
        """Turn to a lesson. A class that has not begun keeps its code and its pupils; any other is closed."""
        now = self.open_class()
        if now and now.lesson == lesson:
            return
        if now is None or self.has_begun(now):
            self.start(lesson)
            return
        with self._db:
            self._db.execute("UPDATE class SET lesson = ?, revealed = 0 WHERE id = ?", (lesson, now.id))
            self._db.execute("UPDATE step SET tab = '' WHERE class = ?", (now.id,))

    def ask(self, class_id: int, tab: Tab, steps: Mapping[str, str]) -> None:
        """Put steps on a tab of the phones, each with its content. Those before them still take answers."""
        query = """INSERT INTO step (class, tab, place, key, content) VALUES (?, ?, ?, ?, ?)
                   ON CONFLICT (class, key) DO UPDATE
                   SET tab = excluded.tab, place = excluded.place, content = excluded.content"""
        with self._db:
            self._db.execute("UPDATE step SET tab = '' WHERE class = ? AND tab = ?", (class_id, tab))
            self._db.executemany(query, [(class_id, tab, n, *step) for n, step in enumerate(steps.items())])
            self._touch(class_id)

    def reveal(self, class_id: int, *steps: str) -> None:
        query = "UPDATE step SET shown = ? WHERE class = ? AND key = ? AND shown IS NULL"
        with self._db:
            self._db.executemany(query, [(time.time(), class_id, step) for step in steps])

    def conceal(self, class_id: int) -> None:
        """Take back every reveal, if nobody has joined who could have seen it."""
        if not self.phones(class_id):
            with self._db:
                self._db.execute("UPDATE step SET shown = NULL WHERE class = ?", (class_id,))

    def reopen(self, class_id: int) -> None:
        self.find(class_id)
        with self._db:
            self._db.execute("UPDATE class SET is_open = 0 WHERE is_open")
            self._db.execute("UPDATE class SET is_open = 1, ended = NULL WHERE id = ?", (class_id,))
            self._touch(class_id)

    def rename(self, class_id: int, name: str) -> None:
        with self._db:
            self._db.execute("UPDATE class SET name = ? WHERE id = ?", (name, class_id))

    def delete(self, class_id: int) -> None:
        for (code,) in self._db.execute("SELECT code FROM class WHERE id = ?", (class_id,)).fetchall():
            erase(self._db, self.path, code)

    def switch(self, class_id: int, switch: Switch, on: bool) -> None:
        assert switch in get_args(Switch)
        with self._db:
            self._db.execute(f"UPDATE class SET {switch} = ? WHERE id = ?", (on, class_id))
            self._touch(class_id)

    def hide(self, group_id: int, hidden: bool) -> None:
        with self._db:
            self._db.execute("UPDATE team SET hidden = ? WHERE id = ?", (hidden, group_id))

    # The pupils

    def pupil(self, token: str) -> Pupil | None:
        row = self._db.execute(f"{_PUPILS} WHERE token = ?", (token,)).fetchone()
        return Pupil(*row) if row else None

    def join(self, class_id: int, token: str, group: str) -> None:
        """Seat a phone in a group, which is made if it is new. A phone with no rolls may move."""
        before = self.pupil(token)
        if before and before.class_id != class_id:
            raise ClassError(
                gettext("This phone is in another class. Reload the page and enter the code again.")
            )
        with self._db:
            if before is None:
                self._seat(class_id, token, self._group(class_id, group))
            elif _folded(before.group) != _folded(group):
                self._move(before, self._group(class_id, group))
            self._touch(class_id)

    def receive(self, pupil: Pupil, rolls: Sequence[Roll]) -> list[Roll]:
        """Keep a phone's rolls, and return those that it need not send again.

        They may come twice, or out of order, to the same effect. While rolling is paused no roll is
        taken, and the phone keeps them. A class that has been closed still takes its stragglers.
        """
        class_ = self.find(pupil.class_id)
        if not rolls or (class_.paused and class_.is_open):
            return []
        with self._db:
            self._touch(class_.id)
            return self._keep_rolls(pupil, rolls)

    def respond(self, pupil: Pupil, step: str, responses: Sequence[Response]) -> None:
        """The first response to each part stands."""
        query = f"""INSERT OR IGNORE INTO response (pupil, step, arrived, {_RESPONSE})
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"""
        with self._db:
            self._db.executemany(query, [(pupil.id, step, time.time(), *one) for one in responses])
            self._touch(pupil.class_id)

    # What has come in

    def asked(self, class_id: int) -> list[Asked]:
        """Every version of every step that the class has been asked, in the order of the phones' tabs."""
        query = "SELECT key, content, shown, tab FROM step WHERE class = ? ORDER BY place"
        return [Asked(*row) for row in self._db.execute(query, (class_id,))]

    def is_unused(self, class_: Class) -> bool:
        shown = class_.revealed or any(row.revealed for row in self.asked(class_.id))
        return not (shown or class_.paused or self.phones(class_.id) or self.has_begun(class_))

    def has_begun(self, class_: Class) -> bool:
        work = "pupil.id IN (SELECT pupil FROM roll) OR pupil.id IN (SELECT pupil FROM response)"
        workers = f"pupil JOIN team ON team.id = pupil.team WHERE class = ? AND ({work})"
        asking = self._count("step WHERE class = ? AND tab = 'lesson'", class_.id)
        return bool(class_.ticket_open or asking or self._count(workers, class_.id))

    def own_responses(self, pupil: Pupil, step: str) -> tuple[Response, ...]:
        query = f"SELECT {_RESPONSE} FROM response WHERE pupil = ? AND step = ? AND NOT key_shown ORDER BY id"
        return tuple(Response(*row) for row in self._db.execute(query, (pupil.id, step)))

    def responses(self, class_id: int) -> list[tuple[int, str, Response]]:
        """Each with its pupil's id and its step, without hidden groups."""
        query = f"SELECT pupil.id, step, {_RESPONSE} FROM {_RESPONSES} ORDER BY team.id, 1, response.id"
        return [(pupil, step, Response(*rest)) for pupil, step, *rest in self._db.execute(query, (class_id,))]

    def response_counts(self, class_id: int, step: str) -> Counter[Response]:
        """How many pupils gave each response to a step, before its key was shown."""
        query = f"""SELECT count(*), {_RESPONSE} FROM {_RESPONSES} AND step = ? AND NOT key_shown
                    GROUP BY part, value"""
        return Counter({Response(*rest): count for count, *rest in self._db.execute(query, (class_id, step))})

    def answer_count(self, class_id: int) -> int:
        """To questions, on the exit ticket or not."""
        return self._count(f"{_RESPONSES} AND grade != ''", class_id)

    def group_names(self, class_id: int) -> list[str]:
        """The groups that a pupil is offered."""
        query = "SELECT name FROM team WHERE class = ? AND NOT hidden ORDER BY id"
        return [name for (name,) in self._db.execute(query, (class_id,))]

    def groups(self, class_id: int) -> list[Group]:
        """In the order in which they joined, hidden ones too."""
        pairs: defaultdict[int, Pairs] = defaultdict(Counter)
        query = f"SELECT team.id, red, white, count(*) FROM {_STANDING} WHERE class = ? GROUP BY 1, 2, 3"
        for group_id, red, white, count in self._db.execute(query, (class_id,)):
            pairs[group_id][red, white] = count
        rows = self._db.execute("SELECT id, name, hidden FROM team WHERE class = ? ORDER BY id", (class_id,))
        return [Group(group_id, name, bool(hidden), pairs[group_id]) for group_id, name, hidden in rows]

    def pupils(self, class_id: int) -> list[Pupil]:
        """Those whose groups are not hidden."""
        query = f"{_PUPILS} WHERE class = ? AND NOT hidden ORDER BY team.id, pupil.id"
        return [Pupil(*row) for row in self._db.execute(query, (class_id,))]

    def phones(self, class_id: int) -> int:
        """Hidden ones too."""
        return self._count("pupil JOIN team ON team.id = pupil.team WHERE class = ?", class_id)

    def rolls(self, class_id: int) -> list[tuple[str, int, int]]:
        """(group, red, white) for the groups that are not hidden, each group's in order of arrival."""
        query = f"SELECT name, red, white FROM {_STANDING} WHERE class = ? AND NOT hidden"
        return self._db.execute(f"{query} ORDER BY team.id, roll.id", (class_id,)).fetchall()

    def roll_counts(self) -> Counter[int]:
        """How many rolls stand in each class, by its id, without hidden groups."""
        query = f"SELECT class, count(*) FROM {_STANDING} WHERE NOT hidden GROUP BY class"
        return Counter(dict(self._db.execute(query).fetchall()))

    def companions_totals(self, pupil: Pupil) -> dict[int, int]:
        """What the other phones in a pupil's group have sent."""
        query = (
            f"SELECT red + white, count(*) FROM {_STANDING} WHERE team.id = ? AND pupil.id != ? GROUP BY 1"
        )
        return dict(self._db.execute(query, (pupil.group_id, pupil.id)).fetchall())

    # Steps within a transaction

    def _count(self, rows: str, *values: object) -> int:
        return int(self._db.execute(f"SELECT count(*) FROM {rows}", values).fetchone()[0])

    def _touch(self, class_id: int) -> None:
        # To the minute, which saves most rolls a second page to write.
        query = "UPDATE class SET used = :now WHERE id = :id AND abs(used - :now) > 60"
        self._db.execute(query, {"now": time.time(), "id": class_id})

    def _group(self, class_id: int, name: str) -> int:
        key = (class_id, _folded(name))
        self._db.execute("INSERT OR IGNORE INTO team (class, folded, name) VALUES (?, ?, ?)", (*key, name))
        if self._count("team WHERE class = ?", class_id) > MOST_GROUPS:
            raise ClassError(
                gettext("This class already has {most} groups. Join one of them.", most=MOST_GROUPS)
            )
        return int(self._db.execute("SELECT id FROM team WHERE class = ? AND folded = ?", key).fetchone()[0])

    def _seat(self, class_id: int, token: str, group_id: int) -> None:
        if self.phones(class_id) >= MOST_PUPILS:
            raise ClassError(
                gettext(
                    "This class is full, with {most} phones. Ask your teacher for a new one.",
                    most=MOST_PUPILS,
                )
            )
        self._db.execute("INSERT INTO pupil (token, team) VALUES (?, ?)", (token, group_id))

    def _move(self, pupil: Pupil, group_id: int) -> None:
        if self._count("roll WHERE pupil = ? AND NOT undone", pupil.id):
            raise ClassError(gettext("This phone has rolls in its group. Undo them before you change group."))
        self._db.execute("UPDATE pupil SET team = ? WHERE id = ?", (group_id, pupil.id))
        if not self._count("pupil WHERE team = ?", pupil.group_id):
            self._db.execute("DELETE FROM team WHERE id = ? AND NOT hidden", (pupil.group_id,))

    def _keep_rolls(self, pupil: Pupil, rolls: Sequence[Roll]) -> list[Roll]:
        room = MOST_ROLLS - self._count("roll WHERE pupil = ?", pupil.id)
        taken = []
        for roll in rolls:
            key = (pupil.id, roll.key)
            if self._count("roll WHERE pupil = ? AND key = ?", *key):
                if roll.undone:
                    self._db.execute("UPDATE roll SET undone = 1 WHERE pupil = ? AND key = ?", key)
            elif room > 0:
                room -= 1
                self._db.execute(
                    "INSERT INTO roll (pupil, key, red, white, undone) VALUES (?, ?, ?, ?, ?)",
                    (*key, roll.red, roll.white, roll.undone),
                )
            else:
                continue
            taken.append(roll)
        return taken


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _class(row: Sequence[Any]) -> Class:
    class_id, code, name, started, used, is_open, paused, revealed, ticket_open, lesson, ended = row
    times = datetime.fromtimestamp(started), datetime.fromtimestamp(used)
    switches = bool(is_open), bool(paused), bool(revealed), bool(ticket_open)
    return Class(class_id, code, name, *times, *switches, lesson, bool(ended))
