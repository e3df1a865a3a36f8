"""The middle of the ring, where the matter in hand is laid out: a portal, a die, a fight, a pick."""

from typing import Any

from dragonlib.engine import Ask, Option
from dragonlib.portal.cards import ENEMY, KINDS, SPELL, Card
from dragonlib.portal.dice import LOSS, STAND_OFF, WIN, is_critical, is_miss
from dragonlib.portal.heroes import total
from dragonlib.portal.rules.attacks import scores
from dragonlib.portal.rules.real_cards import TOPIC as REAL_CARD
from dragonlib.portal.view import KING, Attack, Side, View, Way
from dragonwidgets.playing.board import Moment
from dragonwidgets.ui.art import die, tumbling
from dragonwidgets.ui.markup import Child, Html, tag

from .art import hearts, king_head, portal, sign, sign_of
from .pieces import card_tile, counter, deck_of, named, tile, token
from .places import contents, lurking

_CHOICES = ("pack", "part", "partner", "draft", "foe", "target", "stair", REAL_CARD)
"""The questions whose answers fill the stage."""
_HEADINGS = {
    "pack": "Your pack",
    "partner": "Pick a partner",
    "draft": "Take one piece",
    "target": "Discard one",
    "stair": "Up, or down?",
    REAL_CARD: "What came up?",
}
MOST_TILES = 8
"""How many answers fit inside the ring."""
AT_REST = 5
"""The face of a die that has yet to be rolled."""
_VERDICTS = {WIN: "Won", STAND_OFF: "Stand-off", LOSS: "Lost"}


def _offer(moment: Moment[View], option: Option) -> dict[str, Any]:
    """The prompt's first option takes the focus."""
    assert moment.prompt is not None
    offer = moment.offer(option.id)
    return {"data_option": offer["data_option"], "data_focus": option is moment.prompt.options[0]}


def _tiles(*tiles: Child) -> Child:
    return any(tiles) and tag("div.dt-portal-tiles", tiles)


def _extras(moment: Moment[View]) -> list[Html]:
    """The Spells that may be cast, each with what it does, and any trade of trophies."""
    tiles = []
    for option in moment.prompt.options if moment.prompt else ():
        if isinstance(option.value, Card) and option.value.kind == SPELL:
            tiles.append(tile(sign(SPELL), option.label, option.value.text, **_offer(moment, option)))
        elif option.id.startswith("trade:"):
            tiles.append(tile(sign("trophy"), None, option.label, **_offer(moment, option)))
    return tiles


def _faces(view: View, fight: Attack, side: Side) -> Child:
    if side.seats:
        return [
            tag("p", token(view, seat), hearts(view.heroes[seat].life, view.heroes[seat].role.life))
            for seat in side.seats
        ]
    if fight.against == KING:
        quest = next(quest for quest in view.quests if quest.king.name == side.name)
        return king_head(quest.king.deck), hearts(quest.lives, quest.king.life)
    return sign("beast" if fight.ways[0].kind == KINDS[0] else "spirit")


def _name(view: View, side: Side) -> Child:
    return named(view, side.seats) or side.name


def _corners(view: View, fight: Attack) -> Child:
    ours, theirs = (
        tag("div.dt-portal-corner", tag("div", _faces(view, fight, side)), tag("b", _name(view, side)))
        for side in (fight.ours, fight.theirs)
    )
    return ours, tag("i", "vs"), theirs


def _dice(moment: Moment[View], fight: Attack) -> Html:
    """Each side's total, its dice and its score."""
    doubles, way = moment.view.house.doubles, fight.ways[0]
    sides = zip(
        (fight.ours, fight.theirs),
        (way.ours, way.theirs),
        scores(fight, doubles),
        ("white", "dark"),
        strict=True,
    )
    ours, theirs = (
        tag(
            "p",
            counter(way.kind, base + side.boost, way.kind.title()),
            tumbling([die(face, colour) for face in side.dice], moment.happened("scores"), moment.stamp),
            tag("b", f"= {score}"),
        )
        for side, base, score, colour in sides
    )
    outcome = fight.outcome
    verdict = "" if outcome is None else _VERDICTS[outcome]
    if fight.theirs.seats and outcome in (WIN, LOSS):
        winner = (fight.ours if outcome == WIN else fight.theirs).seats[0]
        verdict = moment.phrase("{winner:name} wins", winner=winner)
        outcome = WIN if moment.you in (None, winner) else LOSS
    if is_critical(fight.ours.dice, doubles):
        verdict = "Critical!"
    elif is_miss(fight.ours.dice, doubles):
        verdict = f"A miss. {verdict}"
    return tag(
        "div.dt-portal-dice",
        ours,
        theirs,
        verdict and tag("strong", verdict, cls=f"dt-portal-outcome-{outcome}"),
    )


