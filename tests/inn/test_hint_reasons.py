"""What a hint says is true. Its numbers are found again by playing the move out on the rules."""

import re
from collections import Counter
from operator import sub
from random import Random

import pytest

import dragonlib
from dragonlib.engine import Run
from dragonlib.inn.pending import Move
from dragonlib.inn.veteran.advice import advise
from tests.reasons import unproved

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed")
SEEDS, EACH_KIND = range(4), 12
SOMETHING_NEW = {
    *("turn", "sober up", "order", "tick", "habit", "use prize", "last chance", "round", "refill"),
    *("reveal", "drink event", "blank", "idle event", "tie", "contest won", "choices", "top card"),
}


def positions(players, seed, **house):
    match, rng = dragonlib.start("inn", NAMES[:players], seed=seed, **house), Random(seed)
    while prompt := match.prompt:
        if len(prompt.options) > 1:
            yield match._run
        match.choose(rng.choice(prompt.options) if rng.random() < 0.3 else match.hint().option)


class Outcome:
    """What follows an option if nobody answers, up to the first thing that nobody could foresee."""

    def __init__(self, run, option_id, target=None):
        self.run = twin = Run(run.setup, run.answers)
        self.view, self.cut_by, self.kinds = None, "", []
        emit, since = twin.table.emit, len(twin.table.events)

        def watch(rule, kind, **facts):
            if kind in SOMETHING_NEW and not self.view:
                self.view, self.cut_by = twin.table.view(run.prompt.seat), kind
                self.kinds = [event.kind for event in twin.table.events[since:]]
            emit(rule, kind, **facts)

        twin.table.emit = watch
        twin.choose(option_id)
        if target is not None and twin.prompt and twin.prompt.find(f"target:{target}"):
            twin.choose(f"target:{target}")
        while not self.view and twin.prompt and twin.prompt.topic in ("respond", "reveal", "take"):
            twin.choose(twin.prompt.options[0])
        if not self.view:
            self.view = twin.table.view(run.prompt.seat)
            self.kinds = [event.kind for event in twin.table.events[since:]]
        self.mats = self.view.mats


NAME = r"(?:(?:Ada|Bo|Cy|Di|Ed|every other player)(?:'s)?|your|you|You)"
WHO = rf"({NAME}(?:(?:, | and ){NAME})*)"


def each(run, holds):
    """A claim about a list of players, and then perhaps some numbers."""
    me, view = run.prompt.seat, run.table.view(None)

    def of_all(who, *numbers):
        names = re.split(", | and ", who.replace("'s", ""))
        if names == ["every other player"]:
            seats = set(view.standing) - {me}
        else:
            seats = [NAMES.index(name) if name in NAMES else me for name in names]
        return all(holds(seat, *map(int, numbers)) for seat in seats)

    return of_all


def claims_of_a_play(run, option, target):
    me, now = run.prompt.seat, run.table.view(run.prompt.seat)
    played = Outcome(run, option.id, target)
    unplayed = Run(run.setup, run.answers[:-1]) if run.prompt.topic == "target" else run
    idle = Outcome(unplayed, "pass").mats if unplayed.prompt.topic == "respond" else now.mats
    mats, pot, kinds = played.mats, played.view.pot, played.kinds
    gaps = [(mat.margin, other.margin) for mat, other in zip(mats, idle, strict=True)]
    gold = [(mat.gold, other.gold) for mat, other in zip(mats, idle, strict=True)]
    backing = sum(now.box.cards[name].is_for_rounds for name in played.view.hand)
    return {
        r"As things stand, it": lambda: True,
        rf"leaves {WHO} gap at (-?\d+) instead of (-?\d+)": each(run, lambda seat, *both: gaps[seat] == both),
        rf"leaves {WHO} (\d+) Gold instead of (\d+)": each(run, lambda seat, *both: gold[seat] == both),
        rf"widens {WHO} gap by (\d+)": each(run, lambda seat, by: sub(*gaps[seat]) == by),
        rf"narrows {WHO} gap by (\d+)": each(run, lambda seat, by: sub(*gaps[seat]) == -by),
        rf"leaves {WHO} (\d+) Gold richer": each(run, lambda seat, by: sub(*gold[seat]) == by),
        rf"leaves {WHO} (\d+) Gold poorer": each(run, lambda seat, by: sub(*gold[seat]) == -by),
        r"changes no gap and no Gold": lambda: not any(sub(*both) for both in gaps + gold),
        r"starts a round, with (\d+) cards? for gambling left": lambda n: (
            played.cut_by == "round" and backing == int(n)
        ),
        r"ends this turn before its (\w+)": lambda what: (
            "cut short" in kinds and (what == "Action") == (now.phase == "draw")
        ),
        r"orders \d+ more Drinks?": lambda: played.run.prompt.topic == "order",
        r"makes all still in ante again": lambda: "raise" in kinds,
        r"Negates what it answers": lambda: "negate" in kinds,
        rf"puts {WHO} in line for the pot of (\d+) Gold": each(
            run,
            lambda seat, n: n == now.pot.gold and (pot.controller == seat if pot else mats[seat].gold >= n),
        ),
        rf"keeps the pot of (\d+) Gold from {WHO}": lambda n, _: (
            int(n) == now.pot.gold and "pot to inn" in kinds
        ),
        rf"makes {WHO} drink now": each(run, lambda seat: now.mats[seat].pile and played.cut_by),
        rf"spares {WHO} its effect": lambda _: "ignore" in kinds or "negate" in kinds,
        rf"draws {WHO} (\d+) cards?": each(
            run, lambda seat, n: mats[seat].hand - now.mats[seat].hand + (seat == me) == n
        ),
    }


