"""The odds that bear on the choice in hand, and a warning where a quest is hopeless."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from dragonlib.engine import listed
from dragonlib.engine.formats import percent_chance
from dragonlib.portal.bots import free_partners
from dragonlib.portal.cards import BOOST, KINDS, King
from dragonlib.portal.dice import FACES
from dragonlib.portal.heroes import Hero, total
from dragonlib.portal.house import HouseRules
from dragonlib.portal.odds import Odds, duel_odds, party_odds
from dragonlib.portal.rules.attacks import prospects
from dragonlib.portal.siege import Position, Siege, positions
from dragonlib.portal.view import KING, RIVAL, Attack, Quest, View, Way
from dragonwidgets.playing.board import Moment
from dragonwidgets.ui.controls import after, button, table
from dragonwidgets.ui.markup import Child, Html, join, tag

from .pieces import to_you

QUICK, SLOW = 400, 20_000
"""The most positions that are solved with fate unasked, and when the player asks."""
SLICE = 150
"""How many are solved in one drawing, so that no click waits."""
THOROUGH = "whole fight"


def _warning(text: str, how: str = "Hopeless") -> Html:
    return tag("p.dt-note.dt-bad", tag("b", f"{how}. "), text)


def best_attack(house: HouseRules, party: Sequence[Hero], king: King) -> Fraction:
    party = [hero._replace(followers=()) for hero in party]
    leads = {kind: total(party, kind, house.totals) - king.value(kind) for kind in KINDS}
    return max(party_odds(party, kind, lead, house).win for kind, lead in leads.items())


def _prospects(view: View, seat: int, kings: Sequence[King], warn: bool = True) -> Child:
    """One attack on each King, alone and with each possible partner."""
    parties = {"Alone": [seat]} | {
        f"+\N{NO-BREAK SPACE}{view.names[other]}": [seat, other] for other in free_partners(view, seat)
    }
    odds = [
        [best_attack(view.house, view.party(seats), king) for king in kings] for seats in parties.values()
    ]
    beyond = [king.name for king, win in zip(kings, odds[0], strict=True) if not win]
    anyone = any(map(any, odds))
    caption = "The exact chance of winning one attack on a King"
    rows = ([label, *map(percent_chance, row)] for label, row in zip(parties, odds, strict=True))
    how, who = (
        ("Hopeless alone", f"{view.names[seat]} cannot") if anyone else ("Hopeless", "No party here can")
    )
    warning = f"{who} take one life from {listed(beyond, 'or')} without a Spell{' or a partner' * anyone}."
    return (
        warn and beyond and _warning(warning, how),
        tag("p", f"{caption}, with no fate:"),
        table(caption, ["", *(king.name for king in kings)], rows),
    )


def _odds(view: View, fight: Attack, way: Way, boost: int = 0, fate: bool = False) -> Odds:
    party, lead = view.party(fight.ours.seats), fight.lead(way) + boost
    if fight.against == RIVAL:
        return duel_odds(
            lead, party[0].rolls_two(way.kind), view.heroes[fight.theirs.seats[0]].rolls_two(way.kind)
        )
    return party_odds(party, way.kind, lead, view.house, fate=fate)


def _attack(moment: Moment[View], fight: Attack) -> Child:
    view, prompt = moment.view, moment.prompt
    best = max(fight.ways, key=lambda way: _odds(view, fight, way))
    rows = [(way.kind.title(), _odds(view, fight, way)) for way in fight.ways]
    if fight.against != RIVAL and any(hero.fate for hero in view.party(fight.ours.seats)):
        rows.append((f"{best.kind.title()} and fate", _odds(view, fight, best, fate=True)))
    for option in prompt.options if prompt else ():
        if prompt and getattr(option.value, "effect", "") == BOOST:
            boost = option.value.amount * (-1 if prompt.seat in fight.theirs.seats else 1)
            rows.append((f"With {option.value.name}", _odds(view, fight, best, boost)))
    caption = moment.phrase("Exact odds for {seats:names} in this attack", seats=fight.ours.seats)
    return tag("p", f"{caption}:"), table(
        caption, ("", "Win", "Tie", "Lose"), ([name, *map(percent_chance, odds)] for name, odds in rows)
    )


def _reroll(view: View, fight: Attack) -> Child:
    seats = [seat for seat in fight.ours.seats + fight.theirs.seats if view.heroes[seat].fate]
    faces = {seat: prospects(fight, seat, view.house.doubles) for seat in seats}
    rows = [
        [view.names[seat], *(f"{n}/6" for n in counts)]
        for seat, (outcome, counts) in faces.items()
        if outcome
    ]
    caption = "What one reroll would bring, exactly"
    return rows and (tag("p", f"{caption}:"), table(caption, ("Whose die", "Win", "Tie", "Lose"), rows))


@lru_cache(maxsize=4)
def _siege(king: King, party: tuple[Hero, ...], house: HouseRules) -> Siege[float]:
    """Kept from click to click, so that a fight is solved once."""
    return Siege(king, party, house, 1.0)


def _whole_fight(moment: Moment[View], quest: Quest, seat: int) -> Child:
    house, party = moment.view.house, moment.view.party(quest.party)
    if not best_attack(house, party, quest.king):
        return _warning(f"No roll can take a life from {quest.king.name} without a Spell.")
    size = positions(quest.king, quest.lives, party, house)
    thorough = size <= (SLOW if THOROUGH in moment.flags else QUICK)
    more = not thorough and size <= SLOW and button("Solve it with fate (slower)", "flag", THOROUGH)
    counted = party if thorough else [hero._replace(fate=0) for hero in party]
    if positions(quest.king, quest.lives, counted, house) > SLOW:
        return more
    siege = _siege(quest.king, tuple(hero._replace(life=1, fate=0) for hero in party), house)
    value = siege.chance_soon(Position.of(quest.lives, counted), quest.party.index(seat), SLICE)
    if value is None:
        return tag("p.dt-note", "Working out the whole fight…"), after(20, "flag", "next slice")
    fate = "the best use of fate" if thorough and any(hero.fate for hero in party) else "no fate"
    opening = "The whole fight" if quest.in_lair else "If the fight began now"
    basis = f" to kill {quest.king.name}. Exact, for a fight to the death with {fate} and no Spells."
    return tag("p.dt-note", f"{opening}: ", tag("b", percent_chance(round(value, 12))), basis), more


def _climb(view: View, quest: Quest) -> Child:
    reach = sum(quest.step + face >= len(quest.cards) for face in FACES)
    return view.house.pace == "die" and tag("p", f"The next roll reaches the lair on {reach} of its 6 faces.")


def coach(moment: Moment[View]) -> Child:
    """There is always a line, so that the page does not jump about between moves."""
    return join(_advice(to_you(moment))) or tag("p.dt-soft", "The odds will show here before each attack.")


def _advice(moment: Moment[View]) -> Child:
    view, prompt, fight = moment.view, moment.prompt, moment.view.attack
    if view.turn is None:
        return None
    seat = prompt.seat if prompt and prompt.topic == "survivor" else view.turn
    quest = view.quest_of(seat)
    if fight and fight.ours.dice:
        return not (prompt and prompt.topic == "plead") and _reroll(view, fight)
    if fight:
        return _attack(moment, fight), fight.against == KING and quest and _whole_fight(moment, quest, seat)
    if view.portal:
        return _prospects(view, seat, [king for king, _ in view.behind(view.portal)])
    if quest and not quest.lives:
        return tag(
            "p", "Heroes rank by Talismans, then cones, then gold. An Object helps only in fights to come."
        )
    if quest:
        alive = all(hero.life for hero in view.party(quest.party))
        return not quest.in_lair and _climb(view, quest), alive and _whole_fight(moment, quest, seat)
    kings = [*(quest.king for quest in view.quests if quest.lives), *view.sleeping]
    own = seat if moment.seat is None else moment.seat
    ready = view.heroes[own].life > 0 and not view.heroes[own].quest
    return ready and kings and _prospects(view, own, kings, warn=False)
