"""What a review needs to know of the knights: which choices to doubt, how to deal again, and who leads."""

from random import Random

from dragonlib.engine import Ask, Option, Reviewer
from dragonlib.engine.review import deal_out

from .champion import advise
from .habits import Beliefs
from .table import Table
from .view import View

OFTEN = 0.2
"""A move that the Champion makes this often is part of a sound mix."""
LEAST_DOUBT = 0.001
MOST_TRIES = 200


def doubt(view: View, prompt: Ask, option: Option) -> float:
    advice = advise(view, prompt)
    chosen, favourite = advice[prompt.options.index(option)], max(advice, key=lambda one: one.chance)
    if chosen.chance >= min(OFTEN, favourite.chance / 2):
        return 0
    return max(chosen.risk - favourite.risk, LEAST_DOUBT)


def redeal(table: Table, seat: int, rng: Random) -> None:
    """A Pack is no random draw, so an open claim is made false as often as the coach would expect."""
    places = [] if table.face_up else [at for at, claim in enumerate(table.claims) if claim.seat != seat]
    hidden = [table.pack[at] for at in places]
    hands = [hand for other, hand in enumerate(table.hands) if other != seat]
    false = bool(places) and rng.random() < Beliefs(table.view(seat)).chance_false()
    for _ in range(MOST_TRIES):
        deal_out([hidden, *hands, table.stack], rng)
        for at, card in zip(places, hidden, strict=True):
            table.pack[at] = card
        if not places or (table.claims[-1].piece in table.pack) == false:
            return


def chance(table: Table, prompt: Ask, seat: int) -> float | None:
    """The Champion's own estimate, which it can give whenever the seat is asked."""
    if prompt.seat != seat:
        return None
    return 1 - sum(advice.chance * advice.risk for advice in advise(table.view(seat), prompt))


REVIEWER = Reviewer(
    goal="surviving",
    stage_name="Pack",
    stage=lambda table: len(table.reveals) + (not table.face_up),
    horizon=1,
    deals=120,
    doubt=doubt,
    redeal=redeal,
    chance=chance,
)
