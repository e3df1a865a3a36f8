"""What a table may agree on before it plays."""

from dataclasses import dataclass
from typing import Any

from dragonlib.engine import SetupError, house, quoted
from dragonlib.engine.cards import hint

from .card_files import open_box
from .cards import Box, Character, spelling
from .vocabulary import DECKS, DRINK, DRINK_EVENT, PRIZE

CLOSING_TIME = 1000
"""Our ruling: after this many turns those still in tie, so that a match with any cards ends."""
CARDS_A_TURN = {"tavern-1": 2000, "tavern-2": 200}
"""Our ruling: no more cards are played in one turn. The first figure lets the first edition's saves open."""
FULL_TURNS = 50
"""Our ruling: it is also closing time once the cards played would fill this many turns."""


def _names(value: Any) -> str:
    """Names with commas between, from such text or from a list."""
    if isinstance(value, list | tuple) and all(isinstance(name, str) for name in value):
        value = ",".join(map(spelling, value))
    if value is None:
        return ""
    if not isinstance(value, str) or len(value) > 2000:
        raise SetupError("give a few names, with commas between them")
    return ", ".join(filter(None, map(spelling, value.split(","))))


def _split(names: str) -> list[str]:
    return names.split(", ") if names else []


def _check_known(rule: str, names: list[str], known: list[str]) -> None:
    for name in names:
        if name not in known:
            raise SetupError(f"House rule {rule} names {quoted(name)}, which is unknown. {hint(name, known)}")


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
        pack_drinks: Add the pack's two Drinks to the thirty, which is our ruling.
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
    pack_drinks: bool = house.switch("The pack's two Drinks (our ruling)", True)
    cards: str | None = house.card_file("Your own cards")
    edition: str = house.one_of(
        "", {"tavern-1": "The first cards", "tavern-2": "Corrected cards"}, "tavern-2"
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        box = self.box
        keys = [one.key if (one := box.character(key)) else key for key in _split(self.characters)]
        _check_known("characters", keys, list(box.characters))
        object.__setattr__(self, "characters", ", ".join(keys))
        _check_known(
            "only_prizes", self._chosen_prizes(), [spelling(card.name) for card in box.of_type(PRIZE)]
        )

    def _chosen_prizes(self) -> list[str]:
        return [
            spelling(card.name) if (card := self.box.card(name)) else name
            for name in _split(self.only_prizes)
        ]

    @property
    def box(self) -> Box:
        return open_box(self.edition, self.cards)

    def cast(self, seats: int) -> list[Character]:
        """The character in each seat."""
        characters = self.box.characters
        keys = _split(self.characters)
        while len(keys) < seats:
            keys.append(min(characters, key=keys.count))
        return [characters[key] for key in keys[:seats]]

    def event_decks(self) -> list[str]:
        return [deck for deck in DECKS if getattr(self, f"{deck}_events")]

    def drink_deck(self) -> list[str]:
        drinks = self.box.of_type(DRINK, DRINK_EVENT)
        return [card.name for card in drinks if self.pack_drinks or not card.rule for _ in range(card.copies)]

    def prize_cards(self) -> list[str]:
        chosen = self._chosen_prizes()
        prizes = self.box.of_type(PRIZE) if self.prizes else []
        return [card.name for card in prizes if not chosen or spelling(card.name) in chosen]
