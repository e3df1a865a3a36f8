"""A file that invites a wrong reading is read right, or refused for a stated reason. Each test says which."""

import json
import re
from contextlib import suppress
from pathlib import Path

import pytest
from openpyxl.utils import get_column_letter

from dragonlib import DragonError, read_tally
from tests.classroom.layouts import FACES, LAYOUTS, TOTALS, Class, as_text, as_workbook

FOLDER = Path(__file__).with_name("tallies")
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))
CLASSES = [Class(seed, groups=3 + seed % 4, each=60) for seed in (0, 3)]
MAY_BE_A_TOTAL = "may be a total of other groups, and not a group"


def across(c, names=None, head=TOTALS):
    tallies = zip(names or c.tallies, c.tallies.values(), strict=False)
    return [["Group", *head], *([name, *(seen[t] for t in TOTALS)] for name, seen in tallies)]


def turned(rows):
    return [list(column) for column in zip(*rows, strict=True)]


def typed(rows):
    return "\n".join(" ".join(map(str, row)).strip() for row in rows)


def names(tally):
    return [group.name for group in tally.groups]


def column(number, heading=""):
    return f"column {get_column_letter(number)}" + (heading and f" (“{heading}”)")


def assert_refused(content, reason):
    with pytest.raises(DragonError, match=re.escape(reason)):
        read_tally(content=content)


@pytest.mark.parametrize("name", [name for name, want in EXPECTED.items() if "refused" not in want])
def test_a_misleading_file_is_read_right(name):
    want = EXPECTED[name]
    tally = read_tally(FOLDER / name, encoding=want.get("encoding"))
    assert list(tally.counts.values()) == want["counts"]
    assert names(tally) == want.get("names", names(tally))
    assert len(tally.groups) == want.get("groups", len(tally.groups))


@pytest.mark.parametrize("name", [name for name, want in EXPECTED.items() if "refused" in want])
def test_a_file_with_two_readings_is_refused(name):
    assert_refused((FOLDER / name).read_bytes(), EXPECTED[name]["refused"])


@pytest.mark.parametrize("corner", ["Group", "Total", ""])
@pytest.mark.parametrize("label", ["Group {}", "Table {}", "{}", "Otters{}"])
def test_counts_typed_with_spaces_stay_under_their_totals(corner, label):
    for c in CLASSES:
        rows = across(c, [label.format(n) for n in range(1, 9)])
        tally = read_tally(content=typed([[corner, *TOTALS], *rows[1:]]))
        assert (tally.counts, len(tally.groups)) == (c.counts, len(c.tallies))


def test_a_typed_row_with_a_count_too_few_or_too_many_is_refused():
    for row in ("Ada 1 2 3 4 5 7 9 6 5 4", "Ada 1 2 3 4 5 7 9 6 5 4 3 2"):
        with pytest.raises(DragonError, match=r"column [LM]"):
            read_tally(content=f"Group 2 3 4 5 6 7 8 9 10 11 12\n{row}")


@pytest.mark.parametrize(
    "label", ["Table {} ", "Bench {} ", "Red team {} - ", "{} ", "Gruppe,{},", "Mesa {} "]
)
@pytest.mark.parametrize("between", [" ", ", "])
def test_the_number_in_a_label_is_no_roll(label, between):
    for c in CLASSES:
        mark = "," if "," in label else between
        lines = (label.format(n) + mark.join(map(str, rolls)) for n, rolls in enumerate(c.lists.values(), 2))
        content = "\n".join(lines)
        if label == "Table {} ":
            assert read_tally(content=content).counts == c.counts
        elif (label, between) == ("{} ", ", "):
            assert_refused(content, f"“2 {c.totals[0]}” in row 1 is not a total of two dice")
        else:
            assert_refused(content, "the first number of each row may be a roll, or part of its name")


@pytest.mark.parametrize(
    "remark", [" # pot $30", " #2 again", "  // 3 more", " (off the table)", " - oops", " again"]
)
@pytest.mark.parametrize("every", [1, 3])
def test_a_remark_after_a_roll_is_set_aside(remark, every):
    c = CLASSES[0]
    lines = (f"{red},{white}{remark * (n % every == 0)}" for n, (_, red, white) in enumerate(c.rolls))
    tally = read_tally(content="\n".join(lines))
    assert tally.pairs == c.pairs
    assert tally.set_aside[0] == f"Row 1 ends in a remark, “{remark.strip()}”."


