import csv
import io
from collections import Counter
from random import Random

import pytest

import dragonlib
from dragonlib.classroom.live.export import EXPORTS, predictions_csv, rolls_csv
from dragonlib.classroom.live.records import Response, Roll


def send_everything(store, pupil):
    store.receive(pupil, [Roll("a", 6, 5)])
    for step in ("prediction due", "question due", "ticket due"):
        store.respond(pupil, step, [Response("", "No", "Is a 12 due?", "No", "right")])


def rows(content, delimiter=","):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=delimiter))


def test_the_export_has_a_row_a_roll(store, seat):
    send_everything(store, seat("ada", 'Zoë, "the 1st"'))
    assert rows(rolls_csv(store, 1)) == [
        ["group", "red", "white", "total"],
        ['Zoë, "the 1st"', "6", "5", "11"],
    ]


@pytest.mark.parametrize("export", EXPORTS.values())
@pytest.mark.parametrize("name", ["=1+1", "+A1", "-1+A1", "@SUM(A1)", "\uff1d1", "'=1"])
def test_a_name_is_never_a_formula(store, seat, export, name):
    send_everything(store, seat("ada", name))
    assert rows(export(store, 1))[1][0] == f"'{name}"


@pytest.mark.parametrize("export", EXPORTS.values())
def test_a_name_starts_no_formula_where_semicolons_part_the_cells(store, seat, export):
    send_everything(store, seat("ada", "a;=1+1"))
    assert len(rows(export(store, 1), ";")[1]) == 1


def test_each_field_of_each_version_of_a_prediction_has_a_column_after_the_charts(store, seat):
    for token, step, guess in (("ada", "", "3"), ("bo", " (version 2)", "4"), ("cy", "", "5")):
        store.respond(seat(token), f"prediction guess{step}", [Response("n", guess, "=How many?", guess)])
    header, *pupils = rows(predictions_csv(store, 1))
    assert header[:3] + header[12:] == [
        "group",
        "11 or 12",
        "share of 2",
        "share of 12",
        "'=How many?",
        "'=How many? (2)",
    ]
    assert [pupil[13:] for pupil in pupils] == [["3", ""], ["", "4"], ["5", ""]]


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
        store.receive(seat(name, name), rolls)
        totals.update(roll.red + roll.white for roll in rolls)
    (path := tmp_path / "rolls.csv").write_bytes(rolls_csv(store, 1))
    assert dragonlib.read_tally(path).counts == {total: totals[total] for total in range(2, 13)}
