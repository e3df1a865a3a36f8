"""The odds that bear on a choice, from what the chooser can see."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from math import prod

from dragonlib.engine import Ask, counted
from dragonlib.engine.formats import percent_chance
from dragonlib.inn import odds
from dragonlib.inn.cards import Box, Card
from dragonlib.inn.pending import Play
from dragonlib.inn.table import HAND, LIMIT
from dragonlib.inn.view import View
from dragonlib.inn.vocabulary import ANYTIME, CHEATING, DRINK_EVENT
from dragonwidgets.playing.board import Moment
from dragonwidgets.ui.charts import plain
from dragonwidgets.ui.controls import table
from dragonwidgets.ui.markup import Child, Html, tag


def _chance(value: Fraction) -> Html:
    return tag("b", percent_chance(value))


def gap_after(view: View, seat: int) -> int:
    """The seat's gap if the Drinks being served, and the newest card, take effect as they stand."""
    mat = view.mats[seat]
    fortitude, alcohol = mat.fortitude, mat.alcohol
    for cup in view.cups:
        if cup.seat == seat and not cup.ignored:
            fortitude, alcohol = fortitude + cup.fortitude, alcohol + cup.alcohol
    top = view.stack[-1] if view.stack else None
    if isinstance(top, Play):
        for effect in (effect for effect in top.effects if effect.who and top.reaches(effect.who, seat)):
            fortitude += effect.n * {"hurt": -1, "heal": 1}.get(effect.verb, 0)
            alcohol += effect.n * {"sober": -1, "fuddle": 1}.get(effect.verb, 0)
    return min(LIMIT, max(0, fortitude)) - min(LIMIT, max(0, alcohol))


def _holding(view: View, seat: int, cards: int, wanted: Callable[[Card], bool]) -> Fraction:
    """The chance that so many of a seat's unseen cards hold a wanted one."""
    unseen = view.unseen_cards(seat)
    hits = sum(copies for name, copies in unseen.items() if wanted(view.box.cards[name]))
    return odds.at_least_one(hits, unseen.total(), cards)


def _drawing(view: View, seat: int, counts: range, what: str, wanted: Callable[[Card], bool]) -> Child:
    rows = [
        (counted(n, "card"), _chance(_holding(view, seat, n, wanted)))
        for n in counts
        if n <= view.mats[seat].deck
    ]
    return rows and table(f"The chance of drawing {what}", ("If you draw", f"Chance of {what}, exact"), rows)


def _contested(view: View, seat: int) -> Html:
    rivals = [other for other in (view.pot.players if view.pot else view.standing) if other != seat]

    def anyone(wanted: Callable[[Card], bool]) -> Html:
        none = prod(
            (1 - _holding(view, other, view.mats[other].hand, wanted) for other in rivals), start=Fraction(1)
        )
        return _chance(1 - none)

    return tag(
        "p",
        ("The chance that a rival can take control is ", anyone(lambda card: card.is_for_rounds)),
        (", and that one can beat a Winning Hand, ", anyone(lambda card: card.type == CHEATING), ". "),
        tag("span.dt-soft", "Estimates: they take each hand as dealt at random from its unseen cards."),
    )


@lru_cache(maxsize=256)
def _knockout(box: Box, drinks: tuple[str, ...], depth: int, fortitude: int, alcohol: int) -> Fraction:
    return odds.knockout(_swigs(box, drinks, depth)[0], fortitude, alcohol)


@lru_cache(maxsize=32)
def _swigs(box: Box, drinks: tuple[str, ...], depth: int) -> tuple[dict[odds.Swig | None, Fraction], bool]:
    return odds.quick_swigs([box.cards[name] for name in drinks], depth)


def _next_drinks(moment: Moment[View], seat: int, ordering: bool) -> Child:
    view = moment.view
    drinks = tuple(view.unseen_drinks().elements())
    unseen = [view.box.cards[name] for name in drinks]
    if not unseen:
        return None
    longest = 1 + sum(card.chaser for card in unseen)
    rows, sampled = [], False
    for other in view.standing:
        mat = view.mats[other]
        depth = min(longest, mat.pile + (ordering and other != seat))
        sampled = sampled or not _swigs(view.box, drinks, depth)[1]
        if depth and (felled := _knockout(view.box, drinks, depth, mat.fortitude, mat.alcohol)):
            rows.append((moment.name(other), max(0, mat.margin), _chance(felled)))
    mean = sum(card.alcohol for card in unseen) / len(unseen)
    events = Fraction(sum(card.type == DRINK_EVENT for card in unseen), len(unseen))
    exact = "Estimates, since the Drinks have been reshuffled" if view.drinks_remixed else "Exact"
    exact = "Estimates from a sample, since there are so many Chasers" if sampled else exact
    return (
        tag(
            "p",
            ("An unseen Drink card holds ", tag("b", f"{plain(round(mean, 1))} Alcohol"), " on average, "),
            ("and is an Event ", _chance(events), " of the time."),
            not rows and not sampled and " Nobody's next Drink can make them pass out.",
        ),
        rows and table("Who is in danger", ("In danger", "Gap", "Passes out on the next Drink"), rows),
        tag(
            "p.dt-soft",
            f"{exact}: from the Drinks not yet seen, leaving out Events' effects and all answers.",
        ),
    )


def _on_the_choice(view: View, seat: int, prompt: Ask) -> Child:
    starting = any(view.box.cards[name].starts_round for name in view.hand)
    if prompt.topic == "gamble" or (prompt.topic == "action" and starting):
        return _contested(view, seat)
    if prompt.topic == "discard":
        least = max(1, HAND - len(view.hand))
        counts = range(least, min(least + 2, HAND) + 1)
        return _drawing(view, seat, counts, "a defence", lambda card: "ignore" in card.verbs)
    if prompt.topic == "bargain":
        counts = range(1, len(prompt.options) + 1)
        return _drawing(
            view, seat, counts, "an Anytime heal", lambda card: card.type == ANYTIME and "heal" in card.verbs
        )
    return None


def coach(moment: Moment[View]) -> Child:
    view, prompt = moment.view, moment.prompt
    if view.seat is None or view.mats[view.seat].out:
        return None
    ordering = prompt is not None and prompt.topic == "order"
    advice = _on_the_choice(view, view.seat, prompt) if prompt else None
    return advice, _next_drinks(moment, view.seat, ordering)
