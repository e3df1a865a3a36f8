"""The felt in the middle of the table: the pot, and what is answering what."""

from dragonlib.inn.cards import measure
from dragonlib.inn.pending import HURT, LOSING, Drink, Payment, Pending, Play
from dragonlib.inn.table import PHASES
from dragonlib.inn.view import Pot, View
from dragonlib.inn.vocabulary import ANYTIME, HAND_TYPES, SOMETIMES
from dragonwidgets.playing.board import Moment
from dragonwidgets.ui.art import coin
from dragonwidgets.ui.markup import Child, Html, join, tag

from .art import sign
from .cards import card_face, choosable
from .coach import gap_after
from .mats import called

_PHASES = dict(zip(PHASES, ("Draw", "Action", "Order", "Drink", "End"), strict=True))
_TURNED_UP = ("play", "reveal", "chaser", "drink event", "event", "use prize", "habit", "top card", "blank")
_ASIDES = (ANYTIME, SOMETIMES)
"""Cards that may have been played since a blow landed."""
MOST_SHOWN = 4
AIM = "Be the last one standing: keep some Gold, and a gap between your Alcohol and your Fortitude."


def _pot(moment: Moment[View], pot: Pot) -> Html:
    has = " have " if moment.is_you(pot.controller) else " has "
    control = called(moment, pot.controller), has, "a Winning Hand" if pot.winning_hand else "control"
    prize = pot.prize and tag("span.dt-inn-won", sign("cup"), " ", pot.prize)
    coins = tag("span.dt-inn-coins", [coin()] * min(pot.gold, 16))
    words = tag("b", f"Pot: {pot.gold} Gold"), tag("small", control)
    return tag("div.dt-inn-pot", coins, words, prize, data_spot="pot")


def _entry(caption: Child, thing: Child, key: str, vital: bool = False) -> Html:
    return tag("li.dt-rise", tag("small", caption), thing, data_key=key, data_vital=vital and "the matter")


def _note(picture: str, title: Child, text: Child, cls: str = "") -> Html:
    return tag("div.dt-inn-token", sign(picture), tag("b", title), tag("span", text), cls=cls)


def _cup(drink: Drink) -> Html:
    amount = "Ignored" if drink.ignored else measure(drink.alcohol, drink.fortitude)
    return _note("mug", amount, " + ".join(card.name for card in drink.cards), "dt-inn-cup")


def _whose(moment: Moment[View], seat: int, thing: str) -> Child:
    return f"Your {thing}" if moment.is_you(seat) else (called(moment, seat), f"'s {thing}")


def _played(moment: Moment[View], play: Play) -> tuple[Child, Child]:
    whom = play.target is not None and (" ▸ ", called(moment, play.target, you="you"))
    caption = (called(moment, play.seat), whom) if play.role in HAND_TYPES else "Turned up"
    ignored = play.ignored_by and ("Ignored by ", called(moment, *play.ignored_by, you="you"))
    changed = play.role != play.card.type and not (play.card.gambles and play.role == "gambling")
    note = ignored or (changed and f"As a plain {play.role.title()} card")
    return caption, card_face(play.card, note and tag("span.dt-inn-stamp", note))


def _pending(moment: Moment[View], item: Pending) -> tuple[Child, Child] | None:
    """A caption and a picture."""
    view = moment.view
    if isinstance(item, Play):
        return _played(moment, item)
    if isinstance(item, Drink):
        return _whose(moment, item.seat, "Drink"), _cup(item)
    if isinstance(item, Payment):
        payee = "the pot" if item.ante else "the Inn"
        title = (
            f"{item.amount} Gold to ",
            payee if item.payee is None else called(moment, item.payee, you="you"),
        )
        payers = called(moment, *item.payers, you="you") or "nobody now"
        return "Ante" if item.ante else "Payment", _note("coin", title, ("from ", payers))
    if item.kind == HURT:
        played = map(view.box.cards.__getitem__, reversed(view.mats[item.seat].discards))
        card = next((one for one in played if "hurt" in one.verbs or one.type not in _ASIDES), None)
        caption = called(moment, item.seat), " hit ", called(moment, *item.seats, you="you")
        return caption, card_face(card) if card else _note("blow", "It has landed", None)
    if item.kind == LOSING:
        return "Last chance", _note("glass", "About to be out", called(moment, *item.seats))
    return None


