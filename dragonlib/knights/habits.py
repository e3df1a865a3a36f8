"""Estimates that rest on a model of the other knights, fitted to what they have been seen to do."""

from collections import defaultdict
from collections.abc import Sequence

from .cards import PIECES, Claim, Reveal
from .odds import unseen
from .view import View

HEARSAY = 0.7
"""How far one knight's conduct counts as evidence about another's."""
HOARDING = 0.45
"""A careful knight denies a piece of which they hold copies, so it is this much rarer in the Pack."""


def tilted(chance: float, ratio: float) -> float:
    """Bayes' rule: the chance whose odds are `ratio` times the odds of `chance`."""
    return chance * ratio / (chance * ratio + 1 - chance)


def usual_call(pack: int) -> float:
    """The yardstick for challenges: how often knights call a Pack of this size."""
    return min(0.8, 0.13 * pack)


class Habit:
    """How many times more readily each knight does something than a yardstick would.

    It is a Mantel-Haenszel odds ratio, which starts from a hunch that the evidence soon outweighs.
    """

    def __init__(self, hunch: float, weight: float = 0.5) -> None:
        self._hunch, self._weight = hunch, weight
        self._more: defaultdict[int, float] = defaultdict(float)
        self._less: defaultdict[int, float] = defaultdict(float)

    def see(self, seat: int, done: bool, yardstick: float = 0.5) -> None:
        if done:
            self._more[seat] += 1 - yardstick
        else:
            self._less[seat] += yardstick

    def forget(self, seat: int) -> None:
        self._more[seat] = self._less[seat] = 0

    def ratio(self, seat: int) -> float:
        more, less = (
            side[seat] + HEARSAY * min(1, 2 / len(side)) * (sum(side.values()) - side[seat])
            for side in (self._more, self._less)
        )
        return (more + self._weight * self._hunch) / (less + self._weight)

    def chance(self, seat: int, yardstick: float = 0.5) -> float:
        return tilted(yardstick, self.ratio(seat))


class Beliefs:
    """What one knight makes of the others, and so of the Pack."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.unseen = unseen(view)
        self.bluffing = Habit(0.5)
        """Denying a piece that they have hidden."""
        self.dumping = Habit(0.9, 1.5)
        """Hiding a piece that they lack, rather than one that they show."""
        self.calling = Habit(0.8)
        self.pouncing = Habit(2.0)
        """Challenging the denial of a piece that they have hidden."""
        self.raising_true, self.raising_false, self.yielding = Habit(1.2), Habit(0.6), Habit(1.0)
        for reveal in view.reveals:
            self._learn(reveal)
        if not view.face_up:
            for size, claim in enumerate(view.claims[:-1], 1):
                self.calling.see(view.left_of(claim.seat), claim.challenged, usual_call(size))
        for habit in vars(self).values():
            if isinstance(habit, Habit) and view.seat is not None:
                habit.forget(view.seat)
        self._hidden = [
            (view.claims[place].seat, self._weights(place))
            for place, card in enumerate(view.pack)
            if card is None
        ]

    def _learn(self, reveal: Reveal) -> None:
        hid: defaultdict[int, set[str]] = defaultdict(set)
        for place, (claim, card) in enumerate(zip(reveal.claims, reveal.cards, strict=True)):
            seat, left, shown = claim.seat, self.view.left_of(claim.seat), reveal.shown[claim.seat]
            excuses = len(PIECES) - len(shown)
            hid[seat].add(card)
            self.bluffing.see(seat, claim.piece in hid[seat], len(hid[seat].difference(shown)) / excuses)
            self.dumping.see(seat, card not in shown, excuses / len(PIECES))
            if not claim.forced:
                habit = self.pouncing if claim.piece in hid[left] else self.calling
                habit.see(left, claim.challenged, usual_call(place + 1))
            if claim.challenged and excuses > 1:
                (self.raising_false if reveal.was_false(place) else self.raising_true).see(seat, claim.raised)
            if claim.raised and not claim.forced:
                self.yielding.see(left, claim.withdrawn)

    def _weights(self, place: int) -> dict[str, float]:
        """How likely one hidden card is to be each piece, given who hid it and what has been denied."""
        view = self.view
        owner = view.claims[place].seat
        weights = {piece: float(copies) for piece, copies in self.unseen.items()}
        dumping = self.dumping.ratio(owner)
        for piece in PIECES:
            if piece not in view.shown[owner]:
                weights[piece] *= dumping
        for piece in _denied(view.claims[place:], owner):
            weights[piece] *= self.bluffing.ratio(owner)
        last = view.claims[-1]
        if last.seat not in (owner, view.seat) and len(view.shown[last.seat]) < len(PIECES) - 1:
            weights[last.piece] *= HOARDING + (1 - HOARDING) * min(1, self.bluffing.ratio(last.seat))
        return weights

    def chance_in_pack(self, piece: str, hidden_by: int | None = None) -> float:
        """With no habits to allow for, this is the exact count. `hidden_by` looks at one knight's cards."""
        if hidden_by is None and piece in self.view.pack:
            return 1.0
        others = sum(self.unseen.values()) - self.unseen[piece]
        absent = 1.0
        for drawn, weights in enumerate(card for seat, card in self._hidden if hidden_by in (None, seat)):
            if drawn >= others:
                return 1.0
            rest = (sum(weights.values()) - weights[piece]) * (others - drawn) / others
            absent *= rest / (rest + weights[piece])
        return 1 - absent

    def chance_false(self) -> float:
        """The chance that the latest claim is false, allowing for a Stiff Upper Lip by another knight."""
        claim = self.view.claims[-1]
        chance = self.chance_in_pack(claim.piece)
        nothing_to_lose = len(self.view.shown[claim.seat]) == len(PIECES) - 1
        if not claim.raised or claim.seat == self.view.seat or nothing_to_lose:
            return chance
        return tilted(chance, self.raising_false.chance(claim.seat) / self.raising_true.chance(claim.seat))


def _denied(claims: Sequence[Claim], seat: int) -> set[str]:
    return {claim.piece for claim in claims if claim.seat == seat}


def bluffs_seen(view: View, seat: int) -> tuple[int, int]:
    """How many of a knight's revealed claims denied a piece that they had hidden, and out of how many."""
    bluffs = [
        reveal.was_bluff(place)
        for reveal in view.reveals
        for place, claim in enumerate(reveal.claims)
        if claim.seat == seat
    ]
    return sum(bluffs), len(bluffs)
