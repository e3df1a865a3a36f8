"""The exact chance of killing a King: lives, Rage, armour, and the best use of fate.

Nearly every attack uses something up, so the fight is solved backwards from its end. Only a stand-off, or
a loss that armour makes harmless, leads back to the same position with the other partner to attack. For any
one plan that loop is two linear equations, and the plan is improved until it cannot be.

The heroes fight to the death and cast no Spell. Rage gets their least valuable card first.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import product
from math import inf, lcm, prod
from typing import Any, Generic, NamedTuple, TypeVar

from dragonlib.engine import SetupError, quoted
from dragonlib.engine.cards import hint

from .cards import KINDS, STRENGTH, King
from .dice import LOSS, OUTCOMES, STAND_OFF, WIN
from .heroes import PACK, Hero, armours, total, worth
from .house import HouseRules
from .odds import second_dice, throws
from .sheets import hero_from, tidy_sheets

N = TypeVar("N", float, Fraction)
Counts = tuple[int, ...]
Rerolls = tuple[tuple[int, Counts], ...]
MOST_EXACT, MOST_POSITIONS = 2_500, 12_500
"""Fractions grow longer with each position, so past the first size a fight is solved in floating point."""


class Rounded(Fraction):
    """A chance that is right to nine places, and says that it is not exact."""

    def __str__(self) -> str:
        return f"about {float(self):.9f}"

    def __repr__(self) -> str:
        return f"<{self}: rounded, not exact>"


class _SliceSpent(Exception):
    pass


class Position(NamedTuple):
    """The King's lives, and each hero's lives, fate and cards lost to Rage."""

    king: int
    lives: Counts
    fate: Counts
    lost: Counts

    @classmethod
    def of(cls, king: int, party: Sequence[Hero]) -> "Position":
        return cls(king, tuple(h.life for h in party), tuple(h.fate for h in party), (0,) * len(party))

    def spending(self, who: int) -> "Position":
        fate = (*self.fate[:who], self.fate[who] - 1, *self.fate[who + 1 :])
        return Position(self.king, self.lives, fate, self.lost)

    def next_after(self, active: int) -> int:
        return 1 - active if len(self.lives) == 2 and self.lives[1 - active] else active


class AttackOdds(NamedTuple):
    """How the living stand in one kind of attack."""

    falls: Counts
    """How many equally likely falls of the dice win, stand off and lose."""
    mendable: tuple[tuple[int, int, Rerolls], ...]
    """The falls that fate could mend: how many, their outcome, and whose reroll would give what."""
    wounds: tuple[tuple[int, Counts], ...]
    """After a loss: the chance in 36 of each way that armour can fall, and the lives that it costs."""


def _wounds(saves: Sequence[int]) -> tuple[tuple[int, Counts], ...]:
    """`saves` is each hero's chance in 6 of keeping the life."""
    falls = (
        (prod(6 - save if hurt else save for save, hurt in zip(saves, hurts, strict=True)), hurts)
        for hurts in product((0, 1), repeat=len(saves))
    )
    return tuple((ways * 6 ** (2 - len(saves)), hurts) for ways, hurts in falls if ways)


