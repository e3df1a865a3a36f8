"""The exact odds, held against known answers, icepool, a naive solver and the real rules."""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product
from math import sqrt

import pytest
from icepool import d6
from icepool import map as pool_map

from dragonlib import DragonError, portal
from dragonlib.engine import Bot
from dragonlib.portal.bots import BOTS
from dragonlib.portal.heroes import worth
from dragonlib.portal.odds import chances, duel_odds, party_odds
from dragonlib.portal.rules.attacks import prospects
from dragonlib.portal.siege import Position, Siege
from dragonlib.portal.simulation import play_quests

RULES = ("plain", "critical", "split")
FACES = range(1, 7)
NO_CLIMB = 'track = [{ name = "Door", draws = 0 }]'


@pytest.mark.parametrize(
    ("lead", "alone", "pairs"),
    [
        (-6, (0, 0, 36), [(35, 21, 160), (62, 18, 136), (44, 18, 154)]),
        (-4, (1, 2, 33), [(81, 27, 108), (102, 24, 90), (84, 24, 108)]),
        (0, (15, 6, 15), [(181, 15, 20), (190, 12, 14), (172, 12, 32)]),
    ],
)
def test_one_attack_has_its_known_odds(lead, alone, pairs):
    for rule, pair in zip(RULES, pairs, strict=True):
        assert portal.attack_odds(12 + lead, 12, False, rule) == tuple(Fraction(n, 36) for n in alone)
        assert portal.attack_odds(12 + lead, 12, True, rule) == tuple(Fraction(n, 216) for n in pair)


@pytest.mark.parametrize("lead", [-40, -14, -11, -10, -3, 0, 5, 7, 14])
def test_icepool_agrees_on_a_warrior_and_a_partner_with_split_doubles(lead):
    def outcome(one, other, foe):
        if one == other:
            return 0 if one > 3 else 1 + (lead < foe) - (lead > foe)
        return 1 + (lead + one + other < foe) - (lead + one + other > foe)

    die = pool_map(outcome, d6.highest(2), d6, d6)
    assert chances(lead, (True, False), "split") == tuple(die.probability(n) for n in range(3))
    assert duel_odds(lead, False, True).win == (d6 + lead > d6.highest(2)).probability(True)


def test_a_pair_who_share_the_warriors_second_die_win_69_9_percent_at_four_behind():
    house = portal.HouseRules()
    party = portal.siege.find_party(house, ["Elf", "Warrior"])
    wins = pool_map(lambda a, b, foe: a == b or a + b - 4 > foe, d6.highest(2), d6.highest(2), d6)
    assert party_odds(party, "strength", -4, house).win == wins.probability(True)
    assert round(float(wins.probability(True)), 3) == 0.699
    assert party_odds(party, "craft", -4, house) == portal.attack_odds(8, 12)


def test_a_large_fight_is_rounded_and_says_so(monkeypatch):
    heroes = ["4/4/3/1 + Shield", "4/4/2/1"]
    exact = portal.king_odds("Cadorus", heroes)
    monkeypatch.setattr(portal.siege, "MOST_EXACT", 10)
    rounded = portal.king_odds("Cadorus", heroes)
    assert (type(exact), rounded, str(rounded)) == (Fraction, round(exact, 9), f"about {float(exact):.9f}")


def test_a_fight_solved_in_slices_comes_to_the_same():
    house = portal.HouseRules()
    party = portal.siege.find_party(house, ["4/4/3/1 + Shield", "4/4/2/1"])
    whole, sliced = (Siege(house.box.kings[0], party, house, 1.0) for _ in range(2))
    answers = [sliced.chance_soon(Position.of(5, party), 0, 20) for _ in range(30)]
    assert (answers[0], answers[-1]) == (None, whole.chance(Position.of(5, party)))


def test_fate_rerolls_whichever_die_is_likelier_to_win():
    # Eleven behind, only a double wins: 1/6 at first, and 1/6 of the rest on a reroll.
    assert chances(-11, (False, False), "critical", (True, True)).win == Fraction(11, 36)


