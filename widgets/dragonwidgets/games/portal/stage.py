"""The middle of the ring, where the matter in hand is laid out: a portal, a die, a fight, a pick."""

from typing import Any

from dragonlib.engine import Ask, Option
from dragonlib.portal.cards import ENEMY, KINDS, Card
from dragonlib.portal.dice import LOSS, STAND_OFF, WIN, is_critical, is_miss
from dragonlib.portal.heroes import total
from dragonlib.portal.rules.attacks import scores
from dragonlib.portal.view import KING, Attack, Side, View, Way
from dragonwidgets.playing.board import Moment
from dragonwidgets.ui.art import die, tumbling
from dragonwidgets.ui.markup import Child, Html, tag

from .art import hearts, king_head, portal, sign
from .pieces import card_tile, counter, deck_of, tile, token

_VERDICTS = {WIN: "Won", STAND_OFF: "Stand-off", LOSS: "Lost"}


def _offer(moment: Moment[View], option: Option) -> dict[str, Any]:
    """The prompt's first option takes the focus."""
    assert moment.prompt is not None
    offer = moment.offer(option.id)
    return {"data_option": offer["data_option"], "data_focus": option is moment.prompt.options[0]}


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


def _corners(view: View, fight: Attack) -> Child:
    ours, theirs = (
        tag("div.dt-portal-corner", tag("div", _faces(view, fight, side)), tag("b", side.name))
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
    verdict = "" if fight.outcome is None else _VERDICTS[fight.outcome]
    if is_critical(fight.ours.dice, doubles):
        verdict = "Critical!"
    elif is_miss(fight.ours.dice, doubles):
        verdict = f"A miss. {verdict}"
    return tag(
        "div.dt-portal-dice",
        ours,
        theirs,
        verdict and tag("strong", verdict, cls=f"dt-portal-outcome-{fight.outcome}"),
    )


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
        rolled and _dice(moment, rolled),
        not fight.ours.dice and tag("div.dt-portal-tiles", (_way(moment, fight, way) for way in fight.ways)),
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
    name = f"{moment.view.names[option.value]}, {hero.role.name}"
    return tile(token(moment.view, option.value), name, powers, **_offer(moment, option))


def _choice(moment: Moment[View], prompt: Ask) -> Child:
    """Things to click, under a word on what a click does."""
    options = [option for option in prompt.options if option.value is not None]
    draw = _partner if prompt.topic == "partner" else _piece
    verb = options[0].id.partition(":")[0]
    heading = {"partner": "Pick a partner", "take": "Take one piece", "leave": "Your pack"}
    return (
        tag("h3", heading.get(verb, f"{verb.title()} one")),
        tag("div.dt-portal-tiles", (draw(moment, option) for option in options)),
        verb == "leave" and tag("small", "Click an Object to leave it behind, safe."),
        prompt.find("go") is not None and _big(moment, "go", None, ""),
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
    face = tumbling(die(view.die or 0, "red"), moment.happened("walk", "climb"), moment.stamp)
    offered = moment.prompt is not None and moment.prompt.find("roll")
    return (
        last and (tag("p", f"{last.ours.name} against {last.theirs.name}"), _dice(moment, last)),
        cards
        and tag(
            "div.dt-portal-tiles", (card_tile(card, cls="dt-rise", data_key=card.name) for card in cards)
        ),
        (offered or not last) and _big(moment, "roll", face, f"Round {view.round}"),
    )


def stage(moment: Moment[View]) -> Html:
    view, prompt = moment.view, moment.prompt
    if prompt and prompt.topic in ("pack", "part", "partner", "draft"):
        scene = _choice(moment, prompt)
    elif view.attack:
        scene = _fight(moment, view.attack)
    elif view.portal:
        scene = _big(moment, "enter", portal(deck_of(view, view.portal)), "A portal stands open")
    elif prompt and prompt.topic == "way":
        face = tumbling(die(view.die or 0, "red"), True, moment.stamp)
        scene = tag("div.dt-portal-big", face, tag("b", "Click a lit space"))
    else:
        scene = _aftermath(moment)
    return tag("div.dt-portal-stage", scene)
