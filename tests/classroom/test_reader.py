"""Small, odd and misleading files. A slash with spaces around it stands for a new line."""

import io
import random
import zipfile
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dragonlib import DragonError, read_tally
from dragonlib.classroom import WOLF, Group, Tally, reader
from dragonlib.classroom.reader import workbook
from tests.classroom.layouts import FACES, LAYOUTS, TOTALS, Class, as_text, as_workbook
from tests.fuzz import fuzzing

COUNTS = [2, 3, 5, 7, 8, 11, 9, 6, 4, 3, 2]
TABLE = dict(zip(TOTALS, COUNTS, strict=True))
FROM_TABLE = list(Counter(TABLE).elements())


def read(text):
    return read_tally(content=text.replace(" / ", "\n"))


def table(row="{},{}", head="", foot=""):
    return " / ".join(filter(None, [head, *(row.format(*each) for each in TABLE.items()), foot]))


def rolled(sides, dice=1, rolls=60, seed=0):
    generator = random.Random(seed)
    return [[generator.randint(1, sides) for _ in range(dice)] for _ in range(rolls)]


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("7", [7]),
        ("7, 8, 4, 11, 6", [7, 8, 4, 11, 6]),
        ("7 8 4 11 6 / 9 5 / 10", [7, 8, 4, 11, 6, 9, 5, 10]),
        ("7,8,9 / 4,11 / 6,5,7,12", [7, 8, 9, 4, 11, 6, 5, 7, 12]),
        ("7; 8; 4", [7, 8, 4]),
        ("[7, 8, 4, 11, 6]", [7, 8, 4, 11, 6]),
        ("Our rolls: 7, 8, 4, 11, 6.", [7, 8, 4, 11, 6]),
        ("1. 7 / 2. 8 / 3. 4 / 4. 11", [7, 8, 4, 11]),
        ("Roll 1: 7 / Roll 2: 8 / Roll 3: 4", [7, 8, 4]),
        ("Roll 1: 3 + 4 = 7 / Roll 2: 6 + 6 = 12", [7, 12]),
        ("Die 1: 3, Die 2: 4, Total: 7 / Die 1: 1, Die 2: 1, Total: 2", [7, 2]),
        ("You rolled a 3 and a 4 / You rolled a 1 and a 5 / You rolled a 6 and a 2", [7, 6, 8]),
        ("3+4, 2+2, 6+5, 1+1", [7, 4, 11, 2]),
        ("3-4 2-2 6-5 1-1", [7, 4, 11, 2]),
        ("3,4 2,2 6,5 1,1", [7, 4, 11, 2]),
        ("[(3, 4), (2, 2), (6, 5), (1, 1)]", [7, 4, 11, 2]),
        ("(3, 4) / (2, 2)", [7, 4]),
        ("⚂⚃ / ⚀⚀ / ⚅⚄", [7, 2, 11]),
        ("3 4 / 1 1 / 6 5", [7, 2, 11]),
        ("Die 1  Die 2  Sum / 3      4      7 / 1      1      2", [7, 2]),
        ("Die 1 Die 2 Sum / 3 4 7 / 1 1 2 / 6 2 8", [7, 2, 8]),
        ("| red | white | / |---|---| / | 3 | 4 | / | 1 | 1 |", [7, 2]),
        ("sep=; / a;b / 3;4 / 1;1", [7, 2]),
        ("red,white,total / 3,4,7", [7]),
        ("red,white,total / 3,4,7 / ,,9 / 1,1, / ,,0 / ,,0 / 2,6,8 / 5,5,10", [7, 9, 2, 8, 10]),
        ("# rolled on Monday / 7 / # after lunch / 9 / 4", [7, 9, 4]),
        ("Class,7 / Rolls,3 /  / Name,Total / Ada,9 / Bo,4 / Max,7", [9, 4, 7]),
        ("Name,Roll / Ada,9 / Bo,4 / Cy,8 / Average,7 / Total,21", [9, 4, 8]),
        ("Total / 9 / 4 / 8 /  / Collected by Ms Lee", [9, 4, 8]),
        ("Group 1 / 9 / 4 / Group 2 / 8 / 5", [9, 4, 8, 5]),
        ("Group 1: 7, 8, 9, 4 / Group 2: 5, 6, 11", [7, 8, 9, 4, 5, 6, 11]),
        ("ID,Die 1,Die 2 / 1,3,4 / 2,6,6 / 3,1,2 / 4,5,2", [7, 12, 3, 7]),
        ("Trial,Sum / 1,7 / 2,5 / 3,9 / 4,6 / 5,8 / 6,10", [7, 5, 9, 6, 8, 10]),
        ("ID,When,Q / 2,1/3/26 9:01,7 / 3,1/3/26 9:02,5 / 4,1/3/26 9:03,9 / 5,1/3/26 9:04,9", [7, 5, 9, 9]),
        ("Guess,Rolled / 7,9 / 7,4 / 6,8 / 8,8 / 7,5", [9, 4, 8, 8, 5]),
        ("Total,Count / 4,1 / 7,3 / 9,2", [4, 7, 7, 7, 9, 9]),
        ("7 / " * 50, [7] * 50),
        ("3,4 / " * 50, [7] * 50),
        (" / ".join(map(str, FROM_TABLE)), FROM_TABLE),
        (" / ".join(f"{n},{2 + n % 11}" for n in range(44)), [*TOTALS] * 4),
        (" / ".join(f"{n + 1},{total}" for n, total in enumerate([7, 3, 9] * 4)), [7, 3, 9] * 4),
        (table("{}: {}"), FROM_TABLE),
        (table("{} - {}"), FROM_TABLE),
        (table("{}={}"), FROM_TABLE),
        (table("Sum {}: {} times"), FROM_TABLE),
        (table("{}s,{} rolls"), FROM_TABLE),
        (table("{},{},60", "Total,Count,Out of"), FROM_TABLE),
        (table(head="Rolls,60 / Total,Count", foot="Total,61 / Mode,7 / Commonest,7"), FROM_TABLE),
        (table().replace("12,", "12 (Dragon),"), FROM_TABLE),
        ("{" + table("{}: {}").replace(" / ", ", ") + "}", FROM_TABLE),
        (as_text([TOTALS, COUNTS]), FROM_TABLE),
        (as_text([["x", *range(1, 13)], ["n", 0, *COUNTS]]), FROM_TABLE),
        (as_text([[f"Sum of {total}" for total in TOTALS], COUNTS]), FROM_TABLE),
        (
            as_text([["Total", "Predicted", "Actual"], *([t, 5 + t % 3, n] for t, n in TABLE.items())]),
            FROM_TABLE,
        ),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_what_people_type_is_read(text, totals):
    assert +Counter(read(text).counts) == Counter(totals)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "nothing in it"),
        ("Red,White", "no column holds"),
        (as_text(rolled(6)), "one die"),
        (as_text([[n, *row] for n, row in enumerate(rolled(6), 1)]), "one die"),
        (as_text([[1 + n // 15, *row] for n, row in enumerate(rolled(6))]), "one die"),
        (as_text([[face for (face,) in rolled(6)]]), "one die"),
        (as_text(rolled(8)), "one die|unlike"),
        (as_text(rolled(12)), "other dice|Row"),
        (as_text(rolled(20)), "other dice"),
        (as_text(rolled(100)), "two dice make 2 to 12"),
        (as_text(rolled(6, dice=3)), "a roll has just two"),
        (as_text([[*row, sum(row)] for row in rolled(6, dice=3)]), "a roll has just two"),
        (as_text([[sum(row)] for row in rolled(6, dice=3)]), "other dice"),
        (as_text([[sum(row)] for row in rolled(4, dice=2)]), "unlike"),
        (as_text([[*row, sum(row)] for row in rolled(4, dice=2)]), "smaller dice"),
        (as_text(rolled(8, dice=2)), "Row"),
        (as_text([[n] for n in range(1, 11)]), "only numbers the rows"),
        (as_text([[n] for n in TOTALS]), "nothing counts"),
        ("Face,Count / 1,8 / 2,12 / 3,9 / 4,11 / 5,10 / 6,10", "how often"),
        ("1,8 / 2,12 / 3,9 / 4,11 / 5,10 / 6,10", "how often"),
        ("Face,Count / 1,3 / 2,5 / 3,4 / 4,2 / 5,6 / 6,4", "one die|how often"),
        ("Who,1,2,3,4,5,6 / Ada,8,12,9,11,10,10 / Bo,7,9,12,12,10,10", "one die"),
        (
            as_text(zip(range(3, 19), [2, 3, 4, 5, 7, 9, 11, 12, 12, 10, 9, 7, 5, 4, 2, 2], strict=True)),
            "up to 18",
        ),
        (as_text([COUNTS]), "eleven numbers"),
        (as_text([[red + white for white in FACES] for red in FACES]), "total of each pair"),
        (as_text([[t, round(n / 60, 3)] for t, n in TABLE.items()]), "nothing counts"),
        ("3,4,7", "three numbers"),
        ("Total / 7 / 13 / 8 / 5", "Row 3: 13 in column A is not a total"),
        ("7x / 9 / 8 / 5", "Row 1: “7x”"),
        ("3,x / 1,2 / 6,6 / 4,2 / 1,5", "Row 1: “x” in column B"),
        ("Total / 7 / 6.5 / 8 / 5", "Row 3: “6.5”"),
        ("Total / 7 / 9 / 8 / seven", "Row 5: “seven”"),
        ("Name,Total / Ada,7 / Bo,absent / Cy,8 / Di,5", "Row 3: “absent”"),
        ("a,b / 3,4 / 1,2 /  / 1,7 / 6,1 / 2,2 / 5,1", "Row 5: 7 in column B is not a face"),
        ("a,b / 3,4 / 1, / 6,1 / 2,2", "Row 3: column B is empty"),
        ("a,b,c / 3,4,7 / 1,2,4 / 6,1,7 / 2,2,4", "Row 3: the dice show 1 and 2, which make 3"),
        ("3,4 / 1,2 / 6,1,5 / 2,2 / 1,6", "extra number"),
        (table().replace("7,11", "7,-1"), "Row 6: “-1” in column B is not a count"),
        (table().replace("7,11", "7,n/a"), "Row 6: “n/a”"),
        (table(foot="13,1"), "Row 12: 13"),
        ('a,b / "Ada,7 / Bo,8', "Row 2 has a quotation mark"),
        (
            as_text([["x"], *([t] for t in Class(0).totals), [], ["Total", "Count"], *TABLE.items()]),
            "Row 163",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_impossible_or_in_doubt_is_refused_with_its_cause(text, cause):
    with pytest.raises(DragonError, match=cause):
        read(text)


@pytest.mark.parametrize("mark", ["", ",", ".", "\u00a0"])
def test_thousands_are_thousands(mark):
    rows = [[total, f"{times:,}".replace(",", mark)] for total, times in WOLF.counts.items()]
    assert read_tally(content=as_text(rows, "\t")).counts == WOLF.counts


def test_a_grid_needs_no_labels():
    text = "\n".join(" ".join(str(WOLF.pairs[red, white]) for white in FACES) for red in FACES)
    assert read_tally(content=text).pairs == WOLF.pairs


def test_dice_always_written_low_before_high_are_not_ordered_pairs():
    tally = read_tally(content=as_text(map(sorted, rolled(6, dice=2))))
    assert (tally.rolls, tally.pairs) == (60, {})


def test_an_email_address_is_never_a_groups_name():
    rows = [[f"{name}@school.example", red, white] for name, red, white in Class(0).rolls]
    for content in (as_text(rows), as_workbook(Rolls=rows)):
        assert [group.name for group in read_tally(content=content).groups] == ["Rolls"]


def test_a_count_that_is_a_formula_without_a_result_is_not_taken_for_nought():
    rows = [[total, "=COUNTIF(D:D,7)" if total == 7 else times] for total, times in TABLE.items()]
    with pytest.raises(DragonError, match="Row 6: column B has a formula with no result"):
        read_tally(content=as_workbook(Rolls=rows))


def test_a_summary_sheet_that_disagrees_with_the_rolls_is_not_added_to_them():
    with pytest.raises(DragonError, match="laid out differently"):
        read_tally(content=as_workbook(Rolls=rolled(6, dice=2), Summary=list(TABLE.items())))


def test_a_download_reads_back_and_holds_no_formula():
    names = ["=1+1", "Total", "7", "'tis", 'a;"b"']
    tally = Tally(tuple(Group.of(name, [(1, 2), (2, 1), 3, 3]) for name in names))
    assert '\n"\'=1+1",' in tally.to_csv()
    assert read_tally(content=tally.to_csv()) == tally


def test_a_file_past_the_limits_is_refused(monkeypatch):
    with pytest.raises(DragonError, match="limit of 2,000,000 rows"):
        read_tally(content="7\n" * 2_000_001)
    monkeypatch.setattr(reader, "MAX_BYTES", 2**20)
    with pytest.raises(DragonError, match="limit of 1 MiB"):
        read_tally(content=b"7" * (2**20 + 1))
    monkeypatch.setattr(workbook, "MAX_UNZIPPED", 2**20)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", " " * 2**21)
    with pytest.raises(DragonError, match="Unzipped"):
        read_tally(content=packed.getvalue())


@pytest.mark.parametrize("content", [b"%PDF-1.7", b"\xd0\xcf\x11\xe0" + bytes(500), b"PK\x03\x04 cut short"])
def test_another_kind_of_file_is_refused_with_a_cure(content):
    with pytest.raises(DragonError, match="Save it as"):
        read_tally(content=content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(DragonError, match=r"Cannot open .*none\.csv"):
        read_tally(tmp_path / "none.csv")


CELLS = st.sampled_from(["", "", "Total", "Group", "Mean", "3+4", "||", "=A1", "1.000", "²", "-", "1/3/26"])
CELLS |= st.integers(-1, 14).map(str) | st.text(max_size=4)


@st.composite
def damaged(draw):
    lay_out, _ = LAYOUTS[draw(st.sampled_from(sorted(LAYOUTS)))]
    rows = [list(row) for row in lay_out(Class(0, draw(st.integers(1, 3)), draw(st.integers(1, 9))))]
    for _ in range(draw(st.integers(0, 5))):
        row = draw(st.sampled_from(rows))
        place = draw(st.integers(0, len(row)))
        row[place : place + draw(st.integers(0, 2))] = draw(st.lists(CELLS, max_size=2))
    return rows[: draw(st.integers(1, 40))]


TABLES = st.builds(
    as_text, damaged() | st.lists(st.lists(CELLS, max_size=8), max_size=12), st.sampled_from(",;\t ")
)


@fuzzing(150)
@given(TABLES | st.text() | st.binary())
def test_anything_at_all_gives_rolls_or_a_dragon_error(content):
    try:
        tally = read_tally(content=content)
    except DragonError as error:
        assert str(error).endswith((".", "?"))
    else:
        assert tally.rolls > 0
        assert all(min(group.counts.values()) >= 0 for group in tally.groups)


def test_columns_without_headings_are_groups_named_as_a_spreadsheet_names_them():
    tally = read_tally(content=as_text([[total, times, times + total % 2] for total, times in TABLE.items()]))
    assert [group.name for group in tally.groups] == ["Column B", "Column C"]
