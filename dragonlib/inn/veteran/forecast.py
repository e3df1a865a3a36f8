"""What the things on the stack will do if nobody answers, and what one more card would change."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from ..cards import Effect
from ..pending import Drink, Payment, Play
from ..rules.drinking import half
from ..table import LIMIT
from ..view import View

FORTITUDE, ALCOHOL, GOLD, POT, CARDS, PILE, RISK = (
    "fortitude",
    "alcohol",
    "gold",
    "pot",
    "cards",
    "pile",
    "risk",
)
"""`POT` is Gold still being played for. `RISK` counts unseen Drinks drunk now, and Events' demands."""
Change: TypeAlias = tuple[int, str, int]
"""A seat, what moves, and how far."""

TAKES_CONTROL = frozenset(("control", "raise", "winning hand"))
_RISKS = ("house round", "contest", "fend off", "bargain")


class Standing(NamedTuple):
    gap: int
    gold: int


def _against(changes: Iterator[Change], only: int | None = None) -> Iterator[Change]:
    return ((seat, stat, -by) for seat, stat, by in changes if only in (None, seat))


def _drunk(drink: Drink, sign: int = 1) -> Iterator[Change]:
    if not drink.ignored:
        yield drink.seat, ALCOHOL, sign * drink.alcohol
        yield drink.seat, FORTITUDE, sign * drink.fortitude


def total(changes: Iterator[Change]) -> Counter[tuple[int, str]]:
    sums: Counter[tuple[int, str]] = Counter()
    for seat, stat, by in changes:
        sums[seat, stat] += by
    return sums


class Forecast:
    def __init__(self, view: View) -> None:
        self.view, self.seats = view, view.standing
        self._pending = total(self._waiting())
        self.before = {seat: self.standing(seat, Counter()) for seat in self.seats}
        """Where each player will stand if nobody plays another card."""

    def standing(self, seat: int, changes: Counter[tuple[int, str]]) -> Standing:
        mat, pending = self.view.mats[seat], self._pending
        fortitude = mat.fortitude + pending[seat, FORTITUDE] + changes[seat, FORTITUDE]
        alcohol = mat.alcohol + pending[seat, ALCOHOL] + changes[seat, ALCOHOL]
        gap = min(LIMIT, max(0, fortitude)) - min(LIMIT, max(0, alcohol))
        return Standing(gap, max(0, mat.gold + pending[seat, GOLD] + changes[seat, GOLD]))

    def _waiting(self) -> Iterator[Change]:
        """The Drinks, and the stack down to the first thing that is no card. Cards below it are under way."""
        for cup in self.view.cups:
            yield from _drunk(cup)
        for depth, thing in reversed(list(enumerate(self.view.stack))):
            if isinstance(thing, Payment):
                yield from ((seat, GOLD, -thing.amount) for seat in thing.payers)
            if not isinstance(thing, Play):
                return
            yield from self.changes(thing, depth)

    def changes(self, play: Play, depth: int) -> Iterator[Change]:
        """What `play` does, on top of the first `depth` things on the stack."""
        under = self.view.stack[depth - 1] if depth else None
        for effect in () if play.negated else play.effects:
            verb = effect.verb
            if effect.who or verb in _RISKS:
                for seat in self.seats:
                    if play.reaches(effect.who or "everyone", seat):
                        yield from self._to_player(play, effect, seat)
            elif verb in TAKES_CONTROL or verb in ("win round", "pot to inn"):
                yield from self._to_pot(play, verb, depth)
            elif isinstance(under, Drink):
                yield from self._to_drink(play, effect, under)
            elif isinstance(under, Payment) and play.seat in under.payers:
                yield play.seat, GOLD, under.amount * (verb in ("inn pays", "waive", "leave round"))
            elif (
                isinstance(under, Play)
                and verb in ("negate", "ignore")
                and "win round" not in play.card.verbs
            ):
                yield from _against(self.changes(under, depth - 1), play.seat if verb == "ignore" else None)

    def _to_player(self, play: Play, effect: Effect, seat: int) -> Iterator[Change]:
        n, mat = effect.n, self.view.mats[seat]
        match effect.verb:
            case "hurt" | "heal":
                yield seat, FORTITUDE, -n if effect.verb == "hurt" else min(n, LIMIT - mat.fortitude)
            case "fuddle" | "sober":
                yield seat, ALCOHOL, n if effect.verb == "fuddle" else -min(n, mat.alcohol)
            case "earn" | "fine":
                yield seat, GOLD, n if effect.verb == "earn" else -n
            case "collect":
                yield seat, GOLD, -n
                yield play.seat, GOLD, min(n, mat.gold)
            case "draw" | "pour":
                yield seat, CARDS if effect.verb == "draw" else PILE, n
            case _:
                yield seat, RISK, effect.verb != "drink" or mat.pile > 0

    def _to_drink(self, play: Play, effect: Effect, drink: Drink) -> Iterator[Change]:
        taker = play.seat if play.target is None else play.target
        if drink.ignored:
            return
        if effect.verb in ("spike", "water"):
            yield (
                drink.seat,
                ALCOHOL,
                effect.n if effect.verb == "spike" else -min(effect.n, max(drink.alcohol, 0)),
            )
        elif effect.verb in ("ignore", "pass drink", "split drink") and drink.seat == play.seat:
            yield from _drunk(drink, -1)
            for _, stat, by in _drunk(drink):
                if effect.verb == "pass drink":
                    yield taker, stat, by
                elif effect.verb == "split drink":
                    yield from ((seat, stat, half(by)) for seat in (drink.seat, taker))

    def _to_pot(self, play: Play, verb: str, depth: int) -> Iterator[Change]:
        if pot := self.view.pot:
            plays = (thing for thing in self.view.stack[:depth] if isinstance(thing, Play))
            reaching = [
                one.seat for one in plays if any(effect.verb in TAKES_CONTROL for effect in one.effects)
            ]
            yield reaching[-1] if reaching else pot.controller, POT, -pot.gold
            if verb != "pot to inn":
                yield play.seat, POT, pot.gold
