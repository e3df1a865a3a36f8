"""Friends at a table, through real sockets."""

import asyncio
import json
import re
import shutil
import sqlite3
from base64 import b64decode
from contextlib import closing, contextmanager, nullcontext
from html import unescape
from pathlib import Path
from random import Random

import pytest
from tornado.httpclient import AsyncHTTPClient

from dragonlib._catalogue import GAMES, find_game
from dragonlib.engine import DragonError
from dragonlib.engine.record import open_record
from dragonlib.knights.cards import PIECES
from dragonwidgets.hosts.rooms.panel import GONE
from dragonwidgets.hosts.rooms.table import seating, server
from tests.widgets.hosts.rooms.tables import SEED, Device, asked, hands, in_a_loop, step, table, until

pytestmark = pytest.mark.usefixtures("still_table")


@contextmanager
def other_hands_changed(room, viewer):
    """Meanwhile every other seat holds different cards."""
    others = [hand for seat, hand in enumerate(hands(room)) if seat != viewer]
    true = [list(hand) for hand in others]
    kinds = PIECES if room.game.key == "knights" else sorted({card for hand in true for card in hand})
    for hand in others:
        hand[:] = [kinds[kinds.index(card) - 1] for card in hand]
    yield
    for hand, cards in zip(others, true, strict=True):
        hand[:] = cards


@pytest.mark.parametrize("game", GAMES)
@in_a_loop
async def test_a_whole_game_sends_no_device_another_hand_or_the_seed(tmp_path, any_speed, game):
    async with table(tmp_path, game, ("Ada", "Bo"), start=False) as (room, host, players):
        room.seating.resize(2 if game == "portal" else 3)
        if game == "thief":
            room.seating.house = room.game.house_rules.of({"laps": 2})
        await host.start()
        run, rng, devices = room.play.run, Random(1), [host, *players]
        dealt, checked = set(), dict.fromkeys(devices, 0)
        while not run.result:
            for device in devices:
                await device.caught_up()
                news, checked[device] = device.received[checked[device] :], len(device.received)
                assert not any(str(SEED) in text or '"download"' in text for text in news)
                if news and room.game.hidden:
                    with other_hands_changed(room, device.seat):
                        assert device.panel.drawing()["html"] == device.html
            if game == "inn":
                dealt.update(*hands(room))
            await step(room, players, rng)

        for device in devices if game == "inn" else ():
            known = " ".join([*run.story(device.seat), repr([e.facts for e in run.seen(device.seat)])])
            secret = [card for card in dealt if card not in known]
            sent = unescape(
                " ".join(json.loads(text).get("html", "") for text in device.received[: checked[device]])
            )
            assert secret
            assert not [card for card in secret if card in sent]

        await players[0].do("save")
        [save] = [json.loads(text)["buffers"][0] for text in players[0].received if '"download"' in text]
        assert open_record(b64decode(save), find_game).run.result == run.result
        assert "How the game ended" in players[0].html
        assert str(SEED) in players[0].html
        assert "Play again" not in players[0].html
        assert "the host can deal a rematch" in players[0].html
        if game == "knights":
            await players[0].do("review")
            assert "Your costliest choices" in players[0].html
            await until(lambda: re.search('<progress value="[1-9]', players[0].html))  # unasked
            review = room.reviews[0]
            players[0].socket.close()
            await until(lambda: room.is_away(0))
            done = review.deals_done
            await until(lambda: review.deals_done > done or review.finished)
            back = await Device(room, room.link, players[0].token).connect()
            assert "Your costliest choices" in back.html
        await host.do("new")
        await until(lambda: "A rematch is coming" in players[1].html)
        room._tick(room.play)
        assert not room.reviews
        assert not room.play.run.result


@in_a_loop
async def test_moves_out_of_turn_stale_or_repeated_change_nothing(tmp_path):
    async with table(tmp_path, "thief", ("Ada", "Bo", "Cy", "Di")) as (room, host, players):
        mover, answers = asked(room, players), room.play.run.answers
        other, before = next(each for each in players if each is not mover), len(answers)
        await other.do("option", "roll")
        assert "not your move" in other.html
        await host.do("option", "roll")
        await mover.do("option", "roll", stamp="old")
        await mover.send({"do": "option", "value": "roll"})
        assert len(answers) == before
        assert mover.drawing["title"].startswith("● Your move")
        assert "Your move" not in other.drawing["title"]

        stamp = room.play.stamps[mover.seat]
        await mover.do("option", "roll", stamp)
        after = len(answers)
        await mover.do("option", "roll", stamp)
        assert len(answers) == after > before


