"""A hint is a legal move and a true sentence, from one seat's view."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest

import dragonlib
from dragonlib import DragonError, thief
from dragonlib.engine import Run
from dragonlib.engine.formats import decimal, percent_chance
from dragonlib.knights.odds import unseen
from dragonlib.portal.dice import WIN, judge
from dragonlib.portal.hints import _REASONS

GAMES = ("thief", "knights", "portal", "inn")


def positions(game, seeds, players=3, wander=0.3, **house):
    """Each real choice of some games, played by hints and now and then at random."""
    for seed in seeds:
        match, rng = dragonlib.start(game, players, seed=seed, **house), Random(seed)
        while prompt := match.prompt:
            if len(prompt.options) > 1:
                yield match
            match.choose(rng.choice(prompt.options) if rng.random() < wander else match.hint().option)


def reasons(match):
    """What would be said of each option, whichever bot chose it."""
    prompt, explain = match.prompt, match._run.game.adviser.explain
    return [(option, explain(match.view(prompt.seat), prompt, option)) for option in prompt.options]


def after(match, option):
    run = Run(match._run.setup, match._run.answers)
    run.choose(option)
    return run


@pytest.mark.parametrize("game", GAMES)
def test_every_bot_hints_a_legal_move_in_one_sentence_and_changes_nothing(game):
    for match in positions(game, [1], **{"thief": {"laps": 6}}.get(game, {})):
        before = (list(match._run.answers), match.prompt, len(match._run.table.events))
        for bot in (None, *match._run.game.bots):
            hint = match.hint(bot)
            assert hint.option in match.prompt.options
            assert re.fullmatch(r"[A-Z].*\.", hint.reason)
            assert ". " not in hint.reason
            assert match.hint(bot) == hint
        assert before == (match._run.answers, match.prompt, len(match._run.table.events))


@pytest.mark.parametrize("game", GAMES)
def test_asking_for_hints_leaves_the_luck_as_it_was(game):
    asked, unasked = (dragonlib.start(game, seed=5) for _ in range(2))
    for _ in range(12):
        option = asked.hint().option
        asked.choose(option)
        unasked.choose(option.id)
    assert asked.story(0) == unasked.story(0)


def hidden_cards(table, seat):
    """Lists of cards that `seat` cannot see, in groups whose cards could have changed places."""
    if hasattr(table, "hands"):
        return [[table.stack, *(hand for other, hand in enumerate(table.hands) if other != seat)]]
    others = [[player.deck, player.hand] for other, player in enumerate(table.players) if other != seat]
    return [*others, [table.drink_deck, *(player.pile for player in table.players)]]


@pytest.mark.parametrize("game", ["knights", "inn"])
def test_other_hidden_cards_give_the_same_hint(game):
    rng, changed = Random(0), 0
    for match in positions(game, [2]):
        twin = dragonlib.Match(Run(match._run.setup, match._run.answers)) if changed < 40 else None
        if twin is None:
            break
        table, seat = twin._run.table, match.prompt.seat
        for group in hidden_cards(table, seat):
            cards = [card for pile in group for card in pile]
            rng.shuffle(cards)
            for pile in group:
                pile[:] = [cards.pop() for _ in pile]
        if game == "knights" and not table.face_up and table.stack:
            for place in (place for place, claim in enumerate(table.claims) if claim.seat != seat):
                table.pack[place], table.stack[0] = table.stack[0], table.pack[place]
        changed += hidden_cards(table, seat) != hidden_cards(match._run.table, seat)
        for bot in (None, *match._run.game.bots):
            assert twin.hint(bot) == match.hint(bot)
    assert changed >= 20


def test_the_thiefs_reasons_give_the_value_of_the_roll_that_would_follow():
    said = set()
    for match in positions("thief", range(4), players=5, wander=0.15, laps=8):
        prompt, explain = match.prompt, match._run.game.adviser.explain
        view = after(match, "join").table.view(0) if prompt.topic == "bar" else match.view(0)
        value = decimal(thief.roll_value(view.house, view.squares, view.hoard), 2, signed=True)
        for option in prompt.options[:2]:
            assert f"worth {value} coins" in explain(match.view(prompt.seat), prompt, option)
            said.add(option.id)
    assert said == {"roll", "leave", "join", "watch"}


def test_the_knights_reasons_agree_with_the_cards():
    said = Counter()
    for match in positions("knights", range(4)):
        table, view = match._run.table, match.view(match.prompt.seat)
        for option, reason in reasons(match):
            pack = [*table.pack, option.value.card] if option.id.startswith("hide") else table.pack
            claim = re.search(r"“no (\w+)” is (true|false|\S+%)", reason)
            if "bluff" in reason:
                assert option.value.claim in (*view.pack, option.value.card)
                said["bluff"] += 1
            elif claim and claim[2] in ("true", "false"):
                assert (claim[1] in pack) == (claim[2] == "false")
                said[claim[2]] += 1
            elif claim and view.pack.count(None) <= 2:
                packs = list(combinations(Counter(unseen(view)).elements(), view.pack.count(None)))
                assert claim[2] == percent_chance(Fraction(sum(claim[1] in p for p in packs), len(packs)), 0)
                said["chance"] += 1
            elif option.id.startswith("give"):
                later = after(match, option)
                assert ("ends the game" in reason) == (later.result is not None)
                assert not any(piece in reason for piece in later.table.shown[view.reveals[-1].loser])
                said["gift"] += 1
        said[match.prompt.topic] += 1
    assert said.keys() == {
        "bluff",
        "true",
        "false",
        "chance",
        "gift",
        "call",
        "excuse",
        "stakes",
        "nerve",
        "give",
    }


def test_the_inns_reasons_agree_with_what_follows_if_nobody_answers():
    checked = 0
    for match in positions("inn", range(3), players=2):
        prompt, hint = match.prompt, match.hint()
        gap = re.search(r"leaves (your|\w+)(?:'s)? gap at (-?\d+) instead", hint.reason)
        if gap and prompt.topic == "action" and "drink now" not in hint.reason:
            later = after(match, hint.option)
            while later.table.stack and later.prompt.topic == "respond":
                later.choose("pass")
            seat = prompt.seat if gap[1] == "your" else 1 - prompt.seat
            assert later.table.view(None).mats[seat].margin == int(gap[2])
            checked += 1
    assert checked >= 10


def test_the_portal_has_a_reason_for_every_topic_and_its_odds_are_those_of_the_dice():
    topics, checked = set(), 0
    for match in positions("portal", [*range(12), 17], wander=0.1):
        prompt, view = match.prompt, match.view()
        topics.add(prompt.topic)
        for option, reason in reasons(match):
            assert "None" not in reason
            fight = view.attack
            if option.id.startswith("attack") and not fight.theirs.seats:
                if any(hero.rolls_two(option.value.kind) for hero in view.party(fight.ours.seats)):
                    continue
                throws = list(product(range(1, 7), repeat=len(fight.ours.seats) + 1))
                lead = fight.lead(option.value)
                wins = sum(judge(lead, dice, foe, view.house.doubles) == WIN for foe, *dice in throws)
                assert f" is {percent_chance(Fraction(wins, len(throws)), 0)}," in reason
                checked += 1
            elif life := re.search(r"life from \d+ to (\d+)", reason):
                assert after(match, option).table.heroes[prompt.seat].life == int(life[1])
    assert topics == _REASONS.keys()
    assert checked > 100


def test_where_there_is_no_choice_to_advise_on_the_message_says_why():
    with pytest.raises(DragonError, match="real die is no choice"):
        dragonlib.start("thief", real_dice=True).hint()
    with pytest.raises(DragonError, match="cannot see your real board"):
        dragonlib.start("portal", real_dice=True, real_cards=True).hint()
    match = dragonlib.start("thief", 2, seed=1)
    match.choose("leave")
    with pytest.raises(DragonError, match="game is over"):
        match.hint()


@pytest.mark.parametrize(
    ("bot", "message"), [("champoin", "Did you mean 'champion'"), (3, "bot's name"), (len, "bot's name")]
)
def test_a_hint_takes_only_a_built_in_bots_name(bot, message):
    with pytest.raises(DragonError, match=message):
        dragonlib.start("knights").hint(bot)
