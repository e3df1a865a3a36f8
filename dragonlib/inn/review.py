"""What a review needs to know of the Inn: which choices to doubt, how to deal again, and who leads."""

from collections import Counter
from math import exp, log
from random import Random

from dragonlib.engine import Ask, Option, Reviewer
from dragonlib.engine.review import deal_out

from .table import Table
from .veteran.advice import advise
from .view import View
from .vocabulary import ACTION

WEIGHTS = (-0.03, 1.26, 0.1, -0.03, 0.05)
"""For `features`. tools/inn_chances.py fits them to games between Veterans."""


def doubt(view: View, prompt: Ask, option: Option) -> float:
    values = [advice.value for advice in advise(view, prompt)]
    value = values[prompt.options.index(option)]
    if prompt.topic == "discard" and value > 0:  # the order of the discards does not matter
        return 0
    return max(values) - value


def known_cards(table: Table) -> list[Counter[str]]:
    """The cards that everyone has seen in each hand, and has not seen leave it."""
    known = [Counter[str]() for _ in table.players]
    turned: list[tuple[int, str]] = []
    for _, kind, facts, _ in table.events:
        if kind == "take back":
            known[facts["seat"]][facts["card"]] += 1
        elif kind == "show off":
            known[facts["seat"]] |= Counter([facts["card"]])
        elif kind in ("play", "discard"):
            known[facts["seat"]] -= Counter([facts["card"]])
        elif kind == "top card":
            turned.append((facts["seat"], facts["card"]))
        elif kind in ("check passed", "check failed"):
            for seat, name in turned:
                known[seat][name] += kind == "check passed" or table.cards[name].type == ACTION
            turned = []
    return known


def redeal(table: Table, seat: int, rng: Random) -> None:
    known = known_cards(table)
    for other in table.rivals(seat):
        player, kept = table.players[other], known[other]
        player.hand[:] = (Counter(player.hand) - kept).elements()
        deal_out([player.hand, player.deck], rng)
        player.hand += kept.elements()
    deal_out([table.drink_deck, *(player.pile for player in table.players)], rng)


def features(view: View, seat: int) -> tuple[float, ...]:
    mat = view.mats[seat]
    gap = max(mat.margin, 0)
    return gap, log(gap + 1), log(mat.gold + 1), mat.pile, seat == view.turn


def chance(table: Table, prompt: Ask, seat: int) -> float | None:
    """Read from the mats as a turn begins, when nothing is pending."""
    if table.players[seat].out:
        return 0
    if prompt.topic != "discard":
        return None
    view = table.view(None)
    strengths = {
        other: exp(
            sum(weight * amount for weight, amount in zip(WEIGHTS, features(view, other), strict=True))
        )
        for other in view.standing
    }
    return strengths[seat] / sum(strengths.values())


REVIEWER = Reviewer(
    goal="winning",
    stage_name="turn",
    stage=lambda table: table.turns,
    horizon=5,
    deals=60,
    doubt=doubt,
    redeal=redeal,
    chance=chance,
)
