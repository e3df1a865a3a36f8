"""What a table may agree on before it plays."""

from dataclasses import dataclass
from typing import Any

from dragonlib.engine import SetupError, house, quoted
from dragonlib.engine.cards import hint

from .card_files import open_box
from .cards import Box, Character, slug
from .vocabulary import DECKS, DRINK, DRINK_EVENT, PRIZE

CLOSING_TIME = 1000
"""Our ruling: after this many turns those still in tie, so that a match with any cards ends."""


def _names(value: Any) -> str:
    """Names with commas between, from such text or from a list."""
    if isinstance(value, list | tuple) and all(isinstance(name, str) for name in value):
        value = ",".join(map(slug, value))
    if value is None:
        return ""
    if not isinstance(value, str) or len(value) > 2000:
        raise SetupError("give a few names, with commas between them")
    return ", ".join(filter(None, map(slug, value.split(","))))


@dataclass(frozen=True)
class HouseRules(house.HouseRules):
    """What a table agrees on.

    Args:
        characters: Their keys, by seat. Seats that it does not reach get the least used, in order.
        gm_events: Play with the GM Event deck.
        sea_events: Play with our Sea Event deck.
        dungeon_events: Play with our Dungeon Event deck.
        prizes: Play with Prizes.
        only_prizes: The names of the Prizes to play with. By default, all.
        pack_drinks: Add the pack's two Drinks.
        cards: Your own cards: TOML text, or a `Path` to it.
        edition: The built-in cards.

    Raises:
        DragonError: If a value or name is unknown, or `cards` has a mistake.

    Example:
        >>> inn.event_rate(inn.HouseRules(gm_events=False))
        Fraction(0, 1)
    """

    characters: str = house.custom("", _names, "")
    gm_events: bool = house.switch("GM Event deck", True)
    sea_events: bool = house.switch("Sea Event deck (our cards)")
    dungeon_events: bool = house.switch("Dungeon Event deck (our cards)")
    prizes: bool = house.switch("Prizes", True)
    only_prizes: str = house.custom("Only these Prizes", _names, "", blank="All of them")
    pack_drinks: bool = house.switch("The pack's two Drinks", True)
    cards: str | None = house.card_file("Your own cards")
    edition: str = house.one_of("", {"tavern-1": "The first cards"}, "tavern-1")

    def __post_init__(self) -> None:
        super().__post_init__()
        prizes = [card.id for card in self.box.of_type(PRIZE)]
        for rule, known in (("characters", list(self.box.characters)), ("only_prizes", prizes)):
            for name in filter(None, getattr(self, rule).split(", ")):
                if name not in known:
                    raise SetupError(
                        f"House rule {rule} names {quoted(name)}, which is unknown. {hint(name, known)}"
                    )

    @property
    def box(self) -> Box:
        return open_box(self.edition, self.cards)

    def cast(self, seats: int) -> list[Character]:
        """The character in each seat."""
        characters = self.box.characters
        keys = self.characters.split(", ") if self.characters else []
        while len(keys) < seats:
            keys.append(min(characters, key=keys.count))
        return [characters[key] for key in keys[:seats]]

    def event_decks(self) -> list[str]:
        return [deck for deck in DECKS if getattr(self, f"{deck}_events")]

    def drink_deck(self) -> list[str]:
        drinks = self.box.of_type(DRINK, DRINK_EVENT)
        return [card.name for card in drinks if self.pack_drinks or not card.rule for _ in range(card.copies)]

    def prize_cards(self) -> list[str]:
        chosen = self.only_prizes.split(", ")
        prizes = self.box.of_type(PRIZE) if self.prizes else []
        return [card.name for card in prizes if not self.only_prizes or card.id in chosen]
