"""The board, the coach, the review and the labs, driven as a browser would."""

import re
from random import Random

import pytest

import dragonwidgets
from dragonlib import Match
from dragonlib.knights.game import GAME
from dragonwidgets.playing.panel import PlayPanel
from dragonwidgets.playing.session import Session
from tests.knights.conformance import swap_secrets
from tests.knights.scenes import ADA, BO, CY, after, table_of


def panel_of(run):
    return PlayPanel(
        Session(Match(run), [None if seat == run.prompt.seat else "steward" for seat in range(3)])
    )


def offered(panel):
    return re.findall(r'data-option="([^"]+)"', panel.html)


def words(panel):
    return panel.html.striptags()


@pytest.mark.parametrize("players", [2, 5, 8])
def test_every_option_can_be_clicked_and_no_secret_is_ever_drawn(players):
    panel, rng = dragonwidgets.play("knights", players, seed=players), Random(1)
    session = panel.session
    while not session.run.result:
        table, drawn = session.run.table, panel.html
        piles = [table.stack, table.pack, *table.hands]
        kept = [list(pile) for pile in piles]
        swap_secrets(table, 0, rng)
        assert panel.html == drawn
        for pile, cards in zip(piles, kept, strict=True):
            pile[:] = cards
        if session.waiting:
            session.beat()
            continue
        reachable = set()
        for place in range(4):
            session.picked = str(place)
            reachable.update(offered(panel))
        assert reachable == {option.id for option in session.question.options}
        session.choose(rng.choice(sorted(reachable)))
    assert "The truth at last" in words(panel)


def test_a_card_is_picked_and_then_an_excuse():
    panel = panel_of(table_of(f"{ADA} | Armor", BO, CY))
    panel.act("pick", "2")
    assert offered(panel) == [f"hide:shield:{claim}" for claim in ("horse", "weapon", "shield", "helmet")]
    assert 'data-value="hide:shield:armor"' in panel.html
    panel.act("option", "hide:shield:armor")
    assert "(K3)" in panel.problem


def test_the_coach_gives_the_exact_count_and_marks_its_estimate():
    panel = panel_of(after(table_of(ADA, BO, CY), "hide:shield:horse", "hide:horse:weapon"))
    assert re.search(r"45%\s*If they hide at random exact", words(panel))
    assert "You have not seen 16 cards, among them 4 copies of the Weapon" in words(panel)
    assert "That gives 9/20." in words(panel)
    assert "Allowing for habits estimate" in words(panel)


def test_the_coach_knows_what_you_hid():
    run = after(table_of(ADA, BO, CY), "hide:shield:horse", "hide:armor:horse", "hide:horse:shield")
    assert re.search(r"100%\s*For certain exact\s*You hid the Shield", words(panel_of(run)))


def test_the_review_shows_every_hand_and_each_bluff():
    run = table_of(ADA, f"{BO} | Weapon Shield Helmet Armor", CY)
    panel = panel_of(run)
    after(run, "hide:horse:horse", "hide:armor:horse", "challenge", "stand")
    review = panel.html.partition("The truth at last")[2]
    hands = [
        re.findall(r'aria-label="(\w+)"', cell) for cell in re.findall("dt-knights-pieces.*?</span>", review)
    ]
    last = [["Weapon", "Shield", "Helmet"], ["Horse", "Weapon", "Shield"], CY.split()]
    assert hands == [*last, ADA.split(), BO.split()]
    assert re.findall("A bluff.<|False, unknowingly", review) == ["A bluff.<", "False, unknowingly"]
    assert "You bluffed." in review


def test_names_stay_text():
    panel = dragonwidgets.play("knights", ["<i>Ada</i>", "{Bo}&"], seed=1)
    while not panel.session.run.result:
        assert "<i>Ada" not in panel.html
        panel.act("skip") if panel.session.waiting else panel.act("option", offered(panel)[-1])
        assert not panel.problem
    assert "&lt;i&gt;Ada" in panel.html
    assert "<i>Ada" not in panel.html


@pytest.mark.parametrize("example", GAME.examples, ids=lambda example: example.id)
def test_every_step_of_an_example_draws(example):
    stepper = dragonwidgets.example("knights", example.id)
    for step in example.steps:
        assert step.caption in words(stepper)
        stepper.act("step", "next")
        assert not stepper.problem
