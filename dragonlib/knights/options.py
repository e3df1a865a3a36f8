"""All that a knight can be asked, and can answer. Saved games hold these ids."""

from functools import cache

from dragonlib.engine import PASS, Option

from .cards import HAND, PACK, PIECES, SHOWN, Gift, Play

CALL, EXCUSE, STAKES, NERVE, GIVE = "call", "excuse", "stakes", "nerve", "give"
"""The topics: challenge or play; play; raise or not; back down or not; hand over a piece."""

CHALLENGE = Option("challenge", "Coward!")
STAND = Option("stand", "Turn the Pack over")
RAISE = Option("raise", "Stiff Upper Lip")
PRESS = Option("press", "Press the challenge")
BACK_DOWN = Option("back-down", "Back down")
NOTHING = Option(PASS.id, "Give nothing")

PLAYS = {
    Play(card, claim): Option(
        f"hide:{card}:{claim}".lower(), f"Hide the {card} and claim to have no {claim}", Play(card, claim)
    )
    for card in PIECES
    for claim in PIECES
}
_SOURCES = {PACK: "the Pack", HAND: "your hand", SHOWN: "your face-up gear"}
GIFTS = {
    Gift(source, piece): Option(
        f"give:{source}:{piece}".lower(), f"Give the {piece} from {words}", Gift(source, piece)
    )
    for source, words in _SOURCES.items()
    for piece in PIECES
}


@cache
def plays(hand: frozenset[str], shown: tuple[str, ...]) -> tuple[Option, ...]:
    """K2, K3: any card from the hand, with a claim to lack any piece that is not face up."""
    return tuple(option for play, option in PLAYS.items() if play.card in hand and play.claim not in shown)
