"""The two boards: the ring, and the tower with its Kings and their treasure."""

from collections.abc import Sequence
from functools import lru_cache

from dragonlib.engine import counted, listed
from dragonlib.portal.cards import KINDS, Cards, Space, points
from dragonlib.portal.view import Pile, Quest, View
from dragonwidgets.playing.board import Moment
from dragonwidgets.ui.markup import Child, Html, join, tag

from .art import heap, hearts, king_head, land, sign
from .pieces import badge, counter, described, named, token

SIDE = 7
CELLS = (
    *((1, column) for column in range(1, SIDE)),
    *((row, SIDE) for row in range(1, SIDE)),
    *((SIDE, column) for column in range(SIDE, 1, -1)),
    *((row, 1) for row in range(SIDE, 1, -1)),
)
"""The row and column of each space, clockwise from the top left."""
MOST_BADGES = 3
_BARE = Html()


def _marks(view: View, cards: Cards, seats: Sequence[int], gold: int = 0) -> Html:
    """What lies or stands on a space."""
    if not (cards or seats or gold):
        return _BARE
    ranked = sorted(cards, key=lambda card: (card.kind != "portal", card.kind != "enemy"))
    shown = ranked if len(ranked) <= MOST_BADGES else ranked[: MOST_BADGES - 1]
    more = len(ranked) - len(shown)
    return join(
        (badge(view, card) for card in shown),
        more > 0 and tag("span.dt-portal-badge", f"+{more}"),
        gold > 0 and sign("gold"),
        (token(view, seat) for seat in seats),
    )


def contents(view: View, space: int) -> str:
    """What a hero would find on a space of the ring."""
    return _finds(view.house.box.ring[space], view.ring[space], view.ring_gold[space])


@lru_cache(maxsize=128)
def _finds(place: Space, cards: Cards, gold: int) -> str:
    fresh = place.draws - len(cards)
    finds = [*map(described, cards), gold and f"{gold} gold", place.boon and place.boon.text]
    return listed(filter(None, [*finds, fresh > 0 and f"{counted(fresh, 'card')} to draw"]))


def _space(moment: Moment[View], space: int, option: str) -> Html:
    view = moment.view
    place, cards = view.house.box.ring[space], view.ring[space]
    here = [
        seat for seat, hero in enumerate(view.heroes) if hero.life and not hero.quest and hero.space == space
    ]
    marks = _marks(view, cards, here, view.ring_gold[space])
    label = f"{place.name}: {contents(view, space)}."
    if here:
        label += f" Here: {listed(view.names[seat] for seat in here)}."
    if offer := moment.offer(option):
        offer |= {"aria_label": f"{offer['aria_label']}. {label}", "data_focus": option == "clockwise"}
    return _ground(place, CELLS[space], marks, label, **(offer or {"role": "img", "aria_label": label}))


@lru_cache(maxsize=128)
def _ground(place: Space, cell: tuple[int, int], marks: Html, label: str, **attributes: object) -> Html:
    scenery, colour = land(place.name)
    boon = place.boon and [
        sign(gift.rstrip("s")) for gift in ("life", "fate", "spells", "gold") if getattr(place.boon, gift) > 0
    ]
    return tag(
        "div.dt-portal-space",
        scenery,
        tag("small", place.name),
        tag("span", marks or (boon, place.draws > 1 and tag("b", f"×{place.draws}"))),
        style=f"grid-area:{cell[0]}/{cell[1]};background-color:{colour}",
        title=label,
        data_key=cell,
        **attributes,
    )


def ring(moment: Moment[View], middle: Child) -> Html:
    prompt = moment.prompt
    ways = {option.value: option.id for option in prompt.options} if prompt and prompt.topic == "way" else {}
    spaces = (_space(moment, space, ways.get(space, "")) for space in range(len(CELLS)))
    return tag("div.dt-portal-ring", middle, spaces, role="group", aria_label="The ring")


def spotlight(view: View) -> Quest | None:
    """The quest to show large: that of the hero whose turn it is, or else the liveliest."""
    own = None if view.turn is None else view.quest_of(view.turn)
    return own or max(reversed(view.quests), key=lambda q: (bool(q.party), not q.over), default=None)


def lurking(view: View, quest: Quest, step: int) -> str:
    """What a party would find on a floor of its tower."""
    if step == len(quest.cards):
        return quest.king.name
    return _finds(view.house.box.track[step], quest.cards[step], 0)


def _climbers(view: View, step: int) -> list[int]:
    return [seat for quest in view.quests if quest.step == step for seat in quest.party]


