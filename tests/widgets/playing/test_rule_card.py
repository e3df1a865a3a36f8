import pytest

import dragonwidgets
from dragonlib._catalogue import GAMES
from dragonwidgets.playing.rule_card import rule_words
from tools import rule_words as tool


@pytest.mark.parametrize("key", GAMES)
def test_every_rule_has_the_words_of_its_rules_page(key):
    assert rule_words(key) == tool.rule_words(key), "run `make notebooks`"
    assert [rule for rule, words in rule_words(key).items() if not words] == []


def test_a_tag_opens_its_rule_and_an_example_and_the_game_waits():
    panel = dragonwidgets.play("thief", seed=1)
    before = panel.html
    assert 'data-do="rule" data-value="T2"' in before
    panel.act("rule", "T2")
    assert "the lowest total starts" in panel.html and "Example: A tie for lowest" in panel.html
    assert "data-after" not in panel.html
    panel.act("close")
    assert panel.html == before


def test_a_folded_example_is_not_played_until_it_is_opened():
    stepper = dragonwidgets.example("thief", "squares", folded=True)
    assert "Put one down" in stepper.html and "dt-board" not in stepper.html
    assert "performance" not in vars(stepper)
    stepper.act("fold")
    assert "Step 1 of 4" in stepper.html
