"""One suite for every game.

A game joins by being in the catalogue and having `tests/<game>/conformance.py`, with:

- `HOUSE_RULES`: a Hypothesis strategy for its house rules;
- `KEPT`: the players, seed and house rules of its stored transcript;
- `conserved(table)`: a value that is the same at every prompt;
- `swap_secrets(table, seat, rng)`, if it has secrets: shuffle, in place, all that `seat` cannot know.
"""

import json
import os
from importlib import import_module
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import dragonlib
from dragonlib._catalogue import GAMES, find_game
from dragonlib.engine import Draw, Performance, Run, Setup
from dragonlib.engine.record import SaveWriter, open_record

HERE = Path(__file__).parent
LONGEST_GAME = 50_000

pytestmark = pytest.mark.parametrize("key", GAMES)


def seeded(examples):
    def decorate(test):
        quiet = list(HealthCheck)
        tuned = settings(
            max_examples=examples, derandomize=True, deadline=None, database=None, suppress_health_check=quiet
        )
        return tuned(given(data=st.data())(test))

    return decorate


def hooks(key):
    return import_module(f"tests.{key}.conformance")


def begin(key, data):
    game = find_game(key)
    players, house = data.draw(st.sampled_from(game.seats)), data.draw(hooks(key).HOUSE_RULES)
    seed = data.draw(st.integers(0, 10**6))
    return Run(Setup.checked(game, players, house, seed)).settle(), Random(seed)


def wander(run, rng, choices=LONGEST_GAME):
    """Play at random, stopping at each prompt."""
    for _ in range(choices):
        if run.prompt is None:
            return
        yield run.prompt
        run.choose(rng.choice(run.prompt.options))


def midgame(key, data):
    run, rng = begin(key, data)
    list(wander(run, rng, data.draw(st.integers(0, 250))))
    return run, rng


def viewers(run):
    return [None, *range(len(run.setup.names))]


def everything(run):
    return run.prompt, run.result, [(run.table.view(seat), run.story(seat)) for seat in viewers(run)]


@seeded(25)
def test_random_play_ends_and_conserves_what_it_should(key, data):
    run, rng = begin(key, data)
    conserved = hooks(key).conserved
    at_first = conserved(run.table)
    for prompt in wander(run, rng):
        ids = [option.id for option in prompt.options]
        assert ids, f"{prompt} offers nothing: skip the question, or offer PASS"
        assert len(set(ids)) == len(ids), f"{prompt} offers one id twice"
        assert conserved(run.table) == at_first
    assert run.result is not None, "random play did not end"
    assert conserved(run.table) == at_first
    assert len(run.result.scores) == len(run.setup.names)
    assert {event.rule for event in run.table.events} <= set(run.game.rules)
    assert all(run.line(event).text for event in run.table.events)


def test_always_taking_the_first_option_ends(key):
    match = dragonlib.start(key, players=3, seed=7)
    for _ in range(LONGEST_GAME):
        if match.prompt is None:
            break
        match.choose(match.prompt.options[0])
    assert match.result is not None


@seeded(10)
def test_a_saved_game_opens_as_it_was_and_goes_on_alike(key, data):
    run, _ = midgame(key, data)
    opened = open_record(SaveWriter(run).text().encode(), find_game)
    assert opened.divergence is None
    assert everything(opened.run) == everything(run)
    for twin in (run, opened.run):
        list(wander(twin, Random(1), 20))
    assert everything(opened.run) == everything(run)


@seeded(10)
def test_undo_takes_back_one_choice_and_rerolls_nothing(key, data):
    run, rng = midgame(key, data)
    if run.prompt is None:
        run.undo()
    before, option = everything(run), rng.choice(run.prompt.options)
    run.choose(option)
    after = everything(run)
    run.undo()
    assert everything(run) == before
    run.choose(option)
    assert everything(run) == after


