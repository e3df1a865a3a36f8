"""The board, the coach, the review and the labs, driven as a browser would."""

import re
from fractions import Fraction
from random import Random

import pytest

import dragonwidgets
from dragonlib import DragonError, Match
from dragonlib.knights.game import GAME
from dragonwidgets.lessons.call import content as lesson
from dragonwidgets.lessons.call.labs import Guess, Packs, Stranger
from dragonwidgets.lessons.call.tournament import Tournament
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
        re.findall(r'aria-label="(\w+)"', cell) for cell in re.findall("dt-knights-pieces.*?</td>", review)
    ]
    last = [["Weapon", "Shield", "Helmet"], ["Horse", "Weapon", "Shield"], CY.split()]
    assert hands == [*last, ADA.split(), BO.split()]
    assert re.findall("A bluff<|False, unknowingly", review) == ["A bluff<", "False, unknowingly"]
    assert "Ada bluffed." in review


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


def test_the_lessons_answers():
    answers = {question.key: question.answer for question in lesson.LESSON.questions}
    assert answers == {
        "second": Fraction(19, 24),
        "two": Fraction(11, 30),
        "size": 3,
        "held": Fraction(13, 70),
        "caught": Fraction(5, 6),
        "rare": Fraction(5, 14),
    }


def test_dealt_packs_agree_with_the_theory_which_waits_to_be_asked_for():
    guess = Guess()
    lab = Packs(guess, seed=1)
    guess.act("lock", chance="80%", decision="call")
    for _ in range(10):
        lab.act("deal", "1000")
    assert 1 - lab.weapons[0] / 10_000 == pytest.approx(1561 / 2530, abs=0.015)
    assert "You guessed 80%" in words(lab)
    assert "exact" not in words(lab)
    lab.act("theory")
    assert "The exact chance is 61.7%" in words(lab)
    lab.act("size", size="2")
    assert not lab.weapons


def test_the_stranger_is_sly_as_often_as_bayes_says_and_stays_masked():
    unmasked = []
    for seed in range(1500):
        lab = Stranger(seed)
        lab.act("watch")
        if lab.bluffs == [True]:
            assert lab.belief(1) == Fraction(5, 6)
            unmasked.append(lab._sly)
    assert sum(unmasked) / len(unmasked) == pytest.approx(5 / 6, abs=0.05)
    assert "She was" not in words(lab)
    lab.act("unmask")
    assert "She was" in words(lab)


def entered(lab, *seats):
    lab.act("start", call="50", bluff="10", games="100", **{f"enter-{at}": "on" for at in seats})
    while 'data-then="more"' in lab.html:
        lab.act("more")
    return lab


def test_a_tournament_plays_out_in_bursts_and_ranks_the_table():
    lab = entered(Tournament({"Mine": lambda view, prompt, rng: prompt.options[-1]}, seed=1), 0, 1)
    assert "Games played: 100 of 100" in words(lab)
    assert [name for name, _ in lab.standings()] == ["Your rule", "Mine"]
    assert "Your rule rode off least often, by more than luck" in words(lab)


def test_a_tournament_explains_a_broken_bot_or_an_empty_table():
    assert "Mine was asked" in entered(Tournament({"Mine": lambda view: None}, seed=1), 0, 1).problem
    assert "seats 2 to 8" in entered(Tournament(), 0).problem
    with pytest.raises(DragonError, match="another name"):
        Tournament({"Champion": "squire"})
