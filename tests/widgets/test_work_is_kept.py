"""Whatever is done to any panel of any page, each tab shows what it showed, and no work goes out of reach."""

import re
from collections import Counter
from itertools import count
from random import Random
from typing import NamedTuple

import pytest

import dragonwidgets
from dragonwidgets.playing.kept_games import UNWANTED
from dragonwidgets.playing.panel import PlayPanel
from dragonwidgets.teaching import lesson
from dragonwidgets.teaching.pooling import TotalsPrediction
from dragonwidgets.teaching.pooling.pool import PoolPanel
from dragonwidgets.ui import naming
from dragonwidgets.ui.panel import Action, Panel
from tests.browser.pages import PAGES
from tests.widgets.cells import code_cells, run_cells
from tests.widgets.tabs import Browser, shown
from tests.widgets.visitor import Controls, message

OWN_LESSON = [
    """
from dragonlib.engine import fresh_seed
from dragonwidgets.teaching import NumberField, Prediction, PredictionForm, RollingLab
from dragonwidgets.ui.controls import button

class Coins(RollingLab):
    def __init__(self, guess):
        super().__init__()
        self.guess = self.watch(guess)
    def clear(self):
        self.tosses = []
    def do_toss(self, action):
        self.tosses.append((self.random.random(), fresh_seed(), dict(self.guess.answers)))
    def do_save(self, action):
        self.download("tosses.txt", repr(self.tosses).encode(), "text/plain")
    def draw(self):
        controls = button("Toss", "toss"), button("Save", "save"), self.theory_button()
        return self.frame(controls, remark=str(self.tosses))
""",
    'guess = Prediction(PredictionForm("heads", [NumberField("count", "Heads in 100?")]))\nguess',
    "Coins(guess)",
    "twin = Coins(guess)\ntwin.act('toss')\ntwin",
]
SHARED = PoolPanel | TotalsPrediction
FIGURES = re.compile(
    r'<p class="dt-workshop-glance".*?</p>|<section [^>]*dt-workshop-figures.*</section>', re.S
)


def game_in(panel):
    game = getattr(panel, "taken", None) or panel
    return game if isinstance(game, PlayPanel) else None


def seen(panel):
    """A game comes back at its table, with no menu open. The workshop works its figures out again."""
    if game := game_in(panel):
        run = game.session.run
        return (
            run.setup.names,
            game.session.drivers,
            list(run.answers),
            list(run.typed),
            game.pace,
            game.coach,
        )
    return FIGURES.sub("", shown(panel))


def difference(before, now):
    pairs = enumerate(zip(str(before), str(now), strict=False))
    start = max(0, next((place for place, (old, new) in pairs if old != new), 0) - 60)
    return " to ".join(repr(str(one)[start : start + 200]) for one in (before, now))


class Left(NamedTuple):
    piece: object
    showed: dict
    """By the place of each panel."""


class Notebook:
    """Runs a page's cells for one tab, as JupyterLab would."""

    runs = count()

    def __init__(self, sources, monkeypatch):
        self.sources, self.monkeypatch = sources, monkeypatch

    def __call__(self):
        self.names, self.panels, self.lessons = {"__name__": "__main__"}, {}, {}
        return self.run(0)

    def run(self, first):
        self.monkeypatch.setattr(lesson, "OPEN_LESSONS", self.lessons)  # each tab has a kernel of its own
        for cell in range(first, len(self.sources)):
            now = (str(cell), str(next(self.runs)))
            for module in (naming, lesson):
                self.monkeypatch.setattr(module, "running_cell", lambda now=now: now)
            self.panels[cell] = [
                one for one in run_cells([self.sources[cell]], self.names) if isinstance(one, Panel)
            ]
        return [panel for panels in self.panels.values() for panel in panels]


