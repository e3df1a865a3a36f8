"""The Dragon Portal quest, as the engine sees it."""

from dragonlib.engine import Game

from .bots import BOTS
from .corrections import correct, respell
from .examples import EXAMPLES
from .figures import figures
from .first_game import FIRST_GAME
from .hints import ADVISER
from .house import HouseRules
from .refusals import refusal
from .rules import RULES, play
from .story import SENTENCES
from .table import Table

GAME = Game(
    key="portal",
    title="The Dragon Portal",
    seats=range(2, 7),
    usual_seats=2,
    hidden=False,
    rules=RULES,
    house_rules=HouseRules,
    table=Table,
    play=play,
    refusal=refusal,
    sentences=SENTENCES,
    bots=BOTS,
    adviser=ADVISER,
    examples=(*EXAMPLES, FIRST_GAME),
    figures=figures,
    correct=correct,
    respell=respell,
)
