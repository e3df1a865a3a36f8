"""One attack, from squaring up to its outcome: against Enemies, a King or a rival."""

from dragonlib.engine import Ask, Flow, Option, Roll
from dragonlib.engine.text import isolated

from ..cards import BOOST, DISCARD, EVADE, EVADE_ONE, REAL, STAND_OFF_SPELL, STRENGTH, Card, Cards, names
from ..dice import LOSS, STAND_OFF, WIN, is_critical, is_miss, pips, rerolled
from ..heroes import able, best_weapon, total
from ..odds import party_odds, second_dice
from ..table import Table
from ..view import ENEMIES, RIVAL, Attack, Side, Way
from .belongings import card_options, give_up, pick
from .real_cards import CORRECTED, POWERS

EVADED = -1
SLIP_PAST = Option("evade", "Evade")
HOLD = Option("hold", "Keep my Spells")
ACCEPT = Option("accept", "Let it stand")
FATE = Option("fate", "Spend fate, and reroll")


def attack(table: Table, start: Attack) -> Flow[int]:
    """B1: returns the outcome for the attacker, or `EVADED`. Its cost is the caller's business."""
    table.attack = start
    if table.house.companion:  # a sheet may have been corrected since the first of a run of attacks
        add_up(table)
    if not (yield from square_up(table)):
        table.attack = None
        return EVADED
    for helper in start.ours.seats[1:] + start.theirs.seats:
        yield from aid(table, helper)
    tell_totals(table)
    yield from throw(table)
    yield from tempt_fate(table, start.ours.seats)
    yield from tempt_fate(table, start.theirs.seats)
    outcome = yield from plead(table)
    table.last_attack, table.attack = under_way(table)._replace(outcome=outcome), None
    return outcome


def under_way(table: Table) -> Attack:
    assert table.attack is not None
    return table.attack


def add_up(table: Table) -> None:
    """B4, P9: the totals of the attack under way, from the sheets as they stand."""
    fight = under_way(table)
    ours, rival = table.party(fight.ours.seats), table.party(fight.theirs.seats)
    ways = (
        Way(kind, total(ours, kind, table.house.totals), total(rival, kind) if rival else theirs)
        for kind, _, theirs in fight.ways
    )
    table.attack = fight._replace(ways=tuple(ways))


def side_of(table: Table, seat: int) -> Side:
    fight = under_way(table)
    return fight.theirs if seat in fight.theirs.seats else fight.ours


def set_side(table: Table, seat: int, side: Side) -> None:
    fight = under_way(table)
    table.attack = fight._replace(theirs=side) if seat in fight.theirs.seats else fight._replace(ours=side)


def castable(table: Table, seat: int, *effects: str) -> list[Option]:
    """P9: a hero's own Spells. On the partner's turn, only those that say so."""
    leads = seat == side_of(table, seat).seats[0]
    if table.house.companion:
        return [power for power in POWERS if leads and power.value.effect in effects]
    spells = table.heroes[seat].spells
    return card_options(
        "cast", (card for card in spells if card.effect in effects and (leads or card.partner))
    )


def cast(table: Table, seat: int, spell: Card) -> None:
    """B5, P7, P9: a Spell is cast once, in the tower as on the ring."""
    on_quest = bool(table.heroes[seat].quest)
    rule = "B5" if not on_quest else "P7" if seat == table.turn else "P9"
    if spell.deck == REAL:
        table.emit(rule, "power", seat=seat, text=spell.text)
    else:
        give_up(table, seat, spell)
        table.emit(rule, "cast", seat=seat, spell=spell.name, text=spell.text)
    if spell.effect == BOOST:
        side = side_of(table, seat)
        set_side(table, seat, side._replace(boost=side.boost + spell.amount))


def way_option(fight: Attack, way: Way) -> Option:
    how = "Battle" if way.kind == STRENGTH else "Psychic combat"
    label = f"{how}: {way.kind.title()} {way.ours + fight.ours.boost} against {way.theirs}"
    return Option(f"attack:{way.kind}", label, way)