def _over_one_unit(values: Sequence[Any]) -> tuple[int, Sequence[Any]]:
    """Fractions as whole numbers over one denominator, which are many times quicker to weigh up."""
    if isinstance(values[0], float):
        return 1, values
    unit = lcm(*(value.denominator for value in values))
    return unit, [value.numerator * (unit // value.denominator) for value in values]


def _sixfold(value: float | Fraction, unit: int) -> float:
    """What a reroll's six faces must add up to more than, in those units, to beat `value`."""
    return 6 * value if isinstance(value, float) else 6 * unit * value.numerator // value.denominator


class Siege(Generic[N]):
    """One party against one King. `one` is `Fraction(1)`, or `1.0` where speed matters more."""

    def __init__(self, king: King, party: Sequence[Hero], house: HouseRules, one: N) -> None:
        self._king, self._party, self._house = king, party, house
        self._tribute = [sorted(hero.held(king.rage), key=worth) for hero in party]
        self._one: N = one
        self._zero: N = one - one
        self._close_enough: float = 1e-12 if isinstance(one, float) else 0
        self._solved: dict[Position, list[N]] = {}
        self._ends: dict[tuple[Position, int, str], tuple[N, N, N]] = {}
        self._attacks: dict[tuple[Any, ...], AttackOdds] = {}
        self._most_solved = inf

    def chance_soon(self, position: Position, active: int, most: int) -> N | None:
        """`chance`, or None if it takes over `most` new positions. The next call goes on from there."""
        self._most_solved = len(self._solved) + most
        try:
            return self.chance(position, active)
        except _SliceSpent:
            return None
        finally:
            self._most_solved = inf

    def chance(self, position: Position, active: int = 0) -> N:
        """The chance that the King dies, with hero `active` to attack."""
        if not position.king or not any(position.lives):
            return self._zero if position.king else self._one
        if position not in self._solved:
            if len(self._solved) >= self._most_solved:
                raise _SliceSpent
            self._solved[position] = self._solve(position)
        return self._solved[position][active]

    def chance_by(self, position: Position, active: int, kind: str) -> N:
        """That chance if this attack is of `kind`, and all later play is the best."""
        again = self.chance(position, position.next_after(active))
        fixed, share = self._planner(position, active, kind)(again)
        return fixed + share * again

    def after(self, position: Position, active: int, kind: str) -> tuple[N, N, N]:
        """That chance after a win, a stand-off and a loss in an attack of `kind`."""
        won, hurt, harmless = self._end(position, active, kind)
        again = self.chance(position, position.next_after(active))
        return won, again, hurt + harmless * again

    def _attack_odds(self, position: Position, kind: str) -> AttackOdds:
        key = (tuple(map(bool, position.lives)), position.lost, kind)
        if key not in self._attacks:
            living = [who for who, life in enumerate(position.lives) if life]
            party = [self._party[n].parted_from(*self._tribute[n][: position.lost[n]]) for n in living]
            lead = total(party, kind, self._house.totals) - self._king.value(kind)
            falls = throws(lead, second_dice(party, kind, self._house), self._house.doubles)
            worn = dict(zip(living, armours(party), strict=True)) if kind == STRENGTH else {}
            mendable: Counter[tuple[int, Rerolls]] = Counter()
            for ways, outcome, rerolls in falls:
                if helps := tuple((n, f) for n, f in zip(living, rerolls, strict=False) if any(f[:outcome])):
                    mendable[outcome, helps] += ways
            self._attacks[key] = AttackOdds(
                tuple(sum(fall.ways for fall in falls if fall.outcome == each) for each in OUTCOMES),
                tuple((ways, outcome, helps) for (outcome, helps), ways in mendable.items()),
                _wounds([7 - card.armour if (card := worn.get(n)) else 0 for n in range(len(self._party))]),
            )
        return self._attacks[key]

    def _wounded(self, position: Position, active: int, hurts: Counts) -> Position:
        """P12, P17: the lives that armour did not save, and then Rage."""
        lives = [life and life - hurt for life, hurt in zip(position.lives, hurts, strict=True)]
        lost, fate = list(position.lost), list(position.fate)
        if self._house.rage and lives[active]:
            if lost[active] < len(self._tribute[active]):
                lost[active] += 1
            else:
                lives[active] -= 1
        for who, life in enumerate(lives):
            if not life:  # what the dead had no longer matters, so such positions are one
                lost[who] = fate[who] = 0
        return Position(position.king, tuple(lives), tuple(fate), tuple(lost))

    def _end(self, position: Position, active: int, kind: str) -> tuple[N, N, N]:
        """What a win is worth, what the losses that hurt add up to, and the share that do not hurt."""
        key = (position, active, kind)
        if key not in self._ends:
            hurt = harmless = self._zero
            for ways, hurts in self._attack_odds(position, kind).wounds:
                later = self._wounded(position, active, hurts)
                if later == position:
                    harmless += ways
                else:
                    hurt += ways * self.chance(later, later.next_after(active))
            attacker = position.next_after(active) if self._house.one_attack else active
            won = self.chance(Position(position.king - 1, *position[1:]), attacker)
            self._ends[key] = won, hurt / 36, harmless / 36
        return self._ends[key]

    def _planner(self, position: Position, active: int, kind: str) -> Callable[[N], tuple[N, N]]:
        """Given what it is worth to be back here, the best plan's worth as `fixed + share * that`."""
        odds = self._attack_odds(position, kind)
        won, hurt, harmless = self._end(position, active, kind)
        payers = [who for who, left in enumerate(position.fate) if left]
        later: list[N] = [v for who in payers for v in self.after(position.spending(who), active, kind)]
        unit, scaled = _over_one_unit([won, hurt, *later])
        win, lose = scaled[:2]
        spent = {who: scaled[2 + 3 * n : 5 + 3 * n] for n, who in enumerate(payers)}
        offers = []
        for ways, outcome, rerolls in odds.mendable if payers else ():
            best = 0
            for who, (wins, ties, losses) in rerolls:
                if who in spent:
                    on_win, on_tie, on_loss = spent[who]
                    best = max(best, wins * on_win + ties * on_tie + losses * on_loss)
            offers.append((ways, outcome, best))
        falls = self._one * sum(odds.falls)

        def plan(again: N) -> tuple[N, N]:
            kept = list(odds.falls)
            fixed = 6 * kept[WIN] * win
            if offers:
                bars = [_sixfold(value, unit) for value in (won, again, hurt + harmless * again)]
                for ways, outcome, offer in offers:
                    if offer > bars[outcome]:
                        kept[outcome] -= ways
                        fixed += ways * offer
            fixed += 6 * kept[LOSS] * lose
            return fixed / (6 * unit * falls), (kept[STAND_OFF] + kept[LOSS] * harmless) / falls

        return plan

    def _solve(self, position: Position) -> list[N]:
        living = [who for who, life in enumerate(position.lives) if life]
        planners = {who: [self._planner(position, who, kind) for kind in KINDS] for who in living}
        values = [self._zero] * len(position.lives)
        while True:
            best = {}
            for who in living:
                again = values[position.next_after(who)]
                plans = [planner(again) for planner in planners[who]]
                best[who] = max((fixed + share * again, fixed, share) for fixed, share in plans)
            if all(best[who][0] - values[who] <= self._close_enough for who in living):
                return values
            for who in living:
                (_, fixed, share), (_, their_fixed, their_share) = best[who], best[position.next_after(who)]
                values[who] = (fixed + share * their_fixed) / (1 - share * their_share)


def positions(king: King, lives: int, party: Sequence[Hero], house: HouseRules) -> int:
    """About how many positions a siege must solve. It errs on the high side."""
    cards = [len(hero.held(king.rage)) * house.rage for hero in party]
    longest = max(hero.life for hero in party)
    if any(armours(party)):
        harm = prod(hero.life + count for hero, count in zip(party, cards, strict=True))
        harm *= 1 + min(cards)
    else:
        harm = longest * (1 + sum(cards) * (len(party) - 1))
    return lives * harm * prod(hero.fate + 1 for hero in party)


def find_king(house: HouseRules, name: object) -> King:
    kings = {king.name.lower(): king for king in house.box.kings}
    if not isinstance(name, str) or name.strip().lower() not in kings:
        raise SetupError(f"There is no King {quoted(name)}. {hint(name, [k.name for k in kings.values()])}")
    return kings[name.strip().lower()]


def find_party(house: HouseRules, heroes: object) -> list[Hero]:
    """One or two heroes, as they would stand in the tower."""
    try:
        lines = tidy_sheets(heroes)
    except SetupError as problem:
        raise SetupError(f"The heroes cannot be {quoted(heroes)}: {problem}.") from None
    if not 1 <= len(lines) <= 2 or not all(lines):
        raise SetupError("A quest takes one hero or two, such as ['Warrior 7/3/5/2', 'Wizard'].")
    party = [hero_from(house.box, line) for line in lines]
    if any(hero.followers or len(hero.objects) > PACK for hero in party):
        raise SetupError("No Follower comes on a quest (P3). Leave them out.")
    return party


def king_odds(king: str, heroes: str | Sequence[str], **house_rules: Any) -> Fraction:
    """The exact chance that one or two heroes kill a King, the first of them attacking first.

    A fight of over 2,500 positions gives a `Fraction` that is rounded to nine places, and prints as such.

    Args:
        king: "Cadorus", "Grilipus" or "Varthrax", or a King from your own cards.
        heroes: Each as "Wizard", or with Strength/Craft/Life/Fate and gear: "Warrior 7/3/5/2 + Sword".
        **house_rules: As for `HouseRules`.

    Raises:
        DragonError: If a name or house rule is unknown, or the fight has over 12,500 positions.

    Example:
        >>> round(float(portal.king_odds("Cadorus", "Warrior 9/3/5/2 + Sword")), 3)
        0.02
    """
    house = HouseRules.of(house_rules)
    foe, party = find_king(house, king), find_party(house, heroes)
    size, start = positions(foe, foe.life, party, house), Position.of(foe.life, party)
    if size > MOST_POSITIONS:
        raise SetupError(
            f"That fight has more than {MOST_POSITIONS:,} positions to solve. "
            "Give the heroes less fate or fewer lives, or use portal.simulate."
        )
    if size > MOST_EXACT:
        return Rounded(f"{Siege(foe, party, house, 1.0).chance(start):.9f}")
    return Siege(foe, party, house, Fraction(1)).chance(start)
