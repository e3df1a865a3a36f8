"""Each player's mat, on which Alcohol and Fortitude close in on each other."""

from collections import Counter
from functools import lru_cache

from dragonlib.engine import counted
from dragonlib.engine.formats import decimal
from dragonlib.inn.cards import Character
from dragonlib.inn.view import Mat, View
from dragonwidgets.playing.board import Moment
from dragonwidgets.ui.art import coin, icon
from dragonwidgets.ui.markup import Child, Html, join, tag

from .art import face, sign

CLOSE = 3
"""A gap that one ordinary card or Drink can close."""


def called(moment: Moment[View], *seats: int, you: str = "You") -> Html:
    """These players' names, each in its own direction of writing."""
    names = (tag("bdi", you if moment.is_you(seat) else moment.view.names[seat]) for seat in seats)
    return Html(", ").join(names)


def _status(view: View, seat: int) -> str:
    if view.mats[seat].out:
        return view.mats[seat].out
    if pot := view.pot:
        if seat == pot.controller:
            return "in control"
        return "left" if seat not in pot.players else "passed" * (seat in pot.passed)
    return ""


def _changes(moment: Moment[View], seat: int) -> Counter[str]:
    moved: Counter[str] = Counter()
    for event in moment.fresh:
        if event.kind == "shift" and event.facts["seat"] == seat:
            moved[event.facts["stat"]] += event.facts["by"] * (1 if event.facts["up"] else -1)
    return moved


def _change(moment: Moment[View], moved: int) -> Html | None:
    return tag("em.dt-pop", decimal(moved, 0, signed=True), data_key=moment.stamp) if moved else None


def _stat(name: str, picture: str, value: int, change: Html | None) -> Html:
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


def _holdings(mat: Mat) -> Html:
    def count(picture: Child, number: int, one: str, many: str = "") -> Html:
        words = counted(number, one, many)
        unit = tag("span.dt-inn-word", words.removeprefix(str(number)))
        return tag("span", picture, tag("b", number), unit, title=words)

    return tag(
        "div.dt-inn-holdings",
        count(coin(), mat.gold, "Gold", "Gold"),
        count(sign("cards"), mat.hand, "card"),
        count(tag("i.dt-inn-back", sign("mug")), mat.pile, "Drink"),
        bool(mat.prizes) and count(sign("cup"), len(mat.prizes), "Prize"),
    )


@lru_cache(maxsize=32)
def _figures(mat: Mat, drunk: Html | None, hurt: Html | None) -> Html:
    stats = _stat("Alcohol", "mug", mat.alcohol, drunk), _stat("Fortitude", "heart", mat.fortitude, hurt)
    return join(tag("div.dt-inn-stats", stats), _track(mat), _holdings(mat))


@lru_cache(maxsize=32)
def _who(character: Character, name: Html, winner: bool, turn: bool) -> Html:
    title = tag("b", winner and icon("crown"), turn and "▸ ", name)
    return tag(
        "div.dt-inn-who",
        face(character.key),
        tag("div", title, tag("small", tag("bdi", character.name), title=character.about)),
    )


def player_mat(moment: Moment[View], seat: int) -> Html:
    view = moment.view
    mat, name, moved = view.mats[seat], view.names[seat], _changes(moment, seat)
    offer = moment.offer(f"target:{seat}") or moment.offer(f"order:{seat}")
    if offer:
        standing = f"Alcohol {mat.alcohol}, Fortitude {mat.fortitude}, {mat.gold} Gold"
        offer["aria_label"] += f". {standing}, {counted(mat.pile, 'Drink')} waiting"
    winner = moment.won(seat)
    badge = ("Serve" if "order" in offer["data_option"] else "Pick") if offer else _status(view, seat)
    badge = badge or moment.absences.get(seat, "")
    looks = {"lit": offer, "turn": view.turn == seat or winner, "out": mat.out and not winner}
    return tag(
        "div.dt-inn-mat",
        _who(mat.character, called(moment, seat), winner, view.turn == seat),
        badge and tag("span.dt-inn-badge", badge),
        _figures(mat, _change(moment, moved["Alcohol"]), _change(moment, moved["Fortitude"])),
        cls=" ".join(f"dt-inn-{look}" for look, holds in looks.items() if holds),
        data_key=seat,
        data_spot=f"seat-{seat}",
        data_vital=name,
        **(offer or {"role": "group", "aria_label": name}),
    )
