"""Who can reach what, and how much of it."""

import socket
import sqlite3
import time
from contextlib import ExitStack
from functools import partial
from types import SimpleNamespace

import psutil
import pytest

from dragonlib.classroom.live.store import Store
from dragonwidgets.hosts.rooms import network
from dragonwidgets.hosts.rooms.live_class import pupils
from dragonwidgets.hosts.rooms.network import Address
from dragonwidgets.hosts.rooms.throttle import Throttle
from tests.widgets.hosts.rooms.clients import Phone, ask


@pytest.fixture(autouse=True)
def no_refills(monkeypatch):
    monkeypatch.setattr(pupils, "Throttle", partial(Throttle, clock=lambda: 0))


def listening_on(port):
    return [
        c.laddr.ip
        for c in psutil.Process().net_connections()
        if c.status == "LISTEN" and c.laddr.port == port
    ]


@pytest.mark.parametrize(("share", "pupils_address"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_only_the_pupils_listener_leaves_loopback_and_only_when_shared(host, share, pupils_address):
    live = host(share)
    assert listening_on(live.port) == [pupils_address]
    assert listening_on(live.teacher.port) == ["127.0.0.1"]


def test_the_pupils_port_has_no_controls_and_no_files(live):
    teachers = [live.teacher.path + path for path in ("", "socket", "screen", "act", "1/rolls.csv")]
    files = ["/classes.sqlite", "/static/../store.py", "/static/%2e%2e/web.py", "/static/room.js"]
    for path in [*teachers, *files, "/api/kernels"]:
        assert (ask(live.port, path).status, ask(live.port, path, {}).status) == (404, 404), path


@pytest.mark.parametrize(
    "headers", [{"Host": "other.example"}, {"Origin": "http://other.example"}, {"Origin": "null"}, "pupils"]
)
def test_another_page_can_neither_work_the_controls_nor_read_the_class(live, headers):
    headers = {"Origin": f"http://127.0.0.1:{live.port}"} if headers == "pupils" else headers
    assert live.teacher.act("delete", headers=headers).status == 403
    assert live.teacher.get("1/rolls.csv", headers=headers).status == 403
    assert live.code in live.teacher.sees("join")


def test_the_teachers_screen_needs_its_key_and_cannot_be_framed_or_posted_to_by_a_form(live):
    for path in ("/", "/guess/", "/guess/screen", "/guess/socket", "/guess/1/rolls.csv"):
        assert ask(live.teacher.port, path).status == 403
    assert ask(live.teacher.port, "/guess/act", {"act": "delete", "id": 1}).status == 403
    assert live.teacher.act("delete", headers={"Content-Type": "text/plain"}).status == 415
    assert "frame-ancestors 'none'" in live.teacher.get("").headers["Content-Security-Policy"]


def test_wrong_codes_are_limited_and_the_class_at_that_address_still_gets_in(live, monkeypatch):
    monkeypatch.setattr(pupils, "HOLD", 0.1)
    seated = Phone(live.link, "Early")
    statuses = [ask(live.port, "/api/class", {"code": "AAAAAA"}).status for _ in range(24)]
    assert statuses == [404] * 20 + [429] * 4
    began = time.monotonic()
    latecomers = [Phone(live.link, "Late") for _ in range(3)]
    assert time.monotonic() - began >= 0.25, "a right code must wait as a wrong one does"
    assert all(phone.roll(1, 2).json["taken"] for phone in (seated, *latecomers))


def test_a_flooding_phone_is_slowed_and_its_neighbours_are_not(live):
    noisy, quiet = Phone(live.link, "Noisy"), Phone(live.link, "Quiet")
    refusal = next(answer for _ in range(600) if (answer := noisy.send()).status != 200)
    assert (refusal.status, refusal.headers["Retry-After"]) == (429, "2")
    assert quiet.roll(1, 2).json["taken"]


def test_a_flood_from_strangers_is_refused_and_the_page_is_only_delayed(host, monkeypatch):
    monkeypatch.setattr(pupils, "HOLD", 0.01)
    monkeypatch.setattr(pupils, "Throttle", lambda burst, rate: Throttle(3, 0))
    live = host()
    seated = Phone(live.link, "Early")
    assert [ask(live.port, "/api/send", {"token": "x" * 16}).status for _ in range(3)] == [410, 410, 429]
    joins = [{"code": live.code, "token": letter * 16, "group": "Late"} for letter in "abc"]
    assert [ask(live.port, "/api/join", join).status for join in joins] == [200, 200, 429]
    assert (ask(live.port, "/").status, seated.roll(1, 2).status) == (200, 200)


def test_a_throttle_refills_at_its_rate_up_to_its_burst():
    clock = SimpleNamespace(now=0)
    throttle = Throttle(burst=3, rate=0.5, clock=lambda: clock.now)
    for clock.now, allowed in [(0, 3), (1, 0), (4, 2), (1000, 3)]:
        assert sum(throttle.allows("a") for _ in range(9)) == allowed
    assert throttle.allows("b")


def test_silent_connections_cannot_fill_the_server(live, monkeypatch):
    monkeypatch.setattr(network, "MOST_CONNECTIONS", 5)
    with ExitStack() as stack:
        silent = [
            stack.enter_context(socket.create_connection(("127.0.0.1", live.port), 5)) for _ in range(8)
        ]
        assert Phone(live.link, "Wyverns").roll(1, 2).json["taken"]
        assert silent[0].recv(1) == b""


def test_an_oversized_message_is_refused_unread(live):
    too_long = {"Content-Length": str(network.LARGEST_MESSAGE + 1)}
    assert ask(live.port, "/api/send", b"", too_long).status == 400


def test_a_roll_that_cannot_be_saved_is_not_acknowledged(live, monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    phone = Phone(live.link, "Wyverns")
    monkeypatch.setattr(Store, "_touch", full)
    answer = phone.roll(1, 2)
    assert (answer.status, list(answer.json)) == (503, ["error"])
    assert "Wyverns" not in live.teacher.export()
    monkeypatch.undo()
    assert phone.roll(1, 2).json["taken"]


def test_the_likeliest_network_comes_first(monkeypatch):
    cards = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth1": "169.254.3.3",
        "eth2": "10.0.0.2",
        "wlan0": "192.168.1.9",
    }
    bound = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in cards.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: bound)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "eth2") for n in cards})
    assert [address.interface for address in network.addresses()] == ["wlan0", "docker0", "eth1"]


def test_the_teacher_chooses_among_several_networks(host, monkeypatch):
    monkeypatch.setattr(
        "dragonwidgets.hosts.rooms.host.addresses",
        lambda: [Address("127.0.0.2", "wifi"), Address("127.0.0.3", "wire")],
    )
    live = host(share=True)
    assert f"http://127.0.0.2:{live.port}/{live.code}" in live.teacher.sees("join")
    assert live.teacher.act("address", value="127.0.0.9").status == 400
    live.teacher.act("address", value="127.0.0.3")
    assert f"A QR code for http://127.0.0.3:{live.port}/{live.code}" in live.teacher.sees("join")


def test_where_no_phone_can_reach_it_the_screen_says_so_and_offers_lesson_2(host, monkeypatch):
    monkeypatch.setattr("dragonwidgets.hosts.rooms.host.addresses", list)
    note = host(share=True).teacher.sees("join").partition("dt-note")[2].partition("</p>")[0]
    assert "on no network" in note
    assert "Lesson 2" in note
