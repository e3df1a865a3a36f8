"""Why an answer is not on offer, naming the rule."""

from dragonlib.engine import Ask

from .cards import HAND, PACK, SHOWN, Gift, Play
from .options import BACK_DOWN, CALL, CHALLENGE, EXCUSE, GIFTS, GIVE, NOTHING, PLAYS, RAISE
from .table import Table
from .view import View

_MEANINGS = {option.id: option.value for option in (*PLAYS.values(), *GIFTS.values())}


def refusal(table: Table, prompt: Ask, choice: str) -> str | None:
    view = table.view(prompt.seat)  # so that a refusal tells the knight nothing that they cannot see
    name, meaning = view.names[prompt.seat], _MEANINGS.get(choice)
    on_turn = prompt.topic in (CALL, EXCUSE)
    if isinstance(meaning, Play):
        if not on_turn:
            return "No card goes into the Pack until the challenge is settled (K4). Answer the prompt first."
        return _bad_play(view, prompt.seat, meaning)
    if isinstance(meaning, Gift):
        if prompt.topic != GIVE:
            return "Only the winner of a challenge gives a piece, after the reveal (K6). Answer the prompt."
        return _bad_gift(view, meaning)
    if choice == NOTHING.id and prompt.topic == GIVE:
        return "Giving is compulsory while the Pack has a legal card (K14). Choose a piece."
    if choice == CHALLENGE.id and prompt.topic == EXCUSE:
        if view.claims:
            return f"{name} backed down, so that claim cannot be challenged again (K8). Play a card."
        return "There is no claim to challenge yet (K4). Start the Pack with a card."
    if choice == RAISE.id:
        if not view.house.stiff_upper_lip:
            return "This table plays without the Stiff Upper Lip (K7). Answer the prompt."
        return (
            "Only the accused may raise, once, between the challenge and the reveal (K7). Answer the prompt."
        )
    if choice == BACK_DOWN.id:
        if not view.hand:
            return f"{name} has no cards, and so cannot back down (K15). Answer the prompt."
        return "Only an accuser may back down, straight after a Stiff Upper Lip (K8). Answer the prompt."
    return None


def _bad_play(view: View, seat: int, play: Play) -> str:
    name = view.names[seat]
    if not view.hand:
        return f"{name} has no cards, and must challenge (K15)."
    if play.claim in view.shown[seat]:
        return (
            f"{name} cannot claim to lack the {play.claim} that lies face up there (K3). Name another piece."
        )
    return f"{name} holds no {play.card} to add to the Pack (K2). Choose a card from the hand."


def _bad_gift(view: View, gift: Gift) -> str:
    reveal = view.reveals[-1]
    loser, claim = view.names[reveal.loser], reveal.claim
    if gift.piece in view.shown[reveal.loser]:
        return f"{loser} already shows the {gift.piece}, and cannot be given another (K14). Choose again."
    if gift.source == SHOWN:
        if reveal.false:
            return "An accuser never gives a face-up piece (K10). Give from the Pack or the hand."
        if not claim.raised:
            return "Only a Stiff Upper Lip earns the right to give a face-up piece (K6). Give a card."
        if reveal.gifts:
            return "A face-up piece goes instead of both cards, not with one (K9). Give a card."
    if reveal.false and not reveal.gifts and gift.piece != claim.piece:
        return f"One of the two pieces must be the {claim.piece} that was denied (K10). Give that first."
    rule = "K10" if reveal.false else "K9" if claim.raised else "K6"
    where = {PACK: "in the Pack", HAND: "in the giver's hand", SHOWN: "face up before the giver"}
    return f"There is no {gift.piece} {where[gift.source]} ({rule}). Choose a piece that is there."
