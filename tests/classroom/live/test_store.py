import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from dragonlib import DragonError
from dragonlib.classroom.live import database
from dragonlib.classroom.live import store as limits
from dragonlib.classroom.live.export import answers_csv, predictions_csv, rolls_csv
from dragonlib.classroom.live.records import Response, Roll
from dragonlib.classroom.live.store import Store

ROLL = Roll("a", 3, 4)
YES, NO = (Response("", word, "Is a 12 due?", word) for word in ("Yes", "No"))


def test_rolls_may_come_twice_and_in_any_order(store, seat):
    random = Random(1)
    rolls = [Roll(str(key), random.randint(1, 6), random.randint(1, 6)) for key in range(40)]
    traffic = 3 * [*rolls, *(replace(roll, undone=True) for roll in rolls[:15])]
    random.shuffle(traffic)
    pupil = seat("ada")
    for roll in traffic:
        assert store.receive(pupil, ((roll,))) == [roll]
    assert sorted(store.rolls(1)) == sorted(("Wyverns", roll.red, roll.white) for roll in rolls[15:])


def test_a_phone_cannot_undo_another_phones_roll(store, seat):
    store.receive(seat("ada"), ((ROLL,)))
    store.receive(seat("bo"), ((replace(ROLL, undone=True),)))
    assert store.rolls(1) == [("Wyverns", 3, 4)]
    assert store.companions_totals(seat("bo")) == {7: 1}
    assert store.companions_totals(seat("ada")) == {}


def test_a_paused_class_acknowledges_no_roll_but_takes_answers(store, seat):
    store.switch(1, "paused", True)
    assert store.receive(seat("ada"), [ROLL]) == []
    store.respond(seat("ada"), "ticket due", [NO])
    assert (store.rolls(1), store.responses(1)) == ([], [(1, "ticket due", NO)])
    store.switch(1, "paused", False)
    assert store.receive(seat("ada"), ((ROLL,))) == [ROLL]


def test_late_rolls_go_to_the_class_in_which_they_were_rolled(store, seat):
    pupil = seat("ada")
    store.switch(1, "paused", True)
    store.start("1-seven")
    assert store.receive(pupil, ((ROLL,))) == [ROLL]
    assert store.roll_counts() == {1: 1}


def test_the_first_response_stands_and_one_after_the_key_is_kept_but_not_counted(store, seat):
    began = time.time()
    for response in (YES, NO):
        store.respond(seat("ada"), "question due", [response])
    store.respond(seat("bo"), "question due", [NO._replace(key_shown=True)])
    assert store.response_counts(1, "question due") == {YES: 1}
    with closing(sqlite3.connect(store.path)) as file:
        kept = file.execute("SELECT value, key_shown, arrived >= ? FROM response", (began,)).fetchall()
    assert kept == [("Yes", 0, 1), ("No", 1, 1)]


def test_a_name_typed_in_another_case_is_the_same_group(store, seat):
    assert seat("ada", "Große Drachen").group_id == seat("bo", "GROSSE drachen").group_id
    assert store.group_names(1) == ["Große Drachen"]


def test_a_phone_may_change_group_until_it_has_rolls(store, seat):
    seat("ada", "Typo")
    store.receive(seat("ada", "Wyverns"), ((ROLL,)))
    with pytest.raises(DragonError, match="Undo them"):
        seat("ada", "Knights")
    assert store.group_names(1) == ["Wyverns"]


def test_a_hidden_group_keeps_its_rolls_out_of_sight(store, seat):
    pupil = seat("ada")
    store.hide(pupil.group_id, True)
    store.receive(pupil, ((ROLL,)))
    assert (store.rolls(1), store.pupils(1), store.group_names(1)) == ([], [], [])
    store.hide(pupil.group_id, False)
    assert store.rolls(1) == [("Wyverns", 3, 4)]


def test_rolls_past_the_limit_are_not_acknowledged_and_undo_still_works(store, seat):
    rolls = tuple(Roll(str(key), 1, 1) for key in range(limits.MOST_ROLLS + 1))
    assert store.receive(seat("ada"), (rolls)) == list(rolls[:-1])
    assert store.receive(seat("ada"), ((Roll("0", 1, 1, undone=True),)))
    assert len(store.rolls(1)) == limits.MOST_ROLLS - 1


def test_a_full_class_says_so_and_keeps_nothing_of_the_try(store, seat, monkeypatch):
    monkeypatch.setattr(limits, "MOST_GROUPS", 1)
    monkeypatch.setattr(limits, "MOST_PUPILS", 2)
    seat("ada")
    with pytest.raises(DragonError, match="Join one of them"):
        seat("bo", "Knights")
    seat("bo")
    with pytest.raises(DragonError, match="full"):
        seat("cy")
    assert (store.group_names(1), len(store.pupils(1))) == (["Wyverns"], 2)


def test_a_restart_resumes_todays_class_but_not_yesterdays(store, seat, monkeypatch):
    seat("ada")
    assert store.resume("1-seven").id == 1
    yesterday = time.time() - 13 * 3600
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: yesterday)
        store.switch(1, "revealed", True)
    assert (store.resume("1-seven").id, store.open_class().revealed) == (2, False)
    store.reopen(1)
    assert store.resume("1-seven").id == 1