@pytest.mark.parametrize("form", ["{}{}\n", "{}{}.\n", "{}{} ", "{}{}, "])
def test_two_dice_may_be_written_together(form):
    for c in CLASSES:
        assert read_tally(content="".join(form.format(*roll[1:]) for roll in c.rolls)).pairs == c.pairs


@pytest.mark.parametrize("head", [["Red", "White", "Name"], ["a", "b", "Team"], []])
def test_names_may_stand_to_the_right(head):
    for c in CLASSES:
        rows = [head, *([red, white, name] for _, (name, red, white) in c.shuffled())]
        assert set(names(read_tally(content=as_text(rows)))) == set(c.lists)


def test_words_about_each_roll_are_not_names():
    rows = [[red, white, "Yes" if red == white else "No"] for _, red, white in CLASSES[0].rolls]
    assert names(read_tally(content=as_text([["Red", "White", "Double"], *rows]))) == ["Rolls"]


@pytest.mark.parametrize("other", ["red owls", "RED OWLS", "Red  Owls ", "RedOwls", "Red-Owls", "Red Owls."])
def test_a_name_spelt_two_ways_is_one_group(other):
    rows = [[["Red Owls", "Bats", other][n % 3], *roll[1:]] for n, roll in enumerate(CLASSES[0].rolls)]
    assert names(read_tally(content=as_text(rows))) == ["Red Owls", "Bats"]


@pytest.mark.parametrize(
    "name",
    [
        *("Guess Who", "100% Lucky", "Model Students", "Rank Outsiders", "Total Eclipse", "Mean Machines"),
        *("Ada@5", "@home", "Dragons@Dawn", "می\u200cرویم", "น้ำ", "Team²", "Ada – Bo"),
    ],
)
def test_a_group_keeps_its_rolls_and_its_name_whatever_it_is_called(name):
    for c in CLASSES:
        called = [name if each == "Bö" else each for each in c.lists]
        listed = [[name if who == "Bö" else who, *dice] for _, (who, *dice) in c.shuffled()]
        for rows in (across(c, called), turned(across(c, called)), listed):
            tally = read_tally(content=as_text(rows))
            assert (tally.counts, set(names(tally))) == (c.counts, set(called))


@pytest.mark.parametrize("name", ["Average", "Range", "Count", "The Total"])
def test_a_group_named_like_a_summary_is_not_dropped(name):
    for c in CLASSES:
        rows = across(c, [name if each == "Bö" else each for each in c.lists])
        listed = [[name if who == "Bö" else who, *dice] for _, (who, *dice) in c.shuffled()]
        assert read_tally(content=as_text(listed)).counts == c.counts
        assert_refused(as_text(rows), "row 3 may be a group, for it does not sum up the others")
        assert_refused(as_text(turned(rows)), f"{column(3, name)} {MAY_BE_A_TOTAL}")


@pytest.mark.parametrize("groups", range(2, 9))
@pytest.mark.parametrize("corner", ["Total", ""])
def test_groups_may_be_known_only_by_number(groups, corner):
    c = Class(groups, groups, 60)
    rows = across(c, range(1, 9))
    rows[0][0] = corner
    for table in (rows, turned(rows)):
        tally = read_tally(content=as_text(table, "\t"))
        assert (tally.counts, len(tally.groups)) == (c.counts, groups)


@pytest.mark.parametrize("label", ["Whole class", "Everyone", "7B", "Total", ""])
def test_a_class_row_that_is_out_of_date_is_not_added(label):
    for c in CLASSES:
        rows = across(c)
        stale = [label, *map(sum, turned(rows[1:-1])[1:])]
        places = {
            f"row {len(rows) + 1}": [*rows, stale],
            "row 2": [rows[0], stale, *rows[1:]],
            column(len(rows) + 1, label): turned([*rows, stale]),
        }
        for place, table in places.items():
            if label == "Total":
                assert read_tally(content=as_text(table)).counts == c.counts
            else:
                assert_refused(as_text(table), f"{place} {MAY_BE_A_TOTAL}")


@pytest.mark.parametrize("players", [2, 4])
def test_a_tally_written_again_for_each_player_is_not_multiplied(players):
    for c in CLASSES:
        head, *games = across(c)
        rows = [[f"{name} {seat}", *counts] for name, *counts in games for seat in range(players)]
        assert_refused(as_text([head, *rows]), "row 3 repeats row 2")
        assert_refused(as_text(turned([head, *rows])), f"{column(3, 'Ada 1')} repeats {column(2, 'Ada 0')}")