@seeded(10)
def test_a_refused_choice_changes_nothing(key, data):
    run, rng = begin(key, data)
    met = {
        option.id for prompt in wander(run, rng, data.draw(st.integers(0, 250))) for option in prompt.options
    }
    before = everything(run)
    legal = {option.id for option in run.prompt.options} if run.prompt else set()
    for choice in [*sorted(met - legal), "", "no:such:thing", None, 3.5]:
        with pytest.raises(dragonlib.DragonError):
            run.choose(choice)
    assert everything(run) == before


@seeded(10)
def test_a_view_stays_as_it_was_when_play_goes_on(key, data):
    run, rng = midgame(key, data)
    view = run.table.view(0)
    then = repr(view)
    list(wander(run, rng, 30))
    assert repr(view) == then, "a view shares something mutable with the table: copy it"


@seeded(15)
def test_a_view_does_not_change_when_the_secrets_of_others_are_swapped(key, data):
    run, rng = midgame(key, data)
    if run.result:  # the end may turn all cards face up
        run.undo()
    seat = data.draw(st.sampled_from(viewers(run)))
    before = run.table.view(seat)
    if run.game.hidden:
        hooks(key).swap_secrets(run.table, seat, rng)
        assert run.table.view(seat) == before
    else:
        assert run.story(seat) == run.story(None), "this game has secrets: set hidden=True"


@seeded(10)
def test_a_secret_draw_looks_the_same_to_others_whichever_card_comes(key, data):
    played, rng = midgame(key, data)
    draws = [place for place, answer in enumerate(played.answers) if answer.kind == Draw.kind]
    for place in rng.sample(draws, min(len(draws), 6)):
        run, twin = (Run(played.setup, played.answers[:place]) for _ in range(2))
        bag, seen_by = run.request.bag, run.request.seen_by
        if seen_by is not None:
            twin.answer(rng.choice(bag))
            run.answer(played.answers[place].value)
            for seat in set(viewers(run)) - set(seen_by):
                assert (twin.table.view(seat), twin.story(seat)) == (run.table.view(seat), run.story(seat))


def test_every_rule_has_an_example_in_which_it_fires(key):
    game = find_game(key)
    assert len({example.id for example in game.examples}) == len(game.examples)
    assert {rule for example in game.examples for rule in example.rules} == set(game.rules)
    for example in game.examples:
        fired = {event.rule for event in Performance(game, example).run.table.events}
        assert set(example.rules) <= fired, f"example {example.id} never reaches its rule"


def test_every_step_of_every_example_can_be_taken_over_and_saved(key):
    game = find_game(key)
    for example in game.examples:
        performance = Performance(game, example)
        for frame in performance.frames:
            run = performance.take_over(frame)
            list(wander(run, Random(1), 5))
            assert open_record(SaveWriter(run).text().encode(), find_game).run.story() == run.story()


def test_bots_play_the_stored_transcript(key):
    """After a change that is meant, run with RETELL=1 and read the diff."""
    game, kept = find_game(key), hooks(key).KEPT
    run = Run(Setup.checked(game, kept["players"], kept["house"], kept["seed"]))
    bots = list(game.bots.values())
    run.play_out([bots[seat % len(bots)] for seat in range(len(run.setup.names))])
    told = "".join(f"{line.rule:4}{line.text}\n" for line in map(run.line, run.seen(None)))
    transcript, save = HERE / "transcripts" / f"{key}.txt", HERE / "saves" / f"{key}-format-1.json"
    if os.environ.get("RETELL"):
        transcript.write_text(told, encoding="utf-8")
        if not save.exists():
            save.write_text(SaveWriter(run).text(), encoding="utf-8")
    assert told == transcript.read_text(encoding="utf-8")


def test_the_saves_kept_from_every_format_open_whole(key):
    saves = sorted((HERE / "saves").glob(f"{key}-*.json"))
    assert saves, "keep a saved game for good: RETELL=1 writes one"
    for path in saves:
        match = dragonlib.load(path)
        told = json.loads(path.read_text(encoding="utf-8"))["story"]
        assert match.notice is None
        assert len(match.story()) == sum("seen_by" not in line for line in told)
