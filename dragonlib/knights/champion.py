"""The strongest bot. It prices each option by its chance of riding off, and mixes those that are close."""

from collections.abc import Mapping
from functools import cached_property
from math import comb, exp
from random import Random

from dragonlib.engine import Ask, Option

from .cards import HAND, PIECES, SHOWN, Gift, Play, lacking
from .habits import Reading, tilted, usual_call
from .options import BACK_DOWN, CHALLENGE, GIVE, NERVE, PRESS, RAISE, STAKES, STAND, plays
from .view import View

# These are shares of what one more face-up piece would cost the bot. They were tuned by tournament.
MIXING = 0.03  # an option that is this much dearer is chosen e times less often
KEEPSAKE = 0.08  # parting with a card that the bot lacks, which lets it come back as a gift
TRAP = 0.03  # the worth of a bluff: it tempts others to deny a piece that the bot knows is there
ECHO = 0.05  # repeating the last excuse, which is often safe and always dull
PATIENCE = 8.0  # challenging a careless neighbour wrongly, when waiting would have made it certain
ZEST = 0.25  # the worth, for each card, of calling a careful neighbour before the Pack drags on

CAREFUL = 0.45  # a knight whose bluffing habit is below this is taken to count cards
WILD = 0.65  # and one whose habit is above this, to pay no heed
WARINESS = 2.5  # being challenged multiplies the odds that the bot's own claim is false
RETURN = 0.15  # how often an accepted Pack does the bot no good


def decide(view: View, prompt: Ask, rng: Random) -> Option:
    mind = Mind(view, prompt.seat)
    if prompt.topic == GIVE:
        return max(prompt.options, key=lambda option: mind.relish(option.value))
    if prompt.topic == STAKES:
        costs = mind.stakes()
    elif prompt.topic == NERVE:
        costs = {PRESS: mind.accusing(raised=True), BACK_DOWN: min(mind.plays().values())}
    else:
        costs = mind.plays()
        play = mind.mix(costs, rng)
        if CHALLENGE not in prompt.options:
            return play
        costs = {CHALLENGE: mind.accusing(raised=False), play: min(costs.values())}
    return mind.mix(costs, rng)


class Mind:
    """One decision's worth of thought. Every cost is an estimate of the chance of riding off."""

    def __init__(self, view: View, seat: int) -> None:
        self.view, self.me = view, seat
        self.left, self.right = view.left_of(seat), (seat - 1) % len(view.names)
        self.now = self.danger({})
        self.one_piece = self.danger({seat: 1}) - self.now

    @cached_property
    def reading(self) -> Reading:
        return Reading(self.view)

    @cached_property
    def guile(self) -> float:
        """How much bluffs and variety are worth: little, against a neighbour who pays no heed."""
        return 0.1 if self.reading.bluffing.ratio(self.left) > WILD else 1.0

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
        weights = [exp((least - cost) / (MIXING * self.guile * self.one_piece)) for cost in costs.values()]
        return rng.choices(list(costs), weights)[0]

    def accusing(self, raised: bool) -> float:
        """The cost of seeing a challenge through."""
        view, false, pieces = self.view, self.reading.chance_false(), 1 + raised
        armed = self._chance_of_a_gift()
        wrong = armed * self.danger({self.me: pieces}) + (1 - armed) * self.now
        if raised and set(view.shown[self.right]) - set(view.shown[self.me]):
            wrong = max(wrong, self.danger({self.me: 1, self.right: -1}))
        return false * self.danger({self.right: pieces}) + (1 - false) * (wrong + self._haste())

    def _haste(self) -> float:
        """A careless neighbour is worth waiting for, if nobody else calls. A careful one never slips."""
        bluffing, calling = self.reading.bluffing.ratio(self.right), self.reading.calling.ratio(self.left)
        if bluffing > CAREFUL:
            return PATIENCE * min(1, bluffing) ** 2 * max(0, 1 - calling) * self.one_piece
        in_peril = len(self.view.shown[self.me]) >= 3
        return 0.0 if in_peril else -min(1, ZEST * (len(self.view.pack) - 1)) * self.one_piece

    def _chance_of_a_gift(self) -> float:
        """The chance that the Pack or the accused's hand holds something that the bot lacks."""
        view, unseen = self.view, self.reading.unseen
        needed = lacking(view.shown[self.me])
        if any(piece in view.pack for piece in needed):
            return 1.0
        cards, looks = sum(unseen.values()), view.pack.count(None) + view.hand_sizes[self.right]
        return 1 - comb(cards - sum(unseen[piece] for piece in needed), looks) / comb(cards, looks)

    def plays(self) -> dict[Option, float]:
        """The cost of each card and claim, given how the left neighbour tends to answer."""
        view, reading = self.view, self.reading
        others = [seat for seat in range(len(view.names)) if seat != self.me]
        accepted = RETURN * self.now + (1 - RETURN) * sum(self.danger({s: 1}) for s in others) / len(others)
        if len(others) == 1:
            accepted = self.now
        caught, vindicated = self.danger({self.me: 1}), self.danger({self.left: 1})
        if not self._gifts_in_reach():
            vindicated = self.now
        call = pounce = 1.0
        if view.hand_sizes[self.left]:
            call = reading.calling.chance(self.left, usual_call(len(view.pack) + 1))
            pounce = max(call, tilted(call, reading.pouncing.ratio(self.left)))
        needed = lacking(view.shown[self.me])
        chances = {piece: reading.chance_in_pack(piece) for piece in needed}
        planted = {piece: reading.chance_in_pack(piece, hidden_by=self.left) for piece in needed}

        def cost(play: Play) -> float:
            false = 1.0 if play.card == play.claim else chances[play.claim]
            # A neighbour who hid that very piece knows better than to accept.
            known = min(false, planted[play.claim])
            lost, won = known * pounce + (false - known) * call, (1 - false) * call
            echoes = sum(claim.piece == play.claim for claim in view.claims[-2:])
            style = ECHO * echoes - TRAP * (play.card == play.claim)
            taste = KEEPSAKE * (play.card in needed) + self.guile * style
            return lost * caught + won * vindicated + (1 - lost - won) * accepted + taste * self.one_piece

        return {option: cost(option.value) for option in plays(frozenset(view.hand), view.shown[self.me])}

    def _gifts_in_reach(self) -> int:
        """How many different pieces the bot could expect to give its left neighbour."""
        hopes = (
            1.0 if piece in self.view.hand else self.reading.chance_in_pack(piece)
            for piece in lacking(self.view.shown[self.left])
        )
        return round(sum(hopes))

    def stakes(self) -> dict[Option, float]:
        """The cost of standing and of raising. A liar raises too, if the accuser might back down."""
        view, me, left = self.view, self.me, self.left
        claim, false = view.claims[-1], self.reading.chance_false()
        if not claim.forced:
            false = tilted(false, WARINESS)
        gifts = self._gifts_in_reach()
        stand = false * self.danger({me: 1}) + (1 - false) * self.danger({left: min(1, gifts)})
        best = self.danger({left: min(2, gifts)})
        if set(view.shown[me]) - set(view.shown[left]):
            best = min(best, self.danger({me: -1, left: 1}))
        pressed = false * self.danger({me: 2}) + (1 - false) * best
        yields = 0.0 if claim.forced else self.reading.yielding.chance(left)
        return {STAND: stand, RAISE: yields * self.now + (1 - yields) * pressed}

    def relish(self, gift: Gift | None) -> tuple[float, ...]:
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
        keepsake = gift.source == HAND and gift.piece not in view.shown[self.me]
        return (-self.danger(gains), not keepsake, -self.reading.unseen[gift.piece])
