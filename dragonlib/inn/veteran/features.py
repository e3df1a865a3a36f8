"""Each option as a few named numbers. A policy is a weight for each name."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property
from math import log, prod, sqrt
from typing import NamedTuple, TypeAlias

from dragonlib.engine import Ask, Option

from ..cards import Card
from ..pending import Move, Play
from ..view import View
from ..vocabulary import ACTION, CHEATING, GAMBLING
from .forecast import CARDS, FORTITUDE, PILE, POT, RISK, Forecast, total

Features: TypeAlias = dict[str, float]
Changes: TypeAlias = Counter[tuple[int, str]]


class Candidate(NamedTuple):
    """An option, at one of its possible targets."""

    option: Option
    features: Features
    changes: Changes


def kind(card: Card) -> str:
    """What a card is for, from its data, so that a user's cards count as the built-in ones most like them."""
    verb = "order" if "order" in card.verbs else card.effects[0].verb
    return f"{card.when or card.type} {verb}"


def job(card: Card) -> str:
    """Cards with one job compete for the same moments."""
    return "round" if card.is_for_rounds else card.when or card.type


def _dodges(card: Card) -> bool:
    return card.when in ("card hurts you", "card costs you")


class Position:
    """One seat's view, and what follows from it."""

    def __init__(self, view: View, seat: int) -> None:
        self.view, self.me, self.forecast = view, seat, Forecast(view)
        self.before = self.forecast.before
        self.rivals = [other for other in self.before if other != seat]
        self.hand = [view.box.cards[name] for name in view.hand]
        self.table = "duel" if len(self.rivals) == 1 else "crowd"
        """Which set of weights applies."""
        self.danger = 4 / (max(self.before[seat].gap, 0) + 4)
        self.poverty = 2 / (self.before[seat].gold + 2)
        self._unseen: dict[int, list[tuple[Card, int]]] = {}

    def share(self, seat: int, wanted: Callable[[Card], bool]) -> float:
        """The share of a seat's unseen cards that are wanted."""
        if seat not in self._unseen:
            cards = self.view.box.cards
            self._unseen[seat] = [(cards[name], n) for name, n in self.view.unseen_cards(seat).items()]
        unseen = self._unseen[seat]
        return sum(n for card, n in unseen if wanted(card)) / max(1, sum(n for _, n in unseen))

    def held(self, seats: list[int], wanted: Callable[[Card], bool]) -> float:
        """Roughly, the chance that one of `seats` holds a wanted card."""
        return 1 - prod((1 - self.share(seat, wanted)) ** self.view.mats[seat].hand for seat in seats)

    @cached_property
    def round_cards(self) -> int:
        return sum(card.is_for_rounds for card in self.hand)

    @cached_property
    def rival_poverty(self) -> float:
        return 2 / (min((self.before[seat].gold for seat in self.rivals), default=0) + 2)

    def candidates(self, prompt: Ask) -> list[Candidate]:
        return [candidate for option in prompt.options for candidate in self._ways(prompt.topic, option)]

    def _ways(self, topic: str, option: Option) -> Iterator[Candidate]:
        value, changes = option.value, Counter[tuple[int, str]]()
        features: Features = {}
        if isinstance(value, Move):
            for changes in self.outcomes(value):
                yield Candidate(option, self._of_changes(changes) | self._of_move(value, changes), changes)
            return
        if topic == "order":
            changes[value, PILE] = 1
        elif topic == "bargain":
            changes[self.me, FORTITUDE], changes[self.me, CARDS] = -value, value
        elif value is None:
            pass
        elif topic == "discard":
            features = self._of_discard(value)
        elif topic == "fend off":
            attacks = sum(card.is_attack for card in self.hand)
            features = {
                "fend off": 1,
                "fend off, size": value.effects[0].n / 2,
                "fend off, last": attacks == 1,
            }
            features["fend off, danger"] = self.danger
        else:
            features = {f"{topic} {kind(value)}": 1, topic: 1}
        yield Candidate(option, self._of_changes(changes) | features, changes)

    def outcomes(self, move: Move) -> Iterator[Changes]:
        """What a card would change, at each player whom it could pick."""
        targets: list[int | None] = [move.target]
        if move.card.when == "hurt":
            targets = [self.view.stack[-1].seat]
        elif move.target is None and any(effect.aimed for effect in move.effects):
            targets = [*self.rivals]
        for target in targets:
            play = Play(self.me, move.card, move.role, move.effects, target)
            yield total(self.forecast.changes(play, len(self.view.stack)))

    def _of_changes(self, changes: Changes) -> Features:
        features: Features = {}
        for seat in {seat for seat, _ in changes} & self.before.keys():
            was, now = self.before[seat], self.forecast.standing(seat, changes)
            gap, mat = max(was.gap, 0), self.view.mats[seat]
            found = {
                "gap": (max(now.gap, -2) - max(was.gap, -2)) / 2,
                "log gap": 3 * log((max(now.gap, 0) + 2) / (gap + 2)),
                "log gold": 3 * log((now.gold + 1) / (was.gold + 1)),
                "in": (min(now) > 0) - (min(was) > 0),
                "pot": changes[seat, POT] / 4,
                "pot, poverty": changes[seat, POT] / (was.gold + changes[seat, POT] ** 2 / 8 + 2),
                "cards": changes[seat, CARDS],
                "risk": changes[seat, RISK],
                "risk, danger": changes[seat, RISK] * 4 / (gap + 2),
                "pile": changes[seat, PILE] / (mat.pile + 1),
                "pile, danger": changes[seat, PILE] * 4 / (gap + 2),
                "pile, gap": changes[seat, PILE] * gap / 10,
            }
            whose, weight = ("my", 1) if seat == self.me else ("their", min(1, 3 / len(self.rivals)))
            for name, amount in found.items():
                if amount:
                    features[f"{whose} {name}"] = features.get(f"{whose} {name}", 0) + weight * amount
        return features

    def _of_move(self, move: Move, changes: Changes) -> Features:
        card = move.card
        name = f"play {move.rule or kind(card)}"
        twins = sum(job(other) == job(card) for other in self.hand) - 1
        features: Features = {f"play {move.role}": 1, name: 1}
        if move.role in (GAMBLING, CHEATING):
            name = f"take control by {move.rule or move.effects[0].verb}"
            features = {f"play {move.role}": 1, name: 1, f"{name}, backing": min(self.round_cards, 4) / 2}
            features |= {f"{name}, poverty": self.poverty, f"{name}, their poverty": self.rival_poverty}
        elif card.starts_round and not move.rule:
            features |= {
                "start, backing": min(self.round_cards - card.gambles, 3) / 2,
                "start, contested": self.held(self.rivals, lambda card: card.is_for_rounds),
                "start, poverty": self.poverty,
                "start, their poverty": self.rival_poverty,
                "start, prize": self.view.house.prizes,
            }
        elif move.role == ACTION:
            hit = [seat for seat in self.rivals if changes[seat, FORTITUDE] < 0]
            features["hit, dodged"] = self.held(hit, _dodges) if hit else 0
        elif card.when == "lull":
            features[f"{name}, {self.view.phase} phase"] = 1
        elif card.when in ("round", "ante"):
            features[f"{name}, backing"] = min(self.round_cards, 3) / 2
        elif card.when:
            features |= {f"play {card.when}, spare": min(twins, 2), f"play {card.when}, danger": self.danger}
            features["play, own turn"] = self.view.turn == self.me
        else:
            features["play, idle"] = not any(changes.values())
            features["play, waste"] = "heal" in card.verbs and changes[self.me, FORTITUDE] < card.effects[0].n
        return features

    def _punch(self, card: Card) -> float:
        """About how much gap an Action or an Anytime card would gain on the rivals now."""

        def lead(changes: Changes) -> float:
            gains: dict[int, float] = {
                seat: self.forecast.standing(seat, changes).gap - was.gap - 1.5 * changes[seat, RISK]
                for seat, was in self.before.items()
            }
            return gains.pop(self.me) - sum(gains.values()) / sqrt(len(self.rivals))

        return max(map(lead, self.outcomes(Move(card, card.type, card.effects))))

    @cached_property
    def actions(self) -> list[tuple[float, str]]:
        """The hand's Actions, but for those that start a round. The best is last."""
        cards = (card for card in self.hand if card.type == ACTION and not card.starts_round)
        return sorted((self._punch(card), card.name) for card in cards)

    def _of_discard(self, card: Card) -> Features:
        name, work = f"discard {kind(card)}", f"discard {job(card)}"
        twins = sum(job(other) == job(card) for other in self.hand) - 1
        features: Features = {"discard": 1, name: 1, f"{work}, danger": self.danger}
        if card.type == ACTION and not card.starts_round:
            place = [name for _, name in self.actions].index(card.name)
            rank = ("best", "second", "third")[min(2, len(self.actions) - 1 - place)]
            features |= {
                f"discard {rank} action": 1,
                f"discard {rank} action, size": self.actions[place][0] / 2,
            }
            return features
        features[f"{work}, spare"] = min(twins, 3) / (2 if card.is_for_rounds else 1)
        if card.is_for_rounds or card.when in ("ante", "round", "cheat", "your payment"):
            features |= {f"{work}, poverty": self.poverty, f"{work}, their poverty": self.rival_poverty}
        if card.is_for_rounds:
            features["discard round, no action"] = card.starts_round and not self.actions
            features["discard round, no starter"] = not any(other.starts_round for other in self.hand)
        elif card.when in ("your drink", "any drink"):
            features[f"{work}, empty pile"] = not self.view.mats[self.me].pile
        elif card.when in ("hurt", "card hurts you", "card costs you"):
            features["discard, attacks to come"] = 4 * max(
                self.share(seat, lambda c: c.is_attack) for seat in self.rivals
            )
        elif card.when == "cheat":
            features["discard, cheats to come"] = self.held(self.rivals, lambda card: card.type == CHEATING)
        return features
