"""People come to a table, and go."""

import re

import pytest

from tests.widgets.hosts.rooms.tables import Device, in_a_loop, table, until

pytestmark = pytest.mark.usefixtures("still_table")


async def request_at(host, words):
    await until(lambda: words in host.html)
    return re.search(r'data-do="decline" data-value="(\w+)"', host.html)[1]


@in_a_loop
async def test_a_player_leaves_their_seat_to_a_bot_and_takes_it_back_after_a_restart(tmp_path):
    async with table(tmp_path, "inn") as (room, host, [_, bo, _]):
        await bo.do("stand")
        await until(lambda: "A bot plays for Bo" in host.html)
        assert '"dt-inn-badge">bot<' in host.html
        assert room.play.people == [0, 2]
        assert "Your hand" not in bo.html
    async with table(tmp_path, "inn", (), start=False) as (room, host, _):
        stranger, bo = [await Device(room, room.link, token).connect() for token in (None, bo.token)]
        await stranger.do("come_back")
        await bo.do("come_back")
        assert (stranger.seat, bo.seat, room.play.people) == (None, 1, [0, 1, 2])
        assert "A bot plays" not in bo.html

        await host.do("hand", "1", to="shrewd")
        await bo.do("come_back")
        assert bo.seat is None, "what the host takes, only the host gives back"


@pytest.mark.parametrize("start", [False, True])
@in_a_loop
async def test_a_new_phone_asks_for_its_seat_by_name_and_the_host_decides(tmp_path, start):
    async with table(tmp_path, "knights", start=start) as (room, host, [_, bo, _]):
        bo.socket.close()
        await until(lambda: room.is_away(1))
        new = await Device(room, room.link).connect()
        await new.do("seats")
        await new.do("sit", name=" bo")
        assert "You have asked the host" in new.html
        await host.do("decline", await request_at(host, "A new phone asks for Bo"))
        await until(lambda: "Your name" in new.html)
        assert new.seat is None

        await new.do("sit", name="Bo")
        await host.do("grant", await request_at(host, "A new phone asks for Bo"))
        await until(lambda: ("dt-knights-hand" if start else "You have a seat") in new.html)
        assert (new.seat, bo.seat, room.names[1]) == (1, None, "Bo")
        assert "asks for" not in host.html
        assert new.token not in "".join(host.received)


@in_a_loop
async def test_a_guest_with_no_seat_redraws_no_screen_but_the_hosts_when_asking_for_one(
    tmp_path, monkeypatch
):
    async with table(tmp_path, "inn") as (room, host, players):
        television = await Device(room, room.link).connect()
        drawn = []
        for device in (television, *players):
            monkeypatch.setattr(device.panel, "refresh", lambda: drawn.append(1))
        heard, guest = host.panel.shown, await Device(room, room.link).connect()
        for action in ("flag", "seats", "read", "rule", "close", "dismiss", "save", "come_back", "withdraw"):
            await guest.do(action, "final table")
        assert host.panel.shown is heard
        assert not room.play.flags[None]
        await guest.do("sit", name="Di")
        await request_at(host, "Di asks for a seat")
        guest.socket.close()
        await until(lambda: "asks for a seat" not in host.html)
        assert not drawn
