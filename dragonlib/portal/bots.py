"""Players for the empty chairs. They share their good sense, and differ in nerve."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb
from random import Random

from dragonlib.engine import Ask, Bot, Option

from .cards import (
    BOOST,
    DISCARD,
    ENEMY,
    EVADE,
    EVADE_ONE,
    FOLLOWER,
    HEAL,
    KINDS,
    OBJECT,
    PORTAL,
    STRENGTH,
    Card,
    King,
    points,
)
from .dice import LOSS, STAND_OFF, WIN
from .heroes import PACK, Hero, armours, total, worth
from .house import HouseRules
from .odds import party_odds
from .rules.attacks import prospects
from .view import ENEMIES, KING, Attack, View, Way


def outlook(house: HouseRules, party: Sequence[Hero], king: King, lives: int) -> float:
    """A quick guess at the chance of killing `king`: enough wins before too many losses."""
    party = [hero._replace(followers=()) for hero in party]
    best = 0.0
    for kind in KINDS:
        lead = total(party, kind, house.totals) - king.value(kind)
        win, _, loss = map(float, party_odds(party, kind, lead, house))
        best = max(best, win / (win + loss))
    life = sum(hero.life for hero in party) / len(party)
    spare = sum(len(hero.held(king.rage)) for hero in party)
    toll = 1 + house.rage / len(party)
    losses = max(1, round(min(life, (life + spare / len(party)) / toll) + sum(h.fate for h in party) / 3))
    return sum(comb(lives - 1 + n, n) * best**lives * (1 - best) ** n for n in range(losses))


def hopes(view: View, seats: Sequence[int], portal: Card) -> float:
    kings = view.behind(portal)
    return sum(outlook(view.house, view.party(seats), king, lives) for king, lives in kings) / len(kings)


def free_partners(view: View, seat: int) -> list[int]:
    return [other for other, hero in enumerate(view.heroes) if other != seat and hero.life and not hero.quest]


def win_chance(view: View, fight: Attack, way: Way, boost: int = 0) -> float:
    party = view.party(fight.ours.seats)
    return float(party_odds(party, way.kind, fight.lead(way) + boost, view.house).win)


def chosen(prompt: Ask, option_id: str) -> Option:
    return prompt.find(option_id) or prompt.options[0]


def spell(prompt: Ask, effect: str) -> Option | None:
    return next((o for o in prompt.options if isinstance(o.value, Card) and o.value.effect == effect), None)


@dataclass(frozen=True)
class Adventurer:
    """Each method answers the prompts of the topic that it is named for."""

    nerve: float
    """The least chance of killing the King at which a portal is worth entering."""
    spiteful: bool = False

    def decide(self, view: View, prompt: Ask, rng: Random) -> Option:
        answer = getattr(self, prompt.topic, None)
        choice: Option = answer(view, prompt) if answer else rng.choice(prompt.options)
        return choice

    def keen(self, view: View, seat: int, portal: Card) -> bool:
        if portal.king and any(quest.party for quest in view.quests if quest.king.name == portal.king):
            return False
        parties = [(seat,), *((seat, other) for other in free_partners(view, seat))]
        # With no ring to grow on, or no time left, waiting gains nothing.
        patience = 0.3 if view.house.quick_start or view.round > 0.8 * view.house.rounds else 1
        return max(hopes(view, seats, portal) for seats in parties) >= self.nerve * patience

    def victims(self, view: View, seat: int) -> list[str]:
        """The Kings whom others are about to kill."""
        near = (quest for quest in view.quests if quest.party and seat not in quest.party and quest.step > 2)
        return [quest.king.name for quest in near if self.spiteful]

    def doomed(self, view: View, seat: int) -> bool:
        quest = view.quest_of(seat)
        return (
            quest is not None
            and outlook(view.house, view.party(quest.party), quest.king, quest.lives) < self.nerve / 4
        )

    def turn(self, view: View, prompt: Ask) -> Option:
        hero = view.heroes[prompt.seat]
        heal, unmake = spell(prompt, HEAL), spell(prompt, DISCARD)
        if heal and hero.role.life - hero.life >= min(heal.value.amount, hero.role.life - 1):
            return heal
        if prompt.find("retreat") and self.doomed(view, prompt.seat):
            return chosen(prompt, "retreat")
        if unmake and (self.victims(view, prompt.seat) or self.doomed(view, prompt.seat)):
            return unmake
        return next((option for option in prompt.options if option.value in KINDS), prompt.options[0])

    def target(self, view: View, prompt: Ask) -> Option:
        own = view.heroes[prompt.seat].quest
        kings = [own] if self.doomed(view, prompt.seat) else self.victims(view, prompt.seat)
        return max(
            prompt.options, key=lambda option: (option.value[2].king in kings, option.value[2].kind == ENEMY)
        )

    def way(self, view: View, prompt: Ask) -> Option:
        return max(prompt.options, key=lambda option: self.appeal(view, prompt.seat, option.value))

    def appeal(self, view: View, seat: int, space: int) -> float:
        hero, cards, place = view.heroes[seat], view.ring[space], view.house.box.ring[space]
        value = 0.4 * max(place.draws - len(cards), 0) + 0.1 * view.ring_gold[space]
        value += sum(worth(card) for card in cards if card.kind in (OBJECT, FOLLOWER))
        value += 3 * any(card.kind == PORTAL and self.keen(view, seat, card) for card in cards)
        if place.boon:
            value += min(place.boon.life, hero.role.life - hero.life) * 1.5 / hero.life
            value += min(place.boon.fate, hero.role.fate - hero.fate) * 0.2
            value += min(place.boon.spells, hero.spell_limit - len(hero.spells)) * 0.5
        for kind in KINDS:
            if foe := points((card for card in cards if card.kind == ENEMY), kind):
                win, _, loss = map(float, party_odds([hero], kind, total([hero], kind) - foe, view.house))
                value = win * (value + foe / 4) - loss * 3 / hero.life
        return value

    def stair(self, view: View, prompt: Ask) -> Option:
        return chosen(prompt, "on")

    def portal(self, view: View, prompt: Ask) -> Option:
        assert view.portal is not None
        return chosen(prompt, "enter" if self.keen(view, prompt.seat, view.portal) else "decline")

    def partner(self, view: View, prompt: Ask) -> Option:
        portal = view.portal
        assert portal is not None

        def share(option: Option) -> float:
            """A partner takes half the pile, and the stronger duellist usually takes the prize."""
            if option.value is None:
                return hopes(view, [prompt.seat], portal) ** 3
            own, other = (total([view.heroes[seat]], STRENGTH) for seat in (prompt.seat, option.value))
            return hopes(view, [prompt.seat, option.value], portal) * (0.6 + 0.02 * (own - other))

        return max(prompt.options, key=share)

    def pack(self, view: View, prompt: Ask) -> Option:
        return prompt.options[0] if len(view.heroes[prompt.seat].objects) <= PACK else self.part(view, prompt)

    def part(self, view: View, prompt: Ask) -> Option:
        """Give up what adds least: a second weapon or armour adds nothing."""
        hero = view.heroes[prompt.seat]

        def kept(option: Option) -> tuple[float, float]:
            rest = [hero.parted_from(option.value)]
            (armour,) = armours(rest)
            use = sum(total(rest, kind) for kind in KINDS) + (worth(armour) if armour else 0)
            return use + 5 * rest[0].standing[0], -worth(option.value)

        return max(prompt.options, key=kept)

    def attack(self, view: View, prompt: Ask) -> Option:
        fight = view.attack
        assert fight is not None
        ways = [option for option in prompt.options if isinstance(option.value, Way)]
        best = max(ways, key=lambda option: win_chance(view, fight, option.value))
        if fight.against == ENEMIES and win_chance(view, fight, best.value) < 0.35:
            escapes = (spell(prompt, effect) for effect in (EVADE, EVADE_ONE, DISCARD))
            best = prompt.find("evade") or next(filter(None, escapes), best)
        if best in ways and (boost := self.boost(view, prompt, best.value)):
            return boost
        return best

    def foe(self, view: View, prompt: Ask) -> Option:
        return max(prompt.options, key=lambda option: option.value.strength + option.value.craft)

    def boost(self, view: View, prompt: Ask, way: Way) -> Option | None:
        fight, option = view.attack, spell(prompt, BOOST)
        assert fight is not None
        if option is None:
            return None
        amount = -option.value.amount if prompt.seat in fight.theirs.seats else option.value.amount
        gain = abs(win_chance(view, fight, way, amount) - win_chance(view, fight, way))
        return option if gain >= (0.35 if fight.against == ENEMIES else 0.15) else None

    def aid(self, view: View, prompt: Ask) -> Option:
        assert view.attack is not None
        return self.boost(view, prompt, view.attack.ways[0]) or chosen(prompt, "hold")

    def fate(self, view: View, prompt: Ask) -> Option:
        fight, hero = view.attack, view.heroes[prompt.seat]
        assert fight is not None
        outcome, faces = prospects(fight, prompt.seat, view.house.doubles)
        for partner in fight.ours.seats[1:]:
            better = prospects(fight, partner, view.house.doubles)[1] > faces
            if better and view.heroes[partner].fate:
                return chosen(prompt, "accept")
        if outcome == STAND_OFF:
            return chosen(prompt, "fate" if faces[WIN] - faces[LOSS] >= 3 and hero.fate > 2 else "accept")
        desperate = min(view.heroes[seat].life for seat in fight.ours.seats) <= 1 + (fight.against == KING)
        needed = 1 if desperate else 4 if fight.against == ENEMIES else 2
        return chosen(prompt, "fate" if 6 - faces[LOSS] >= needed else "accept")

    def plead(self, view: View, prompt: Ask) -> Option:
        assert view.attack is not None
        trifle = view.attack.against == ENEMIES and view.heroes[prompt.seat].life > 2
        return prompt.options[0 if trifle else -1]

    def survivor(self, view: View, prompt: Ask) -> Option:
        return chosen(prompt, "retreat" if self.doomed(view, prompt.seat) else "go-on")

    def draft(self, view: View, prompt: Ask) -> Option:
        hero = view.heroes[prompt.seat]

        def value(option: Option) -> float:
            if not isinstance(option.value, Card):
                return 2 + 0.01 * hero.own(option.value) if option.value in KINDS else 0.2
            room = len(hero.objects) < PACK + sum(card.carries for card in hero.stowed)
            return worth(option.value) if room else worth(option.value) / 4

        return max(prompt.options, key=value)


BOTS = {
    "steady": Bot("Steady, who enters at good odds", Adventurer(0.6).decide),
    "bold": Bot("Bold, who enters on a hope", Adventurer(0.15).decide),
    "sly": Bot("Sly, who unmakes other heroes' portals", Adventurer(0.4, spiteful=True).decide),
}
