"""The strongest bot. It prices each option by its chance of riding off, and mixes those that are close."""

from collections.abc import Mapping
from functools import cached_property
from math import comb, exp
from random import Random

from dragonlib.engine import Ask, Option

from .cards import HAND, PIECES, SHOWN, Gift, Play, lacking
from .habits import Beliefs, tilted, usual_call
from .options import BACK_DOWN, CHALLENGE, GIVE, NERVE, PRESS, RAISE, STAKES, STAND, plays
from .view import View

# These are shares of what one more face-up piece would cost the bot. They were tuned by tournament.
TEMPERATURE = 0.03  # an option that is this much dearer is chosen e times less often
NEEDED_CARD_COST = 0.08  # parting with a card that the bot lacks, which lets it come back as a gift
BLUFF_BONUS = 0.03  # a bluff tempts others to deny a piece that the bot knows is there
REPEAT_COST = 0.05  # repeating the last excuse, which is often safe and always dull
EARLY_CALL_COST = 8.0  # challenging a careless neighbour wrongly, when waiting would have made it sure
LONG_PACK_BONUS = 0.25  # for each card: calling a careful neighbour before the Pack drags on

CAREFUL = 0.45  # a knight whose bluffing habit is below this is taken to count cards
WILD = 0.65  # and one whose habit is above this, to pay no heed
CHALLENGED_ODDS = 2.5  # being challenged multiplies the odds that the bot's own claim is false
WASTED_PACK_CHANCE = 0.15  # how often an accepted Pack does the bot no good


def decide(view: View, prompt: Ask, rng: Random) -> Option:
    evaluator = Evaluator(view, prompt.seat)
    if prompt.topic == GIVE:
        return max(prompt.options, key=lambda option: evaluator.gift_priority(option.value))
    if prompt.topic == STAKES:
        costs = evaluator.stakes()
    elif prompt.topic == NERVE:
        costs = {PRESS: evaluator.accusing(raised=True), BACK_DOWN: min(evaluator.plays().values())}
    else:
        costs = evaluator.plays()
        play = evaluator.mix(costs, rng)
        if CHALLENGE not in prompt.options:
            return play
        costs = {CHALLENGE: evaluator.accusing(raised=False), play: min(costs.values())}
    return evaluator.mix(costs, rng)