def _floor(view: View, step: int) -> Html:
    cards = tuple(card for quest in view.quests for card in quest.cards[step])
    here = _climbers(view, step)
    names = tuple(view.names[seat] for seat in here)
    return _storey(view.house.box.track[step], cards, names, _marks(view, cards, here))


@lru_cache(maxsize=32)
def _storey(place: Space, cards: Cards, names: tuple[str, ...], marks: Html) -> Html:
    finds = [f"draws {place.draws}", *map(described, cards), *names]
    return tag(
        "div.dt-portal-floor",
        tag("i", place.draws),
        tag("small", place.name, place.backwards and " ⇅"),
        marks,
        cls=names and "dt-portal-lit",
        role="img",
        aria_label=f"{place.name}: {', '.join(finds)}",
        title=f"Draws {counted(place.draws, 'card')}" + ". From here you may go backwards" * place.backwards,
    )


def _powers(quest: Quest) -> Child:
    return [counter(kind, quest.king.value(kind), kind.title()) for kind in KINDS]


def _lair(moment: Moment[View], quest: Quest | None) -> Html:
    view = moment.view
    if quest is None:
        return tag(
            "div.dt-portal-lair",
            king_head(""),
            tag("div", tag("b", "Who sleeps here?"), tag("small", "A portal wakes the top King.")),
        )
    hit = moment.happened("hit", "wake")
    here = _climbers(view, len(quest.cards))
    facts = (
        tag("b", quest.king.name, not quest.lives and ", slain"),
        tag("p", _powers(quest)),
        hearts(quest.lives, quest.king.life),
        view.house.rage
        and quest.lives > 0
        and tag("small", f"Rage: one {quest.king.rage.title()}, or a life"),
    )
    return tag(
        "div.dt-portal-lair",
        tag(
            "span",
            king_head(quest.king.deck if quest.lives else ""),
            cls=hit and "dt-portal-struck",
            data_key=hit and moment.stamp,
            data_spot="lair",
        ),
        tag("div", facts),
        here
        and tag(
            "p",
            [token(view, seat) for seat in here],
            role="img",
            aria_label=f"In the lair: {listed(view.names[seat] for seat in here)}",
        ),
    )


def _treasure(view: View, quest: Quest | None) -> Html:
    prize = view.house.prize[:-1].title()
    if quest is None:
        return _pile("The stock", view.stock, f"3 hidden {prize}s")
    return _pile("The pile", quest.pile, "" if quest.prize else f"A hidden {prize}")


@lru_cache(maxsize=8)
def _pile(title: str, pile: Pile, hidden: str) -> Html:
    lines = [
        ("strength", pile.strength and f"{pile.strength} Strength"),
        ("craft", pile.craft and f"{pile.craft} Craft"),
        ("gold", pile.gold and f"{pile.gold} gold"),
        ("object", pile.objects and listed(card.name for card in pile.objects)),
        *(
            ("trophy", (worth := points(pile.trophies, kind)) and f"{worth} {kind.title()} in trophies")
            for kind in KINDS
        ),
        ("prize", hidden),
    ]
    return tag(
        "div.dt-portal-pile",
        tag("b", title),
        tag("svg", heap(pile, bool(hidden)), viewBox="0 -22 150 104", aria_hidden=True),
        tag(
            "ul",
            [tag("li", sign(picture), text) for picture, text in lines if text]
            or tag("li", "All shared out"),
        ),
        data_spot="pile",
    )


def _other_king(view: View, quest: Quest) -> Html:
    if quest.over:
        state: Child = "Slain"
    else:
        where = (
            named(view, quest.party)
            if quest.party
            else "no portal"
            if quest.entrance is None
            else "portal open"
        )
        state = f"{counted(quest.lives, 'life', 'lives')}, {counted(quest.pile.pieces, 'piece')}, ", where
    return tag("li", king_head(quest.king.deck), tag("span", tag("b", quest.king.name), tag("small", state)))


def kings(view: View, shown: Quest | None) -> Html:
    """The Kings, but for one who is `shown` elsewhere."""
    others = [_other_king(view, quest) for quest in view.quests if quest is not shown]
    asleep = f"{counted(len(view.sleeping), 'King')} face down"
    return tag(
        "ul.dt-portal-kings", others, bool(view.sleeping) and tag("li", king_head(""), tag("small", asleep))
    )


def tower(moment: Moment[View]) -> Html:
    view = moment.view
    quest = spotlight(view)
    floors = (_floor(view, step) for step in reversed(range(len(view.house.box.track))))
    return tag(
        "div.dt-portal-tower",
        _lair(moment, quest),
        tag("div.dt-portal-floors", floors),
        tag("div.dt-portal-vault", _treasure(view, quest), kings(view, quest)),
        role="group",
        aria_label="The tower",
    )
