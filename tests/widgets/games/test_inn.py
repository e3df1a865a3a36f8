"""The board, the coach, the card list and the labs, clicked as a browser would click them."""

import re
from html import unescape
from random import Random

import pytest

import dragonwidgets
from dragonlib import Match
from dragonlib.engine import Run
from dragonlib.inn.examples import EXAMPLES
from dragonwidgets.games.inn.library import CardList, Examples
from dragonwidgets.playing.panel import PlayPanel
from dragonwidgets.playing.session import Session
from tests.inn.conformance import swap_secrets
from tests.inn.staging import IM_IN, START, Scene, stage

THROW = ("play:flying-stool", "target:1")


@pytest.fixture(autouse=True)
def no_autosaves(monkeypatch):
    monkeypatch.setattr(PlayPanel, "painted", lambda panel: None)


def seated(scene, *script, person=0, **house):
    run = stage(scene, *script, **house)
    return PlayPanel(Session(Match(run), [None if seat == person else "shrewd" for seat in range(3)]))


def options(panel):
    return set(re.findall(r'data-option="([^"]+)"', panel.html))


def words(panel):
    return " ".join(unescape(re.sub("<[^>]*>", "", panel.html)).split())


@pytest.mark.parametrize("players", [2, 8])
def test_every_option_can_be_clicked_and_no_secret_changes_the_page(players):
    panel, rng = dragonwidgets.play("inn", players, seed=5, sea_events=True), Random(0)
    panel.act("pace", pace="instant")
    panel.act("flag", "anytime")
    run = panel.session.run
    while run.result is None:
        assert options(panel) == {option.id for option in run.prompt.options}
        if rng.random() < 0.15:
            twin = PlayPanel(Session(Match(Run(run.setup, run.answers)), panel.session.drivers))
            before = twin.html
            swap_secrets(twin.session.run.table, 0, rng)
            assert twin.html == before
        panel.act("option", rng.choice(run.prompt.options).id)
        assert panel.problem == ""
    assert "How each gap closed" in panel.html


def test_anytime_cards_are_held_back_until_they_are_let_go():
    panel = seated(Scene(hands={0: ["Flying stool"], 1: ["Second wind"]}), *THROW, person=1)
    assert panel.session.waiting
    panel.act("flag", "anytime")
    assert options(panel) == {"pass", "play:second-wind"}


def test_stop_asking_lasts_for_this_turn_only():
    panel = seated(Scene(hands={0: ["Flying stool"], 1: ["Duck!"]}), *THROW, person=1)
    [flag] = re.findall(r'data-value="(quiet[^"]*)"', panel.html)
    panel.act("flag", flag)
    assert panel.session.waiting
    panel.session.run.table.turns += 1
    assert options(panel) == {"pass", "play:duck"}


def test_whatever_the_flags_one_who_is_about_to_pass_out_is_asked():
    panel = seated(Scene(hands={0: ["Flying stool"], 1: ["Second wind"]}, fortitude={1: 3}), *THROW, person=1)
    panel.act("flag", "quiet 1")
    assert options(panel) == {"pass", "play:second-wind"}
    assert "If this stands, you pass out." in words(panel)


def test_you_are_not_asked_whether_to_negate_your_own_card():
    hands = {0: ["Flying stool", "Not on my watch"], 1: ["Duck!", "Not on my watch"]}
    ducker, thrower = (seated(Scene(hands=hands), *THROW, "play:duck", person=seat) for seat in (1, 0))
    assert ducker.session.waiting
    thrower.match.choose("pass")
    thrower.act("skip")
    assert options(thrower) == {"pass", "play:not-on-my-watch"}


def felt(panel):
    return unescape(panel.html.partition("dt-inn-felt")[2].partition("dt-inn-hand")[0])


@pytest.mark.parametrize(
    ("script", "person"),
    [(THROW[:1], 0), (THROW, 1), ((*THROW, "pass"), 1)],
    ids=["aiming it", "answering it", "hitting back"],
)
def test_a_question_about_a_card_shows_that_cards_text(script, person):
    hands = {0: ["Flying stool"], 1: ["Duck!", "Right back at you"]}
    panel = seated(Scene(hands=hands), *script, person=person)
    assert panel.session.question is not None
    assert panel.session.moment().view.box.cards["Flying stool"].text in felt(panel)


