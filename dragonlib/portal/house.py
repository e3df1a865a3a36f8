"""What a table may agree on before it plays. The rules, the odds and the simulation all take this."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from dragonlib.engine import DragonError, SetupError, house

from .card_files import Box, open_box
from .dice import DOUBLES
from .entries import real_hero, with_counts
from .sheets import hero_lines, read_sheet

TOTALS = {"add": "Add up", "better": "The better of the two counts"}
PACES = {"die": "One die", "published": "One space, and one more for each Enemy killed"}
PRIZES = {"talismans": "A Talisman", "treasures": "A Treasure"}
FIRST_KINGS = {"any": "By chance", "yellow": "Cadorus", "green": "Grilipus", "red": "Varthrax"}
EDITIONS = {"stand-in-1": "First edition", "stand-in-2": "Second edition"}


@dataclass(frozen=True)
class HouseRules(house.HouseRules):
    """What a table agrees on. docs/portal.md gives the rule behind each.

    Args:
        quick_start: Seasoned heroes begin at a portal, and nobody walks the ring.
        doubles: What partners' doubles do: "critical", "split" or "plain".
        totals: Partners "add" their Strength and Craft, or the "better" counts.
        pace: Moving in the tower: by one "die", or as "published".
        prize: The Kings guard "talismans" or "treasures".
        first_king: The deck of the first King to wake: "any", "yellow", "green" or "red".
        retreat: Anyone may retreat at the start of a turn.
        one_attack: Only one attack a turn on a King.
        rage: Kings have their Rage.
        real_cards: The companion for a real box, which invents nothing. Use it with `real_dice`.
        rounds: Stop after 1 to 500 rounds.
        heroes: One for each seat, written as for `king_odds`.
        cards: Your own heroes, track and decks: TOML text, or a `Path` to it.
        edition: The built-in cards, and the reading of the rules that goes with them.

    Raises:
        DragonError: If a value is out of range, or `cards` has a mistake.

    Example:
        >>> portal.HouseRules(doubles="split", heroes="Wizard, Warrior 7/3/5/2").heroes
        ('Wizard', 'Warrior 7/3/5/2')
    """

    quick_start: bool = house.switch("Quick start: begin at a portal, and play only the quest")
    doubles: str = house.one_of("Partners' doubles (P10)", DOUBLES, "critical")
    totals: str = house.one_of("Partners' Strength and Craft (P9)", TOTALS, "add")
    pace: str = house.one_of("Moving in the tower (P15)", PACES, "die")
    prize: str = house.one_of("Each King guards (P1)", PRIZES, "talismans")
    first_king: str = house.one_of("The first King to wake", FIRST_KINGS, "any")
    retreat: bool = house.switch("Anyone may retreat at the start of a turn (P12)")
    one_attack: bool = house.switch("Only one attack a turn on a King (P16)")
    rage: bool = house.switch("Kings have their Rage (P17)", True)
    real_cards: bool = house.switch("Keep the books for a real box: we say what we draw and roll")
    rounds: int = house.number("Stop after this many rounds", 1, 500, 60)
    heroes: tuple[str, ...] = house.custom("", hero_lines, ())
    cards: str | None = house.card_file("Your own heroes, track and decks")
    edition: str = house.one_of("", EDITIONS, "stand-in-2")

    def __post_init__(self) -> None:
        super().__post_init__()
        open_box(self.edition, self.cards)  # a faulty file is refused before any game starts
        object.__setattr__(self, "heroes", tuple(self._checked(*pair) for pair in enumerate(self.heroes)))

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> Self:
        """A rule that `values` does not name is the card file's, if it has one."""
        given = super().of(values)
        return super().of({**given.box.house_rules, **values}) if given.box.house_rules else given

    def respelt(self) -> Self:
        if not self.companion:
            return self
        return replace(self, heroes=tuple(with_counts(line, named=True) for line in self.heroes))

    def _checked(self, seat: int, line: str) -> str:
        try:
            if not self.companion:
                return str(read_sheet(line))
            if line:
                real_hero(self.box, line)
        except DragonError as problem:
            stop = "" if str(problem).endswith((".", "?")) else "."
            raise SetupError(f"Seat {seat + 1}: {problem}{stop}") from None
        return line

    @property
    def companion(self) -> bool:
        """Whether we only keep the books. The first edition mixed real cards into a game of our own."""
        return self.real_cards and not self.first_edition

    @property
    def first_edition(self) -> bool:
        """Its saved games replay only under its own reading of P7, P9 and P12."""
        return self.edition == "stand-in-1"

    @property
    def box(self) -> Box:
        return open_box(self.edition, self.cards)
