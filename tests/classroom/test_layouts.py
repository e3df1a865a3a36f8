"""Every layout, saved in every way, gives back the rolls that went into it."""

import pytest

from dragonlib import read_tally
from tests.classroom.layouts import LAYOUTS, SAVED_AS, Class, as_text, as_workbook, with_hidden


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_layout_is_read_however_it_was_saved(name):
    lay_out, keeps = LAYOUTS[name]
    for seed, (how, save) in enumerate(SAVED_AS.items()):
        rolled = Class(seed, groups=3 + seed % 3, each=30)
        tally = read_tally(content=save(lay_out(rolled)))
        assert tally.counts == rolled.counts, how
        assert tally.pairs == (rolled.pairs if "pairs" in keeps else tally.pairs), how
        if "groups" in keeps:
            assert {group.name: group.rolls for group in tally.groups} == dict.fromkeys(rolled.lists, 30), how


def test_a_file_is_known_by_its_content_and_not_by_its_name(tmp_path):
    rolled = Class(1)
    path = tmp_path / "rolls.csv"
    path.write_bytes(as_workbook(Rolls=LAYOUTS["bare_dice"][0](rolled)))
    assert read_tally(path).counts == read_tally(str(path)).counts == rolled.counts


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", ["Zoë", "Müller’s"]),
        ("cp1253", ["Κόκκινοι δράκοι", "Μπλε ιππότες"]),
        ("cp1251", ["Красные драконы", "Синие рыцари"]),
        ("cp949", ["빨간 용", "파란 기사"]),
        ("gb18030", ["红龙队", "蓝色骑士"]),
        ("utf-8", ["тутут", "🐉"]),
        ("utf-16-le", ["Zoë", "Łukasz"]),
    ],
)
def test_names_survive_their_encoding(encoding, names):
    rows = [[names[n % 2], *roll[1:]] for n, roll in enumerate(Class(2).rolls)]
    assert [group.name for group in read_tally(content=as_text(rows).encode(encoding)).groups] == names


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", ["Żółwie", "Jiří"]),
        ("cp1252", ["Nuñez", "Hélène"]),
        ("cp932", ["あかいドラゴン", "あおいきし"]),
    ],
)
def test_a_guessed_encoding_is_owned_up_to_and_the_rolls_are_right_all_the_same(encoding, names):
    rolled = Class(2)
    text = as_text([[names[n % 2], *roll[1:]] for n, roll in enumerate(rolled.rolls)])
    guessed = read_tally(content=text.encode(encoding))
    assert (guessed.counts, len(guessed.groups)) == (rolled.counts, 2)
    assert "encoding was guessed" in guessed.set_aside[-1]
    for known in (
        read_tally(content=text.encode(encoding), encoding=encoding),
        read_tally(content=text.encode()),
    ):
        assert ([group.name for group in known.groups], known.set_aside) == (names, ())


@pytest.mark.parametrize("seed", range(4))
def test_hidden_rows_and_columns_are_counted_and_pointed_out(seed):
    rolled = Class(seed, each=10)
    rows, lines = (
        [["Group", "Red", "White"], *rolled.rolls],
        sorted(rolled.random.sample(range(2, 42), 1 + seed)),
    )
    tally = read_tally(content=with_hidden(rows, [*lines, 90], ["BC", "FH"]))
    assert tally.pairs == rolled.pairs
    assert tally.set_aside == (
        f"Sheet “Sheet” has hidden rows, which are read like the others: {', '.join(map(str, lines))}.",
        "Sheet “Sheet” has hidden columns, which are read like the others: B, C.",
    )
    assert read_tally(content=with_hidden(rows, [90], ["FH"])).set_aside == ()


def test_an_encoding_that_cannot_be_told_may_be_given():
    content = "Group,Total\nŁukasz,7\nŁukasz,8\nJiří,5\nJiří,9\n".encode("cp1250")
    assert [group.name for group in read_tally(content=content, encoding="cp1250").groups] == [
        "Łukasz",
        "Jiří",
    ]
    with pytest.raises(ValueError, match="There is no encoding 'polish'"):
        read_tally(content=content, encoding="polish")


def test_each_sheet_of_a_workbook_is_a_group():
    rolled = Class(3)
    sheets = {name: [["Red", "White"], *pairs] for name, pairs in rolled.by_group.items()}
    tally = read_tally(content=as_workbook(Notes=[["Our experiment"], ["Year", 7]], **sheets))
    assert [group.name for group in tally.groups] == list(rolled.by_group)
    assert tally.pairs == rolled.pairs


@pytest.mark.parametrize("sheets", [1, 4])
def test_a_sheet_that_sums_up_the_others_is_not_counted_again(sheets):
    rolled = Class(4, groups=sheets)
    tally = read_tally(content=as_workbook(Summary=list(rolled.counts.items()), **rolled.by_group))
    assert (tally.counts, tally.pairs) == (rolled.counts, rolled.pairs)


def test_formulas_without_results_are_passed_over_where_the_dice_are_known():
    rolled = Class(5)
    rows = [[red, white, f"=A{n}+B{n}"] for n, (_, red, white) in enumerate(rolled.rolls, 2)]
    sums = [f"=SUM({column}2:{column}{rolled.size + 1})" for column in "ABC"]
    assert read_tally(content=as_workbook(Rolls=[["a", "b", "c"], *rows, sums])).pairs == rolled.pairs


@pytest.mark.parametrize("name", ["dice_with_total_and_mean_rows", "totals_with_unlabelled_sum_and_mean"])
def test_the_foot_of_a_long_list_is_not_counted_either(name):
    rolled = Class(6, groups=4, each=200)
    assert read_tally(content=as_text(LAYOUTS[name][0](rolled))).counts == rolled.counts
