"""Thousands of games at once, as arrays of counts. tests/knights/test_training.py holds it to the rules.

An array's last axis is the game. Before it may come the seat, and before that the piece.
"""

import numpy as np
from numpy.typing import NDArray

from dragonlib.knights import options
from dragonlib.knights.cards import FULL_HAND, sets_for
from dragonlib.knights.champion import PLAIN_OPTIONS
from dragonlib.knights.features import TALLIES, TOPICS
from dragonlib.knights.rules import PATIENCE

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

MOVES = (*options.PLAYS.values(), *options.GIFTS.values(), *PLAIN_OPTIONS)
FIRST_GIFT = len(options.PLAYS)
CHALLENGE, RAISE, BACK_DOWN, NOTHING, STAND, PRESS = range(len(MOVES) - 6, len(MOVES))
CALL, EXCUSE, STAKES, NERVE, GIVE = range(len(TOPICS))
CLAIMS, BLUFFS, DUMPS, CHALLENGES, MISSES, RAISES, RETREATS = range(len(TALLIES))
PIECE = np.arange(5)[:, None]
NONE = -1


def pick(weights: Floats, rng: np.random.Generator) -> Ints:
    """A row for each column, with chances in proportion to the weights."""
    sums = weights.copy()
    for row in range(1, len(sums)):  # several times as quick as cumsum along this axis
        sums[row] += sums[row - 1]
    spot = (1 - rng.random(sums.shape[1], np.float32)) * sums[-1]
    return np.asarray((sums < spot).sum(0))


