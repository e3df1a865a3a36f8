"""Players who weigh each option by what it does to everyone's Fortitude, Alcohol and Gold."""

from dataclasses import dataclass
from math import log
from random import Random

from dragonlib.engine import Ask, Bot, Option

from .cards import Card, Effect
from .pending import Drink, Move, Payment, Play
from .table import LIMIT
from .veteran.policy import trained
from .view import View
from .vocabulary import ACTION, ANYTIME, CHEATING, SOMETIMES

TYPICAL_DRINK = 2
"""About how much of a player's margin an unseen Drink takes."""
CARD_VALUE = 0.2


def utility(margin: int, gold: int) -> float:
    """How well placed a player is. The last points count most, so the weak get finished off."""
    if margin <= 0 or gold <= 0:
        return 2.0 + 0.3 * (min(margin, 0) + min(gold, 0))
    return 5 * log(margin + 2) + 2.2 * log(gold + 1) + 2


class Judge:
    """Puts a number on effects, as good or bad for the seat whose view it has."""

    def __init__(self, view: View, seat: int) -> None:
        self.view, self.me = view, seat
        self.standing = view.standing
        self.rivals = [other for other in self.standing if other != seat]
        self.hand = [view.box.cards[name] for name in view.hand]

    def change(self, seat: int, fortitude: int = 0, alcohol: int = 0, gold: int = 0) -> float:
        mat = self.view.mats[seat]
        margin = min(LIMIT, max(0, mat.fortitude + fortitude)) - min(LIMIT, max(0, mat.alcohol + alcohol))
        gain = utility(margin, max(0, mat.gold + gold)) - utility(mat.margin, mat.gold)
        return gain if seat == self.me else -gain / len(self.rivals) ** 0.6

    def drink_value(self, drink: Drink, seat: int | None = None, extra: int = 0, parts: int = 1) -> float:
        alcohol = max(drink.alcohol + extra, min(drink.alcohol, 0))
        drinker = drink.seat if seat is None else seat
        return 0 if drink.ignored else self.change(drinker, drink.fortitude // parts, -(-alcohol // parts))

    def strength(self) -> float:
        """How well the hand would do in a round."""
        cards = [card for card in self.hand if card.is_for_rounds or card.when == "cheat"]
        return sum(1 if card.gambles or "raise" in card.verbs else 1.5 for card in cards)

    def on_player(self, play: Play, effect: Effect, seat: int) -> float:
        verb, n, mat = effect.verb, effect.n, self.view.mats[seat]
        match verb:
            case "hurt" | "heal":
                return self.change(seat, fortitude=n if verb == "heal" else -n)
            case "fuddle" | "sober":
                return self.change(seat, alcohol=n if verb == "fuddle" else -n)
            case "earn" | "fine":
                return self.change(seat, gold=n if verb == "earn" else -n)
            case "collect":
                return self.change(seat, gold=-n) + self.change(play.seat, gold=min(n, mat.gold))
            case "drink" | "pour":
                return 0.7 * self.change(seat, alcohol=TYPICAL_DRINK * (n or min(mat.pile, 1)))
        return CARD_VALUE * n * (seat == self.me)

    def on_drink(self, play: Play, effect: Effect, drink: Drink) -> float:
        match effect.verb:
            case "spike" | "water":
                after = self.drink_value(drink, extra=effect.n if effect.verb == "spike" else -effect.n)
            case "pass drink":
                after = self.drink_value(drink, play.target)
            case "split drink":
                after = self.drink_value(drink, parts=2) + self.drink_value(drink, play.target, parts=2)
            case _:
                after = 0
        return after - self.drink_value(drink)

    def pot_taker(self) -> int:
        """Who has control of the round, or is reaching for it."""
        reaching = [
            item.seat for item in self.view.stack if isinstance(item, Play) and item.card.is_for_rounds
        ]
        return reaching[-1] if reaching else self.view.pot.controller if self.view.pot else self.me

    def on_round(self, play: Play, effect: Effect) -> float:
        """What a card does for its own player's stake in the round."""
        pot = self.view.pot
        gold = pot.gold if pot else 0
        weak = play.seat != self.me or self.strength() < 2
        match effect.verb:
            case "win round":
                return self.change(play.seat, gold=gold + 1)
            case "pot to inn":
                if play.card.when == "round" and self.pot_taker() == self.me:
                    return -self.change(self.me, gold=gold)
                taker = self.pot_taker() if play.card.when == "round" else self.view.stack[-1].seat
                return -self.change(taker, gold=gold) * (1 if weak else -1)
            case "leave round":
                return 1.5 * self.change(play.seat, gold=1) * (1 if weak else -1)
        return -self.change(play.seat, gold=-1)

    def play(self, play: Play, depth: int) -> float:
        """The worth of `play` resolving, as an answer to the first `depth` things on the stack."""
        under = self.view.stack[depth - 1] if depth else None
        mine, worth = 1 if play.seat == self.me else -0.3, 0.0
        for effect in play.effects:
            verb = effect.verb
            if effect.who:
                seats = [seat for seat in self.standing if play.reaches(effect.who, seat)]
                worth += sum(self.on_player(play, effect, seat) for seat in seats)
            elif isinstance(under, Drink):
                worth += self.on_drink(play, effect, under)
            elif verb in ("win round", "pot to inn", "leave round") or isinstance(under, Payment):
                worth += self.on_round(play, effect)
            elif verb == "negate" and isinstance(under, Play):
                worth -= self.play(under, depth - 1)
            elif verb == "ignore" and isinstance(under, Play):
                worth -= self.share(under, play.seat)
            elif verb in ("house round", "contest", "fend off", "bargain"):
                worth += self.share(play, self.me) / 2
            elif verb == "end turn":
                # Before their Action it spares the table; after their order it only spares them a Drink.
                worth += mine * (
                    0.6 if self.view.phase == "draw" and self.view.mats[self.me].margin < 9 else -1
                )
            elif verb not in ("skill check", "restock"):
                worth += mine * 0.5 * (effect.n or 1)
        return worth

    def share(self, play: Play, seat: int) -> float:
        """The part of a card's or an Event's worth that falls on one seat."""
        worth = 0.0
        for effect in play.effects:
            if effect.who and play.reaches(effect.who, seat):
                worth += self.on_player(play, effect, seat)
            elif effect.verb in ("house round", "contest"):
                worth += self.change(seat, alcohol=TYPICAL_DRINK)
            elif effect.verb in ("fend off", "bargain"):
                worth += self.change(seat, fortitude=-1)
        return worth

    def move(self, move: Move) -> float:
        """The worth of playing a card now, at its best target."""
        targets: list[int | None] = [move.target]
        if move.card.when == "hurt":
            targets = [self.view.stack[-1].seat]
        elif move.target is None and any(effect.aimed for effect in move.effects):
            targets = [*self.rivals]
        plays = (Play(self.me, move.card, move.role, move.effects, target) for target in targets)
        return max(self.play(play, len(self.view.stack)) for play in plays)


@dataclass(frozen=True)
class Strategy:
    defence_cost: float
    """What a defence must be worth before it is spent."""
    min_strength: float
    """The strength of hand that it takes to start a round."""

    def decide(self, view: View, prompt: Ask, rng: Random) -> Option:
        judge = Judge(view, prompt.seat)
        return max(
            prompt.options, key=lambda option: self.score(judge, prompt.topic, option) + rng.random() / 1e3
        )

    def score(self, judge: Judge, topic: str, option: Option) -> float:
        value, mat = option.value, judge.view.mats[judge.me]
        if value is None:
            return 0.01
        if isinstance(value, Move):
            return judge.move(value) if topic == "target" else self.score_move(judge, topic, value)
        match topic:
            case "order":
                taker: int = value
                return judge.change(taker, alcohol=TYPICAL_DRINK + 1) / (1 + judge.view.mats[taker].pile)
            case "bargain":
                price: int = value
                return judge.change(judge.me, fortitude=-price) + price * (
                    CARD_VALUE if mat.margin > 1 else 1
                )
            case "discard":
                return 1 if self.spare(judge, value) else -1
            case "fend off":
                last_attack = sum(card.is_attack for card in judge.hand) < 2
                return -judge.change(judge.me, fortitude=-1) - 0.3 * last_attack
            case "take":
                return 1 if value.gambles else 2
        return 1

    def score_move(self, judge: Judge, topic: str, move: Move) -> float:
        verbs = {effect.verb for effect in move.effects}
        if verbs & {"start round", "start free round"}:
            edge = judge.strength() - move.card.gambles + ("start free round" in verbs) - self.min_strength
            return (0.35 + 0.15 * edge) if edge >= 0 and judge.view.mats[judge.me].gold > 2 else -1
        if topic == "gamble" and move.role not in (ANYTIME, SOMETIMES):
            # The plainest card goes first, and a raise only with something behind it.
            if "raise" in verbs and move.role != CHEATING:
                return 4 if judge.strength() > 2 else 0.5 if judge.view.mats[judge.me].gold > 1 else -1
            return 1 if move.role == CHEATING else 2 if "winning hand" in verbs or move.rule else 3
        defence = move.role == SOMETIMES and verbs & {
            "ignore",
            "negate",
            "water",
            "pass drink",
            "split drink",
        }
        wasted = "heal" in verbs and move.role == ANYTIME and judge.view.mats[judge.me].fortitude > LIMIT - 2
        cost = self.defence_cost if defence or wasted else 0 if move.role == ACTION else 0.1
        return judge.move(move) - cost

    def spare(self, judge: Judge, card: Card) -> bool:
        """Whether a card is better swapped for a new one. Defences and a first attack never are."""
        hand = judge.hand
        if card.is_for_rounds:
            rounds = sum(other.is_for_rounds for other in hand)
            return (card.gambles and judge.strength() < self.min_strength + 1 and rounds > 1) or rounds > 4
        if card.type == ACTION:
            actions = [other for other in hand if other.type == ACTION and not other.gambles]
            return len(actions) > 2 and card is min(actions, key=lambda other: other.effects[0].n)
        rare = (
            "ante",
            "gamble",
            "round",
            "dodge",
            "round starts",
            "drink event",
            "drink card",
            "cheat",
            "event",
            "lull",
        )
        return card.when in rare and sum(other.when in rare for other in hand) > 1


BOTS = {
    "shrewd": Bot("Shrewd, who keeps a defence (fair)", Strategy(0.4, 2.5).decide),
    "rowdy": Bot("Rowdy, who answers everything (easy)", Strategy(0.05, 0.5).decide),
    "tipsy": Bot(
        "Tipsy, who plays at random (very easy)", lambda view, prompt, rng: rng.choice(prompt.options)
    ),
    "veteran": Bot(
        "Veteran, who wastes no card (hard)", lambda view, prompt, rng: trained().decide(view, prompt, rng)
    ),
}
