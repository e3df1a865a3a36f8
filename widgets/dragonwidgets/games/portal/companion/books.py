"""The Kings with their piles, and the heroes' sheets. Each is a button that opens its correction."""

from dragonlib.portal.cards import KINDS, Card, points
from dragonlib.portal.heroes import total
from dragonlib.portal.view import Quest, View
from dragonwidgets.ui.markup import Child, Html, tag

from ..art import king_head, sign, sign_of


def _count(picture: str, number: Child, what: str) -> Html:
    return tag("span", sign(picture), tag("b", number), f" {what}")


def _thing(card: Card, note: str = "") -> Html:
    return tag("span.dt-real-thing", sign_of(card), tag("bdi", card.name), note)


def _entry(key: str, heading: Child, *lines: Child, cls: str) -> Html:
    """One with no `key` cannot be corrected."""
    head = tag("span.dt-real-heading", heading, key and tag("i", "Correct"))
    rows = (tag("span.dt-real-line", line) for line in lines if line)
    opens = {"type": "button", "data_do": "pick", "data_value": key} if key else {}
    return tag(f"{'button' if key else 'div'}.dt-real-entry", head, rows, cls=cls, **opens)


def _quest(quest: Quest) -> Html:
    king, pile = quest.king, quest.pile
    state = f"Strength {king.strength}, Craft {king.craft}" if quest.lives else "dead"
    lives = quest.lives > 0 and _count("life", quest.lives, "lives" if quest.lives > 1 else "life")
    heading = (king_head(king.deck), tag("b", tag("bdi", king.name)), tag("small", state))
    if quest.over:
        return _entry("", heading, cls="dt-real-king")
    trophies = [f"{worth} {kind.title()}" for kind in KINDS if (worth := points(pile.trophies, kind))]
    counts = [_count(what, getattr(pile, what), what.title()) for what in (*KINDS, "gold")]
    things = [_count("trophy", None, f"Trophies: {', '.join(trophies)}")] * bool(trophies)
    return _entry(
        f"pile:{king.name}",
        heading,
        (lives, tag("span", tag("small", "Pile:")), counts),
        things + [_thing(card) for card in pile.objects],
        cls="dt-real-king",
    )


def _sheet(view: View, seat: int) -> Html:
    hero = view.heroes[seat]
    powers = (
        _count(kind, (hero.own(kind), (more and tag("small", f"{more:+}")) or None), kind.title())
        for kind in KINDS
        for more in [total([hero], kind) - hero.own(kind)]
    )
    where = "" if hero.quest or view.portal else ", on the main board"
    return _entry(
        f"sheet:{seat}",
        (tag("b", tag("bdi", view.names[seat])), tag("small", tag("bdi", hero.role.name), where)),
        (
            _count("life", f"{hero.life}/{hero.role.life}", "Life"),
            powers,
            _count("fate", hero.fate, "Fate"),
            _count("gold", hero.gold, "Gold"),
        ),
        [*map(_thing, hero.objects), *(_thing(card, " (left behind)") for card in hero.stowed)],
        cls=f"dt-c{seat}" + " dt-real-turn" * (view.turn == seat),
    )


def books(view: View) -> Child:
    """The quest in hand comes first, with its heroes."""
    now = None if view.turn is None else view.quest_of(view.turn)
    party = now.party if now else ()
    seats = [seat for seat, hero in enumerate(view.heroes) if hero.life and seat not in party]
    entries = [
        *([_quest(now)] if now else []),
        *(_sheet(view, seat) for seat in (*party, *seats)),
        *(_quest(quest) for quest in view.quests if quest is not now),
    ]
    welcome = (
        tag("h2", "Beside your own box"),
        tag("p", "Play the main board yourselves, and come here when someone takes a portal."),
        tag("p", "You roll and draw. We keep the order of steps, the sums, the odds and the King's pile."),
    )
    return entries or tag("div.dt-real-welcome", king_head(""), welcome)