@pytest.mark.parametrize("word", ["Thief", "#REF!", "", "Snake eyes"])
@pytest.mark.parametrize("lost", [{2}, {7}, {12}, {2, 12}, {2, 3}])
def test_counts_whose_total_is_not_named_are_not_dropped(word, lost):
    one_group, two_groups = Class(9, 1, 200), Class(9, 2, 60)
    no_total = f"“{word}” in column A is not a total" if word else "column A is empty, and needs a total"
    for c in [*CLASSES, one_group, two_groups]:
        rows = across(c, head=[word if total in lost else total for total in TOTALS])
        assert_refused(as_text(rows), f"{column(max(lost), word)} may count the {max(lost)}s")

        headed = "these eleven numbers may be how often 2 to 12 came, or eleven rolls"
        bare = f"Row {min(lost) - 1}: {no_total}"
        if c is two_groups and len(lost) == 2:
            headed = "column B (“Ada”) may count the totals in column C (“Bö”)"
        if c is one_group and lost == {2, 3} and word:
            headed, bare = (f"row {n} may hold headings, or the counts of a total" for n in (2, 1))
        assert_refused(as_text(turned(rows)), headed)
        assert_refused(as_text(turned(rows)[1:]), bare)


@pytest.mark.parametrize(
    "spare", [lambda r, w: r * w, lambda r, w: abs(r - w), max, lambda r, w: 36 if r + w == 2 else ""]
)
@pytest.mark.parametrize("summed", [0, 1])
def test_a_spare_column_beside_every_pair_is_not_taken_for_counts(spare, summed):
    rows = [[r, w, *[r + w] * summed, spare(r, w)] for r in FACES for w in FACES]
    doubt = "may say how often each pair of dice came" if summed else "may count each pair of dice"
    content = as_text([["Red", "Blue", *["Score"] * summed, "Points"], *rows])
    assert_refused(content, f"{column(3 + summed, 'Points')} {doubt}")


