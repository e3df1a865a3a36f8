"""Never edit released/. It holds a file that the command of edffa10 wrote, and what it exported."""

import shutil
from pathlib import Path

from tests.widgets.hosts.rooms.clients import Phone

RELEASED = Path(__file__).with_name("released")


def test_a_released_class_exports_the_same_bytes_and_carries_on(host, tmp_path):
    shutil.copy(RELEASED / "classes.sqlite", tmp_path)
    live = host()
    for what in ("rolls", "predictions", "answers"):
        assert live.teacher.get(f"1/{what}.csv").body == (RELEASED / f"{what}.csv").read_bytes()
    assert (tmp_path / "classes-version-1.sqlite").exists()
    assert live.teacher.path == "/-sKyXJTcTV5165CRFv4fIw/"

    live.teacher.act("reopen")
    assert "Year 8" in live.teacher.sees("classes")
    Phone(f"http://127.0.0.1:{live.port}/JD7YQP", "Drachenhöhle").roll(6, 6)
    assert "10 rolls from 2 groups" in live.teacher.sees("rolls")
