"""What the conformance suite needs to know about this game."""

from collections import Counter

from hypothesis import strategies as st

from dragonlib.portal.cards import REAL

HOUSE_RULES = st.fixed_dictionaries(
    {"rounds": st.sampled_from([12, 25, 4, 60]), "quick_start": st.booleans()},
    optional={
        "doubles": st.sampled_from(["critical", "split", "plain"]),
        "totals": st.sampled_from(["add", "better"]),
        "pace": st.sampled_from(["die", "published"]),
        "prize": st.sampled_from(["talismans", "treasures"]),
        "retreat": st.booleans(),
        "one_attack": st.booleans(),
        "rage": st.booleans(),
        "real_cards": st.booleans(),
        "heroes": st.just(
            ("Wizard 7/9/6/3 + Mule + Unmake + Lend a Hand", "Warrior 9/6/7/2 + Armour + Truce")
        ),
    },
)

KEPT = {"players": 4, "seed": 7, "house": {"quick_start": True}}


def conserved(table):
    """Every card of the box is somewhere, once. So is each King."""
    cards = [*table.gone, *(card for cards in table.ring for card in cards)]
    for hero in table.heroes:
        cards += hero.objects + hero.followers + hero.spells + hero.trophies + hero.stowed
    for quest in table.quests.values():
        cards += quest.pile.objects + quest.pile.trophies + sum(quest.cards, ())
    found = Counter((card.deck, card.name) for card in cards if card.deck != REAL)
    for bags in (table.decks, table.discards):
        found.update((deck, name) for deck, names in bags.items() for name in names)
    return found, sorted([*table.quests, *(king.name for king in table.sleeping)])
