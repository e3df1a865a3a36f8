"""What release a326c66 kept in a tab, written by its own code, opens and is then kept as any other work."""

import json
from pathlib import Path

import pytest

import dragonwidgets
from dragonwidgets.game_master import Tavern
from dragonwidgets.lessons.design.labs import Designer
from dragonwidgets.teaching import NumberField, Prediction, PredictionForm
from dragonwidgets.teaching.pooling import TotalsPrediction
from dragonwidgets.workshop import Workshop
from tests.widgets.tabs import Browser

KEPT = json.loads((Path(__file__).parents[1] / "saves/browser-format-2.json").read_text(encoding="utf-8"))
SIXES = PredictionForm("sixes", [NumberField("count", "How many sixes?")])
SCENE = json.loads(KEPT["tavern"]["tavern 1"])["scene"]
PANELS = {
    "6-design": (Designer, lambda lab: lab.design.weights, (3, 1, 1, 1, 1, 1)),
    "totals": (TotalsPrediction, lambda guess: (guess.vote, guess.heights[7]), ("same", 3)),
    "sixes": (lambda: Prediction(SIXES), lambda guess: guess.answers, {"count": 17}),
    "thief": (
        lambda: dragonwidgets.play("thief", seed=4),
        lambda game: game.match.story(),
        KEPT["thief's story"],
    ),
    "guide": (lambda: dragonwidgets.learn("thief"), lambda game: game.guide.place, 5),
    "tavern": (lambda: Tavern(seed=1), lambda tavern: tavern.scene.run.setup.seed, SCENE["seed"]),
    "workshop": (Workshop, lambda shop: shop.heroes[0], "Zed 7/3/5/2"),
}


@pytest.mark.parametrize("name", PANELS)
def test_it_opens_and_outlives_its_tab(name, tmp_path, monkeypatch):
    monkeypatch.setenv("DRAGON_TAVERN_DATA", str(tmp_path))
    (tmp_path / "autosaves").mkdir()
    for file, text in KEPT["autosaves"].items():
        (tmp_path / "autosaves" / file).write_text(text, encoding="utf-8")
    make, read, expected = PANELS[name]
    tab = Browser().open(make, former={memory: json.loads(text) for memory, text in KEPT[name].items()})
    assert read(tab.panel) == read(tab.browser.open(make).carry_on(tab.piece)) == expected
