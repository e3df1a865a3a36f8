"""Opponents at three levels, and the one-idea sparring partners that they are measured against."""

from collections.abc import Callable
from random import Random

from dragonlib.engine import Ask, Bot, Option

from . import champion
from .cards import PIECES, Play
from .odds import chance_false, count
from .options import BACK_DOWN, CALL, CHALLENGE, EXCUSE, GIVE, NERVE, NOTHING, PRESS, RAISE, STAKES, STAND
from .view import View


def _plays(prompt: Ask) -> list[Option]:
    return [option for option in prompt.options if isinstance(option.value, Play)]


def _honest(view: View, prompt: Ask) -> list[Option]:
    """The plays that are not known to be false, or all of them if there is no such play."""
    plays = _plays(prompt)
    return [play for play in plays if play.value.claim not in (play.value.card, *view.pack)] or plays


def _any_gift(prompt: Ask, rng: Random) -> Option:
    return rng.choice([option for option in prompt.options if option is not NOTHING] or [NOTHING])


def squire(view: View, prompt: Ask, rng: Random) -> Option:
    """Counts nothing: grows suspicious as the Pack grows, and blusters on a whim."""
    if prompt.topic == GIVE:
        return _any_gift(prompt, rng)
    if prompt.topic == STAKES:
        return RAISE if rng.random() < 0.3 else STAND
    if prompt.topic == NERVE:
        return BACK_DOWN if rng.random() < 0.4 else PRESS
    if prompt.topic == CALL and (not view.hand or rng.random() < 0.16 * len(view.pack)):
        return CHALLENGE
    return rng.choice(_plays(prompt) if rng.random() < 0.6 else _honest(view, prompt))


def steward(view: View, prompt: Ask, rng: Random) -> Option:
    """Treats the Pack as a random draw: challenges a claim that is likely false, and makes the safest."""
    if prompt.topic == GIVE:
        return _any_gift(prompt, rng)
    if prompt.topic == STAKES:
        return RAISE if chance_false(view) < 0.25 else STAND
    if prompt.topic == NERVE:
        return PRESS if chance_false(view) > 0.6 else BACK_DOWN
    if prompt.topic == CALL and (not view.hand or chance_false(view) > 0.5):
        return CHALLENGE
    plays = _honest(view, prompt)
    risks = {piece: count(view, piece).chance for piece in dict.fromkeys(play.value.claim for play in plays)}
    least = min(risks.values())
    return rng.choice([play for play in plays if risks[play.value.claim] == least])


def _stubborn(calls: Callable[[View, Random], bool]) -> Callable[[View, Ask, Random], Option]:
    """A knight who never raises or backs down, never lies by choice, and challenges when `calls` says."""

    def decide(view: View, prompt: Ask, rng: Random) -> Option:
        if prompt.topic == GIVE:
            return _any_gift(prompt, rng)
        if prompt.topic in (STAKES, NERVE):
            return STAND if prompt.topic == STAKES else PRESS
        if prompt.topic == CALL and (not view.hand or calls(view, rng)):
            return CHALLENGE
        return rng.choice(_honest(view, prompt))

    return decide


def _truthful(view: View, rng: Random) -> bool:
    """Calls a claim known to be false, or when every excuse left would be a lie; otherwise now and then."""
    assert view.seat is not None
    excuses = [claim for claim in PIECES if claim not in (*view.shown[view.seat], *view.pack)]
    cornered = not any(card != claim for card in view.hand for claim in excuses)
    return cornered or view.claims[-1].piece in view.pack or rng.random() < 0.16 * len(view.pack)


def by_rule(call: float, bluff: float) -> Callable[[View, Ask, Random], Option]:
    """The Steward, but for calling above the chance `call`, and bluffing with chance `bluff` when it can."""

    def decide(view: View, prompt: Ask, rng: Random) -> Option:
        if prompt.topic not in (CALL, EXCUSE):
            return steward(view, prompt, rng)
        plays = _plays(prompt)
        if prompt.topic == CALL and chance_false(view) > call:
            return CHALLENGE
        bluffs = [play for play in plays if play.value.card == play.value.claim]
        if bluffs and rng.random() < bluff:
            return rng.choice(bluffs)
        return steward(view, Ask(prompt.seat, prompt.question, *plays, topic=EXCUSE), rng)

    return decide


BOTS = {
    "squire": Bot("Squire, who plays on hunches (easy)", squire),
    "steward": Bot("Steward, who counts cards (medium)", steward),
    "champion": Bot("Champion, who bluffs and is hard to read (very hard)", champion.decide),
}

SPARRING = {
    "random": Bot("Random", lambda view, prompt, rng: rng.choice(prompt.options)),
    "always-challenge": Bot("Always challenges", _stubborn(lambda view, rng: True)),
    "never-challenge": Bot("Never challenges", _stubborn(lambda view, rng: False)),
    "always-truthful": Bot("Always truthful", _stubborn(_truthful)),
}
