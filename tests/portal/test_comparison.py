"""A variant beside the original."""

import pytest

from dragonlib import DragonError, portal
from dragonlib.portal.comparison import FIGURES

PAIR = ["Warrior", "Wizard"]
GIANT = "30/30/9/0"
SEVEN_LIVES = 'kings = [{ name = "Varthrax", life = 7 }]'


def test_each_side_is_what_a_simulation_gives_and_a_difference_is_one_less_the_other():
    result = portal.compare("Varthrax", PAIR, 30, 5, original={"rage": False}, totals="better")
    assert result.original == portal.simulate("Varthrax", PAIR, 30, 5, rage=False)
    assert result.variant == portal.simulate("Varthrax", PAIR, 30, 5, totals="better")
    for key in FIGURES:
        gap = getattr(result.variant, key).value - getattr(result.original, key).value
        assert result.difference[key].value == pytest.approx(gap)
    assert result.stand_ins == ("track", "red", "talismans")


def test_the_interval_holds_the_exact_difference():
    no_climb = 'track = [{ name = "Door", draws = 0 }]\n'
    original, variant = {"cards": no_climb}, {"cards": no_climb + SEVEN_LIVES}
    before, after = (portal.king_odds("Varthrax", "15/1/4/0", **rules) for rules in (original, variant))
    gap = portal.compare(None, "15/1/4/0", 400, original=original, **variant).difference["won"]
    assert gap.low < after - before < gap.high < 0


def test_a_difference_that_was_never_seen_is_not_called_impossible():
    gap = portal.compare(None, GIANT, 20, cards=SEVEN_LIVES).difference["won"]
    assert gap.low < gap.value == 0 < gap.high


def test_only_the_changed_kings_are_fought_unless_something_else_has_changed_too():
    assert portal.compare(None, GIANT, 3, cards=SEVEN_LIVES).kings == ("Varthrax",)
    assert len(portal.compare(None, GIANT, 3, cards=SEVEN_LIVES, rage=False).kings) == 3


def test_treasure_is_the_cones_objects_gold_and_prize_in_cones():
    cards = """track = [{ name = "Door", draws = 1 }]
    red = [{ name = "Ring", kind = "object", craft = 1 }]
    talismans = [{ name = "Orb", strength = 2, copies = 3 }]"""
    quests = portal.simulate("Varthrax", GIANT, 2, cards=cards)
    assert quests.prize.value == pytest.approx(1.8)
    assert quests.treasure.value == pytest.approx(3 + 0.9 + 2 / 4 + 1.8)


def test_a_better_prize_shows_in_the_rewards():
    result = portal.compare("Cadorus", GIANT, 30, prize="treasures")
    assert result.difference["prize"].low > 0
    assert result.difference["treasure"].value == pytest.approx(result.difference["prize"].value)
    assert result.changes == ("Each King guards (P1): A Treasure",)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [({"original": "plain"}, "as a dict"), ({"total": "add"}, "'totals'"), ({"quests": 1}, "quests")],
)
def test_a_mistake_is_named(arguments, message):
    with pytest.raises(DragonError, match=message):
        portal.compare(None, PAIR, **arguments)