def square_up(table: Table) -> Flow[bool]:
    """B1, P8, P16: cast Spells and pick a way to fight. False if no Enemy is left to fight."""
    seat = under_way(table).ours.seats[0]
    while True:
        fight = under_way(table)
        options = [way_option(fight, way) for way in fight.ways] + castable(table, seat, BOOST)
        if fight.against == ENEMIES:
            escapes = (EVADE, EVADE_ONE) if table.house.first_edition else (EVADE, EVADE_ONE, DISCARD)
            options += [SLIP_PAST] * (table.house.companion or able(table.party(fight.ours.seats), EVADE))
            options += castable(table, seat, *escapes)
        choice = yield Ask(
            seat, f"You face {isolated(fight.theirs.name)}. Pick your attack.", *options, topic="attack"
        )
        if choice is CORRECTED:
            continue
        if isinstance(choice.value, Way):
            table.attack = fight._replace(ways=(choice.value,))
            return True
        if choice is not SLIP_PAST:
            cast(table, seat, choice.value)
        effect = EVADE if choice is SLIP_PAST else choice.value.effect
        if effect == EVADE:
            tell_evaded(table, fight.foes)
            return False
        if effect in (EVADE_ONE, DISCARD):
            yield from single_out(table, seat, effect)
            if not under_way(table).foes:
                return False


def single_out(table: Table, seat: int, effect: str) -> Flow[None]:
    """P7: one Enemy is evaded, or discarded for no trophy. The rest must still be fought."""
    fight, verb = under_way(table), "discard" if effect == DISCARD else "evade"
    foe = (yield from pick(seat, f"Which Enemy do you {verb}?", card_options(verb, fight.foes), "foe")).value
    table.attack = fight.less(foe)
    if effect == DISCARD:
        table.lift(seat, foe)
        table.discard(foe)
        table.emit("P7" if table.heroes[seat].quest else "B5", "unmade", card=foe.name)
    else:
        tell_evaded(table, (foe,))


def tell_evaded(table: Table, foes: Cards) -> None:
    seats = under_way(table).ours.seats
    table.emit("P8" if table.heroes[seats[0]].quest else "B2", "evade", seats=seats, foes=names(foes))


def aid(table: Table, seat: int) -> Flow[None]:
    """P9, P19: before the dice, the rival may cast too, and so may a partner unless the win is sure."""
    while options := castable(table, seat, BOOST):
        fight = under_way(table)
        odds = party_odds(table.party(fight.ours.seats), fight.ways[0].kind, fight.lead(), table.house)
        if odds.win == 1 and seat in fight.ours.seats:
            return
        choice = yield Ask(seat, "The dice are about to roll. Will you cast?", HOLD, *options, topic="aid")
        if choice is HOLD:
            return
        cast(table, seat, choice.value)


def tell_totals(table: Table) -> None:
    """B4, P9: what each side brings, with one weapon."""
    fight = under_way(table)
    way, seats = fight.ways[0], fight.ours.seats
    for side in (fight.ours, fight.theirs):
        if weapon := best_weapon(table.party(side.seats), way.kind):
            table.emit("B4", "weapon", seats=side.seats, card=weapon.name, bonus=weapon.value(way.kind))
    table.emit(
        "P9" if len(seats) > 1 else "B1",
        "face",
        seats=seats,
        foe=fight.theirs.name,
        of=way.kind.title(),
        ours=way.ours + fight.ours.boost,
        theirs=way.theirs + fight.theirs.boost,
    )


def hero_die(table: Table, seat: int) -> Flow[int]:
    """P9, P10: whoever rolls a second die settles on one before doubles are looked for."""
    seats = side_of(table, seat).seats
    two = second_dice(table.party(seats), under_way(table).ways[0].kind, table.house)[seats.index(seat)]
    dice: tuple[int, ...] = yield Roll(seat, f"{table.names[seat]}'s attack", 1 + two)
    if two:
        table.emit("B1", "better die", seat=seat, dice=dice, kept=max(dice))
    return max(dice)


