"""Why to challenge, to bluff or to give a piece, by counting the cards that one knight has seen."""

from dragonlib.engine import Adviser, Ask, Option, listed
from dragonlib.engine.formats import percent_chance

from .cards import HAND, PACK, SHOWN, Gift, Play, lacking
from .champion import advise
from .odds import Count, count
from .options import BACK_DOWN, CHALLENGE, NOTHING, PRESS, RAISE, STAND
from .view import View

_STAKES = {
    RAISE: "raising puts more at stake",
    STAND: "standing keeps the stake at one piece",
    PRESS: "pressing turns the Pack over",
    BACK_DOWN: "backing down costs you no piece",
}
_SOURCES = {PACK: "and you keep your hand", HAND: "at the price of a card", SHOWN: "and you are rid of it"}


def explain(view: View, prompt: Ask, option: Option) -> str:
    if isinstance(option.value, Play):
        return _excuse(view, prompt.seat, option.value)
    if isinstance(option.value, Gift):
        return _gift(view, option.value)
    if option is NOTHING:
        return "The Pack has no piece that you must give, so you may keep all that you have."
    claim = view.claims[-1]
    whose = "Your" if claim.seat == prompt.seat else f"{view.names[claim.seat]}'s"
    cards = count(view, claim.piece)
    odds = f"{whose} “no {claim.piece}” {_truth(cards)}"
    if option is not CHALLENGE:
        return f"{odds}, and {_STAKES[option]}."
    if cards.chance == 1:
        return f"{odds}."
    safest = min(count(view, play.value.claim, play.value.card).chance for play in prompt.options[1:])
    if not safest:
        return f"{odds}, and if it is false, {view.names[claim.seat]} takes the {claim.piece}."
    return f"{odds}, and your safest excuse is {percent_chance(safest, 0)} likely to be false."


def _truth(cards: Count) -> str:
    if cards.known:
        return f"is false, since you hid the {cards.piece} yourself"
    if not cards.pack:
        return "is true, since every card in the Pack is yours"
    if not cards.wanted:
        return f"is true, since you have seen every {cards.piece} elsewhere"
    return f"is {percent_chance(cards.chance, 0)} likely to be false if others hide at random"


def _excuse(view: View, seat: int, play: Play) -> str:
    cards, neighbour = count(view, play.claim, play.card), view.names[view.left_of(seat)]
    if cards.known:
        return (
            f"It is a bluff with your own {play.claim} in the Pack: "
            f"if {neighbour} lets it pass, you know that any later “no {play.claim}” on this Pack is false."
        )
    return f"Your “no {play.claim}” {_truth(cards)}."


def _gift(view: View, gift: Gift) -> str:
    loser = view.reveals[-1].loser
    left = lacking((*view.shown[loser], gift.piece))
    if not left:
        return f"It is the last piece that {view.names[loser]} lacks, so it ends the game."
    return f"It leaves {view.names[loser]} lacking only the {listed(left)}, {_SOURCES[gift.source]}."


def favourite(view: View, prompt: Ask) -> Option:
    return max(advise(view, prompt), key=lambda advice: advice.chance).option


ADVISER = Adviser("champion", explain, favourite)
