"""The Red Dragon Inn, as the engine sees it."""

from dragonlib.engine import Game

from .bots import BOTS
from .examples import EXAMPLES
from .figures import figures
from .first_game import FIRST_GAMES
from .hints import ADVISER
from .house import HouseRules
from .refusals import refusal
from .review import REVIEWER
from .rules import RULES, play
from .story import SENTENCES
from .table import Table

GAME = Game(
    key="inn",
    title="The Red Dragon Inn",
    seats=range(2, 9),
    usual_seats=4,
    hidden=True,
    rules=RULES,
    house_rules=HouseRules,
    table=Table,
    play=play,
    refusal=refusal,
    sentences=SENTENCES,
    bots=BOTS,
    adviser=ADVISER,
    reviewer=REVIEWER,
    examples=(*EXAMPLES, *FIRST_GAMES),
    figures=figures,
)
