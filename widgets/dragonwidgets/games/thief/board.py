"""The tavern table: the players, the cloth, the dice, and a chart of each purse."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from dragonlib.engine import Event, counted, listed
from dragonlib.engine.formats import decimal
from dragonlib.thief.bots import REGULARS
from dragonlib.thief.house import HouseRules
from dragonlib.thief.view import BROKE, SEATED, STANDING, View
from dragonwidgets.playing.board import Board, Moment
from dragonwidgets.ui.art import coin, coin_shape, die, icon, place, tumbling
from dragonwidgets.ui.controls import button
from dragonwidgets.ui.markup import Child, Html, join, tag

from .art import HEIGHT, PILE, SPOTS, WIDTH, cloth, coin_spot, coins, halo
from .coach import coach
from .purses import purse_chart
from .still import poster, sketch

_PAYS, _WINS = ("put", "hoard"), ("take", "thief", "dragon")
_NAMES = (
    "Traveller",
    *(regular.name for regular in REGULARS.values()),
    *("Nell", "Hob", "Isolde", "Fenn", "Dagna", "Rook"),
)


def _table_talk(moment: Moment[View], seat: int) -> str:
    regular = REGULARS.get(moment.drivers[seat] or "") if moment.drivers else None
    for event in moment.fresh:
        if regular and event.facts.get("seat") == seat:
            if event.kind in _WINS and event.facts.get("coins", 1):
                return regular.gloat
            if event.kind == "hoard":
                return regular.grumble
    return ""


@lru_cache(maxsize=64)
def _name_plate(name: str, winner: bool, turn: bool, metal: str, money: str, status: str) -> Html:
    return join(
        tag("b", winner and icon("crown"), turn and "▸ ", name),
        tag("span", coin(metal), f"\N{NO-BREAK SPACE}{money}", status and (" ", tag("small", status))),
    )


def _player(moment: Moment[View], seat: int) -> Html:
    view = moment.view
    name, where, purse = view.names[seat], view.places[seat], view.house.purse
    money = decimal(view.net[seat], 0, signed=True) if purse is None else f"{purse + view.net[seat]} left"
    status = {STANDING: "away", BROKE: "out"}.get(where, "you" if moment.is_you(seat) else "")
    winner = moment.won(seat)
    talk = _table_talk(moment, seat)
    return tag(
        "li.dt-thief-player",
        _name_plate(name, winner, view.turn == seat, view.house.coin, money, status),
        talk and tag("q.dt-rise", talk, data_key=moment.stamp),
        cls=f"dt-c{seat}" + " dt-turn" * (view.turn == seat or winner) + " dt-away" * (where != SEATED),
    )


def _flight(moment: Moment[View], event: Event) -> Child:
    """A coin on its way between a player and the board."""
    if event.kind not in _PAYS + _WINS or not event.facts.get("coins", 1):
        return None
    x, y = coin_spot(event.facts["square"]) if "square" in event.facts else PILE
    x, y = SPOTS[2] if event.kind == "thief" else (x, y)
    hand = WIDTH * (event.facts["seat"] + 0.5) / len(moment.view.names)
    way = "dt-thief-pay" if event.kind in _PAYS else "dt-thief-win"
    flying = (
        tag(
            "g", coin_shape(moment.view.house.coin), cls=way, style=f"--x:{hand - x:.0f}px;--y:{-y}px;--n:{n}"
        )
        for n in range(min(6, event.facts.get("coins", 1)))
    )
    return place(x, y, flying, data_key=moment.stamp)


def _described(view: View) -> str:
    squares = f"Coins lie on {listed(sorted(view.squares))}." if view.squares else "The squares are empty."
    return f"The board. The Hoard holds {counted(view.hoard, 'coin')}. {squares}"


def _dice(moment: Moment[View]) -> Html:
    view = moment.view
    red, white = view.dice or (0, 0)
    pair = tumbling((die(red, "red"), die(white)), moment.happened("roll", "opening"), moment.stamp)
    if offer := moment.offer("roll"):
        return tag("button.dt-thief-dice", pair, tag("b", "Roll"), data_focus=True, **offer)
    return tag("div.dt-thief-dice", pair, tag("b", view.dice and f"= {red + white}"))


class ThiefBoard(Board[View]):
    styles = (Path(__file__).with_name("board.css"),)
    lineup = tuple(zip(_NAMES, ["marta", *REGULARS, *REGULARS, "marta"], strict=True))
    has_dice = True
    coach = staticmethod(coach)
    sketch = staticmethod(sketch)
    poster = staticmethod(poster)

    def draw(self, moment: Moment[View]) -> Child:
        view = moment.view
        rolled = [event.facts["total"] for event in moment.fresh if event.kind == "roll"]
        lit = [
            place(*SPOTS[total], halo(view.house.board, total), data_key=f"lit {moment.stamp}")
            for total in rolled[-1:]
        ]
        board = tag(
            "svg",
            cloth(view.house.board),
            lit,
            coins(view.squares, view.hoard, view.house.coin),
            [_flight(moment, event) for event in moment.fresh[-1:]],
            viewBox=f"0 0 {WIDTH} {HEIGHT}",
            role="img",
            aria_label=_described(view),
        )
        players = tag("ul.dt-thief-players", (_player(moment, seat) for seat in range(len(view.names))))
        return tag("div.dt-wood.dt-thief", players, tag("div.dt-thief-cloth", board, _dice(moment)))

    def controls(self, moment: Moment[View]) -> Child:
        """Coming and going stays out of the way until it is wanted."""
        if moment.prompt is None:
            return None
        moves = [option for option in moment.prompt.options if option.id.startswith(("leave", "join:"))]
        moment.cover(moves)
        wanted = moment.picked == "seats"
        return (
            moment.button("watch"),
            moment.button("join", cls="dt-primary"),
            button("Come and go", "pick", "seats", aria_expanded=wanted),
            wanted and [button("Bring in a newcomer", "newcomer"), *(moment.button(one.id) for one in moves)],
        )

    def aside(self, moment: Moment[View]) -> Child:
        return purse_chart(moment.view, over=moment.result is not None)

    def beats(self, fresh: Sequence[Event]) -> float:
        return 2 if any(event.kind in ("thief", "dragon") for event in fresh) else 1

    def with_newcomers(self, house: HouseRules, count: int) -> HouseRules:
        return replace(house, latecomers=house.latecomers + count)


BOARD = ThiefBoard()
