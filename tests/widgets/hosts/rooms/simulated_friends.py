"""Four people play the Inn at a table, on a simulated clock, and their taps and waiting are counted.

Each chooses as the Shrewd bot would, and takes 2 to 5 s over a real choice, or 1.5 s if Pass is all there is.
They tap only when their phone calls them. One who would run out of time presses "Wait for me".
`python -m tests.widgets.hosts.rooms.simulated_friends` prints the figures for each turn.
"""

from collections import Counter
from math import inf
from random import Random

from dragonlib.engine import PASS, Ask, Run, Setup
from dragonlib.inn.game import GAME
from dragonwidgets.hosts.rooms.table.play import Play
from dragonwidgets.hosts.rooms.table.seating import PACES

SEATS = 4


def plan(play, seat, rng):
    """When this person makes up their mind, and to what."""
    question = play.question(seat)
    options = question.options
    if play.window and not question.find(PASS.id):
        options = (PASS, *options)
    if len(options) == 1:
        return 1.5, seat, options[0].id, False
    question = Ask(seat, question.question, *options, topic=question.topic)
    choice = GAME.bots["shrewd"].decide(play.run.table.view(seat), question, rng)
    return rng.uniform(2, 5), seat, getattr(choice, "id", choice), True


def one_step(play, rng, counts):
    def due():
        return inf if play.beats is None else play.beats * PACES["steady"]

    step, now, thinking = play.steps, 0, 0
    plans = sorted(plan(play, seat, rng) for seat in range(SEATS) if play.question(seat))
    counts["calls"] += len(plans)
    counts["calls with only Pass"] += sum(play.question(seat).only_pass for _, seat, _, _ in plans)
    for when, seat, _, real in plans:
        if real and when > due():
            play.ask_for_time(seat)
            counts["taps"] += 1
    for when, seat, choice, real in plans:
        if play.steps == step and when <= due():
            now, thinking = when, when if real else thinking
            if play.question(seat).find(choice):
                play.choose(seat, choice)
                counts["taps"] += 1
    if play.steps == step:
        now = max(now, due())
        play.tick()
    counts["seconds"] += now
    counts["seconds with nobody choosing"] += now - thinking


def for_each_turn(seeds):
    counts, turns = Counter(), 0
    for seed in seeds:
        play, rng = Play(Run(Setup.checked(GAME, SEATS, {}, seed)).settle(), [None] * SEATS), Random(seed)
        while not play.run.result:
            one_step(play, rng, counts)
        turns += play.run.table.view(None).turns
    return {what: count / turns for what, count in counts.items()}


if __name__ == "__main__":
    for what, figure in for_each_turn(range(20)).items():
        print(f"{what}: {figure:.1f}")