def _fought(moment: Moment[View], last: Attack) -> Child:
    view = moment.view
    return tag("p", _name(view, last.ours), " vs ", _name(view, last.theirs)), _dice(moment, last)


def _deciding_throw(moment: Moment[View]) -> Child:
    """The dice that killed the King or won the duel, which the next question would otherwise sweep away."""
    last = moment.view.last_attack
    few = moment.prompt is None or len(moment.prompt.options) <= MOST_TILES // 2
    decided = few and moment.happened("slain", "duel won")
    return last and decided and tag("div.dt-portal-decided", _fought(moment, last))


def _way(moment: Moment[View], fight: Attack, way: Way) -> Html:
    option = moment.prompt and moment.prompt.find(f"attack:{way.kind}")
    numbers = f"{way.ours + fight.ours.boost} against {way.theirs + fight.theirs.boost}"
    return tile(sign(way.kind), way.kind.title(), numbers, **(_offer(moment, option) if option else {}))


def _fight(moment: Moment[View], fight: Attack) -> Child:
    """Between two attacks on one foe, the last dice stay in sight."""
    last = moment.view.last_attack
    again = last if last and last.theirs.name == fight.theirs.name else None
    rolled = fight if fight.ours.dice else again
    return (
        tag("div.dt-portal-fight", _corners(moment.view, fight)),
        rolled and tag("div", _dice(moment, rolled), cls=rolled is not fight and "dt-portal-past"),
        _tiles(not fight.ours.dice and [_way(moment, fight, way) for way in fight.ways], _extras(moment)),
    )


def _piece(moment: Moment[View], option: Option) -> Html:
    if isinstance(option.value, Card):
        return card_tile(option.value, aria_label=option.label, **_offer(moment, option))
    assert moment.prompt is not None
    quest = moment.view.quest_of(moment.prompt.seat)
    assert quest is not None
    left = f"{getattr(quest.pile, option.value)} left"
    return tile(
        sign(option.value), option.value.title(), left, aria_label=option.label, **_offer(moment, option)
    )


def _partner(moment: Moment[View], option: Option) -> Html:
    hero = moment.view.heroes[option.value]._replace(followers=())
    powers = [counter(kind, total([hero], kind), kind.title()) for kind in KINDS]
    name = named(moment.view, [option.value]), f", {hero.role.name}"
    life = counter("life", hero.life, "life")
    return tile(token(moment.view, option.value), name, (powers, life), **_offer(moment, option))


def _target(moment: Moment[View], option: Option) -> Html:
    on_ring, where, card = option.value
    box = moment.view.house.box
    facts = card.text and f"{card.text}. ", (box.ring if on_ring else box.track)[where].name
    return tile(sign_of(card), card.title, facts, **_offer(moment, option))


def _stair(moment: Moment[View], option: Option) -> Html:
    assert moment.prompt is not None
    quest = moment.view.quest_of(moment.prompt.seat)
    assert quest is not None
    return tile(None, option.label, lurking(moment.view, quest, option.value), **_offer(moment, option))


def _word(moment: Moment[View], option: Option) -> Html:
    small = "dt-portal-digit" * isinstance(option.value, int)
    return tile(None, option.label, cls=small, **_offer(moment, option))


