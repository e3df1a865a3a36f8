"""What a spare kernel does while it waits, and when its visitor comes.

This runs inside the kernel, so it stands outside `jupyter/`, whose imports are a server's.
"""

import os
from contextlib import suppress
from importlib import import_module

from dragonlib._catalogue import GAMES

# What a play page or a lesson imports. Never numpy or matplotlib, which would double a kernel's memory.
MODULES = (
    "dragonwidgets.playing.panel",
    "dragonwidgets.playing.stepper",
    "dragonwidgets.teaching.pooling",
    "dragonwidgets.teaching.prediction",
    "dragonwidgets.teaching.quiz",
    *(f"dragonlib.{game}.game" for game in GAMES),
    *(f"dragonwidgets.games.{game}.board" for game in GAMES),
)


def warm_up() -> None:
    for module in MODULES:
        # A page that needs a broken module will meet the error itself, and report it.
        with suppress(Exception):
            import_module(module)


def assign(folder: str, environment: dict[str, str]) -> None:
    """Become the kernel that Voilà would have started for this request."""
    os.chdir(folder)
    os.environ.update(environment)
