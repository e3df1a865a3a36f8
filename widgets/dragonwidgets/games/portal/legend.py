"""The parts of the quest's table that its rules point at, and its cards."""

from collections.abc import Iterator

from dragonlib.engine import Ask, Option
from dragonlib.portal.house import HouseRules
from dragonlib.portal.rules.attacks import FATE, SLIP_PAST
from dragonlib.portal.rules.harm import PORTAL_OUT
from dragonlib.portal.rules.portals import GO
from dragonlib.portal.view import View
from dragonwidgets.playing.legend import Legend, ListedCard, seat_part

from .art import sign_of
from .pieces import tile
from .places import spotlight


def _readings(view: View) -> dict[str, object]:
    quest = spotlight(view)
    readings: dict[str, object] = {
        ".dt-portal-lair .dt-portal-hearts": quest and quest.lives,
        "[data-spot=pile]": quest.pile if quest else view.stock,
    }
    for seat, hero in enumerate(view.heroes):
        numbers = hero.strength_cones, hero.craft_cones, hero.life, hero.fate, hero.gold
        for place, number in enumerate(numbers, 1):
            readings[seat_part(seat, f".dt-portal-numbers > :nth-child({place})")] = number
        readings[seat_part(seat, "> ul")] = hero.objects, hero.followers, hero.spells, hero.trophies
        climb = view.quest_of(seat)
        token = f":is(.dt-portal-space, .dt-portal-floor, .dt-portal-lair) .dt-portal-token.dt-c{seat}"
        readings[token] = hero.space, climb and climb.step
    return readings


def _temptations(view: View, prompt: Ask) -> list[Option]:
    partners = (Option(f"partner:{seat}", name) for seat, name in enumerate(view.names))
    spells = {card.name: None for hero in view.heroes for card in hero.spells}
    casts = (Option(f"cast:{name}", f"Cast {name}") for name in spells)
    attacks = (Option(f"attack:{kind}", f"Attack with {kind.title()}") for kind in ("strength", "craft"))
    return [*partners, *attacks, *casts, SLIP_PAST, FATE, PORTAL_OUT, GO]


def _cards() -> Iterator[ListedCard]:
    for card in {card.name: card for card in HouseRules().box.faces.values()}.values():
        kind = card.kind.title()
        text = f"{kind}. {card.text}".strip()
        yield ListedCard(
            card.name, f"{kind}s".replace("ys", "ies"), text, tile(sign_of(card), card.name, text)
        )


LEGEND = Legend(
    set_up=("wake", -1),
    parts={
        "Ring": ".dt-portal-space:last-child",
        "Portal": ".dt-portal-space:has(.dt-portal-arch)",
        "King": "[data-spot=lair]",
        "Tower": ".dt-portal-floor:nth-child(4)",
        "Treasure": "[data-spot=pile]",
        "Hero": seat_part(0),
    },
    readings=_readings,
    temptations=_temptations,
    cards=_cards,
)
