from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dragonlib import DragonError
from dragonlib.classroom.live.messages import (
    read_code,
    read_message,
    read_name,
    read_replies,
    read_rolls,
    read_token,
)

ROLL = {"key": "a", "red": 1, "white": 6, "undone": False}
WORDS = st.sampled_from([*ROLL, "rolls", "prediction", "answers", "heights", "more", "11"])
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 11) | st.floats() | st.text() | WORDS,
    lambda inner: st.lists(inner, max_size=11) | st.dictionaries(WORDS, inner),
    max_leaves=20,
)


@pytest.mark.parametrize("typed", ["BCD346", " bcd 346 ", "bcd-346", "\uff22CD346"])
def test_a_code_is_read_as_people_type_it(typed):
    assert read_code(typed) == "BCD346"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Red \r\n\tDragons ", "Red Dragons"),
        ("\u202eabc\x00\ud800", "abc"),
        ("e\u0301", "é"),
        ("👩\u200d🚀 <b>", "👩\u200d🚀 <b>"),
    ],
)
def test_a_name_is_one_line_of_visible_text(typed, kept):
    assert read_name(typed) == kept


@pytest.mark.parametrize("typed", ["", " \u200b\u200d ", "x" * 31, 7])
def test_an_empty_or_long_name_is_refused(typed):
    with pytest.raises(DragonError):
        read_name(typed)


@pytest.mark.parametrize(
    "message",
    [
        *({"rolls": [ROLL | {"red": face}]} for face in (0, 7, True, 2.0, "2", None)),
        {"rolls": [ROLL | {"key": ""}]},
        {"rolls": [ROLL] * 201},
        {"prediction": {"heights": [1] * 10, "more": "11"}},
        {"prediction": {"heights": [1] * 11, "more": 11}},
        {"answers": {"due": ["A"]}},
    ],
)
def test_an_impossible_value_is_refused(message):
    with pytest.raises(DragonError, match="cannot be read"):
        read_rolls(message), read_replies(message)


@pytest.mark.parametrize("body", [b"", b"[]", b"\xff", b"[" * 30_000, b"9" * 9000], ids=range(5))
def test_a_message_must_be_a_json_object(body):
    with pytest.raises(DragonError, match="JSON"):
        read_message(body)


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(ANYTHING)
def test_only_a_dragon_error_comes_out_of_any_message(value):
    for read in (read_code, read_name, read_token):
        with suppress(DragonError):
            read(value).encode()  # as SQLite will
    for message in ({"rolls": value}, {"rolls": [value]}, {"prediction": value}, {"answers": value}):
        with suppress(DragonError):
            assert all(1 <= roll.red <= 6 for roll in read_rolls(message))
            read_replies(message)
