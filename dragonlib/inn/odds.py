"""Exact odds: of a Drink with its Chasers, of Events, and of a Group Skill Check."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from math import comb, factorial, perm, prod
from random import Random

from dragonlib.engine import SetupError
from dragonlib.engine.checks import whole
from dragonlib.engine.distributions import Distribution

from .cards import Card
from .house import HouseRules
from .rules.events import check_passes
from .table import LIMIT
from .vocabulary import ACTION, DRINK_EVENT

Swig = tuple[int, int]
"""A Drink's Alcohol and Fortitude."""


MOST_WORK = 8_000_000
"""The most that `work` may be for `drink_strength`: about a second."""
QUICK_WORK = 50_000
"""The most that it may be while a player waits."""


def work(deck: Sequence[Card], depth: int) -> int:
    """A bound on the steps that `swigs` takes: the Chasers, times the sums that their sets can have."""
    chasers = [card for card in deck if card.chaser]
    stats = sorted(card.alcohol for card in chasers), sorted(card.fortitude for card in chasers)
    spans, sums = [1, 1], 1
    for size in range(1, min(depth, len(chasers)) + 1):
        spans = [span + values[-size] - values[size - 1] for span, values in zip(spans, stats, strict=True)]
        sums += prod(spans)
    return sums * (len(chasers) + len({(c.alcohol, c.fortitude) for c in deck if not c.chaser}))


def swigs(cards: Iterable[Card], depth: int | None = None) -> dict[Swig | None, Fraction]:
    """I8: the chance of each Drink off the top of shuffled `cards`. None is a Drink Event.

    `depth` is how many cards the pile holds. Whichever k cards come first, each set of k is as likely as
    the next, so it is enough to count the sets of Chasers by their size and their sum.
    """
    deck = list(cards)
    chasers = [card for card in deck if card.chaser]
    depth = min(len(deck), len(chasers) + 1, len(deck) if depth is None else depth)
    enders = Counter(
        None if c.type == DRINK_EVENT else (c.alcohol, c.fortitude) for c in deck if not c.chaser
    )
    sets: list[Counter[Swig]] = [Counter({(0, 0): 1}), *(Counter() for _ in range(depth))]
    for seen, card in enumerate(chasers):
        for size in range(min(seen + 1, depth), 0, -1):
            larger = sets[size]
            for (alcohol, fortitude), ways in sets[size - 1].items():
                larger[alcohol + card.alcohol, fortitude + card.fortitude] += ways
    # Whole numbers of orders of the top `depth` cards, since adding fractions is slow.
    orders: Counter[Swig | None] = Counter()
    orders.update({swig: ways * factorial(depth) for swig, ways in sets[depth].items()})
    for size in range(depth):
        each = factorial(size) * perm(len(deck) - size - 1, depth - size - 1)
        for (alcohol, fortitude), ways in sets[size].items():
            for ender, copies in enders.items():
                last = ender or (0, 0)
                swig = (alcohol + last[0], fortitude + last[1]) if size or ender else None
                orders[swig] += ways * each * copies
    return {swig: Fraction(ways, perm(len(deck), depth)) for swig, ways in orders.items()}


