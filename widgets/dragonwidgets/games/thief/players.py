"""The players round the cloth: each one's face, purse and latest roll."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from dragonlib.engine import Event
from dragonlib.engine.formats import decimal
from dragonlib.thief.bots import LOOKS, REGULARS
from dragonlib.thief.view import BROKE, SEATED, STANDING, View
from dragonwidgets.playing.board import Moment
from dragonwidgets.ui.art import coin, icon
from dragonwidgets.ui.markup import Child, Html, join, tag

from .faces import face

COMING_AND_GOING = "seats"
"""The pick that turns the players into buttons."""
ROOMY = 6
_BY_NAME = {regular.name: regular for regular in REGULARS.values()}


def gain(event: Event) -> int:
    """The coins that a roll's outcome brought to its roller, or took from them."""
    if event.kind in ("thief", "dragon"):
        return int(event.facts["coins"])
    return {"put": -1, "hoard": -1, "take": 1}.get(event.kind, 0)


class Persona(NamedTuple):
    """How a seat looks, and what it says on winning coins and on feeding the Hoard."""

    look: str
    gloat: str = ""
    grumble: str = ""


def usual_persona(moment: Moment[View], seat: int) -> Persona:
    """A regular's face and lines go with the name, whichever seat it has and whichever bot plays it."""
    driver = moment.drivers[seat] if moment.drivers else None
    named = _BY_NAME.get(moment.view.names[seat])
    look = named.look if named else LOOKS[seat % len(LOOKS)]
    speaker = (named or REGULARS.get(driver)) if driver else None
    return Persona(look, speaker.gloat, speaker.grumble) if speaker else Persona(look)


def _table_talk(moment: Moment[View], seat: int, persona: Persona) -> str:
    for event in moment.fresh:
        if event.facts.get("seat") == seat:
            if gain(event) > 0:
                return persona.gloat
            if event.kind == "hoard":
                return persona.grumble
    return ""


def _latest_roll(moment: Moment[View], seat: int) -> Child:
    """What this seat rolled since the viewer's last move, and what came of it."""
    own = [event for event in moment.recent if event.facts.get("seat") == seat]
    rolls = [at for at, event in enumerate(own) if event.kind == "roll"]
    if not rolls:
        return None
    won = sum(map(gain, own[rolls[-1] :]))
    change = won != 0 and tag("b", decimal(won, 0, signed=True), cls="dt-good" if won > 0 else "dt-bad")
    return tag("span", f"rolled {own[rolls[-1]].facts['total']} "), change


@lru_cache(maxsize=64)
def _name_plate(name: str, winner: bool, turn: bool, metal: str, money: str) -> Html:
    return join(
        tag("b", winner and icon("crown"), turn and "▸ ", tag("bdi", name)),
        tag("span", coin(metal), f"\N{NO-BREAK SPACE}{money}"),
    )


def _player(moment: Moment[View], seat: int, persona: Persona, rows: int) -> Html:
    view = moment.view
    where, left, winner = view.places[seat], view.coins_left(seat), moment.won(seat)
    word = " left" * (len(view.names) <= ROOMY)
    money = decimal(view.net[seat], 0, signed=True) if left is None else f"{left}{word}"
    move = ("leave" if where == SEATED else "join") + f":{seat}" * (seat != view.turn)
    offer = moment.offer(move) if moment.picked == COMING_AND_GOING and move != "join" else {}
    status = {STANDING: "away", BROKE: "out"}.get(where) or _latest_roll(moment, seat)
    plate = tag(
        "div.dt-thief-plate",
        _name_plate(moment.name(seat), winner, view.turn == seat, view.house.coin, money),
        tag("small", ("Leave" if where == SEATED else "Sit down") if offer else status),
        data_spot=f"seat-{seat}",
        data_vital="scores",
        **offer,
    )
    talk = _table_talk(moment, seat, persona)
    # Clockwise: up the left side of the cloth, and down the right.
    row, side = (rows - seat, "") if seat < rows else (seat - rows + 1, " dt-right")
    return tag(
        "li.dt-thief-player",
        face(seat, persona.look),
        plate,
        talk and tag("q.dt-rise", talk, data_key=moment.stamp),
        cls=f"dt-c{seat}{side}" + " dt-turn" * (view.turn == seat or winner) + " dt-away" * (where != SEATED),
        style=f"--row:{row}",
    )


def players(moment: Moment[View], personas: Sequence[Persona]) -> Html:
    seats = len(moment.view.names)
    rows = (seats + 1) // 2
    return tag(
        "ul.dt-thief-players",
        (_player(moment, seat, persona, rows) for seat, persona in enumerate(personas)),
        cls=seats > ROOMY and "dt-crowded",
        style=f"--rows:{rows};--across:{seats if seats <= 4 else 3 if seats <= ROOMY else 4}",
        data_seats=seats,
    )
