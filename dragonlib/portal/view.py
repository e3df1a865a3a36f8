"""What every seat can see: the heroes, the quests and the attack under way."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dragonlib.engine import listed

from .cards import Card, Cards, King, names, without
from .dice import judge
from .heroes import Hero
from .house import HouseRules

ENEMIES, KING, RIVAL = "enemies", "king", "rival"


class Pile(NamedTuple):
    """Treasure: cones, coins, Objects, and trophies that are not yet cones."""

    strength: int = 0
    craft: int = 0
    gold: int = 0
    objects: Cards = ()
    trophies: Cards = ()

    @property
    def pieces(self) -> int:
        return self.strength + self.craft + self.gold + len(self.objects)


class Quest(NamedTuple):
    king: King
    lives: int
    pile: Pile
    cards: tuple[Cards, ...]
    """What lies face up on each space of the track."""
    entrance: int | None = None
    """The space of the ring that holds its portal, if it has one."""
    party: tuple[int, ...] = ()
    step: int = 0
    kills: int = 0
    """Enemies killed since the party last moved."""
    turns: int = 0
    prize: Card | None = None
    """The Talisman, once it is turned up."""

    @property
    def in_lair(self) -> bool:
        return self.step == len(self.cards)

    @property
    def over(self) -> bool:
        return not self.lives and not self.party


class Way(NamedTuple):
    """One way to fight: by Strength or by Craft, and each side's total before Spells and dice."""

    kind: str
    ours: int
    theirs: int


class Side(NamedTuple):
    name: str
    seats: tuple[int, ...] = ()
    """The heroes, the one whose turn it is first. None for Enemies or a King."""
    boost: int = 0
    dice: tuple[int, ...] = ()


class Attack(NamedTuple):
    against: str
    ours: Side
    theirs: Side
    ways: tuple[Way, ...]
    """The ways on offer. Once one is chosen, only that one."""
    outcome: int | None = None
    foes: Cards = ()
    """The Enemies who are still in it."""

    def less(self, foe: Card) -> "Attack":
        """P7: this attack with one Enemy out of it."""
        foes = without(self.foes, foe)
        ways = tuple(way._replace(theirs=way.theirs - foe.strength - foe.craft) for way in self.ways)
        return self._replace(foes=foes, ways=ways, theirs=self.theirs._replace(name=listed(names(foes))))

    def lead(self, way: Way | None = None) -> int:
        way = way or self.ways[0]
        return way.ours + self.ours.boost - way.theirs - self.theirs.boost

    def judged(self, doubles: str) -> int:
        return judge(self.lead(), self.ours.dice, self.theirs.dice[0], doubles)


@dataclass(frozen=True)
class View:
    seat: int | None
    names: tuple[str, ...]
    house: HouseRules
    heroes: tuple[Hero, ...]
    ring: tuple[Cards, ...]
    """What lies face up on each space."""
    ring_gold: tuple[int, ...]
    quests: tuple[Quest, ...]
    """In the order in which their Kings woke."""
    sleeping: tuple[King, ...]
    """Which Kings are still face down. Their order is not yet decided."""
    stock: Pile
    turn: int | None
    round: int
    die: int | None
    """This turn's roll to move."""
    drawn: Cards
    """The cards drawn this turn."""
    attack: Attack | None
    """The attack under way."""
    last_attack: Attack | None
    portal: Card | None
    """The portal that a hero is making ready to enter."""

    def quest_of(self, seat: int) -> Quest | None:
        return next((quest for quest in self.quests if seat in quest.party), None)

    def party(self, seats: Sequence[int]) -> list[Hero]:
        return [self.heroes[seat] for seat in seats]

    def behind(self, portal: Card) -> list[tuple[King, int]]:
        """P14: each King who may be behind `portal`, with the lives that he has left."""
        for quest in self.quests:
            if quest.king.name == portal.king or (not portal.king and quest.lives and quest.entrance is None):
                return [(quest.king, quest.lives)]
        named = [king for king in self.sleeping if king.deck == self.house.first_king]
        return [(king, king.life) for king in named or self.sleeping]
