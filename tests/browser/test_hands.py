"""However late a click or a key comes, it shows no hand."""

from itertools import product
from random import Random

import pytest

from tests.browser.playing import click, reach, set_pace, set_up, settled
from tests.browser.table import LAPTOP, PHONE, assert_fits, at_random

# Where each control can be hit, and whose hand it shows, if anyone's.
CONTROLS = """() => [...document.querySelectorAll(
  ".dt :is(button, a, summary, label, select, [data-option], [data-do])"
)].filter((one) => one.checkVisibility()).map((one) => {
  let { left, right, top, bottom } = one.getBoundingClientRect();
  const pane = one.closest(".dt-board, .dt-recap, .dt-side")?.getBoundingClientRect();
  if (pane) [top, bottom] = [Math.max(top, pane.top), Math.min(bottom, pane.bottom)];
  const shows = one.matches("[data-do=lift], [data-do=speak_up]") ? one.dataset.value : null;
  return [shows, shows ? "" : one.textContent, left, right, top, bottom];
}).filter(([, , , , top, bottom]) => top < bottom)"""
FOCUS_SHOWS_A_HAND = "document.activeElement.matches('[data-do=lift], [data-do=speak_up]')"


def overlap(one, other):
    return all(one[low] < other[low + 1] and other[low] < one[low + 1] for low in (2, 4))


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
@pytest.mark.parametrize("game", ["knights", "inn"])
def test_nothing_else_ever_lies_where_a_hand_is_shown_or_hands_it_the_focus(visit, game, size):
    page, rng, seen = visit(f"play/{game}.ipynb", width=size[0], height=size[1]), Random(1), set()
    set_up(page, seats=3, driver_1="person", seed="7")
    set_pace(page, "step")

    def survey():
        seen.update(map(tuple, page.evaluate(CONTROLS)))

    for _ in range(30):
        survey()
        assert not page.evaluate(FOCUS_SHOWS_A_HAND)
        answers = assert_fits(page)
        onward = [one for one in answers if one.get("do") in ("beat", "lift")]
        answer = onward[0] if onward else at_random(answers, rng)
        page.mouse.click(answer["x"], answer["y"])
        settled(page)
    for opener in ("[data-do=games]", "[data-do=read]", ".dt-recap li:last-child [data-do=rule]"):
        reach(page, opener)
        survey()
        click(page, opener)
        seen.update(tuple(one) for one in page.evaluate(CONTROLS) if one[1] == "Back to the game")
        click(page, "[data-do=close]")
    hands = [one for one in seen if one[0]]
    assert {one[0] for one in hands} == {"0", "1"}
    assert not [
        (one, other) for one, other in product(hands, seen) if one[0] != other[0] and overlap(one, other)
    ]