@in_a_loop
async def test_each_role_has_only_its_own_actions(tmp_path):
    async with table(tmp_path, "knights") as (room, host, [ada, *_]):
        kept = room._store.read()
        for action in (
            "share",
            "address",
            "hand",
            "resize",
            "start",
            "new",
            "not_yet",
            "end",
            "pace",
            "grant",
            "decline",
        ):
            await ada.do(action, "1", to="0")
            assert "Only the host" in ada.html
        for action in ("beat", "skip", "load", "afresh", "lift"):
            await ada.do(action)
            assert "cannot do that" in ada.html
        await ada.do("review")
        assert "costliest" not in ada.html
        for device in (ada, host):
            await device.do("save")
            assert "wait for the end" in device.html
        for garbled in ({"do": ["sit"]}, {"do": "sit", "form": []}, {"do": "sit", "form": {"name": 1}}, {}):
            await ada.send(garbled)
            assert "garbled" in ada.html
        assert room._store.read() == kept


@in_a_loop
async def test_a_large_message_or_a_flood_closes_only_that_device(tmp_path):
    async with table(tmp_path, "thief", start=False) as (room, _, [ada, bo, cy]):
        await ada.do("sit", name="x" * 40_000)
        for _ in range(500):
            bo.socket.write_message('{"do": "close"}')
        await until(lambda: ada.closed and bo.closed and len(room.devices) == 2)
        assert bo.draws < 200
        await cy.do("stand")
        assert cy.seat is None


@in_a_loop
async def test_the_code_opens_only_the_players_page_and_guessing_is_slowed(tmp_path, monkeypatch):
    monkeypatch.setattr(server, "HOLD", 0)
    async with table(tmp_path, "thief", (), start=False) as (room, host, _):
        players, hosts = room.link.removesuffix(room.code), host.link.rpartition("/")[0]

        async def fetch(address):
            return await AsyncHTTPClient().fetch(address, raise_error=False)

        assert (await fetch(players + room.code.lower())).code == 200
        assert (await fetch(players + host.link.rpartition("/")[2])).code == 404
        stranger = await Device(room, f"{hosts}/{room.code}").connect()
        assert (stranger.socket.close_code, stranger.received) == (GONE, [])

        for _ in range(20):  # a tab that is left from another table
            await Device(room, players + "WRONG").connect()
        assert "Take a seat" in (await Device(room, room.link).connect()).html
        async with asyncio.timeout(30):
            while (refused := await fetch(players + "WRONG")).code != 429:
                pass
        assert b"<form" in refused.body


@in_a_loop
async def test_names_stay_text_and_differ(tmp_path):
    async with table(tmp_path, "inn", ("<i>Ada</i>", "Vesper"), start=False) as (room, host, _):
        late = await Device(room, room.link).connect()
        for name, words in (
            ("Vesper", "has that name"),
            (" ", "will not fit"),
            ("\ud800", "cannot be shown"),
        ):
            await late.do("sit", name=name)
            assert words in late.html
        await host.start()
        assert len(set(room.play.run.setup.names)) == 4
        assert "&lt;i&gt;Ada" in host.html
        assert "<i>Ada" not in "".join(host.received)


@in_a_loop
async def test_undo_needs_every_other_person(tmp_path):
    async with table(tmp_path, "thief") as (room, _, players):
        mover, run = asked(room, players), room.play.run
        first, second = (each for each in players if each is not mover)
        before = len(run.answers)
        await mover.do("option", "roll")
        await mover.do("undo")
        await first.do("refuse")
        await second.do("agree")
        await mover.do("undo")
        await first.do("agree")
        await first.do("agree")
        assert len(run.answers) > before
        assert asked(room, players) is None
        story = run.story(None)[
            len(run.seen(None)) - len(run.seen(None, run.answers[before].events_before)) :
        ]
        await until(lambda: f"of the story, to before “{story[0]}”" in unescape(second.html))
        assert re.search(f"go back {len(story)} line", second.html)
        await second.do("agree")
        assert len(run.answers) == before


