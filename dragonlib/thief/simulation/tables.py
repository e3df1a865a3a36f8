"""One chunk of games, played side by side: each step is one roll at every table."""

from itertools import count
from typing import Any, NamedTuple

import numpy as np

from ..house import HouseRules
from ..odds.terms import Ways, antes_again
from .cup import Cup, Flags, Integers, Throws, generator


class Played(NamedTuple):
    net: Integers
    """Seats by games."""
    rolls: Integers


def play_chunk(house: HouseRules, players: int, games: int, seed: int, chunk: int) -> Played:
    """The dice depend on the seed and the chunk's number alone, so it may be played anywhere."""
    rng = generator(seed, chunk)
    if house.purse is not None:
        return _with_purses(house, players, games, rng)
    if house.until_dragon:
        return _to_the_dragon(house, players, games, rng)
    return _for_laps(house, players, games, rng)


def move_squares(squares: Integers, throws: Throws) -> Integers:
    """T3 to T6: change `squares` in place, and return each roller's gain, but for a Dragon's Hoard."""
    taken = squares & throws.reach
    squares ^= throws.reach
    squares *= _ones(throws.spares)
    gains: Integers = np.bitwise_count(taken).view(np.int8) - (throws.stakes & (taken == 0)).view(np.int8)
    return gains


def _ones(flags: Flags) -> Integers:
    """Flags as 0 and 1, without the copy that numpy would make for arithmetic."""
    return flags.view(np.uint8)


def _coins_type(house: HouseRules, players: int, rolls: int) -> np.dtype[Any]:
    """The narrowest integer that holds every coin that could be paid in, so none can overflow."""
    return np.min_scalar_type(-1 - players - rolls * (players if antes_again(house) else 1))


def _for_laps(house: HouseRules, players: int, games: int, rng: np.random.Generator) -> Played:
    assert house.laps is not None
    rolls, cup = house.laps * players, Cup(house, rng)
    net = np.full((players, games), -1, _coins_type(house, players, rolls))
    hoard = np.full(games, players, net.dtype)
    squares = np.zeros(games, cup.squares_type)
    for roll in range(rolls):
        throws = cup.throw(games)
        dragon = throws.dragon.view(np.int8)
        haul = hoard * dragon
        net[roll % players] += haul + move_squares(squares, throws)
        hoard += throws.hoard.view(np.int8) - haul
        if house.ante_again:
            net -= dragon
            hoard += dragon * players
    return Played(net, np.full(games, rolls, np.int16))


def _to_the_dragon(house: HouseRules, players: int, games: int, rng: np.random.Generator) -> Played:
    """Each game's length is drawn first. With the longest in front, those still in play are one slice."""
    ways = Ways.of(house)
    limit = house.laps * players if house.laps else np.iinfo(np.int64).max
    waits = rng.geometric(ways.dragon / ways.throws, games) if ways.dragon else np.full(games, limit + 1)
    calm = np.minimum(waits - 1, limit)
    longest = int(calm.max())
    # Narrow integers sort by radix, which is several times faster.
    order = np.argsort((longest - calm).astype(np.min_scalar_type(longest)), kind="stable")

    cup = Cup(house, rng, dragons=False)
    net = np.full((players, games), -1, _coins_type(house, players, longest))
    hoard = np.full(games, players, net.dtype)
    squares = np.zeros(games, cup.squares_type)
    done, playing = 0, games
    for length, ending in zip(*(part.tolist() for part in np.unique_counts(calm)), strict=True):
        for roll in range(done, length):
            throws = cup.throw(playing)
            net[roll % players, :playing] += move_squares(squares[:playing], throws)
            hoard[:playing] += throws.hoard.view(np.int8)
        done, ended = length, slice(playing - ending, playing)
        if length < limit:
            net[length % players, ended] += hoard[ended] + np.bitwise_count(squares[ended]).view(np.int8)
        playing -= ending

    places = np.empty_like(order)
    places[order] = np.arange(games)
    return Played(net.take(places, axis=1), np.minimum(waits, limit))


def _with_purses(house: HouseRules, players: int, games: int, rng: np.random.Generator) -> Played:
    """T11: whoever cannot pay is out, and a game ends when fewer than two remain."""
    brought = np.array(house.purses(players), np.int32)[:, np.newaxis]
    cup = Cup(house, rng)
    played = Played(np.empty((players, games), np.int32), np.empty(games, np.int64))
    # No purse can outgrow the 120,000 coins of a full table.
    purses = np.repeat(brought - 1, games, axis=1)
    seated = np.ones((players, games), bool)
    hoard = np.full(games, players, np.int32)
    squares = np.zeros(games, cup.squares_type)
    rolls = np.zeros(games, np.int64)
    tables = np.arange(games)
    for lap in count(1):
        for seat in range(players):
            throws, moved = cup.throw(len(tables)), squares.copy()
            gains = move_squares(moved, throws)
            rolls += seated[seat]
            seated[seat] &= purses[seat] + gains >= 0
            acts = seated[seat]
            dragon = throws.dragon & acts
            squares ^= (squares ^ moved) * acts
            purses[seat] += gains * acts + hoard * dragon
            hoard += (throws.hoard & acts) - hoard * dragon
            if house.until_dragon:
                seated &= ~dragon
            elif house.ante_again:
                seated &= ~dragon | (purses > 0)
                purses -= seated & dragon
                hoard += (seated & dragon).sum(axis=0, dtype=np.int8)
            seated &= seated.sum(axis=0, dtype=np.int8) > 1
        going = seated.any(axis=0) & (lap != house.laps)
        # Finished tables sit idle until there are enough of them to be worth clearing away.
        if np.count_nonzero(going) <= len(tables) // 2:
            played.net[:, tables], played.rolls[tables] = purses - brought, rolls
            if not going.any():
                break
            purses, seated = purses.compress(going, axis=1), seated.compress(going, axis=1)
            hoard, squares, rolls, tables = hoard[going], squares[going], rolls[going], tables[going]
    return played
