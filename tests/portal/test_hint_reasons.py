"""What a hint says is true. Each claim is checked by making the move, or by throwing every die."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod
from random import Random

import dragonlib
from dragonlib.engine import Run
from dragonlib.engine.formats import percent_chance
from dragonlib.portal.bots import hopes, outlook
from dragonlib.portal.cards import ENEMY, KINDS, points
from dragonlib.portal.dice import FACES, LOSS, OUTCOMES, WIN, judge
from dragonlib.portal.heroes import total
from dragonlib.portal.hints import explain
from tests.reasons import unproved

NAMES = ("Ada", "Bo", "Cy")
SEEDS, EACH_KIND = (0, 1, 2, 10, 18), 8
ROUGHLY = r"is (under|about|over) (\d+) in 10, at a rough estimate"
TOTALS = r"fight with Strength (\d+) and Craft (\d+)"
THROW = r"[Yy]our chance to win this throw by (\w+)"


def positions(seed):
    match, rng = dragonlib.start("portal", NAMES, seed=seed, quick_start=seed % 2 == 1), Random(seed)
    while prompt := match.prompt:
        if len(prompt.options) > 1:
            yield match._run
        match.choose(rng.choice(prompt.options) if rng.random() < 0.15 else match.hint().option)


class Move:
    """An option, and what came of it. `heroes` is the chooser's hero at each event, and at the end."""

    def __init__(self, run, option):
        self.seat, self.value, self.view = run.prompt.seat, option.value, run.table.view(run.prompt.seat)
        self.hero, self.kinds, self.heroes = self.view.heroes[self.seat], [], []
        self.forced = run.prompt.find("go") is None
        self.run = twin = Run(run.setup, run.answers)
        emit = twin.table.emit

        def watch(rule, kind, **facts):
            self.kinds.append(kind)
            self.heroes.append(twin.table.heroes[self.seat])
            emit(rule, kind, **facts)

        twin.table.emit = watch
        twin.choose(option.id)
        self.heroes.append(twin.table.heroes[self.seat])


def about(chance, how, tenths):
    return {"under": chance < 0.1, "over": chance > 0.9}.get(how, abs(10 * chance - int(tenths)) <= 0.5)


def of_quests(move):
    view, seat, quest, then = move.view, move.seat, move.view.quest_of(move.seat), move.heroes[0]
    free = [other for other, one in enumerate(view.heroes) if one.life and not one.quest and other != seat]

    def hope(*partners):
        return hopes(view, (seat, *partners), view.portal)

    killing = f"your chance of killing the King {ROUGHLY}"
    return {
        rf"[Aa]lone(?:,| you share no treasure, and)? {killing}": lambda *told: about(hope(), *told),
        rf"With (Ada|Bo|Cy), {killing}": lambda name, *told: about(hope(NAMES.index(name)), *told),
        rf"[Ww]ith the best party that you can take,? {killing}": lambda *told: about(
            max(hope(), *map(hope, free)), *told
        ),
        rf"your chance of killing (\w+) {ROUGHLY}": lambda king, *told: (
            king == quest.king.name
            and about(outlook(view.house, view.party(quest.party), quest.king, quest.lives), *told)
        ),
        "Staying out costs no life": lambda: move.kinds[0] == "decline",
        "You get out alive, and if you stay": lambda: then.life and not then.quest,
        "Only going on can win the treasure": lambda: then.quest,
        "The King and the treasure are at the top, and this way brings you nearer": lambda: (
            move.value > quest.step
        ),
        "The King is at the top, but the floors below can add more to his pile": lambda: (
            move.value < quest.step
        ),
        r"It is the portal of the quest against (\w+), which is under way": lambda king: (
            "thrown out" in move.kinds and any(one.party for one in view.quests if one.king.name == king)
        ),
    }


def of_the_ring(move):
    view, hero, space = move.view, move.hero, move.value
    gifts = {
        "life": lambda one: one.life,
        "fate": lambda one: one.fate,
        "a Spell": lambda one: len(one.spells),
    }
    gift = f"({'|'.join(gifts)})"

    def foes(kind):
        return points([card for card in view.ring[space] if card.kind == ENEMY], kind)

    def lying(place, held):
        there = [card.title for card in view.ring[space]] + [f"{view.ring_gold[space]} gold"]
        named = set(re.split(", | and ", held or "")) - {"", "and"}
        return place == view.house.box.ring[space].name and named <= set(there)

    return {
        "Moving is how you find cards and portals, and you choose the way after the roll": lambda: (
            move.run.prompt.topic == "way"
        ),
        "has no Enemy face up": lambda: not any(map(foes, KINDS)),
        r"sets (\w+) (\d+) against your (\d+)": lambda kind, theirs, ours: (
            (int(theirs), int(ours)) == (foes(kind.lower()), total([hero], kind.lower()))
        ),
        rf"can give you {gift}(?:, {gift})?(?: and {gift})?": lambda *given: all(
            max(map(gifts[one], move.heroes)) > gifts[one](hero) for one in given if one
        ),
        r"draws (\d+) new cards?": lambda n: (
            int(n) == view.house.box.ring[space].draws - len(view.ring[space]) and "draw" in move.kinds
        ),
        r"^The ([\w ]+?) (?:holds (.+?))?(?:[, ]|\band\b)*\.$": lying,
    }


