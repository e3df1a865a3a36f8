"""Why to take an option: the exact odds of an attack, or a rough guess at a whole quest."""

from collections.abc import Callable, Sequence

from dragonlib.engine import Adviser, Ask, Option, counted, listed
from dragonlib.engine.formats import percent_chance
from dragonlib.engine.text import isolated

from .bots import free_partners, hopes, outlook
from .cards import BOOST, ENEMY, EVADE, HEAL, KINDS, Card, points
from .dice import LOSS, STAND_OFF, WIN
from .heroes import CONE, PACK, Hero, total
from .house import HouseRules
from .odds import duel_odds, party_odds
from .rules.attacks import prospects
from .view import RIVAL, View, Way


def _roughly(chance: float) -> str:
    tenths = round(10 * chance)
    return {0: "under 1 in 10", 10: "over 9 in 10"}.get(tenths, f"about {tenths} in 10")


def _quest_hope(view: View, seat: int) -> str:
    quest = view.quest_of(seat)
    assert quest is not None
    chance = outlook(view.house, view.party(quest.party), quest.king, quest.lives)
    return f"your chance of killing {isolated(quest.king.name)} is {_roughly(chance)}, at a rough estimate"


def _turn(view: View, seat: int, option: Option) -> str:
    hero, value = view.heroes[seat], option.value
    if isinstance(value, Card):
        if value.effect == HEAL:
            return f"It takes your life from {hero.life} to {min(hero.life + value.amount, hero.role.life)}."
        return "It discards a face-up card of your choice, even a portal that is in use."
    if value in KINDS:
        cones = counted(points(hero.trophies, value) // CONE, f"{value.title()} cone")
        return f"Trophies add nothing in a fight, and yours buy {cones}."
    if option.id == "retreat":
        return f"You get out alive, and if you stay {_quest_hope(view, seat)}."
    if hero.quest:
        return f"Only going on can win the treasure, and {_quest_hope(view, seat)}."
    return "Moving is how you find cards and portals, and you choose the way after the roll."


def _target(view: View, seat: int, option: Option) -> str:
    card = option.value[2]
    if any(quest.party and quest.king.name == card.king for quest in view.quests):
        return f"It is the portal of the quest against {isolated(card.king)}, which is under way."
    return f"It takes {isolated(card.title)} off that space, before anyone else can meet it."


def _way(view: View, seat: int, option: Option) -> str:
    space: int = option.value
    cards, place, gold = view.ring[space], view.house.box.ring[space], view.ring_gold[space]
    there = [isolated(card.title) for card in cards] + [f"{gold} gold"] * bool(gold)
    facts = [f"holds {listed(there)}"] if there else []
    if not any(card.kind == ENEMY for card in cards):
        facts.append("has no Enemy face up")
    hero = view.heroes[seat]
    for kind in KINDS:
        if foes := points((card for card in cards if card.kind == ENEMY), kind):
            facts.append(f"sets {kind.title()} {foes} against your {total([hero], kind)}")
    if place.boon:
        boons = {
            "life": min(place.boon.life, hero.role.life - hero.life),
            "fate": min(place.boon.fate, hero.role.fate - hero.fate),
            "a Spell": min(place.boon.spells, hero.spell_limit - len(hero.spells)),
        }
        if gains := [what for what, amount in boons.items() if amount > 0]:
            facts.append(f"can give you {listed(gains)}")
    if place.draws > len(cards):
        facts.append(f"draws {counted(place.draws - len(cards), 'new card')}")
    return f"The {isolated(place.name)} {listed(facts)}."


def _stair(view: View, seat: int, option: Option) -> str:
    quest = view.quest_of(seat)
    assert quest is not None
    if option.value < quest.step:
        return "The King is at the top, but the floors below can add more to his pile."
    return "The King and the treasure are at the top, and this way brings you nearer."


def _hope(view: View, parties: Sequence[Sequence[int]]) -> str:
    assert view.portal is not None
    chance = max(hopes(view, seats, view.portal) for seats in parties)
    return f"your chance of killing the King is {_roughly(chance)}, at a rough estimate"


def _portal(view: View, seat: int, option: Option) -> str:
    partners = free_partners(view, seat)
    hope = _hope(view, [(seat,), *((seat, other) for other in partners)])
    party = "with the best party that you can take" if partners else "alone"
    return (
        f"{party.capitalize()}, {hope}."
        if option.id == "enter"
        else f"Staying out costs no life, and {party} {hope}."
    )


def _partner(view: View, seat: int, option: Option) -> str:
    if option.value is None:
        return f"Alone you share no treasure, and {_hope(view, [(seat,)])}."
    return f"With {view.names[option.value]}, {_hope(view, [(seat, option.value)])}."


def _totals(hero: Hero) -> str:
    return listed(f"{kind.title()} {total([hero], kind)}" for kind in KINDS)


def _part(view: View, seat: int, option: Option) -> str:
    hero = view.heroes[seat]
    if option.value is None:
        return f"You may take {PACK} Objects and have {len(hero.objects)}, so none need stay behind."
    rest = _totals(hero.parted_from(option.value))
    if rest == _totals(hero):
        return f"Without it you still fight with {rest}."
    if not option.id.startswith("leave") or len(hero.objects) > PACK:
        return f"Something must go, and without it you fight with {rest}."
    return f"It stays safe if you die, but without it you fight with {rest}."


def _win_chance(view: View, seat: int, way: Way, boost: int = 0) -> str:
    """The exact chance that `seat`'s side wins the next throw, with `boost` more and no fate."""
    fight = view.attack
    assert fight is not None
    if fight.against != RIVAL:
        party = view.party(fight.ours.seats)
        return percent_chance(party_odds(party, way.kind, fight.lead(way) + boost, view.house).win, 0)
    attacking = seat in fight.ours.seats
    (rival,) = fight.theirs.seats if attacking else fight.ours.seats
    lead = boost + (fight.lead(way) if attacking else -fight.lead(way))
    return percent_chance(
        duel_odds(lead, *(view.heroes[s].rolls_two(way.kind) for s in (seat, rival))).win, 0
    )


def _attack(view: View, seat: int, option: Option) -> str:
    fight, value = view.attack, option.value
    assert fight is not None
    way = value if isinstance(value, Way) else max(fight.ways, key=fight.lead)
    chance = _win_chance(view, seat, way)
    if isinstance(value, Way):
        return f"Your chance to win this throw by {way.kind.title()} is {chance}, before any fate or Spell."
    odds = f"your chance to win this throw by {way.kind.title()}"
    if option.id == "hold":
        return f"You keep your Spells, and {odds} is {chance}, before any fate."
    if value and value.effect == BOOST:
        return (
            f"It takes {odds} from {chance} to {_win_chance(view, seat, way, value.amount)}, before any fate."
        )
    spared = "the fight" if value is None or value.effect == EVADE else "one Enemy"
    return f"It spares you {spared}, when {odds} is {chance}, before any fate."


def _foe(view: View, seat: int, option: Option) -> str:
    return f"It takes {option.value.strength + option.value.craft} off the Enemies' total."


def _fate(view: View, seat: int, option: Option) -> str:
    assert view.attack is not None
    faces = prospects(view.attack, seat, view.house.doubles)[1]
    reroll = f"{faces[WIN]} would win, {faces[STAND_OFF]} stand off and {faces[LOSS]} lose"
    if option.id == "fate":
        return f"Of the 6 faces of a new die, {reroll}."
    return f"You keep your {view.heroes[seat].fate} fate, and of the 6 faces of a new die {reroll}."


def _plead(view: View, seat: int, option: Option) -> str:
    if option.value:
        return "It turns this loss into a stand-off."
    return (
        f"You have {counted(view.heroes[seat].life, 'life', 'lives')}, and keep the Spell for a worse moment."
    )


def _draft(view: View, seat: int, option: Option) -> str:
    hero, piece = view.heroes[seat], option.value
    if isinstance(piece, Card):
        if (totals := _totals(hero.given(piece))) != _totals(hero):
            return f"With it you fight with {totals}."
        return "It adds nothing to your totals, but it is one piece fewer for your partner."
    if piece in KINDS:
        return f"It raises your {piece.title()} to {hero.own(piece) + 1}, and cones count towards the win."
    return "Gold breaks a tie at the end."


_REASONS: dict[str, Callable[[View, int, Option], str]] = {
    "turn": _turn,
    "survivor": _turn,
    "target": _target,
    "way": _way,
    "stair": _stair,
    "portal": _portal,
    "partner": _partner,
    "pack": _part,
    "part": _part,
    "attack": _attack,
    "aid": _attack,
    "foe": _foe,
    "fate": _fate,
    "plead": _plead,
    "draft": _draft,
}


def explain(view: View, prompt: Ask, option: Option) -> str:
    return _REASONS[prompt.topic](view, prompt.seat, option)


def refusal(house: HouseRules) -> str:
    if house.companion:
        return (
            "The companion cannot see your real board and cards, so it gives no hints. Use its odds instead."
        )
    return ""


ADVISER = Adviser("steady", explain, refusal=refusal)