class Evaluator:
    """One decision's worth of thought. Every cost is an estimate of the chance of riding off."""

    def __init__(self, view: View, seat: int) -> None:
        self.view, self.me = view, seat
        self.left, self.right = view.left_of(seat), (seat - 1) % len(view.names)
        self.now = self.danger({})
        self.one_piece = self.danger({seat: 1}) - self.now

    @cached_property
    def beliefs(self) -> Beliefs:
        return Beliefs(self.view)

    @cached_property
    def style_weight(self) -> float:
        """How much bluffs and variety are worth: little, against a neighbour who pays no heed."""
        return 0.1 if self.beliefs.bluffing.ratio(self.left) > WILD else 1.0

    def danger(self, gains: Mapping[int, int]) -> float:
        """The bot's share of the table's peril after `gains`. Peril soars as the excuses run out."""
        excuses = [
            len(PIECES) - len(shown) - gains.get(seat, 0) for seat, shown in enumerate(self.view.shown)
        ]
        if min(excuses) <= 0:
            return float(excuses[self.me] <= 0)
        return 1 / sum((excuses[self.me] / left) ** 2 for left in excuses)

    def mix(self, costs: Mapping[Option, float], rng: Random) -> Option:
        least = min(costs.values())
        weights = [
            exp((least - cost) / (TEMPERATURE * self.style_weight * self.one_piece))
            for cost in costs.values()
        ]
        return rng.choices(list(costs), weights)[0]

    def accusing(self, raised: bool) -> float:
        """The cost of seeing a challenge through."""
        view, false, pieces = self.view, self.beliefs.chance_false(), 1 + raised
        armed = self._chance_of_a_gift()
        wrong = armed * self.danger({self.me: pieces}) + (1 - armed) * self.now
        if raised and set(view.shown[self.right]) - set(view.shown[self.me]):
            wrong = max(wrong, self.danger({self.me: 1, self.right: -1}))
        return false * self.danger({self.right: pieces}) + (1 - false) * (wrong + self._impatience_cost())

    def _impatience_cost(self) -> float:
        """A careless neighbour is worth waiting for, if nobody else calls. A careful one never slips."""
        bluffing, calling = self.beliefs.bluffing.ratio(self.right), self.beliefs.calling.ratio(self.left)
        if bluffing > CAREFUL:
            return EARLY_CALL_COST * min(1, bluffing) ** 2 * max(0, 1 - calling) * self.one_piece
        in_peril = len(self.view.shown[self.me]) >= 3
        return 0.0 if in_peril else -min(1, LONG_PACK_BONUS * (len(self.view.pack) - 1)) * self.one_piece

    def _chance_of_a_gift(self) -> float:
        """The chance that the Pack or the accused's hand holds something that the bot lacks."""
        view, unseen = self.view, self.beliefs.unseen
        needed = lacking(view.shown[self.me])
        if any(piece in view.pack for piece in needed):
            return 1.0
        cards, looks = sum(unseen.values()), view.pack.count(None) + view.hand_sizes[self.right]
        return 1 - comb(cards - sum(unseen[piece] for piece in needed), looks) / comb(cards, looks)

    def plays(self) -> dict[Option, float]:
        """The cost of each card and claim, given how the left neighbour tends to answer."""
        view, beliefs = self.view, self.beliefs
        others = [seat for seat in range(len(view.names)) if seat != self.me]
        accepted = WASTED_PACK_CHANCE * self.now + (1 - WASTED_PACK_CHANCE) * sum(
            self.danger({s: 1}) for s in others
        ) / len(others)
        if len(others) == 1:
            accepted = self.now
        caught, vindicated = self.danger({self.me: 1}), self.danger({self.left: 1})
        if not self._gifts_in_reach():
            vindicated = self.now
        call = pounce = 1.0
        if view.hand_sizes[self.left]:
            call = beliefs.calling.chance(self.left, usual_call(len(view.pack) + 1))
            pounce = max(call, tilted(call, beliefs.pouncing.ratio(self.left)))
        needed = lacking(view.shown[self.me])
        chances = {piece: beliefs.chance_in_pack(piece) for piece in needed}
        planted = {piece: beliefs.chance_in_pack(piece, hidden_by=self.left) for piece in needed}

        def cost(play: Play) -> float:
            false = 1.0 if play.card == play.claim else chances[play.claim]
            # A neighbour who hid that very piece knows better than to accept.
            known = min(false, planted[play.claim])
            lost, won = known * pounce + (false - known) * call, (1 - false) * call
            echoes = sum(claim.piece == play.claim for claim in view.claims[-2:])
            style = REPEAT_COST * echoes - BLUFF_BONUS * (play.card == play.claim)
            extra = NEEDED_CARD_COST * (play.card in needed) + self.style_weight * style
            return lost * caught + won * vindicated + (1 - lost - won) * accepted + extra * self.one_piece

        return {option: cost(option.value) for option in plays(frozenset(view.hand), view.shown[self.me])}

    def _gifts_in_reach(self) -> int:
        """How many different pieces the bot could expect to give its left neighbour."""
        hopes = (
            1.0 if piece in self.view.hand else self.beliefs.chance_in_pack(piece)
            for piece in lacking(self.view.shown[self.left])
        )
        return round(sum(hopes))

    def stakes(self) -> dict[Option, float]:
        """The cost of standing and of raising. A liar raises too, if the accuser might back down."""
        view, me, left = self.view, self.me, self.left
        claim, false = view.claims[-1], self.beliefs.chance_false()
        if not claim.forced:
            false = tilted(false, CHALLENGED_ODDS)
        gifts = self._gifts_in_reach()
        stand = false * self.danger({me: 1}) + (1 - false) * self.danger({left: min(1, gifts)})
        best = self.danger({left: min(2, gifts)})
        if set(view.shown[me]) - set(view.shown[left]):
            best = min(best, self.danger({me: -1, left: 1}))
        pressed = false * self.danger({me: 2}) + (1 - false) * best
        yields = 0.0 if claim.forced else self.beliefs.yielding.chance(left)
        return {STAND: stand, RAISE: yields * self.now + (1 - yields) * pressed}

    def gift_priority(self, gift: Gift | None) -> tuple[float, ...]:
        """Arm the loser as far as possible. Take away their safest excuse, and keep cards worth keeping."""
        view, reveal = self.view, self.view.reveals[-1]
        if gift is None:
            return (-self.now, -1)
        gains = {reveal.loser: 1}
        if gift.source == SHOWN:
            gains[self.me] = -1
        elif reveal.claim.raised and not reveal.gifts:
            second = {*view.pack, *view.hand} - {gift.piece, *view.shown[reveal.loser]}
            gains[reveal.loser] += bool(second)
        needed_card = gift.source == HAND and gift.piece not in view.shown[self.me]
        return (-self.danger(gains), not needed_card, -self.beliefs.unseen[gift.piece])