class Visitor:
    """The state machine. Each step makes its own checks."""

    def __init__(self, sources, rng, monkeypatch):
        self.notebook = lambda: Notebook(sources, monkeypatch)
        self.rng, self.browser, self.done = rng, Browser(), Counter()
        self.tabs = [self.browser.open(self.notebook())]
        self.left, self.games_left = [], []

    def sees(self, tab):
        return [seen(panel) for panel in tab.panels]

    def expect(self, tab, showed):
        assert not tab.problems
        assert not tab.downloads, "A replay downloaded a file"
        for panel, now, before in zip(tab.panels, self.sees(tab), showed, strict=True):
            assert now == before, f"{panel.memory} has changed, from {difference(before, now)}"

    def use(self, tab, only=None):
        """Every panel in turn, preferring what has been done least to it."""
        for place, panel in self.rng.sample(list(enumerate(tab.panels)), len(tab.panels)):
            controls = [one for one in Controls(panel.html).found if only in (None, one[0])]
            if not controls or not panel.memory:
                continue
            control = min(
                self.rng.sample(controls, len(controls)),
                key=lambda one: self.done[place, one[0]] + 3 * self.rng.random(),
            )
            self.done[place, control[0]] += 1 - 0.9 * (control[0] in ("option", "beat", "die"))
            piece, showed, game = tab.piece, {place: seen(panel)}, game_in(panel)
            if control[0] in ("afresh", "autoplay"):
                continue  # the one is a step of its own, and a reload rightly stops the other
            if game and control[0] in ("new", "start", "preset", "learn", "give_back"):
                self.leave_game(game)
            panel.receive(*message(control, self.rng))
            if piece is not tab.piece and piece in self.browser.pieces and tab.began_another:
                self.left.append(Left(piece, showed))
            tab.began_another = False
        tab.downloads.clear()

    def undo(self, tab):
        self.use(tab, "undo")

    def reload(self, tab):
        showed = self.sees(tab)
        tab.reload()
        self.expect(tab, showed)

    def open_second_tab(self, tab):
        second = self.browser.open(self.notebook())
        second.carry_on(tab.piece)
        self.expect(second, self.sees(tab))
        self.tabs = [*self.tabs[-2:], second]

    def close_and_reopen(self, tab):
        self.open_second_tab(tab)
        self.tabs = [one for one in self.tabs if one is not tab]

    def run_a_cell_again(self, tab):
        """And those below, which may use what it defines. A game's cell deals what it asks for."""
        showed, old = self.sees(tab), tab.panels
        with naming.on_page(tab.named):
            tab.panels = tab.make.run(
                self.rng.choice([cell for cell, some in tab.make.panels.items() if some])
            )
        tab.show([panel for panel in tab.panels if panel not in old])
        for place, panel in enumerate(tab.panels):
            if panel.begins_again and panel is not old[place]:
                self.leave_game(old[place])
                showed[place] = seen(panel)
        self.expect(tab, showed)

    def start_afresh(self, tab):
        piece, showed = tab.piece, dict(enumerate(self.sees(tab)))
        tab.afresh()
        assert tab.piece.work_id != piece.work_id
        if piece in self.browser.pieces and all(other.piece is not piece for other in self.tabs):
            self.left.append(Left(piece, showed))

    def leave_game(self, game):
        """One that is listed now must stay so. An example in which nobody has moved is not."""
        if game.session.can_undo and game.earlier.states.get(game._autosave.key, UNWANTED) != UNWANTED:
            self.games_left.append((game.game.key, list(game.session.run.answers)))

    def reach_all_that_was_left(self):
        tab = self.browser.open(self.notebook())
        for piece, showed in self.left:
            assert piece in self.browser.pieces
            tab.carry_on(piece)
            assert not (tab.problems or tab.downloads)
            for place, before in showed.items():
                panel = tab.panels[place]
                # A class's rolls are shared between pieces, and may have moved on since.
                if not any(isinstance(one.panel, SHARED) for one in panel._keeper.group().values()):
                    assert seen(panel) == before, f"{panel.memory} has changed"
        for key in {key for key, _ in self.games_left}:
            panel, found = self.browser.open(lambda key=key: dragonwidgets.play(key)).panel, []
            for listed in panel.earlier.files(but=""):
                panel.do_resume(Action(listed))
                found.append(panel.session.run.answers)
            for answers in (answers for game, answers in self.games_left if game == key):
                assert answers in [some[: len(answers)] for some in found]

    def wander(self, rounds, uses):
        steps = [
            self.reload,
            self.open_second_tab,
            self.undo,
            self.close_and_reopen,
            self.run_a_cell_again,
            self.start_afresh,
        ]
        for step in [step for _ in range(rounds) for step in self.rng.sample(steps, len(steps))] + [
            self.reload
        ]:
            for act in [self.use] * uses + [step]:
                act(self.rng.choice(self.tabs))
                for tab in self.tabs * 2:
                    tab.hear_other_tabs()
        for tab in self.tabs:
            self.reload(tab)
        self.reach_all_that_was_left()


@pytest.fixture(autouse=True)
def own_disk(tmp_path, monkeypatch):
    monkeypatch.setenv("DRAGON_TAVERN_DATA", str(tmp_path))
    monkeypatch.setattr("dragonwidgets.teaching.slices.SLICE_SECONDS", 0.01)


@pytest.mark.slow
@pytest.mark.parametrize("path", [path for path in PAGES if code_cells(path)])
def test_every_panel_of_every_page(path, monkeypatch):
    sources = [cell.source for cell in code_cells(path) if "lab" not in cell.metadata.get("tags", ())]
    visitor = Visitor(sources, Random(path), monkeypatch)
    if visitor.tabs[0].panels:
        visitor.wander(
            *{"play": (3, 10), "learn": (2, 6), "rules": (1, 2), "teachers": (1, 1)}.get(
                path.partition("/")[0], (1, 4)
            )
        )


@pytest.mark.parametrize("seed", range(5))
def test_a_teachers_own_lab_with_no_code_for_it(seed, monkeypatch):
    Visitor(OWN_LESSON, Random(seed), monkeypatch).wander(3, 3)


def test_a_lesson_that_has_been_edited_opens_and_loses_nothing(monkeypatch):
    tab = Browser().open(Notebook(list(OWN_LESSON), monkeypatch))
    for action in ("toss", "theory", "toss"):
        tab.panels[1].act(action)
    showed = seen(tab.panels[1])
    for old, new in (("do_toss", "do_flip"), ("self.random.random()", "1 / 0"), ("Coins", "Pennies")):
        tab.make.sources = [source.replace(old, new) for source in OWN_LESSON[:-1]]
        tab.reload()
        assert (tab.problems, tab.panels[1].tosses) == ([], [])
        tab.panels[1].act("dismiss")
    tab.make.sources = OWN_LESSON
    tab.reload()
    assert seen(tab.panels[1]) == showed
