"""The strongest bot: a small neural network, trained by self-play, that gives each option a chance."""

from collections.abc import Callable, Sequence
from math import exp, tanh
from random import Random
from typing import NamedTuple

from dragonlib.engine import Ask, Option

from . import network
from .cards import HAND, PACK, PIECES, SHOWN, Gift, Play
from .features import features
from .options import BACK_DOWN, CHALLENGE, NOTHING, PRESS, RAISE, STAND
from .view import View

SOURCES = (PACK, HAND, SHOWN)
PLAIN_OPTIONS = (CHALLENGE, RAISE, BACK_DOWN, NOTHING, STAND, PRESS)
RARE = 0.02
"""Training tries everything now and then. An option this rare beside the favourite is left out in play."""


class Advice(NamedTuple):
    """What the Champion makes of one option, from the seat's view alone."""

    option: Option
    chance: float
    """How often the Champion would choose it."""
    risk: float
    """An estimate of the chance of riding off, for a knight who chooses it and then plays as the Champion.

    A stalemate counts as an even share of a ride: a half, between two knights.
    """


def advise(view: View, prompt: Ask) -> list[Advice]:
    """Advice on each of the prompt's options, in their order."""
    weights = network.trained(duel=len(view.names) == 2)
    return read(network.scores(weights, *features(view, prompt.topic)), prompt.options)


def decide(
    view: View, prompt: Ask, rng: Random, adviser: Callable[[View, Ask], list[Advice]] = advise
) -> Option:
    return rng.choices(prompt.options, [advice.chance for advice in adviser(view, prompt)])[0]


def read(scores: network.Scores, options: Sequence[Option]) -> list[Advice]:
    """The first six scores give the chances, and the next six shift the risk, which is the table's last."""
    logits = [_score(scores, option, 0) for option in options]
    best = max(logits)
    odds = [each if each >= RARE else 0 for each in (exp(logit - best) for logit in logits)]
    total = sum(odds)
    return [
        Advice(option, each / total, (1 + tanh((scores.table[-1] + _score(scores, option, 6)) / 2)) / 2)
        for option, each in zip(options, odds, strict=True)
    ]


def _score(scores: network.Scores, option: Option, first: int) -> float:
    """A piece is scored for hiding it, for denying it, for doing both, and as a gift from each source."""
    match option.value:
        case Play(card, claim):
            hidden, denied = scores.pieces[PIECES.index(card)], scores.pieces[PIECES.index(claim)]
            return hidden[first] + denied[first + 1] + (card == claim) * hidden[first + 2]
        case Gift(source, piece):
            return scores.pieces[PIECES.index(piece)][first + 3 + SOURCES.index(source)]
    return scores.table[first + PLAIN_OPTIONS.index(option)]