def of_belongings(move):
    hero, value, then = move.hero, move.value, move.heroes[0]

    def fights_with(*told):
        return told == tuple(str(total([then], kind)) for kind in KINDS)

    def cones(kind):
        return then.own(kind.lower())

    return {
        r"It takes your life from (\d+) to (\d+)": lambda was, now: (
            (int(was), int(now)) == (hero.life, move.run.table.heroes[move.seat].life)
        ),
        "It discards a face-up card of your choice, even a portal that is in use": lambda: (
            move.run.prompt.topic == "target"
        ),
        "It takes (.+) off that space, before anyone else can meet it": lambda title: (
            title == value[2].title and move.kinds[0] in ("unmade", "destroyed")
        ),
        r"Trophies add nothing in a fight, and yours buy (\d+) (\w+) cones?": lambda n, kind: (
            cones(kind) == hero.own(kind.lower()) + int(n)
        ),
        r"You may take 4 Objects and have (\d), so none need stay behind": lambda n: (
            len(then.objects) == int(n)
        ),
        rf"(?:[Ww]ithout it you(?: still)?|With it you) {TOTALS}": fights_with,
        "Something must go": lambda: move.forced,
        "It stays safe if you die, but": lambda: value in then.stowed and not move.forced,
        "It adds nothing to your totals, but it is one piece fewer for your partner": lambda: (
            value in then.objects and fights_with(*(str(total([hero], kind)) for kind in KINDS))
        ),
        r"It raises your (\w+) to (\d+), and cones count towards the win": lambda kind, n: (
            cones(kind) == int(n) and then.standing > hero.standing
        ),
        "Gold breaks a tie at the end": lambda: then.standing == (*hero.standing[:2], hero.gold + 1),
    }


def ending(view, seat, lead, dice):
    """How these dice end the attack under way, for `seat`'s side."""
    outcome = judge(lead, dice[:-1], dice[-1], view.house.doubles)
    return LOSS - outcome if seat in view.attack.theirs.seats else outcome


def chance(view, seat, kind, boost=0):
    fight, ends = view.attack, Counter()
    way = next(way for way in fight.ways if way.kind == kind.lower())
    lead = fight.lead(way) + (-boost if seat in fight.theirs.seats else boost)

    def die(seats):
        two = any(hero.rolls_two(way.kind) for hero in view.party(seats))
        return Counter(map(max, product(FACES, repeat=1 + two)))

    dice = [die(fight.ours.seats)] * len(fight.ours.seats) + [die(fight.theirs.seats)]
    for throw in product(FACES, repeat=len(dice)):
        ends[ending(view, seat, lead, throw)] += prod(map(Counter.get, dice, throw))
    return percent_chance(Fraction(ends[WIN], ends.total()), 0)


def of_attacks(move):
    view, seat, fight, hero = move.view, move.seat, move.view.attack, move.hero

    def rerolls(*told):
        dice, at = fight.ours.dice + fight.theirs.dice, (fight.ours.seats + fight.theirs.seats).index(seat)
        ends = [ending(view, seat, fight.lead(), (*dice[:at], face, *dice[at + 1 :])) for face in FACES]
        return told == tuple(str(ends.count(end)) for end in OUTCOMES)

    return {
        rf"{THROW} is (\S+), before any fate(?: or Spell)?": lambda kind, told: (
            told == chance(view, seat, kind)
        ),
        rf"It takes {THROW} from (\S+) to (\S+), before any fate": lambda kind, *told: (
            told == (chance(view, seat, kind), chance(view, seat, kind, move.value.amount))
        ),
        "You keep your Spells": lambda: move.heroes[0].spells == hero.spells,
        "It spares you the fight, when": lambda: "evade" in move.kinds[:2],
        "It spares you one Enemy, when": lambda: (
            {"evade", "unmade"} & set(move.kinds[:2]) or move.run.prompt.topic == "foe"
        ),
        r"It takes (\d+) off the Enemies' total": lambda n: (
            fight.less(move.value).lead() == fight.lead() + int(n)
        ),
        r"[Oo]f the 6 faces of a new die,? (\d) would win, (\d) stand off and (\d) lose": rerolls,
        r"You keep your (\d+) fate": lambda n: move.heroes[0].fate == int(n),
        "It turns this loss into a stand-off": lambda: (
            move.kinds[0] == "cast" and move.kinds[1:2] != ["wound"] and "duel won" not in move.kinds[:2]
        ),
        r"You have (\d+) li\w+, and keep the Spell for a worse moment": lambda n: (
            int(n) == hero.life and move.heroes[0].spells == hero.spells
        ),
    }


def test_every_reason_is_true():
    tried, met, claims = Counter(), set(), {}
    for seed in SEEDS:
        for run in positions(seed):
            prompt = run.prompt
            for option in prompt.options:
                reason = explain(run.table.view(prompt.seat), prompt, option)
                tried[kind := (prompt.topic, re.sub(r"[A-Z\d]\S*|[ ,]|and", "", reason))] += 1
                if tried[kind] <= EACH_KIND:
                    move = Move(run, option)
                    claims = of_quests(move) | of_attacks(move) | of_belongings(move) | of_the_ring(move)
                    assert unproved(reason, claims, met) == "", f"Seed {seed}: {reason}"
    assert met == claims.keys()