def throw(table: Table) -> Flow[None]:
    """B1, P10: a die for each hero, and one for the foe."""
    fight = under_way(table)
    dice = []
    for seat in fight.ours.seats + fight.theirs.seats:
        dice.append((yield from hero_die(table, seat)))
    if fight.against != RIVAL:
        dice += yield Roll(fight.ours.seats[0], f"The roll for {fight.theirs.name}")
    ours, theirs = fight.ours._replace(dice=tuple(dice[:-1])), fight.theirs._replace(dice=(dice[-1],))
    table.attack = under_way(table)._replace(ours=ours, theirs=theirs)
    tell_scores(table)


def scores(fight: Attack, doubles: str) -> tuple[int, int]:
    way = fight.ways[0]
    ours = way.ours + fight.ours.boost + pips(fight.ours.dice, doubles)
    return ours, way.theirs + fight.theirs.boost + fight.theirs.dice[0]


def tell_scores(table: Table) -> None:
    fight, doubles = under_way(table), table.house.doubles
    dice = fight.ours.dice
    ours, theirs = scores(fight, doubles)
    rule = "P10" if len(dice) > 1 else "B1"
    table.emit(rule, "scores", dice=dice, foe_die=fight.theirs.dice[0], ours=ours, theirs=theirs)
    if is_critical(dice, doubles) or is_miss(dice, doubles):
        table.emit("P10", "miss" if is_miss(dice, doubles) else "critical", face=dice[0])


def prospects(fight: Attack, seat: int, doubles: str) -> tuple[int, tuple[int, ...]]:
    """How the dice stand for `seat`, and the faces of six that would win, stand off and lose on a reroll."""
    ours, theirs, outcome = fight.ours, fight.theirs, fight.judged(doubles)
    if seat in theirs.seats:
        return LOSS - outcome, rerolled(-fight.lead(), theirs.dice, ours.dice[0], doubles, 0)
    return outcome, rerolled(fight.lead(), ours.dice, theirs.dice[0], doubles, ours.seats.index(seat))


def tempt_fate(table: Table, seats: tuple[int, ...]) -> Flow[None]:
    """B3, P10: one reroll a side, paid by the die's owner. It is offered only where it could help."""
    for which, seat in enumerate(seats):
        outcome, faces = prospects(under_way(table), seat, table.house.doubles)
        if not table.heroes[seat].fate or not any(faces[:outcome]):
            continue
        side = side_of(table, seat)
        state = "You are losing" if outcome == LOSS else "It is a stand-off"
        choice = yield Ask(seat, f"{state}. Reroll your {side.dice[which]}?", ACCEPT, FATE, topic="fate")
        if choice is CORRECTED:
            return (yield from tempt_fate(table, seats))
        if choice is FATE:
            table.amend(seat, fate=table.heroes[seat].fate - 1)
            (face,) = yield Roll(seat, f"{table.names[seat]}'s reroll")
            set_side(table, seat, side._replace(dice=(*side.dice[:which], face, *side.dice[which + 1 :])))
            table.emit("B3", "fate", seat=seat, old=side.dice[which], new=face)
            tell_scores(table)
            return


def plead(table: Table) -> Flow[int]:
    """P7, P19: the losing side may cast a Spell that forces a stand-off."""
    fight = under_way(table)
    outcome = fight.judged(table.house.doubles)
    for seat in {WIN: fight.theirs.seats, STAND_OFF: (), LOSS: fight.ours.seats}[outcome]:
        if options := castable(table, seat, STAND_OFF_SPELL):
            choice = yield Ask(seat, "You have lost, unless you cast.", ACCEPT, *options, topic="plead")
            if choice is CORRECTED:
                return (yield from plead(table))
            if choice is not ACCEPT:
                cast(table, seat, choice.value)
                return STAND_OFF
    return outcome