def test_five_wins_before_a_fourth_loss_have_their_known_odds():
    def pair(power, rule):
        heroes = [f"{power}/1/4/0"] * 2
        return round(float(portal.king_odds("Cadorus", heroes, rage=False, doubles=rule)), 4)

    assert portal.king_odds("Varthrax", "14/1/4/0", rage=False) == Fraction(93, 256)
    assert portal.king_odds("Varthrax", "14/1/4/0") == Fraction(7, 64)
    assert [pair(6, rule) for rule in RULES] == [0.9951, 0.9988, 0.9751]
    assert [pair(4, rule) for rule in RULES] == [0.2210, 0.4335, 0.2370]


def test_a_lone_hero_five_behind_can_never_win_whatever_their_fate():
    assert portal.king_odds("Cadorus", "Warrior 7/7/5/3 + Armour") == 0
    assert portal.king_odds("Cadorus", "Warrior 8/7/5/3 + Armour") > 0


def naive(rage, one_attack):
    """Strength 9 in Armour and 8 with one fate, against a Cadorus of 21 with 2 lives, by sheer repetition."""

    def result(dice, foe, lead):
        margin = lead + sum(dice) - foe
        return "win" if margin > 0 or dice[1:] == dice[:1] else "loss" if margin else "tie"

    @cache
    def value(king, lives, fate, armour, active, patience=14):
        if not king or not any(lives) or not patience:
            return float(not king)
        living = [who for who in (0, 1) if lives[who]]
        other = 1 - active if lives[1 - active] else active

        def lost(fate, saved):
            left = [lives[0] and lives[0] - (not saved), lives[1] and lives[1] - 1]
            worn = armour and not (rage and active == 0 and left[0])
            if rage and left[active] and worn == armour:
                left[active] -= 1
            same = (tuple(left), worn) == (lives, armour)
            after = 1 - active if left[1 - active] else active
            return value(king, tuple(left), fate, worn, after, patience - 1 if same else 14)

        @cache
        def then(outcome, fate):
            if outcome == "win":
                return value(king - 1, lives, fate, armour, other if one_attack else active)
            if outcome == "tie":
                return value(king, lives, fate, armour, other, patience - 1)
            return (lost(fate, armour) + lost(fate, False)) / 2

        lead, worths = sum((9, 8)[who] for who in living) - 21, []
        for *dice, foe in product(FACES, repeat=len(living) + 1):
            options = [then(result(dice, foe, lead), fate)]
            if fate and lives[1]:
                options.append(sum(then(result([*dice[:-1], new], foe, lead), 0) for new in FACES) / 6)
            worths.append(max(options))
        return sum(worths) / len(worths)

    return value(2, (2, 2), 1, True, 0)


@pytest.mark.parametrize(("rage", "one_attack"), [(True, False), (False, True)])
def test_a_naive_solver_agrees_on_armour_rage_and_fate(rage, one_attack):
    house = portal.HouseRules(rage=rage, one_attack=one_attack)
    party = portal.siege.find_party(house, ["9/1/2/0 + Armour", "8/1/2/1"])
    king = house.box.kings[0]._replace(strength=21, craft=30)
    exact = Siege(king, party, house, Fraction(1)).chance(Position.of(2, party))
    assert 0.05 < exact < 0.95
    assert float(exact) == pytest.approx(naive(rage, one_attack), abs=1e-8)


def perfect(view, prompt, rng, sieges={}):  # noqa: B006 (a cache)
    """Plays the King's fight as the solver says, to the death."""
    quest, fight = view.quest_of(prompt.seat), view.attack
    if prompt.topic == "part":
        return min(prompt.options, key=lambda option: worth(option.value))
    if prompt.topic not in ("attack", "fate") or fight.against != "king":
        return prompt.options[0]
    party = view.party(quest.party)
    key = (quest.king, view.house, *(hero._replace(life=1, fate=0) for hero in party))
    siege = sieges.setdefault(key, Siege(quest.king, party, view.house, 1.0))
    here, active = Position.of(quest.lives, party), quest.party.index(view.turn)
    if prompt.topic == "attack":
        ways = [option for option in prompt.options if option.id.startswith("attack")]
        return max(ways, key=lambda option: siege.chance_by(here, active, option.value.kind))
    kind, worths = fight.ways[0].kind, {}
    for who, seat in enumerate(quest.party):
        outcome, faces = prospects(fight, seat, view.house.doubles)
        worths[None] = siege.after(here, active, kind)[outcome]
        if party[who].fate:
            ends = siege.after(here.spending(who), active, kind)
            worths[seat] = sum(count * end for count, end in zip(faces, ends, strict=True)) / 6
    return prompt.find("fate" if max(worths, key=worths.get) == prompt.seat else "accept")


