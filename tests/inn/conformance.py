"""What the conformance suite needs to know about this game."""

from collections import Counter

from hypothesis import strategies as st

from dragonlib.inn.pending import Play
from dragonlib.inn.vocabulary import HAND_TYPES

SWITCHES = ("gm_events", "sea_events", "dungeon_events", "prizes")

HOUSE_RULES = st.fixed_dictionaries(
    dict.fromkeys(SWITCHES, st.booleans()),
    optional={
        "pack_drinks": st.booleans(),
        "only_prizes": st.sampled_from(["cactus-mace", "cactus-mace, leaky-tankard"]),
        "characters": st.lists(st.sampled_from(["moped", "brunna", "tansy", "sable", "orrin"]), max_size=8),
    },
)

KEPT = {"players": 3, "seed": 7, "house": {"sea_events": True, "characters": "moped, orrin, tansy"}}


def conserved(table):
    """The Gold, each player's cards, and the Drinks, Events and Prizes."""
    pot = table.round
    gold = table.inn + sum(player.gold for player in table.players) + (pot.gold if pot else 0)
    own = [Counter(player.deck + player.hand + player.discards) for player in table.players]
    for play in table.stack:
        if isinstance(play, Play) and play.role in HAND_TYPES:
            own[play.seat][play.card.name] += 1
    shared = Counter(
        table.drink_deck + table.drink_discards + table.drinks_showing + table.inn_prizes + table.bin
    )
    shared.update([pot.prize] if pot and pot.prize else [])
    for player in table.players:
        shared.update(player.pile + player.prizes)
    for deck in table.event_decks:
        shared.update(deck.cards + deck.discards)
    return gold, [dict(cards) for cards in own], dict(shared)


def redeal(piles, rng):
    cards = [card for pile in piles for card in pile]
    rng.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]


def swap_secrets(table, seat, rng):
    """Other hands against their decks, and every Drink Me! pile against the Drink deck."""
    for other, player in enumerate(table.players):
        redeal([player.deck] if other == seat else [player.deck, player.hand], rng)
    redeal([table.drink_deck, *(player.pile for player in table.players)], rng)