def test_a_blow_that_has_landed_shows_its_own_card_though_another_was_played_since():
    hands = {0: ["Flying stool", "Second wind"], 1: ["Right back at you"]}
    panel = seated(Scene(hands=hands), *THROW, "pass", "play:second-wind", person=1)
    assert "Flying stool" in felt(panel)
    assert "Second wind" not in felt(panel)


def test_the_last_card_stays_on_the_felt_until_your_next_move():
    panel = seated(Scene(hands={0: ["Flying stool"]}))
    for move in THROW:
        panel.act("option", move)
    panel.act("skip")
    assert panel.session.question.topic == "order"
    assert "Flying stool" in felt(panel)


def test_a_choice_that_a_drink_gives_names_and_shows_that_drink():
    drink = "The VVestage Cosmopolitan"
    panel = seated(Scene("drink", hands={0: ["Flying stool"]}, piles={0: [drink]}))
    assert f"“{drink}”: Reveal an Action" in words(panel)
    assert panel.session.moment().view.box.cards[drink].text in felt(panel)


def test_a_blow_travels_to_whoever_it_hurts():
    panel = seated(Scene(hands={0: ["Flying stool"], 1: ["Duck!"]}), *THROW, person=1)
    panel.act("option", "pass")
    assert 'data-from="felt" data-to="seat-1"' in panel.html


def test_a_card_with_two_uses_offers_both():
    panel = seated(Scene(hands={0: [IM_IN]}, active="Less Talk. More Violence!"), gm_events=True)
    assert options(panel) == {"skip", START, "brawl:gambling-im-in"}


def test_the_coach_gives_the_exact_danger_of_a_drink():
    """A gap of 4 is closed by the three Brandies and the Cosmopolitan. One card has no Chaser."""
    assert "Bo412.5%" in words(seated(Scene("order", alcohol={1: 16})))


def test_users_names_and_cards_stay_text():
    cards = '[[card]]\nname = "<img src=x>{0}"\ntype = "prize"\nwhen = "turn end"\ndo = "heal you 1"\n'
    run = stage(Scene(hands={0: [IM_IN]}), START, players=("<u>", "{seat}", "Cy"), cards=cards, prizes=True)
    panel = PlayPanel(Session(Match(run), [None] * 3))
    panel.act("lift")
    panel.act("option", "prize:img-src-x-0")
    assert "<u> adds a Prize to the pot: <img src=x>{0}." in words(panel)
    assert not re.search("<img|<u>", panel.html)


def test_the_set_up_form_picks_each_seats_character():
    panel = dragonwidgets.play("inn", 2, seed=1)
    panel.act("setup")
    fields = {
        "name-0": "Ada",
        "name-1": "Bo",
        "driver-1": "rowdy",
        "character-0": "orrin",
        "character-1": "orrin",
    }
    panel.act("start", **fields)
    assert [mat.character.key for mat in panel.session.moment().view.mats] == ["orrin", "orrin"]


def test_the_card_list_is_searched_and_a_card_opens_its_example():
    panel = CardList()
    panel.act("search", search="IGNORE, drink", shelf="tansy")
    assert [card.name for card in panel.found()] == ["Hands off that mug", "Water the fern"]
    panel.act("open", "Water the fern")
    panel.act("step", "last")
    assert "Ada Ignores the Drink." in words(panel)
    panel.act("take_over")
    panel.act("give_back")
    panel.act("close_card")
    assert "2 of" in words(panel)


def test_every_example_draws_at_its_first_step_and_its_last():
    panel = Examples(*(example.id for example in EXAMPLES))
    for example in EXAMPLES:
        panel.act("show", example.id)
        assert example.steps[0].caption in words(panel)
        panel.act("step", "last")
        assert (panel.problem, example.steps[-1].caption in words(panel)) == ("", True)


def test_a_card_file_can_be_put_away_while_a_seat_has_its_character():
    cards = '[[character]]\nname = "Wren"\nlike = "tansy"\ndeck = "-1 Two straws\\n1 Duck!"\n'
    panel = dragonwidgets.play("inn", 2, cards=cards, characters="wren, orrin")
    panel.act("setup")
    panel.act("cards", **{"character-0": "wren", "character-1": "orrin"})
    house = panel.setup_form.house
    assert (panel.problem, house.cards, house.characters) == ("", None, "moped, orrin")
