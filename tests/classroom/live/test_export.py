import csv
import io
from collections import Counter
from random import Random

import pytest

import dragonlib
from dragonlib.classroom.live.export import EXPORTS, answers_csv, rolls_csv
from dragonlib.classroom.live.records import Choice, Parcel, Prediction, Question, Response, Roll

EVERYTHING = Parcel((Roll("a", 6, 5),), Prediction((1,) * 11, "same"), {"due": "A"})


def rows(content, delimiter=","):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=delimiter))


def test_the_export_has_a_row_a_roll(store, seat):
    store.receive(seat("ada", 'Zoë, "the 1st"'), EVERYTHING)
    assert rows(rolls_csv(store, 1)) == [
        ["group", "red", "white", "total"],
        ['Zoë, "the 1st"', "6", "5", "11"],
    ]


@pytest.mark.parametrize("export", EXPORTS.values())
@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\uff1d1", "'=1"])
def test_a_name_is_never_a_formula(store, seat, export, name):
    store.receive(seat("ada", name), EVERYTHING)
    store.respond(store.pupil("ada"), "question due", [Response("", "No", "Is a 12 due?", "No", "right")])
    assert rows(export(store, 1))[1][0] == f"'{name}"


@pytest.mark.parametrize("export", EXPORTS.values())
def test_a_name_starts_no_formula_where_semicolons_part_the_cells(store, seat, export):
    store.receive(seat("ada", "a;=1+1"), EVERYTHING)
    store.respond(store.pupil("ada"), "question due", [Response("", "No", "Is a 12 due?", "No", "right")])
    assert len(rows(export(store, 1), ";")[1]) == 1


def test_answers_keep_the_words_that_their_class_saw(store, seat):
    store.receive(seat("ada"), EVERYTHING)
    store.start([Question("due", "Do dice forget?", (Choice("A", "They do", right=True),))])
    assert rows(answers_csv(store, 1))[1] == ["Wyverns", "1", "Is a 12 due?", "Yes", "no"]


@pytest.mark.parametrize("each", [1, 3, 60])
@pytest.mark.parametrize(
    "names",
    [
        ["Wyverns"],
        ["Zoë; 龍", "=1+1", 'a,"b"'],
        ["1", "2", "3"],
        [str(number) for number in range(1, 13)],
        ["Total", "Mean", "Red"],
        ["group", "7", "a@b.org"],
    ],
    ids=lambda names: ascii(names[:3]),
)
def test_read_tally_reads_the_export_back(store, seat, tmp_path, names, each):
    random, totals = Random(each), Counter()
    for name in names:
        rolls = tuple(Roll(str(key), random.randint(1, 6), random.randint(1, 6)) for key in range(each))
        store.receive(seat(name, name), Parcel(rolls))
        totals.update(roll.red + roll.white for roll in rolls)
    (path := tmp_path / "rolls.csv").write_bytes(rolls_csv(store, 1))
    assert dragonlib.read_tally(path).counts == {total: totals[total] for total in range(2, 13)}
