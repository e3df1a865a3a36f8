"""Each player's mat, on which Alcohol and Fortitude close in on each other."""

from collections import Counter

from dragonlib.engine import counted
from dragonlib.inn.view import Mat, View

from ..art import coin, icon
from ..board import Moment
from ..charts import plain
from ..markup import Child, Html, tag
from .art import face, sign

CLOSE = 3
"""A gap that one ordinary card or Drink can close."""


def _status(view: View, seat: int) -> str:
    if view.mats[seat].out:
        return view.mats[seat].out
    if pot := view.pot:
        if seat == pot.controller:
            return "in control"
        return "left the round" if seat not in pot.players else "passed" * (seat in pot.passed)
    return ""


def _changes(moment: Moment[View], seat: int) -> Counter[str]:
    moved: Counter[str] = Counter()
    for event in moment.fresh:
        if event.kind == "shift" and event.facts["seat"] == seat:
            moved[event.facts["stat"]] += event.facts["by"] * (1 if event.facts["up"] else -1)
    return moved


def _stat(moment: Moment[View], name: str, picture: str, value: int, moved: int) -> Html:
    change = bool(moved) and tag("em.dt-pop", "+" * (moved > 0) + plain(moved), data_key=moment.stamp)
    label = tag("span.dt-inn-word", f"{name} ")
    return tag(f"span.dt-inn-{name.lower()}", sign(picture), label, tag("b", value), change, title=name)


def _track(mat: Mat) -> Html:
    return tag(
        "div.dt-inn-track",
        tag("i"),
        tag("i"),
        tag("span", f"gap {max(0, mat.margin)}" + "!" * (0 < mat.margin <= CLOSE)),
        style=f"--alcohol:{mat.alcohol};--fortitude:{mat.fortitude}",
    )


def _holdings(view: View, mat: Mat) -> Child:
    def count(picture: Child, number: int, one: str, many: str = "") -> Html:
        words = counted(number, one, many)
        unit = tag("span.dt-inn-word", words.removeprefix(str(number)))
        return tag("span", picture, tag("b", number), unit, title=words)

    prizes = [
        tag("span.dt-inn-won", sign("cup"), name, title=view.box.cards[name].text) for name in mat.prizes
    ]
    return (
        count(coin(), mat.gold, "Gold", "Gold"),
        count(sign("cards"), mat.hand, "card"),
        count(tag("i.dt-inn-back", sign("mug")), mat.pile, "Drink"),
        prizes,
    )


def player_mat(moment: Moment[View], seat: int) -> Html:
    view = moment.view
    mat, name, moved = view.mats[seat], view.names[seat], _changes(moment, seat)
    offer = moment.offer(f"target:{seat}") or moment.offer(f"order:{seat}")
    if offer:
        standing = f"Alcohol {mat.alcohol}, Fortitude {mat.fortitude}, {mat.gold} Gold"
        offer["aria_label"] += f". {standing}, {counted(mat.pile, 'Drink')} waiting"
    winner = moment.result is not None and seat in moment.result.winners
    you = seat == view.seat and bool(moment.drivers) and " (you)"
    badge = ("Serve" if "order" in offer["data_option"] else "Pick") if offer else _status(view, seat)
    title = tag("b", winner and icon("crown"), view.turn == seat and "▸ ", name, you)
    looks = {"lit": offer, "turn": view.turn == seat or winner, "out": mat.out and not winner}
    return tag(
        "div.dt-inn-mat",
        tag(
            "div.dt-inn-who",
            face(mat.character.key),
            tag("div", title, tag("small", mat.character.name, title=mat.character.about)),
        ),
        badge and tag("span.dt-inn-badge", badge),
        tag(
            "div.dt-inn-stats",
            _stat(moment, "Alcohol", "mug", mat.alcohol, moved["Alcohol"]),
            _stat(moment, "Fortitude", "heart", mat.fortitude, moved["Fortitude"]),
        ),
        _track(mat),
        tag("div.dt-inn-holdings", _holdings(view, mat)),
        cls=" ".join(f"dt-inn-{look}" for look, holds in looks.items() if holds),
        **(offer or {"role": "group", "aria_label": name}),
    )
