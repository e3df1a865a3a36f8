"""Classes stay apart: one that was closed properly is over, and one that crashed carries on."""

import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from urllib.parse import urlsplit

import pytest

from dragonlib import DragonError
from dragonlib.classroom.live.store import Store
from dragonwidgets.hosts.rooms.host import Venue
from dragonwidgets.hosts.rooms.live_class.server import host
from tests.widgets.hosts.rooms.clients import Phone, Teacher, ask


class CrashError(Exception):
    pass


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs the command around a teacher's `work`. Gives what was printed, and what `work` gave."""
    monkeypatch.setenv("DRAGON_TAVERN_DATA", str(tmp_path))

    def command(work=lambda teacher, link: None, lesson=None, crash=False):
        results = []

        async def stay_open(venue, code, facts, _):
            print(*facts.values())
            results.append(await asyncio.to_thread(work, Teacher(venue.leaders_link), venue.link(code)))
            if crash:
                raise CrashError
            asyncio.current_task().cancel()  # as Ctrl+C does
            await asyncio.sleep(1)

        monkeypatch.setattr(Venue, "stay_open", stay_open)
        # On a thread, since the browser tests may have left this one with an event loop.
        with suppress(CrashError, asyncio.CancelledError), ThreadPoolExecutor(1) as pool:
            pool.submit(host, 0, False, False, lesson).result()
        return capsys.readouterr().out, results[0]

    return command


def roll(teacher, link):
    phone = Phone(link, "Wyverns")
    phone.roll(3, 4)
    teacher.act("revealed", value=True)
    return phone


def look(teacher, link):
    return link.rpartition("/")[2], teacher.sees("rolls")


def test_a_class_that_was_closed_is_over_and_can_be_reopened(command):
    _, phone = command(roll, "2-trust")

    def work(teacher, link):
        seen = look(teacher, link)
        assert ask(urlsplit(link).port, "/api/class", {"code": phone.code}).status == 404
        teacher.act("reopen")
        return *seen, teacher.sees("rolls")

    terminal, (code, screen, reopened) = command(work, "2-trust", crash=True)
    assert all("is over" in words and "Reopen the last class" in words for words in (terminal, screen))
    assert (code != phone.code, "0 rolls from 0 groups" in screen, "Theory" in screen) == (True, True, False)
    assert ("1 roll from" in reopened, "is over" in reopened) == (True, False)
    assert command(look, "2-trust")[1][0] == phone.code


def test_after_a_crash_the_class_carries_on_and_a_new_one_is_offered(command):
    _, phone = command(roll, crash=True)
    terminal, (code, screen) = command(look)
    assert all("carries on" in words and "Start a new class" in words for words in (terminal, screen))
    assert (code, "1 roll from" in screen) == (phone.code, True)


def test_a_class_that_nobody_has_used_keeps_its_code(command):
    (_, (first, _)), (terminal, (second, _)) = command(look), command(look, "3-due")
    assert (first, "Is the Dragon due? This is a new class." in terminal) == (second, True)


def test_the_same_command_carries_on_after_a_change_of_lesson_and_another_does_not(command):
    def change(teacher, link):
        teacher.act("lesson", value="3-due")
        return roll(teacher, link)

    _, phone = command(change, "2-trust", crash=True)
    for _ in range(2):
        terminal, (code, _) = command(look, "2-trust", crash=True)
        assert (code, "Is the Dragon due?" in terminal) == (phone.code, True)
    terminal, (code, _) = command(look, "1-seven")
    assert (code != phone.code, "is over" in terminal) == (True, True)


def full(*_):
    raise sqlite3.OperationalError("database or disk is full")


@pytest.mark.parametrize("write", ["remember", "reopen", "ask", "end"])
def test_a_full_disk_at_the_start_or_the_end_is_met_with_words(command, monkeypatch, write):
    command()
    monkeypatch.setattr(Store, write, full)
    with pytest.raises(DragonError, match="disk is full, make room"):
        command(lesson="3-due")


def test_a_class_with_work_that_could_not_be_saved_says_so_and_is_not_ended(command, monkeypatch):
    def work(teacher, link):
        phone = Phone(link, "Wyverns")
        with monkeypatch.context() as patch:
            patch.setattr(Store, "_touch", full)
            phone.roll(1, 2)
        assert "cannot save" in teacher.sees("rolls")

    with pytest.raises(DragonError, match="could not be saved"):
        command(work)
    assert "carries on" in command()[0]


def test_a_step_that_is_damaged_in_the_file_is_asked_afresh(command, tmp_path):
    command(roll, crash=True)
    with closing(sqlite3.connect(tmp_path / "classes.sqlite")) as file, file:
        file.execute("UPDATE step SET content = substr(content, 9)")
    assert "1 roll from" in command(look)[1][1]
