"""The workshop's form, figures, files and sheet."""

import json
import re

import pytest
from pypdfium2 import PdfDocument

import dragonwidgets
from dragonlib import portal
from dragonlib.portal.variants import changes
from dragonwidgets.ui.panel import Action
from dragonwidgets.workshop import Workshop
from dragonwidgets.workshop.form import fields_of
from dragonwidgets.workshop.sheet import sheet_pdf

EDITS = {"red-life": "7", "talismans-2-armour": "0", "talismans-0-weapon": "1", "totals": "better"}
EDITS |= {"draws": "0 1 2 3 4 5 0 1 2 3", "turnings": "2 10", "rage": "", "retreat": "on"}


def edited(edits, shop=None):
    shop = shop or Workshop()
    shop.act("edit", Action(form=shop.form.fields | edits))
    return shop


def house_of(shop):
    return portal.HouseRules.of({"cards": shop.cards})


def test_an_untouched_form_changes_nothing():
    assert Workshop().cards.count("[") == 1
    assert changes(portal.HouseRules(), house_of(Workshop(portal.built_in_cards()))) == []


def test_the_saved_file_holds_every_edit_and_opens_again():
    shop, other = edited(EDITS), Workshop()
    other.act("open", Action("mine.toml", content=shop.cards.encode()))
    assert other.form.fields == fields_of(portal.HouseRules()) | EDITS
    assert "track" in house_of(other).box.stand_ins


def test_the_figures_grow_in_slices_until_stopped_and_are_those_of_compare():
    shop = edited({"red-life": "7"})
    while not shop.result:
        shop.act("slice")
    shop.act("stop")
    shop.act("slice")
    assert shop.result == portal.compare(None, ["Warrior", "Wizard"], len(shop.trials), cards=shop.cards)
    assert "data-after" not in shop.html
    assert "stand-ins for the track, the red deck and the Talismans" in shop.html
    shop.act("sharpen")
    assert "data-after" in shop.html


@pytest.mark.parametrize(
    ("edits", "message"),
    [
        ({"red-life": "seven"}, "Lives for Varthrax must be a whole number from 1 to 12"),
        ({"draws": ""}, "The track needs 1 to 12 spaces"),
        ({"draws": "1 9"}, "from 0 to 5"),
        ({"first": "Wizzard"}, "Did you mean 'Wizard'?"),
        ({"first": "Elf + Armour + Armour + Armour"}, "only 2 copies"),
    ],
)
def test_a_slip_is_named_in_place_of_the_figures_and_loses_nothing(edits, message):
    shop = edited({"green-gold": "9"} | edits)
    shop.act("slice")
    assert (message in shop.html, shop.running, shop.form.fields["green-gold"]) == (True, False, "9")


def test_a_faulty_file_is_refused_and_the_variant_stays():
    shop = edited(EDITS)
    before = shop.cards
    shop.act("open", Action("x.toml", content=b'[[kings]]\nname = "Varthrax"\nlives = 7'))
    assert ("Did you mean 'life'?" in shop.problem, shop.cards) == (True, before)


def test_a_variant_can_become_the_original():
    shop = edited({"red-life": "7"})
    shop.act("adopt")
    assert edited({"red-life": "9"}, shop).trials.changes == ("Varthrax: Lives 7 → 9",)
    shop.act("revert")
    assert shop.form.fields["red-life"] == "7"


def test_a_reset_can_be_undone_even_after_a_double_click():
    shop = edited(EDITS)
    before = shop.cards
    for action in ("revert", "revert", "unrevert"):
        shop.act(action)
    assert shop.cards == before


def test_the_variant_is_played_and_a_reload_brings_back_the_game_and_the_form():
    shop, reloaded = edited(EDITS), Workshop()
    shop.act("play")
    assert "Back to the workshop" in shop.html
    shop.act("option", "enter")
    reloaded.restore(json.loads(json.dumps(shop.work())))
    house = reloaded.taken.match.view().house
    assert (house.box.kings[2].life, house.totals, house.rage) == (7, "better", False)
    assert reloaded.taken.match.story() == shop.taken.match.story()
    reloaded.act("workshop")
    assert (reloaded.cards, "Varthrax: Lives 5 → 7" in reloaded.html) == (shop.cards, True)