@pytest.mark.parametrize(
    ("king", "heroes", "rules"),
    [
        ("Cadorus", ["Warrior 3/2/3/1 + Sword + Shield", "3/5/3/1 + Helmet"], {}),
        ("Grilipus", ["3/4/4/2 + Mist Step", "3/3/3/0 + Armour"], {"doubles": "split", "one_attack": True}),
        ("Varthrax", ["Warrior 13/3/5/2 + Armour"], {}),
    ],
)
@pytest.mark.slow
def test_the_real_rules_played_perfectly_reach_the_exact_odds(king, heroes, rules):
    # Whoever enters spends that turn at the door, so the partner attacks first.
    exact = float(portal.king_odds(king, heroes[::-1], **rules))
    house = portal.HouseRules(cards=NO_CLIMB, **rules)
    won = play_quests(house, king, heroes, 800, 1, None, Bot("", perfect)).won.value
    assert 0.15 < exact < 0.85
    assert abs(won - exact) < 3 * sqrt(exact * (1 - exact) / 800)


def test_the_simulation_brackets_the_exact_odds_where_there_is_nothing_to_decide():
    heroes = ["4/1/4/0"] * 2
    won = portal.simulate("Cadorus", heroes, 800, cards=NO_CLIMB, rage=False).won
    assert won.low < portal.king_odds("Cadorus", heroes, rage=False) < won.high


def test_a_simulation_is_seeded_tells_its_progress_and_names_its_stand_ins():
    told, heroes = [], ["Warrior", "Wizard"]
    quests = portal.simulate("varthrax", heroes, 60, 5, lambda *step: told.append(step))
    assert quests == portal.simulate("Varthrax", heroes, 60, 5) != portal.simulate("Varthrax", heroes, 60, 6)
    assert (told, quests.stand_ins) == ([(50, 60), (60, 60)], ("track", "red"))


def test_a_sure_quest_with_no_climb_pays_just_the_kings_own_pile():
    quests = play_quests(
        replace(portal.HouseRules(), cards=NO_CLIMB), "Varthrax", "30/1/1/0", 5, 1, None, BOTS["bold"]
    )
    figures = (quests.won, quests.died, quests.turns, quests.cones, quests.gold)
    assert [figure.value for figure in figures] == [1, 0, 2, 3, 2]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: portal.attack_odds(doubles="crit"), "Did you mean 'critical'"),
        (lambda: portal.attack_odds(hero=7.5), "hero as a whole number"),
        (lambda: portal.attack_odds(pair="yes"), "True or False"),
        (lambda: portal.king_odds("Smaug", "Elf"), "There is no King 'Smaug'"),
        (lambda: portal.king_odds("Cadorus", ["Elf"] * 3), "one hero or two"),
        (lambda: portal.king_odds("Cadorus", "Elf + Mule"), "No Follower"),
        (lambda: portal.king_odds("Cadorus", ["5/5/12/9 + Armour"] * 2), "positions to solve"),
        (lambda: portal.simulate("Cadorus", "Elf", 10**9), "from 2 to 100,000"),
        (lambda: portal.simulate("Cadorus", "Elf", rounds=3), "Leave it out"),
        (lambda: portal.simulate("Cadorus", "Elf", progress=3), "progress as a function"),
    ],
)
def test_a_bad_question_is_refused_in_words(call, message):
    with pytest.raises(DragonError, match=message):
        call()