class Tables:
    """A game that ends is dealt again at once, so every table always has a question."""

    def __init__(self, seats: int, games: int, rng: np.random.Generator, plain: float = 0) -> None:
        """`plain` is the share of tables that play without the Stiff Upper Lip."""
        self.seats, self.games, self.rng, self.all = seats, games, rng, np.arange(games)
        self.hands, self.shown, self.hid, self.said = np.zeros((4, 5, seats, games), np.float32)
        self.stack, self.last_stack, self.discards, self.pack = np.zeros((4, 5, games), np.float32)
        self.named, self.withdrawn = np.zeros((2, 5, games), np.float32)
        self.tallies, self.unrevealed = np.zeros((2, len(TALLIES), seats, games), np.float32)
        self.turn, self.topic, self.size, self.claim, self.earlier = np.zeros((5, games), np.int64)
        self.claimer, self.loser, self.gifts, self.idle = np.zeros((4, games), np.int64)
        self.raised, self.false, self.added = np.zeros((3, games), bool)
        self.may_raise = self.all >= plain * games
        self._deal(self.all)

    def of(self, array: Floats, seat: Ints) -> Floats:
        """One seat's part of `array`, at each table."""
        return array.reshape(len(array), -1).take(seat * self.games + self.all, axis=1)

    def legal(self) -> Flags:
        legal = np.zeros((len(MOVES), self.games), bool)
        hand, shown = self.of(self.hands, self.turn) > 0, self.of(self.shown, self.turn) > 0
        legal[:FIRST_GIFT] = ((hand & (self.topic <= EXCUSE))[:, None] & ~shown).reshape(FIRST_GIFT, -1)
        giving, first = self.topic == GIVE, self.gifts == 0
        wanted = giving & (self.of(self.shown, self.loser) == 0)
        wanted &= ~(self.false & first) | (self.claim == PIECE)
        sources = np.stack([self.pack > 0, hand, shown & (self.raised & ~self.false & first)]) & wanted
        legal[FIRST_GIFT:CHALLENGE] = sources.reshape(15, -1)
        legal[NOTHING] = giving & ~sources[0].any(0)
        legal[CHALLENGE] = self.topic == CALL
        legal[[STAND, RAISE]] = self.topic == STAKES
        legal[[PRESS, BACK_DOWN]] = self.topic == NERVE
        return legal

    def step(self, moves: Ints) -> tuple[Ints, Floats]:
        """Make a move at each table. Returns the games that ended, and each seat's loss in them."""
        self._hide(at := np.flatnonzero(moves < FIRST_GIFT), *np.divmod(moves[at], 5))
        stands = self._dispute(moves)
        caught = self._turn_over(np.flatnonzero(stands))
        at = np.flatnonzero((moves >= FIRST_GIFT) & (moves < CHALLENGE))
        source, piece = np.divmod(moves[at] - FIRST_GIFT, 5)
        self._give(at, source, piece)
        self._give(caught, np.zeros_like(caught), self.claim[caught])
        armed = self.shown[:, self.loser[at], at].sum(0) == 5
        last = ~self.raised[at] | (self.gifts[at] == 2) | (source == 2) | armed
        return self._clear_up(np.concatenate([at[last], caught, np.flatnonzero(moves == NOTHING)]))

    def _hide(self, at: Ints, card: Ints, claim: Ints) -> None:
        seat, latest = self.turn[at], self.claim[at]
        self.unrevealed[MISSES, seat, at] += (self.topic[at] == CALL) & (self.hid[latest, seat, at] > 0)
        self.named[latest, at] = self.size[at]
        self.hands[card, seat, at] -= 1
        self.hid[card, seat, at] += 1
        self.pack[card, at] += 1
        self.said[claim, seat, at] += 1
        self.unrevealed[CLAIMS, seat, at] += 1
        self.unrevealed[BLUFFS, seat, at] += self.hid[claim, seat, at] > 0
        self.unrevealed[DUMPS, seat, at] += self.shown[card, seat, at] == 0
        self.size[at] += 1
        self.earlier[at], self.claim[at], self.claimer[at], self.raised[at] = latest, claim, seat, False
        self.turn[at], self.topic[at] = (seat + 1) % self.seats, CALL

    def _dispute(self, moves: Ints) -> Flags:
        """K4, K7, K8, K15. Returns where a challenge now stands."""
        stands: Flags = (moves == STAND) | (moves == PRESS) | ((moves == CHALLENGE) & ~self.may_raise)
        at = np.flatnonzero(moves == CHALLENGE)
        self.unrevealed[CHALLENGES, self.turn[at], at] += 1
        self.turn[at], self.topic[at] = self.claimer[at], STAKES
        at = np.flatnonzero(moves == RAISE)
        self.unrevealed[RAISES, self.turn[at], at] += 1
        self.turn[at], self.topic[at], self.raised[at] = (self.turn[at] + 1) % self.seats, NERVE, True
        stands[at] = ~self.hands[:, self.turn[at], at].any(0)
        at = np.flatnonzero(moves == BACK_DOWN)
        self.unrevealed[RETREATS, self.turn[at], at] += 1
        self.topic[at], self.withdrawn[self.claim[at], at] = EXCUSE, 1
        return stands

    def _turn_over(self, at: Ints) -> Ints:
        """K16. Returns the games that K5 settles, with nothing to choose."""
        accused, accuser = self.claimer[at], (self.claimer[at] + 1) % self.seats
        false = self.false[at] = self.pack[self.claim[at], at] > 0
        self.loser[at], self.turn[at] = np.where(false, accused, accuser), np.where(false, accuser, accused)
        self.topic[at] = GIVE
        self.tallies[..., at] += self.unrevealed[..., at]
        return at[false & ~self.raised[at]]

    def _give(self, at: Ints, source: Ints, piece: Ints) -> None:
        self.pack[piece, at] -= source == 0
        self.hands[piece, self.turn[at], at] -= source == 1
        self.shown[piece, self.turn[at], at] -= source == 2
        self.shown[piece, self.loser[at], at] = 1
        self.gifts[at] += 1
        self.added[at] |= source != 2

    def _clear_up(self, at: Ints) -> tuple[Ints, Floats]:
        """K11 to K13. A stalemate counts as an even share of a loss, so that nobody learns to seek one."""
        self.idle[at] = np.where(self.added[at], 0, self.idle[at] + 1)
        rides = self.shown[..., at].sum(0) == 5
        over = rides.any(0) | (self.idle[at] == PATIENCE)
        losses = np.where(rides.any(0), rides, 1 / self.seats)[:, over].astype(np.float32)
        ended, at = at[over], at[~over]
        self.discards[:, at] += self.pack[:, at]
        self._new_pack(at)
        self._fill_hands(at, self.loser[at] + 1)
        order = (self.loser[at] + np.arange(self.seats)[:, None]) % self.seats
        self.turn[at] = (self.loser[at] + self.hands[:, order, at].any(0).argmax(0)) % self.seats
        self._deal(ended)
        return ended, losses

    def _new_pack(self, at: Ints) -> None:
        for counts in (self.hid, self.said, self.pack, self.named, self.withdrawn, self.unrevealed):
            counts[..., at] = 0
        self.size[at] = self.gifts[at] = self.raised[at] = self.added[at] = False
        self.claim[at] = self.earlier[at] = NONE
        self.topic[at] = EXCUSE

    def _deal(self, at: Ints) -> None:
        for counts in (self.hands, self.shown, self.discards, self.tallies, self.idle, self.turn):
            counts[..., at] = 0
        self.stack[:, at] = self.last_stack[:, at] = sets_for(self.seats)
        self._new_pack(at)
        self._fill_hands(at, self.turn[at])

    def _fill_hands(self, at: Ints, first: Ints) -> None:
        order = (first + np.arange(self.seats)[:, None]) % self.seats
        had = self.hands[:, order, at].sum(0)
        # Each table's draws, in order: lap by lap, and seat by seat within a lap.
        draws = np.concatenate([had + lap < FULL_HAND for lap in range(FULL_HAND)])
        places = np.argsort(~draws, axis=0, kind="stable") % self.seats
        left = self.stack[:, at].sum(0)
        counts = np.minimum(draws.sum(0), left + self.discards[:, at].sum(0))
        for drawn in range(int(counts.max(initial=0))):
            which = np.flatnonzero(counts > drawn)
            empty = at[which[left[which] == drawn]]
            self.stack[:, empty] = self.last_stack[:, empty] = self.discards[:, empty]
            self.discards[:, empty] = 0
            games = at[which]
            cards = self._draw(games)
            self.stack[cards, games] -= 1
            self.hands[cards, order[places[drawn, which], which], games] += 1

    def _draw(self, at: Ints) -> Ints:
        return pick(self.stack[:, at], self.rng)
