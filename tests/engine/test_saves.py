import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dragonlib
from dragonlib import DragonError
from dragonlib._catalogue import GAMES, find_game
from dragonlib.engine.record import MAX_SAVE_BYTES, SaveWriter, open_record
from dragonlib.thief import rules, story
from tests.fuzz import fuzzing

KEPT = Path(__file__).parents[1] / "saves"


@pytest.fixture
def match():
    match = dragonlib.start("thief", ["Zoë", '<b>&"', "Cy"], seed=3)
    for _ in range(30):
        match.choose("roll")
    return match


@pytest.fixture
def path(match, tmp_path):
    match.save(tmp_path / "game.json")
    return tmp_path / "game.json"


def rewrite(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes))
    return path


def test_a_save_holds_every_roll_by_value_so_the_seed_does_not_matter(match, path):
    assert dragonlib.load(rewrite(path, seed=99)).story() == match.story()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_save_that_went_through_a_windows_editor_opens(match, path, encoding):
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert dragonlib.load(path).story() == match.story()


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda content: content[:500], "cut off"),
        (lambda content: b"", "empty"),
        (lambda content: b'{"cells": []}', "not a saved game"),
        (lambda content: b"\x89PNG\r\n", "not a saved game"),
        (lambda content: b"[" * 100_000, "not a saved game"),
        (lambda content: content.replace(b'"format": 1', b'"format": 2'), "newer Dragon Tavern"),
        (lambda content: content.replace(b'"game": "thief"', b'"game": "chess"'), "no game 'chess'"),
        (lambda content: content.replace(b'"roll": [1', b'"roll": [7'), "a die shows 1 to 6"),
        (lambda content: content + b" " * MAX_SAVE_BYTES, "limit of 16 MiB"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(path, spoil, message):
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(DragonError, match=message):
        dragonlib.load(path)


def test_a_missing_file_or_folder_is_named(match, tmp_path):
    with pytest.raises(DragonError, match=r"Cannot open .*absent\.json"):
        dragonlib.load(tmp_path / "absent.json")
    with pytest.raises(DragonError, match=r"Cannot save to .*absent"):
        match.save(tmp_path / "absent" / "game.json")


def test_a_failed_save_leaves_the_old_file_whole(match, path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    before = path.read_bytes()
    match.choose("roll")
    monkeypatch.setattr(Path, "replace", full)
    with pytest.raises(DragonError, match="No space"):
        match.save(path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_after_a_rule_is_corrected_an_old_game_reads_whole_and_says_where_to_resume(match, path, monkeypatch):
    told, first_take = match.story(), next(at for at, line in enumerate(match.story()) if "takes the" in line)
    act = rules.act

    def corrected(table, seat, total):
        table.squares.discard(total)
        act(table, seat, total)

    monkeypatch.setattr(rules, "act", corrected)
    old = dragonlib.load(path)
    assert old.story() == told
    assert f"resume after “{told[first_take - 2]}”" in old.notice

    old.save(path.with_name("copy.json"))
    assert path.with_name("copy.json").read_bytes() == path.read_bytes()
    old.choose("roll")
    assert old.notice is None
    assert old.story()[:first_take] == told[:first_take]


def test_a_reworded_sentence_is_no_divergence(path, monkeypatch):
    monkeypatch.setitem(story.SENTENCES, "roll", "{seat:name} throws {total}.")
    assert dragonlib.load(path).notice is None


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(st.text(max_size=6), inner, max_size=2),
    max_leaves=8,
)


@pytest.mark.parametrize("key", GAMES)
@fuzzing(80)
@given(data=st.data())
def test_only_a_dragon_error_comes_out_of_a_mangled_save(key, data):
    record = json.loads((KEPT / f"{key}-format-1.json").read_bytes())
    record["answers"], record["story"] = record["answers"][:120], record["story"][:120]
    holder, place = record, data.draw(st.sampled_from([*record, *["house_rules"] * 4]))
    while isinstance(holder[place], dict | list) and holder[place] and data.draw(st.integers(0, 3)):
        holder = holder[place]
        place = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
    holder[place] = data.draw(JUNK)
    try:
        opened = open_record(json.dumps(record).encode(), find_game)
    except DragonError as error:
        assert str(error).encode()
    else:
        assert SaveWriter(opened.run).text().encode()
