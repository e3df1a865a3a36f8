"""Where each import path of a release leads today, so that a notebook that a teacher has edited still runs.

Nothing else in the package knows the old paths. When a released name moves or is renamed, say so here.
"""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

# Each old module: the modules that now hold its names, and `OldName=module:NewName` for one that was renamed.
# All paths are below `dragonwidgets`.
MOVED: dict[str, tuple[str, ...]] = {
    "charts": ("ui.charts",),
    "inn": (),
    "inn.guesses": ("lessons.mayhem.labs",),
    "inn.labs": ("lessons.mayhem.labs",),
    "inn.lesson": ("lessons.mayhem.content",),
    "inn.library": ("games.inn.library",),
    "knights": (),
    "knights.labs": ("lessons.call.labs",),
    "knights.lesson": ("lessons.call.content",),
    "knights.tournament": ("lessons.call.tournament",),
    "launcher": ("hosts.jupyter",),
    "launcher.command": ("cli",),
    "lessons": ("teaching", "Lure=teaching:Distractor", "Slip=teaching:WrongNumber"),
    "lessons.design": ("lessons.design.content",),
    "lessons.design_lab": ("lessons.design.labs",),
    "lessons.due": ("lessons.due.content",),
    "lessons.due_lab": ("lessons.due.labs",),
    "lessons.fair": ("lessons.fair.content",),
    "lessons.fair_lab": ("lessons.fair.labs",),
    "lessons.fair_plans": ("lessons.fair.plans",),
    "lessons.markov": ("lessons.markov.content",),
    "lessons.markov_board": ("lessons.markov.matrix",),
    "lessons.markov_lab": ("lessons.markov.labs",),
    "lessons.rolling": ("teaching.lab", "teaching.dice", "Watched=teaching.lab:Lab"),
    "lessons.seven": (
        "lessons.seven.content",
        "MODELS=lessons.seven.models:MODELS",
        "PAIRS=lessons.seven.content:EQUAL_PAIRS",
        "TOTALS=lessons.seven.content:EQUAL_TOTALS",
    ),
    "lessons.seven_board": ("lessons.seven.opening", "Board=lessons.seven.opening:OpeningGame"),
    "lessons.seven_lab": ("Prediction=teaching.pooling:TotalsPrediction", "lessons.seven.labs"),
    "lessons.seven_models": ("lessons.seven.models",),
    "lessons.trust": ("lessons.trust.content",),
    "lessons.trust_lab": ("lessons.trust.labs",),
    "lessons.trust_trial": ("lessons.trust.significance", "DiceOnTrial=lessons.trust.significance:ModelTest"),
    "pooling": ("teaching.pooling",),
    "portal": (),
    "portal.lab": ("lessons.doubles.labs",),
    "portal.lesson": ("lessons.doubles.content",),
    "portal.quest_lab": (
        "Ledger=lessons.doubles.quests:StudyMaps",
        "Trial=lessons.doubles.quests:OwnParty",
        "lessons.doubles.quests",
    ),
    "portal.verdict": ("lessons.doubles.verdict",),
}


def _look_up(old: str, name: str) -> Any:
    """What the released module `old` called `name`. As its `__getattr__`, this runs only if it must."""
    if not name.startswith("__"):
        for place in MOVED[old]:
            place = place.removeprefix(f"{name}=")
            module, _, renamed = place.partition(":")
            if "=" not in place and hasattr(
                today := import_module(f"dragonwidgets.{module}"), renamed or name
            ):
                return getattr(today, renamed or name)
    raise AttributeError(f"module 'dragonwidgets.{old}' has no attribute {name!r}")


class _Forwarder(Loader):
    """Makes each module of `MOVED`. One whose path is still in use is loaded as usual, and then extended."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        package, _, old = name.partition(".")
        if package != "dragonwidgets" or old not in MOVED:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None, is_package=True)
        spec.loader_state, spec.loader = spec.loader, self
        return spec

    def exec_module(self, module: ModuleType) -> None:
        spec = module.__spec__
        if spec and spec.loader_state:
            spec.loader = module.__loader__ = spec.loader_state
            spec.loader_state.exec_module(module)
        vars(module)["__getattr__"] = partial(_look_up, module.__name__.partition(".")[2])


def forward_old_paths() -> None:
    sys.meta_path.insert(0, _Forwarder())
