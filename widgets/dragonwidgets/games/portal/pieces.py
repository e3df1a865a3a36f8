"""Tokens, cards and hero sheets."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from dragonlib.engine.text import bare
from dragonlib.portal.cards import ABILITIES, ENEMY, KINDS, PORTAL, Card, points
from dragonlib.portal.heroes import Hero, total
from dragonlib.portal.view import View
from dragonwidgets.playing.board import Moment
from dragonwidgets.ui.art import icon
from dragonwidgets.ui.markup import Child, Html, join, tag

from .art import hearts, portal, sign, sign_of


def token(view: View, seat: int) -> Html:
    """A hero's pawn. It bears the seat's number too where two names start alike."""
    initial = bare(view.names[seat])[:1]
    alike = sum(bare(name)[:1] == initial for name in view.names) > 1
    return _pawn(seat, str(seat + 1) if alike else initial, view.turn == seat)


@lru_cache(maxsize=32)
def _pawn(seat: int, mark: str, turn: bool) -> Html:
    cls = f"dt-c{seat}" + " dt-turn" * turn
    return tag("b.dt-portal-token", mark, cls=cls, aria_hidden=True, data_key=seat)


def to_you(moment: Moment[View]) -> Moment[View]:
    """The same moment, with "You" for the name of the only person at the table."""
    return replace(moment, view=replace(moment.view, names=moment.names))


def named(view: View, seats: Sequence[int]) -> Html:
    """These players' names, yours first, each in its own direction of writing."""
    ranked = sorted(seats, key=lambda seat: seat != view.seat)
    return Html(" and ").join(tag("bdi", view.names[seat]) for seat in ranked)


def deck_of(view: View, card: Card) -> str:
    """The colour of a portal's King, if it has one."""
    return next((quest.king.deck for quest in view.quests if quest.king.name == card.king), "")


@lru_cache(maxsize=256)
def described(card: Card) -> str:
    return f"{card.title} ({card.text})" if card.text else card.title


def badge(view: View, card: Card) -> Html:
    """A card that lies on a space."""
    return portal(deck_of(view, card)) if card.kind == PORTAL else _small_card(card)


@lru_cache(maxsize=256)
def _small_card(card: Card) -> Html:
    value = card.kind == ENEMY and card.strength + card.craft
    return tag(
        "span.dt-portal-badge", sign_of(card), value, cls=f"dt-portal-{card.deck}", title=described(card)
    )


def tile(picture: Child, name: Child, text: Child = None, **attributes: object) -> Html:
    """A card, which is a button if `attributes` make it an option."""
    element = "button" if "data_option" in attributes else "div"
    return tag(
        f"{element}.dt-portal-tile", picture, tag("span", tag("b", name), tag("small", text)), **attributes
    )


def card_tile(card: Card, **attributes: object) -> Html:
    return tile(sign_of(card), card.title, card.text, **attributes)


def counter(picture: str, number: Child, what: str) -> Html:
    return tag(
        "span.dt-portal-count", sign(picture), number, tag("span.dt-portal-unit", f" {what}"), title=what
    )


def _chip(card: Card, note: str = "") -> Html:
    words = tag("span", card.name, note, card.text and tag("small", f" {card.text}"))
    return tag("li", sign_of(card), words, title=described(card), cls=note and "dt-portal-stowed")


def _power(hero: Hero, kind: str) -> Html:
    """The hero's own number, and what cards add to it."""
    more = total([hero], kind) - hero.own(kind)
    return counter(kind, (hero.own(kind), more > 0 and tag("small", f"+{more}")), kind.title())


@lru_cache(maxsize=32)
def _belongings(hero: Hero, roomy: bool = False) -> Html:
    numbers = tag(
        "p.dt-portal-numbers",
        (_power(hero, kind) for kind in KINDS),
        hearts(hero.life, hero.role.life) if roomy else counter("life", hero.life, "life"),
        counter("fate", hero.fate, "fate"),
        counter("gold", hero.gold, "gold"),
        hero.standing[0] > 0 and counter("prize", hero.standing[0], "won"),
    )
    bag = ", ".join(f"{worth} {kind.title()}" for kind in KINDS if (worth := points(hero.trophies, kind)))
    things = [
        *map(_chip, hero.objects + hero.followers + hero.spells),
        *(_chip(card, " (left)") for card in hero.stowed),
        bag and tag("li", sign("trophy"), tag("span", bag), title="Trophies"),
    ]
    gifts = (tag("p.dt-portal-gift", ABILITIES[ability]) for ability in hero.role.abilities)
    return join(numbers, gifts, any(things) and tag("ul", things))


@lru_cache(maxsize=32)
def _heading(pawn: Html, name: str, role: str, winner: bool) -> Html:
    return tag(
        "p.dt-portal-name", pawn, tag("b", winner and icon("crown"), tag("bdi", name)), tag("small", role)
    )


def in_full(view: View, seat: int) -> Html:
    hero = view.heroes[seat]
    heading = _heading(token(view, seat), view.names[seat], hero.role.name, False)
    return tag("div.dt-portal-sheet", heading, _belongings(hero, roomy=True), cls=f"dt-c{seat}")


def sheet(moment: Moment[View], seat: int) -> Html:
    view = moment.view
    hero, winner = view.heroes[seat], moment.won(seat)
    own = seat == (view.turn or 0 if moment.seat is None else moment.seat)
    return tag(
        "li.dt-portal-sheet",
        _heading(token(view, seat), view.names[seat], hero.role.name, winner),
        _belongings(hero) if hero.life else tag("p.dt-portal-numbers", "Dead"),
        cls=f"dt-c{seat}" + " dt-turn" * (view.turn == seat or winner) + " dt-portal-own" * own,
        data_spot=f"seat-{seat}",
        data_vital=view.names[seat],
    )
