"""Exact odds: of a Drink with its Chasers, of Events, and of a Group Skill Check."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import comb

from dragonlib.engine.checks import whole
from dragonlib.engine.distributions import Distribution

from .cards import Card
from .house import HouseRules
from .rules.events import check_passes
from .table import LIMIT
from .vocabulary import ACTION, DRINK_EVENT

Swig = tuple[int, int]
"""A Drink's Alcohol and Fortitude."""


def swigs(cards: Iterable[Card], depth: int | None = None) -> dict[Swig | None, Fraction]:
    """I8: the chance of each Drink off the top of shuffled `cards`. None is a Drink Event.

    `depth` is how many cards the pile holds. Whichever k cards come first, each set of k is as likely as
    the next, so it is enough to count the sets of Chasers by their size and their sum.
    """
    deck = list(cards)
    depth = len(deck) if depth is None else min(depth, len(deck))
    enders = Counter(
        None if c.type == DRINK_EVENT else (c.alcohol, c.fortitude) for c in deck if not c.chaser
    )
    chains = Counter({(0, 0, 0): 1})
    for card in (card for card in deck if card.chaser):
        for (size, alcohol, fortitude), ways in list(chains.items()):
            if size < depth:
                chains[size + 1, alcohol + card.alcohol, fortitude + card.fortitude] += ways
    chances: dict[Swig | None, Fraction] = defaultdict(Fraction)
    for (size, alcohol, fortitude), ways in chains.items():
        chance = Fraction(ways, comb(len(deck), size))
        if size == depth:
            chances[alcohol, fortitude] += chance
            continue
        for ender, copies in enders.items():
            last = ender or (0, 0)
            swig = (alcohol + last[0], fortitude + last[1]) if size or ender else None
            chances[swig] += chance * Fraction(copies, len(deck) - size)
    return dict(chances)


def drink_strength(house: HouseRules | None = None) -> Distribution[int]:
    """The chance of each amount of Alcohol in one Drink off a fresh deck, Chasers included.

    A Drink Event counts 0, as in a Contest, and no card is played at the Drink.

    Args:
        house: The house rules. By default, the usual table.

    Raises:
        DragonError: If `house` is not an `inn.HouseRules`.

    Example:
        >>> round(float(inn.drink_strength()[2]), 3)
        0.158
    """
    house = HouseRules.given(house)
    chances: dict[int, Fraction] = defaultdict(Fraction)
    for swig, chance in swigs(house.box.cards[name] for name in house.drink_deck()).items():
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
