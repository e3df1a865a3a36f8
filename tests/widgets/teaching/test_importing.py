"""The preview of a paste or a file, used at random and with stale buttons."""

from random import Random

import pytest

from dragonwidgets.teaching.pooling import BringIn, ClassRolls
from dragonwidgets.ui.panel import Action
from tests.classroom.layouts import LAYOUTS, Class, as_text, as_workbook, with_hidden
from tests.classroom.test_misreadings import EXPECTED, FOLDER
from tests.widgets.visitor import Controls, message

FILES = {name: (FOLDER / name).read_bytes() for name in EXPECTED}
FILES |= {name: as_text(lay_out(Class(0, 2, 8))).encode() for name, (lay_out, _) in LAYOUTS.items()}
FILES |= {"sheets": as_workbook(A=[[3, 4], [1, 9], [6, 6]], B=[], C=[["Year", 7]]), "empty": b""}


@pytest.fixture
def bring():
    return BringIn(ClassRolls())


@pytest.mark.parametrize("name", FILES)
@pytest.mark.slow
def test_no_choice_or_stale_button_crashes_the_preview(name, bring, posted):
    rng = Random(name)
    bring.act("upload", Action("earlier", content=FILES[rng.choice(["sheets", "a_grid_with_margins"])]))
    seen = Controls(bring.html).found
    for turn in range(16):
        if bring.pending is None or turn % 8 == 0:
            if FILES[name].isascii() and FILES[name]:
                bring.act("paste", text=FILES[name].decode())
            else:
                bring.act("upload", Action(name, content=FILES[name]))
        offered = [control for control in Controls(bring.html).found if control[0] != "upload"]
        seen += offered
        sent, buffers = message(rng.choice(rng.choice([offered, offered, seen])), rng)
        if sent["do"] == "roles" and turn % 2:  # one menu at a time, as a person changes them
            sent["form"] = dict(rng.sample(sorted(sent["form"].items()), min(1, len(sent["form"]))))
        if turn % 3 == 0:
            sent["stamp"] = None
        bring.receive(sent, buffers)
        assert not [one for one in posted.pop(bring, []) if one["kind"] == "fault"], sent


def test_counting_ones_is_explained(bring):
    bring.act("paste", text=FILES["a_row_of_counts_for_each_group"].decode())
    bring.act("roles", **{"1": "1"})
    assert "two dice cannot make 1" in bring.html


def test_a_button_from_an_earlier_paste_leaves_this_one_alone(bring):
    bring.act("paste", text="7\n13\n8\n5")
    stale = next(control for control in Controls(bring.html).found if control[0] == "drop")
    bring.act("paste", text="7\n9\n8\n5")
    bring.receive(*message(stale, Random(0)))
    assert (bring.pending.tally.rolls, bring.problem) == (4, "")


def test_a_files_alphabet_can_be_chosen(bring):
    bring.act("upload", Action("klasa.csv", content=FILES["names_in_a_code_page.csv"]))
    assert "Central European" in bring.html
    assert "guessed to be" in bring.html
    bring.act("encoding", encoding="cp1250")
    assert "Żółte Smoki" in bring.html
    assert "guessed" not in bring.html


def test_hidden_rows_are_pointed_out(bring):
    bring.act("upload", Action("rolls.xlsx", content=with_hidden(LAYOUTS["bare_dice"][0](Class(0)), [3], [])))
    assert "has hidden rows, which are read like the others: 3." in bring.html


@pytest.mark.parametrize("encoding", ["cp1251", "utf-8", "utf-8-sig", "utf-16"])
def test_the_menu_names_the_alphabet_that_was_taken_unless_the_file_said_it(bring, encoding):
    text = "\n".join(["Группа,Сумма", *["Красные драконы,7", "Синие рыцари,5"] * 2])
    bring.act("upload", Action("класс.csv", content=text.encode(encoding)))
    assert "Синие рыцари" in bring.html
    assert (f'value="{encoding}" selected' in bring.html) == (encoding in ("cp1251", "utf-8"))