def test_a_deleted_class_leaves_no_trace_on_the_disk_and_spares_the_others(store, seat):
    store.receive(seat("ada", "Forget-me-nots"), ((ROLL,)))
    store.start("1-seven")
    store.receive(seat("bo", class_id=2), ((ROLL,)))
    store.delete(1)
    assert (store.pupil("ada"), store.roll_counts()) == (None, {2: 1})
    assert not any(b"orget-me" in file.read_bytes() for file in store.path.parent.iterdir())


def dump(path):
    with closing(sqlite3.connect(path)) as file:
        return file.execute("PRAGMA user_version").fetchone(), list(file.iterdump())


@pytest.fixture
def path(tmp_path):
    """A file of version 1."""
    path = tmp_path / "classes.sqlite"
    with closing(sqlite3.connect(path)) as old:
        old.executescript(Path(__file__).with_name("classes-version-1.sql").read_text(encoding="utf-8"))
    return path


def test_a_migration_keeps_a_private_copy_of_the_file_as_it_was(path):
    before, copy = dump(path), path.with_name("classes-version-1.sqlite")
    for _ in range(2):
        with closing(Store(path)) as store:
            assert {each.lesson for each in store.classes()} == {"1-seven"}
            store.ask(2, "lesson", {"question eleven": "{}"})
    assert (dump(copy), dump(path)[0]) == (before, (database.VERSION,))
    assert copy.stat().st_mode & 0o077 == 0


def test_a_deleted_class_is_gone_from_the_upgrades_copy_and_from_free_pages(path):
    with closing(sqlite3.connect(path)) as old:  # which leaves what it overwrites, as SQLite may
        old.executescript(
            "PRAGMA secure_delete = OFF;"
            "CREATE TABLE t AS SELECT hex(zeroblob(40000)) || name FROM class; DROP TABLE t"
        )
    with closing(Store(path)) as store:
        code, kept = store.find(1).code, store.find(2).code
        store.delete(1)
        disk = {file.name: file.read_bytes() for file in path.parent.iterdir()}
    for trace in (code, "Drachenhöhle", "Year 8", "0123456789abcdef"):
        assert not any(trace.encode() in content for content in disk.values()), trace
    assert kept.encode() in disk["classes-version-1.sqlite"]
    assert dump(path.with_name("classes-version-1.sqlite"))[0] == (1,)


def test_a_commit_waits_for_the_disk_on_macos_too(tmp_path):
    with closing(database.connect(tmp_path / "classes.sqlite")) as file:
        assert [file.execute(f"PRAGMA {name}").fetchone() for name in ("synchronous", "fullfsync")] == [
            (2,),
            (1,),
        ]


def test_a_migration_that_fails_at_its_last_step_changes_nothing(path):
    with closing(sqlite3.connect(path)) as old:
        old.execute("CREATE TABLE response (x)")
    before = dump(path)
    with pytest.raises(DragonError, match="already exists"):
        Store(path)
    assert dump(path) == before


def test_a_version_1_file_still_opens_whole(path):
    with closing(Store(path)) as store:
        assert [(each.name, each.is_open, each.revealed) for each in store.classes()] == [
            ("", True, False),
            ("Year 8", False, True),
        ]
        assert [(group.name, group.hidden) for group in store.groups(1)] == [
            ("Drachenhöhle", False),
            ("Oops", True),
        ]
        lines = [
            export(store, 1).decode().splitlines()[1:] for export in (rolls_csv, predictions_csv, answers_csv)
        ]
        assert lines == [
            ['"Drachenhöhle",3,4,7', '"Drachenhöhle",6,5,11'],
            ['"Drachenhöhle","11 comes more",0.0,0.0,0.0,0.0,0.25,0.5,0.25,0.0,0.0,0.0,0.0'],
            ['"Drachenhöhle",1,"Is a 12 due?","No","yes"'],
        ]
        store.receive(store.pupil("0123456789abcdef"), ((Roll("a", 3, 4), Roll("b", 1, 1), Roll("d", 2, 2))))
        assert store.roll_counts() == {1: 3}


@pytest.mark.parametrize(
    ("script", "words"),
    [("PRAGMA user_version = 4", "Upgrade Dragon Tavern"), ("CREATE TABLE marks (x)", "other program")],
)
def test_a_file_that_is_newer_or_not_ours_is_left_alone(tmp_path, script, words):
    path = tmp_path / "classes.sqlite"
    with closing(sqlite3.connect(path)) as other:
        other.executescript(script)
    before = path.read_bytes()
    with pytest.raises(DragonError, match=words):
        Store(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: b"not a database" * 99,
        lambda whole: whole[:9000],
        lambda whole: whole.replace(b"TABLE team", b"TAB\xe0E team"),
    ],
)
def test_a_damaged_file_is_named_and_left_alone(store, damage):
    store.close()
    store.path.write_bytes(damaged := damage(store.path.read_bytes()))
    with pytest.raises(DragonError, match=r"classes\.sqlite.*move it away"):
        Store(store.path)
    assert store.path.read_bytes() == damaged
