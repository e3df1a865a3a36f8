"""Exports open as they were meant."""

import csv
import io

import pytest
from openpyxl import load_workbook

from dragonlib.classroom.spreadsheet import to_csv, to_workbook

FORMULAS = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "-1+cmd|' /C calc'!A0", " =1", "\uff1d1", "-SUM(1)"]


def in_csv(cell):
    return list(csv.reader(to_csv(["cell"], [[cell]]).decode("utf-8-sig").splitlines()))[1][0]


def test_a_workbook_holds_text_as_text_and_numbers_as_numbers():
    texts = ["1/6", "-3/4", "007", "#N/A", "Zoë", *FORMULAS]
    book = load_workbook(io.BytesIO(to_workbook({"Marks": (["=a"], [[*texts, 3, 0.5, ""]]), "B": ([], [])})))
    cells = [(cell.value, cell.data_type) for cell in book["Marks"][2]]
    assert cells == [*((text, "s") for text in texts), (3, "n"), (0.5, "n")]
    assert (book.sheetnames, book["Marks"]["A1"].data_type) == (["Marks", "B"], "s")


def test_a_character_that_no_workbook_can_hold_spoils_only_itself():
    book = load_workbook(io.BytesIO(to_workbook({"Marks": (["name"], [["a\x00b\uffff"]])})))
    assert book["Marks"]["A2"].value == "a\ufffdb\ufffd"


@pytest.mark.parametrize("number", ["-3/4", "-0.75", "-0,75", "-1 7/9", "-75%", "-7.5e-1", "+5/12"])
def test_a_signed_number_is_in_a_csv_as_it_was_typed(number):
    assert in_csv(number) == number


@pytest.mark.parametrize("answer", ["-3/4 counters", "-0.05 recurring", "-0.0(5)", "-27/36 = -3/4"])
def test_any_other_negative_answer_has_a_true_minus_sign(answer):
    assert in_csv(answer) == f"−{answer[1:]}"


@pytest.mark.parametrize("formula", FORMULAS)
def test_a_formula_in_a_csv_is_text(formula):
    assert in_csv(formula) == f"'{formula}"