def quick_swigs(deck: Sequence[Card], depth: int) -> tuple[dict[Swig | None, Fraction], bool]:
    """`swigs` and True, if that is quick. If not, shares of a seeded sample of piles, and False."""
    if work(deck, depth) <= QUICK_WORK:
        return swigs(deck, depth), True
    rng, depth = Random(0), min(depth, len(deck))
    piles = max(20, min(1000, 10_000 // depth))
    drunk: Counter[Swig | None] = Counter()
    for _ in range(piles):
        pile = rng.sample(deck, depth)
        drink = pile[: 1 + next((at for at, card in enumerate(pile) if not card.chaser), depth)]
        swig = sum(card.alcohol for card in drink), sum(card.fortitude for card in drink)
        drunk[None if pile[0].type == DRINK_EVENT else swig] += 1
    return {swig: Fraction(times, piles) for swig, times in drunk.items()}, False


def drink_strength(house: HouseRules | None = None) -> Distribution[int]:
    """The chance of each amount of Alcohol in one Drink off a fresh deck, Chasers included.

    A Drink Event counts 0, as in a Contest, and no card is played at the Drink.

    Args:
        house: The house rules. By default, the usual table.

    Raises:
        DragonError: If `house` is not an `inn.HouseRules`, or has too many unlike Chasers to count.

    Example:
        >>> round(float(inn.drink_strength()[2]), 3)
        0.158
    """
    house = HouseRules.given(house)
    deck = [replace(house.box.cards[name], fortitude=0) for name in house.drink_deck()]
    if work(deck, len(deck)) > MOST_WORK:
        raise SetupError(
            f"This Drink deck's {sum(card.chaser for card in deck):,} Chasers make too many different Drinks "
            "to count exactly. Use fewer copies: up to 100 Chasers can always be counted."
        )
    chances: dict[int, Fraction] = defaultdict(Fraction)
    for swig, chance in swigs(deck).items():
        chances[swig[0] if swig else 0] += chance
    return Distribution(sorted(chances.items()), "The strength of one Drink, Chasers included", "Alcohol")


def levels(house: HouseRules, deck: str) -> list[int]:
    return [house.box.cards[name].level for name in house.box.event_deck(deck)]


def event_rate(house: HouseRules | None = None) -> Fraction:
    """Events a turn in the long run. A deck gives each of its cards once in the sum of their levels.

    Args:
        house: The house rules. By default, the usual table.

    Raises:
        DragonError: If `house` is not an `inn.HouseRules`.

    Example:
        >>> inn.event_rate()
        Fraction(5, 16)
    """
    house = HouseRules.given(house)
    decks = [levels(house, deck) for deck in house.event_decks()]
    return sum((Fraction(len(deck), sum(deck)) for deck in decks), Fraction())


def successes(chances: Iterable[Fraction]) -> dict[int, Fraction]:
    """The chance of each number of successes in independent trials."""
    counts = [Fraction(1)]
    for chance in chances:
        pairs = zip([*counts, Fraction()], [Fraction(), *counts], strict=True)
        counts = [same * (1 - chance) + one_fewer * chance for same, one_fewer in pairs]
    return dict(enumerate(counts))


def event_chance(deck: list[int], first: int, turn: int) -> Fraction:
    """X2: the chance that a deck with these levels, and `first` counters at the start, fires on `turn`."""
    if turn < first:
        return Fraction()
    wait = (turn - first) % sum(deck)
    sets = Counter({(0, 0): 1})
    for level in deck:
        for (size, total), ways in list(sets.items()):
            if total + level <= wait:
                sets[size + 1, total + level] += ways
    fitting = ((size, ways) for (size, total), ways in sets.items() if total == wait)
    return sum((Fraction(ways, comb(len(deck), size)) for size, ways in fitting), Fraction())


def events_on_turn(turn: int, house: HouseRules | None = None) -> Distribution[int]:
    """X7: the chance of each number of Events at the end of `turn`, counted from 1, if play lasts so long."""
    house = HouseRules.given(house)
    decks = enumerate(house.event_decks(), 2)
    chances = successes(event_chance(levels(house, deck), first, turn) for first, deck in decks)
    return Distribution(chances, f"The Events at the end of turn {turn}", "Events")


def action_shares(players: int, house: HouseRules) -> list[Fraction]:
    decks = [character.deck for character in house.cast(players)]
    return [Fraction(sum(house.box.cards[name].type == ACTION for name in deck), len(deck)) for deck in decks]


def group_passes(shares: list[Fraction]) -> Fraction:
    """C10: the chance of passing, when each player reveals an Action with their own chance."""
    counts = successes(shares)
    return sum((counts[actions] for actions in counts if check_passes(actions, len(shares))), Fraction())


def skill_check(players: int = 4, house: HouseRules | None = None) -> Fraction:
    """The chance that a table passes a Group Skill Check, with nothing known of anyone's cards.

    Args:
        players: 2 to 8.
        house: The house rules. By default, the usual table.

    Raises:
        DragonError: If `players` is out of range, or `house` is not an `inn.HouseRules`.

    Example:
        >>> round(float(inn.skill_check(players=4)), 3)
        0.459
    """
    return group_passes(action_shares(whole("players", players, 2, 8), HouseRules.given(house)))


def at_least_one(wanted: int, among: int, drawn: int) -> Fraction:
    """The chance that `drawn` cards out of `among` hold one of the `wanted`."""
    drawn = min(drawn, among)
    return 1 - Fraction(comb(among - wanted, drawn), comb(among, drawn))


def knockout(chances: Mapping[Swig | None, Fraction], fortitude: int, alcohol: int) -> Fraction:
    """I11: the chance that a Drink with these `chances` makes Alcohol meet Fortitude."""

    def fells(swig: Swig) -> bool:
        return min(LIMIT, max(0, alcohol + swig[0])) >= min(LIMIT, max(0, fortitude + swig[1]))

    return sum((chance for swig, chance in chances.items() if swig and fells(swig)), Fraction())
