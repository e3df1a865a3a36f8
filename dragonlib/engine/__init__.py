"""The engine under every game. It knows none of them. Internal: see docs/architecture.md."""

from .errors import CardError, ChoiceError, DragonError, SaveError, SetupError, quoted
from .estimates import Estimate, Progress
from .events import Event, Line, Sentence, counted, listed
from .examples import Frame, Performance
from .game import Adviser, Bot, Card, Example, Game, Result, Reviewer, Step, Table
from .requests import FAIR, PASS, Ask, Draw, Flow, Option, Roll, draw
from .run import DIE, Run
from .setup import Setup, fresh_seed

__all__ = [
    "DIE",
    "FAIR",
    "PASS",
    "Adviser",
    "Ask",
    "Bot",
    "Card",
    "CardError",
    "ChoiceError",
    "DragonError",
    "Draw",
    "Estimate",
    "Event",
    "Example",
    "Flow",
    "Frame",
    "Game",
    "Line",
    "Option",
    "Performance",
    "Progress",
    "Result",
    "Reviewer",
    "Roll",
    "Run",
    "SaveError",
    "Sentence",
    "Setup",
    "SetupError",
    "Step",
    "Table",
    "counted",
    "draw",
    "fresh_seed",
    "listed",
    "quoted",
]