@pytest.mark.parametrize("real", [False, True])
def test_the_play_pages_set_up_takes_a_saved_variants_house_rules(real):
    panel = dragonwidgets.play("portal", real_cards=real, real_dice=real)
    panel.act("cards", Action("mine.toml", content=edited(EDITS).cards.encode()))
    assert (panel.setup_form.house.totals, panel.setup_form.house.retreat) == ("better", True)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_fullest_variant_prints_on_one_sheet(paper):
    prizes = "".join(f'[[talismans]]\nname = "*{n}* {"W" * 25}"\ncraft = 9\narmour = 2\n' for n in range(9))
    shop = edited(EDITS | {"rage": "on", "doubles": "split", "pace": "published"}, Workshop(prizes))
    result = portal.compare(None, "Elf", 3, cards=shop.cards)
    (page,) = PdfDocument(sheet_pdf(house_of(shop), result, "Elf", paper))
    text = page.get_textpage().get_text_range()
    for words in ("Varthrax red 7 14 10", "better Strength or Craft", "*0*", "Quests won", "stand-in"):
        assert words in text


def test_the_answer_to_an_edit_has_the_first_figures_and_waits_for_no_more(monkeypatch):
    monkeypatch.setattr("dragonwidgets.teaching.slices.SLICE_SECONDS", 600)
    shop = edited({"red-life": "7"})
    assert (shop.result.variant.quests, shop.running) == (20, True)


def test_a_files_error_outlasts_the_running_figures_until_it_is_dismissed():
    shop = edited({"red-life": "7"})
    shop.act("open", Action("bad.toml", content=b"kings = ["))
    shop.act("slice")
    shop.goal = 0
    shop.act("slice")
    shop.act("slice")  # a timer that was already on its way
    assert "not valid TOML" in shop.html
    shop.act("dismiss")
    assert "not valid TOML" not in shop.html


def test_a_changed_king_is_studied_and_played_alone_whatever_else_has_changed():
    shop = edited(
        {"red-life": "7", "talismans-0-craft": "3", "first": "Troll + Sword", "second": "Elf 9/8/7/2"}
    )
    assert (len(shop.result.changes), shop.result.kings) == (2, ("Varthrax",))
    shop.act("play")
    view = shop.taken.match.view()
    troll, elf = view.heroes
    assert (troll.role.name, troll.role.numbers) == ("Troll", "6/1/6/1")
    assert [card.name for card in troll.objects] == ["Sword"]
    assert (elf.role.name, elf.role.numbers, view.house.first_king) == ("Elf", "9/8/7/2", "red")


def test_several_kings_are_each_reported_apart():
    cards = 'kings = [{ name = "Varthrax", strength = 30, craft = 30 }, { name = "Cadorus", gold = 9 }]'
    told = str(portal.compare(None, "14/14/9/0", 12, cards=cards))
    assert "Won against Varthrax: 100.0% → 0.0%, −100.0 points" in told
    assert re.search(r"Won against Cadorus: (\S+) → \1,", told)
    assert "Grilipus" not in told


@pytest.mark.parametrize("name", ["龙王", "דרקון גדול", "تنين", "ड्रैगन", "🐉"])
def test_a_name_that_paper_would_spoil_is_named_and_nothing_is_printed(name, monkeypatch):
    shop = Workshop(f'[[talismans]]\nname = "{name}"\ncopies = 3')
    monkeypatch.delattr("dragonwidgets.ui.base.BasePanel.download")
    shop.act("print")
    assert name in shop.problem


def test_latin_greek_and_cyrillic_names_print():
    name = "Żółw Δράκος Змей"
    house = portal.HouseRules(cards=f'[[talismans]]\nname = "{name}"\ncopies = 3')
    (page,) = PdfDocument(sheet_pdf(house, None, "Elf", "A4"))
    assert name in page.get_textpage().get_text_range()