def claims_of_another_choice(run, option):
    me, now = run.prompt.seat, run.table.view(run.prompt.seat)
    hand, card = [now.box.cards[name] for name in now.hand], option.value
    twin = Run(run.setup, run.answers)
    twin.choose(option.id)
    events = [event for event in twin.table.events[len(run.table.events) :] if event.facts.get("seat") == me]
    first = events[0].facts if events else {}
    drawn_now = next((event.facts["count"] for event in events if event.kind == "draw"), 0)
    for_rounds = sum(one.is_for_rounds for one in hand)
    return {
        rf"{WHO} ha(?:s|ve) a gap of (-?\d+), and (\d+) Drinks? waiting": each(
            run,
            lambda seat, *both: seat == option.value and both == (now.mats[seat].margin, now.mats[seat].pile),
        ),
        r"You keep (\d+) cards?, and draw (\d+)": lambda kept, drawn: (
            (int(kept), int(drawn)) == (len(hand), drawn_now)
        ),
        r"you draw a new card in its place": lambda: twin.prompt.options[0].label == f"Draw {8 - len(hand)}",
        r"your hand is over full": lambda: twin.prompt.options[0].label == "Keep this hand",
        r"It is a card for gambling, of which you hold (\d+)": lambda n: (
            card.is_for_rounds and for_rounds == int(n)
        ),
        r"You play one Action a turn and hold (\d+)": lambda n: (
            card.type == "action" and sum(one.type == "action" for one in hand) == int(n)
        ),
        r"You give up playing it": lambda: card.type == "anytime",
        r"You hold (\d+) other cards? for the same moment": lambda n: (
            sum(one.when == card.when for one in hand) == int(n) + 1
        ),
        r"It does nothing until its moment comes": lambda: card.type == "sometimes",
        r"It leaves your gap at (-?\d+), for (\d+) cards?": lambda gap, n: (
            (int(gap), int(n)) == (first["now"] - now.mats[me].alcohol, drawn_now)
        ),
        r"It saves your Fortitude, at the price of an attack": lambda: (
            events[0].kind == "discard" and card.is_attack
        ),
        r"It costs you Fortitude, but you keep your attacks": lambda: first["stat"] == "Fortitude",
        r"It can only weaken the Drink, and the card stays in your hand": lambda: (
            events[0].kind == "show off" and card.name in twin.table.players[me].hand
        ),
        r"It keeps your hand a secret": lambda: all(event.kind != "show off" for event in events),
        r"Whoever wins the pot gets it, and you hold (\d+) cards? for gambling": lambda n: (
            twin.table.round.prize == card.name and for_rounds == int(n)
        ),
        r"It comes back to your hand, to be played again": lambda: first["card"] == card.name,
        rf"It saves your cards, and leaves {WHO} in control of (\d+) Gold": each(
            run, lambda seat, gold: (seat, gold) == (now.pot.controller, now.pot.gold)
        ),
        r"It saves your cards for later, and as things stand leaves your gap at (-?\d+)": lambda gap: (
            Outcome(run, option.id).mats[me].margin == int(gap)
        ),
        r"It saves your cards for later(?=\.)": lambda: not events or events[0].kind != "play",
    }


@pytest.mark.slow
def test_every_reason_is_true():
    tried, met, known = Counter(), set(), set()
    for seed in SEEDS:
        for run in positions(2 + seed % 4, seed, sea_events=seed % 2 == 1):
            view = run.table.view(run.prompt.seat)
            for option, _, reason in advise(view, run.prompt):
                tried[kind := (re.sub(rf"{WHO}|\d+", "", reason), len(view.stack))] += 1
                if tried[kind] > EACH_KIND:
                    continue
                if isinstance(move := option.value, Move):
                    aimed = move.target is None and any(effect.aimed for effect in move.effects)
                    targets = run.table.rivals(run.prompt.seat) if aimed else [None]
                    ways = [claims_of_a_play(run, option, target) for target in targets]
                else:
                    ways = [claims_of_another_choice(run, option)]
                known.update(ways[0])
                assert not all(unproved(reason, claims, met) for claims in ways), f"Seed {seed}: {reason}"
    assert met == known
