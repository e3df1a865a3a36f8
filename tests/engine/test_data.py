"""`match.log` and `dragonlib.play_out`."""

import json
from collections import Counter
from pathlib import Path

import pytest

import dragonlib
from dragonlib import DragonError, knights, portal

BOTS = {
    "thief": ["marta", "pip", "grum"],
    "knights": ["steward", "squire", "random"],
    "portal": ["steady", "bold"],
    "inn": ["shrewd", "tipsy"],
}
SHORT = {"thief": {"laps": 5}, "portal": {"rounds": 20}}
SAVES = Path(__file__).parents[1] / "saves"


def is_plain(value):
    return all(map(is_plain, value)) if type(value) is tuple else type(value) in (str, int, bool, type(None))


def first_option(view, prompt, rng):
    return prompt.options[0]


@pytest.mark.parametrize("seat", [None, 0])
@pytest.mark.parametrize("game", BOTS)
def test_the_log_is_the_story_in_plain_values(game, seat):
    match = dragonlib.load(SAVES / f"{game}-format-1.json")
    log = match.log(seat)
    assert [(row["step"], row["text"]) for row in log] == list(enumerate(match.story(seat)))
    assert {tuple(row)[:5] for row in log} == {("step", "rule", "kind", "seat", "text")}
    assert all(is_plain(value) for row in log for value in row.values())


def test_a_log_holds_only_its_own_seats_cards():
    match = dragonlib.start("knights", seed=7)
    assert [row for row in match.log() if row["kind"] == "draw"] == []
    (drawn,) = (row for row in match.log(1) if row["kind"] == "draw")
    assert (drawn["seat"], sorted(drawn["cards"])) == (1, sorted(match.view(1).hand))
    with pytest.raises(DragonError, match="no seat 9"):
        match.log(9)


def test_a_fact_that_clashes_is_prefixed():
    match = dragonlib.start("portal", seed=1)
    while not (drawn := [row for row in match.log() if row["kind"] == "draw"]):
        match.choose(match.prompt.options[0])
    assert drawn[0]["card"] in drawn[0]["text"] != drawn[0]["fact_text"]


def test_a_save_that_plays_differently_today_still_logs_its_whole_story(tmp_path):
    record = json.loads((SAVES / "thief-format-1.json").read_text(encoding="utf-8"))
    record["story"][3] |= {"text": "Something else.", "mark": 0}
    (tmp_path / "game.json").write_text(json.dumps(record), encoding="utf-8")
    match = dragonlib.load(tmp_path / "game.json")
    assert match.notice
    assert [row["text"] for row in match.log()] == [line["text"] for line in record["story"]]


@pytest.mark.parametrize("game", BOTS)
def test_play_out_gives_a_plain_row_for_each_game_and_seat_and_a_seed_repeats_them(game):
    rows = dragonlib.play_out(game, BOTS[game], games=3, seed=1, **SHORT.get(game, {}))
    seats = list(enumerate(BOTS[game]))
    assert [(row["game"], row["seat"], row["bot"]) for row in rows] == [
        (n, *s) for n in range(3) for s in seats
    ]
    (columns,) = {tuple(row) for row in rows}
    assert columns[:5] == ("game", "seat", "bot", "won", "score")
    assert json.loads(json.dumps(rows)) == rows
    assert {row["game"] for row in rows if row["won"]} == {0, 1, 2}
    assert dragonlib.play_out(game, BOTS[game], games=3, seed=1, **SHORT.get(game, {})) == rows
    assert dragonlib.play_out(game, BOTS[game], games=3, seed=2, **SHORT.get(game, {})) != rows


@pytest.mark.parametrize("game", BOTS)
def test_each_figure_is_in_the_manual_and_counts_something(game):
    house = {"laps": 30, "purse": 4} if game == "thief" else {}
    rows = dragonlib.play_out(game, BOTS[game], games=8, seed=1, **house)
    manual = (Path(__file__).parents[2] / "docs/api.md").read_text(encoding="utf-8")
    assert [name for name in rows[0] if f"`{name}`" not in manual] == []
    assert [name for name in rows[0] if not any(row[name] for row in rows)] == []


def test_house_rules_reach_the_built_in_bots():
    rows = dragonlib.play_out("thief", ["marta", first_option], games=20, seed=1, until_dragon=True)
    assert Counter(row["game"] for row in rows if row["dragons"]) == dict.fromkeys(range(20), 1)
    assert sum(row["score"] for row in rows) == 0
    assert rows[1]["bot"] == "first_option"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"bots": "squire"}, "as a list"),
        ({"bots": {0: "squire", 1: "squire"}}, "as a list"),
        ({"bots": ["squire"]}, "seats 2 to 8"),
        ({"bots": ["squire", "sqire"]}, "no bot 'sqire'"),
        ({"bots": ["squire", None]}, "Seat 1 must be"),
        ({"bots": ["squire", lambda view, prompt, rng: "flee"]}, "In game 0, <lambda> in seat 1 was asked"),
        ({"bots": ["squire", lambda view, prompt, rng: 1 / 0]}, "ZeroDivisionError"),
        ({"games": 10**9}, "1 to 100,000"),
        ({"progress": True}, "progress as a function"),
        ({"laps": 3}, "laps"),
    ],
)
def test_play_out_names_what_is_wrong(arguments, cause):
    with pytest.raises(DragonError, match=cause):
        dragonlib.play_out("knights", **{"bots": ["squire", "squire"], "seed": 1} | arguments)


@pytest.mark.parametrize(
    ("run", "last_line"),
    [
        (lambda: dragonlib.play_out("knights", BOTS["knights"], 3), "Played 3 of 3 games\n"),
        (lambda: knights.tournament({"A": "squire", "B": "squire"}, 3), "Played 3 of 3 games\n"),
        (lambda: portal.simulate("Cadorus", "Wizard", 51), "Played 51 of 51 quests\n"),
    ],
)
def test_only_a_long_run_reports_unasked(run, last_line, monkeypatch, capsys):
    monkeypatch.setattr("dragonlib.engine.progress.REPORT_AFTER", 3600)
    run()
    assert capsys.readouterr().err == ""
    monkeypatch.setattr("dragonlib.engine.progress.REPORT_AFTER", 0)
    run()
    assert capsys.readouterr().err.endswith(last_line)


def test_an_interrupt_inside_a_bot_stops_the_run_and_ends_the_progress_line(monkeypatch, capsys):
    monkeypatch.setattr("dragonlib.engine.progress.REPORT_AFTER", 0)
    turns = iter(range(3))

    def interrupted(view, prompt, rng):
        if next(turns, None) is None:
            raise KeyboardInterrupt
        return "roll"

    with pytest.raises(KeyboardInterrupt):
        dragonlib.play_out("thief", [interrupted, "marta"], games=100, seed=1, laps=2)
    assert capsys.readouterr().err == "\rPlayed 1 of 100 games\n"