def _chain(moment: Moment[View]) -> list[Html]:
    """What is pending, and then any card that waits for you to aim it."""
    prompt = moment.prompt
    pictures = list(filter(None, (_pending(moment, item) for item in moment.view.stack)))
    if prompt and prompt.topic == "target":
        pictures.append(("Pick a player for", card_face(prompt.options[0].value.card)))
    asked = prompt is not None and prompt.topic != "action"
    return [
        _entry(caption, thing, f"{at} {join(caption).striptags()}", asked and at == len(pictures) - 1)
        for at, (caption, thing) in enumerate(pictures)
    ][-MOST_SHOWN:]


def _just_now(moment: Moment[View]) -> list[Html]:
    """The last card stays on the felt until there is another, so that there is time to read it."""
    view, events = moment.view, moment.recent or moment.fresh
    shown = [(place, event) for place, event in enumerate(events) if event.kind in _TURNED_UP]
    together = max(1, sum(event.kind in _TURNED_UP for event in moment.fresh))
    entries = []
    for at, (place, event) in enumerate(shown[-min(together, MOST_SHOWN) :]):
        name = event.facts["card"]
        who = called(moment, event.facts["seat"]) if "seat" in event.facts else "Chaser"
        later = events[place:]
        negated = any(one.kind == "negate" and one.facts["card"] == name for one in later)
        face = card_face(view.box.cards[name], negated and tag("span.dt-inn-stamp", "Negated"))
        entries.append(_entry(("Just now: ", who), face, f"past {at} {name}"))
    return entries


def _other_cups(moment: Moment[View]) -> Child:
    """The Drinks of a Contest, a Round or a split, side by side."""
    view = moment.view
    cups = (
        tag(
            "li",
            sign("mug"),
            (" ", called(moment, cup.seat), " "),
            tag("b", "Ignored" if cup.ignored else f"{cup.alcohol:+}".replace("-", "−")),
        )
        for cup in view.cups
    )
    return len(view.cups) > 1 and tag("ul.dt-inn-cups", cups)


def _phases(moment: Moment[View]) -> Child:
    view = moment.view
    if view.turn is None:
        return None
    steps = (
        tag("li", title, aria_current="step" if phase == view.phase else None)
        for phase, title in _PHASES.items()
    )
    return tag("div.dt-inn-phases", tag("b", _whose(moment, view.turn, "turn")), tag("ol", steps))


def _stakes(moment: Moment[View]) -> Child:
    """What passing would do to you."""
    view, prompt = moment.view, moment.prompt
    if prompt is None or prompt.topic != "respond" or not isinstance(view.stack[-1], Play | Drink):
        return None
    now, then = view.mats[prompt.seat].margin, gap_after(view, prompt.seat)
    outcome = f"your gap goes from {now} to {then}" if then > 0 else "you pass out"
    return then != now and tag("p.dt-inn-stakes", "If this stands, ", tag("b", outcome), ".")


def felt(moment: Moment[View]) -> Html:
    view, prompt = moment.view, moment.prompt
    offering = prompt is not None and prompt.topic in ("prize", "take")
    if prompt and offering:
        things: Child = tag(
            "div.dt-inn-offer", (choosable(moment, one.value, [one]) for one in prompt.options)
        )
    elif chain := _chain(moment):
        things = tag("ol.dt-inn-things.dt-inn-chain", chain)
    elif past := _just_now(moment):
        things = tag("ol.dt-inn-things.dt-inn-past", past)
    else:
        early = view.turns <= len(view.names)
        quiet = "The night is over" if moment.result else AIM if early else f"Turn {view.turns}"
        things = view.pot is None and tag("p.dt-inn-hush", sign("cup" if moment.result else "mug"), quiet)
    pot = view.pot and not offering and _pot(moment, view.pot)
    spread = tag("div.dt-inn-spread", pot, things, tabindex=0, role="group", aria_label="On the table")
    return tag(
        "div.dt-inn-felt",
        _stakes(moment) or _phases(moment),
        spread,
        _other_cups(moment),
        data_spot="felt" if pot else "felt pot",
    )