@in_a_loop
async def test_a_seat_goes_to_another_device_or_a_bot_which_the_clock_moves(tmp_path, monkeypatch):
    async with table(tmp_path, "knights") as (room, host, players):
        old = asked(room, players)
        seat, new = old.seat, await Device(room, room.link).connect()
        await new.do("sit", name="New phone")
        assert new.seat is None
        await host.do("hand", str(seat), to="3")
        await until(lambda: "data-option" in new.html and "dt-knights-hand" not in old.html)
        monkeypatch.setitem(seating.PACES, "steady", 0.01)
        before = len(room.play.run.answers)
        await host.do("hand", str(seat), to=room.seating.bots[seat])
        await until(lambda: len(room.play.run.answers) > before)


@in_a_loop
async def test_a_restart_keeps_the_address_the_seats_and_the_game(tmp_path):
    async with table(tmp_path, "inn") as (room, _, players):
        for _ in range(12):
            await step(room, players, Random(0))
        record = room.play.record()
    await until(lambda: all(player.closed for player in players))
    async with table(tmp_path, "inn", (), start=False) as (again, host, _):
        assert (again.play.record(), again.code) == (record, room.code)
        assert "Let other devices in" in host.html
        assert again._step is None, "the clock stands while every player is away"
        back = await Device(again, again.link, players[1].token).connect()
        assert back.seat == 1
        assert "Your hand" in back.html
        assert "Let other devices in" not in back.html


@in_a_loop
async def test_a_file_that_the_release_wrote_opens_with_its_game_and_seats(tmp_path):
    shutil.copy(Path(__file__).with_name("released") / "table-inn.sqlite", tmp_path / "table.sqlite")
    async with table(tmp_path, "inn", (), start=False) as (room, _, _):
        run = room.play.run
        assert (room.code, run.setup.names) == ("B6NB9R", ("Ada", "Bo", "Pip", "Vesper"))
        assert (len(run.answers), run.story(None)[-1]) == (123, "Ada plays “Look over there! It's Albert!”")
        players = [await Device(room, room.link, token).connect() for token in room.seating.holders[:2]]
        for _ in range(10):
            await step(room, players, Random(0))
        assert len(run.answers) > 123


@pytest.mark.parametrize(
    "damage",
    [
        "value = 'not JSON' WHERE name = 'seating'",
        "value = '[]' WHERE name = 'seating'",
        "value = json_set(value, '$.pace', 'x') WHERE name = 'seating'",
        "value = json_set(value, '$.bots[2]', 'x') WHERE name = 'seating'",
        "value = json_remove(value, '$.holders[3]') WHERE name = 'seating'",
        "value = json_remove(value, '$.holders[3]', '$.bots[3]') WHERE name = 'seating'",
        "value = json_set(value, '$.guests', json('{}')) WHERE name = 'seating'",
        "value = json_quote('{') WHERE name = 'record'",
        "value = '7' WHERE name = 'record'",
        "value = '7' WHERE name = 'code'",
        "value = json_quote('x') WHERE name LIKE '% port'",
        None,
    ],
)
@in_a_loop
async def test_a_damaged_file_is_named_in_plain_words(tmp_path, damage):
    path = tmp_path / "table.sqlite"
    shutil.copy(Path(__file__).with_name("released") / "table-inn.sqlite", path)
    if damage:
        with closing(sqlite3.connect(path)) as database, database:
            database.execute(f"UPDATE kept SET {damage}")
    else:
        path.write_bytes(path.read_bytes()[:4096] + b"x" * 8192)
    with pytest.raises(DragonError, match=r"table\.sqlite.*damaged, move it away"):
        async with table(tmp_path, "inn", (), start=False):
            pass


@pytest.mark.parametrize("room_made", [False, True])
@in_a_loop
async def test_a_table_that_cannot_save_says_so_on_every_screen_and_as_it_stops(tmp_path, room_made):
    with nullcontext() if room_made else pytest.raises(DragonError, match="not saved"):
        async with table(tmp_path, "thief") as (room, host, players):
            await host.do("seats")
            room._store._database.execute("PRAGMA query_only = ON")
            await step(room, players, Random(0))
            await until(lambda: all("not being saved" in each.html for each in (host, *players)))
            record = room.play.record()
            room._store._database.execute(f"PRAGMA query_only = {not room_made}")
    async with table(tmp_path, "thief", (), start=False) as (again, _, _):
        assert (again.play.record() == record) == room_made