def long_table(c, extra):
    """A row for each group and total, with a column of `extra(group's number, row's number)` somewhere."""
    rows = [[name, total, seen[total]] for name, seen in c.tallies.items() for total in TOTALS]
    at = c.random.randint(0, 3)
    for n, row in enumerate(rows):
        row.insert(at, extra(n // len(TOTALS), n))
    head = ["Table", "Total", "Count"]
    return [[*head[:at], "Day", *head[at:]], *rows]


@pytest.mark.parametrize("seed", range(40))
def test_a_count_with_no_total_beside_it_is_never_dropped(seed):
    c = Class(seed, groups=1 + seed % 4, each=60)
    head, *rows = long_table(c, lambda group, n: "2026-03-04")
    for row in (rows[0], rows[-1], c.random.choice(rows)):
        lost, count = row.copy(), head.index("Count")
        lost[head.index("Total")], lost[count] = c.random.choice(["", "", "?", "Thief"]), row[count] or 1
        table = [lost if each is row else each for each in rows]
        with pytest.raises(DragonError):
            read_tally(content=as_text([head, *table] if seed % 3 else table))


def test_a_count_with_no_total_is_no_sum_though_it_equals_the_counts_above():
    rows = zip([2, 3, 4, 5, "", 7, 8, 9, 10, 11, 12], [2, 2, 4, 7, 15, 5, 3, 7, 9, 5, 1], strict=True)
    assert_refused(as_text(rows), "Row 5: column A is empty, and needs a total")


DATES = {
    "a day for each group": lambda group, n: 46085 + 7 * group,
    "one day": lambda group, n: 46085,
    "days in turn": lambda group, n: 46085 + n % 3,
    "with the time": lambda group, n: round(46085.4 + n / 700, 5),
    "year, month and day": lambda group, n: 20260304 + n // 7,
    "seconds": lambda group, n: 1772600000 + 37 * n + n % 5,
}


@pytest.mark.parametrize("date", DATES.values(), ids=DATES)
@pytest.mark.parametrize("seed", range(8))
def test_a_date_written_as_a_number_is_no_count_and_no_roll(date, seed):
    c = Class(seed, groups=1 + seed % 4, each=40)
    log = [["Day", "Table", "Red", "White"], *([date(n // 40, n), *roll] for n, roll in enumerate(c.rolls))]
    wide = [[date(n, n) if n else "Day", *row] for n, row in enumerate(across(c))]
    for rows in (long_table(c, lambda group, n: date(group, group)), log, log[1:], wide):
        tally = read_tally(content=as_text(rows))
        assert (tally.counts, len(tally.groups)) == (c.counts, len(c.tallies))


@pytest.mark.parametrize("seed", range(6))
def test_a_number_that_describes_each_group_is_no_count(seed):
    c = Class(seed, groups=2 + seed % 3)
    assert read_tally(content=as_text(long_table(c, lambda group, n: 14 + 3 * group))).counts == c.counts


SENTENCES = [
    *(
        "We stopped for {} minutes",
        "See you at {}",
        "Ada won {} times and lost only {}.",
        "{} pupils were away ill",
    ),
    *(
        "{}, {}, ..., 12 - how often each total came",
        "It took {} evenings, which was long.",
        "Bring along {} dice",
    ),
]
PLAIN = ["Notes on our games", "We kept a sheet for each evening.", "winner - who won", "Dear all, welcome"]


@pytest.mark.parametrize("seed", range(60))
def test_a_number_that_prose_mentions_is_no_roll(seed):
    c = Class(seed, groups=2, each=10)
    said = [s.format(*c.random.choices(range(2, 7), k=2)) for s in c.random.sample(SENTENCES, 1 + seed % 3)]
    lines = [*said, *c.random.sample(PLAIN, seed % 5)]
    with pytest.raises(DragonError):
        read_tally(content=c.random.choice(["\n", "\n\n"]).join(c.random.sample(lines, len(lines))))

    named = [f"{name} {red + white}" for name, red, white in c.rolls]
    listed = [f"{name}: {' '.join(map(str, totals))}" for name, totals in c.lists.items()]
    for rolls in ([*map(str, c.totals)], named, listed):
        rolls.insert(c.random.choice([0, 1, len(rolls)]), said[0])
        with suppress(DragonError):
            assert read_tally(content="\n".join(rolls)).counts == c.counts, rolls


def test_what_is_not_counted_is_listed_with_its_reason():
    rows = [["Total", "Seen", "Expected"], *([t, n, 5.5] for t, n in CLASSES[0].counts.items()), ["Sum", 180]]
    assert read_tally(content=as_workbook(Rolls=[["Year", 7], [], *rows], Notes=[["Hello"]])).set_aside == (
        "Rolls: Row 15 sums up other rows.",
        "Rolls: Column C is worked out, not counted.",
        "Rolls: Row 1 is above the rolls.",
        "Sheet “Notes” holds no rolls of its own.",
    )


def test_naming_the_columns_settles_a_doubt():
    c, other = CLASSES[0], Class(9, 3, 60)
    rows = [[*roll, extra[1]] for roll, extra in zip(c.rolls, other.rolls, strict=True)]
    content = as_text([["Team", "Red", "White", "Blue"], *rows])
    with pytest.raises(DragonError, match="columns="):
        read_tally(content=content)
    for columns in (["Red", "White"], ["red", "white", "Team"], ["B", "C"]):
        tally = read_tally(content=content, columns=columns)
        assert (tally.pairs, names(tally)) == (c.pairs, list(c.lists))
    swapped = read_tally(content=content, columns=["White", "Red"]).pairs
    assert swapped == {(white, red): times for (red, white), times in c.pairs.items()}
    for columns, cause in [
        (["Red"], "one die"),
        (["Red", "Green"], "“Green”"),
        (["B", "C", "D"], "just two"),
        ([1], "list"),
    ]:
        with pytest.raises(DragonError, match=cause):
            read_tally(content=content, columns=columns)


def test_columns_choose_among_series_of_counts():
    c = CLASSES[0]
    content = as_text(LAYOUTS["a_column_of_counts_for_each_group"][0](c))
    assert names(read_tally(content=content, columns=["Total", "Ada", "Cy"])) == ["Ada", "Cy"]
    assert read_tally(content=content, columns=["Luokka"]).counts == c.counts


@pytest.mark.parametrize(
    ("content", "groups"),
    [
        ("OWLS,3,4\nOwls,1,1\nBats,6,2\nOwls,5,5\nBats,1,4", {"Owls": 3, "Bats": 2}),
        ('"2","5 # off the table"\n"1","1 # again"\n"6","3 # fine"', {"Rolls": 3}),
        (b"\x1b[31m7\x1b[0m\n\x1b[31m9\x1b[0m\n4", {"Rolls": 3}),
        ("a,b,Day,Sky\n3,4,mon,wet\n1,1,tue,wet\n6,2,mon,wet\n5,1,tue,dry", {"Rolls": 4}),
    ],
)
def test_how_a_file_was_saved_leaves_its_groups_alone(content, groups):
    assert {group.name: group.rolls for group in read_tally(content=content).groups} == groups