def _choice(moment: Moment[View], prompt: Ask) -> Child:
    """Things to click, under a word on what a click does."""
    options = [option for option in prompt.options if option.value is not None]
    draw = {"partner": _partner, "target": _target, "stair": _stair, REAL_CARD: _word}.get(
        prompt.topic, _piece
    )
    verb = options[0].id.partition(":")[0]
    gate = moment.view.portal
    return (
        gate and len(options) <= MOST_TILES // 2 and portal(deck_of(moment.view, gate)),
        tag("h3", _HEADINGS.get(prompt.topic, f"{verb.title()} one")),
        _tiles([draw(moment, option) for option in options]),
        verb == "leave" and tag("small", "Pick an Object to leave it behind, safe."),
        prompt.find("go") is not None and _big(moment, "go", None, ""),
    )


def _gate(moment: Moment[View], card: Card) -> Child:
    """A portal, and who may be behind it."""
    view = moment.view
    behind = [
        tag(
            "li",
            tag("b", king.name),
            [counter(kind, king.value(kind), kind.title()) for kind in KINDS],
            counter("life", lives, "life"),
        )
        for king, lives in view.behind(card)
    ]
    return (
        _big(moment, "enter", portal(deck_of(view, card)), "A portal stands open"),
        tag(
            "div.dt-portal-behind",
            tag("small", "Behind it", ", one of" * (len(behind) > 1)),
            tag("ul", behind),
        ),
    )


def _fork(moment: Moment[View], prompt: Ask) -> Child:
    """The die, and what lies on each space that it reaches."""
    view = moment.view
    face = tumbling(die(view.die or 0, "red"), True, moment.stamp)
    ends = [option.value for option in prompt.options]
    return (
        tag("div.dt-portal-big", face, tag("b", "Pick a lit space")),
        (
            tag("p", tag("b", view.house.box.ring[end].name), ": ", contents(view, end) or "nothing")
            for end in ends
        ),
    )


def _big(moment: Moment[View], option_id: str, picture: Child, idle: str) -> Html:
    """One large thing to click, if it is on offer."""
    option = moment.prompt and moment.prompt.find(option_id)
    if option:
        return tag("button.dt-portal-big", picture, tag("b", option.label), **_offer(moment, option))
    return tag("div.dt-portal-big", picture, tag("b", idle))


def _aftermath(moment: Moment[View]) -> Child:
    """What the last move brought, and the die for the next."""
    view = moment.view
    prize = next((quest.prize for quest in reversed(view.quests) if quest.prize), None)
    if moment.result and prize:
        return tag("h3", "The quest is won"), tag(
            "div.dt-portal-big", sign("prize"), tag("b", prize.name), prize.text
        )
    last = view.last_attack
    cards = [card for card in view.drawn if not last or card.kind != ENEMY]
    face = tumbling(die(view.die or AT_REST, "red"), moment.happened("walk", "climb"), moment.stamp)
    offered = moment.prompt is not None and moment.prompt.find("roll")
    return (
        last and _fought(moment, last),
        _tiles(_extras(moment) or [card_tile(card, cls="dt-rise", data_key=card.name) for card in cards]),
        (offered or not last) and _big(moment, "roll", face, f"Round {view.round}"),
    )


def staging(moment: Moment[View]) -> str:
    """Classes for what the stage needs: the tower beside it, and the room that the ring takes."""
    view, prompt = moment.view, moment.prompt
    seat = prompt.seat if prompt else view.turn
    asked = len(prompt.options) if prompt else 0
    looks = {
        "climbing": bool(view.quests) if seat is None else view.quest_of(seat),
        "close": prompt and (prompt.topic in _CHOICES or view.attack or asked > 2),
        "packed": asked > MOST_TILES,
    }
    return " ".join(f"dt-portal-{look}" for look, holds in looks.items() if holds)


def stage(moment: Moment[View]) -> Html:
    view, prompt = moment.view, moment.prompt
    if prompt and prompt.topic in _CHOICES:
        scene: Child = _deciding_throw(moment), _choice(moment, prompt)
    elif view.attack:
        scene = _deciding_throw(moment), _fight(moment, view.attack)
    elif view.portal:
        scene = _gate(moment, view.portal)
    elif prompt and prompt.topic == "way":
        scene = _fork(moment, prompt)
    else:
        scene = _aftermath(moment)
    return tag("div.dt-portal-stage", scene, data_spot="stage")
