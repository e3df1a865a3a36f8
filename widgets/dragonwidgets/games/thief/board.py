"""The tavern table: the players, the cloth, the dice, and a chart of each purse."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from dragonlib.engine import Ask, Event, SetupError, counted, listed
from dragonlib.thief.bots import REGULARS
from dragonlib.thief.house import DEEPEST_PURSE, HouseRules, typed_numbers
from dragonlib.thief.rules import JOIN, WATCH
from dragonlib.thief.view import SEATED, STANDING, View
from dragonwidgets.playing.board import Board, Moment
from dragonwidgets.ui.art import coin, die, place, tumbling
from dragonwidgets.ui.controls import button, number_box, whole_number
from dragonwidgets.ui.markup import Child, Html, join, tag

from .art import HEIGHT, NARROW, WIDE, Layout, cloth, coins, halo
from .coach import coach
from .players import COMING_AND_GOING, Persona, gain, players, usual_persona
from .purses import purse_chart
from .still import poster, sketch

_NAMES = (
    "Traveller",
    *(regular.name for regular in REGULARS.values()),
    *("Nell", "Hob", "Isolde", "Fenn", "Dagna", "Rook"),
)
MOST_FLYING = 8
DICE_SETTLE_MS = 250


def _flights(moment: Moment[View], event: Event) -> Child:
    """The coins on their way between a player and the cloth."""
    if not (won := gain(event)):
        return None
    seat, piece = f"seat-{event.facts['seat']}", coin(moment.view.house.coin)
    spot = f"on-{event.facts.get('square', 2 if event.kind == 'thief' else 7)}"
    source, target = (spot, seat) if won > 0 else (seat, spot)
    delays = (DICE_SETTLE_MS + 70 * n for n in range(min(MOST_FLYING, abs(won))))
    return [moment.flight(piece, source, target, delay) for delay in delays]


@cache
def _landing_spots(layout: Layout) -> Html:
    spots = {total: layout.coin_spot(total) for total in layout.spots} | {7: layout.pile}
    return join(
        tag("circle", cx=x, cy=y, r=4, fill="none", data_spot=f"on-{total}")
        for total, (x, y) in spots.items()
    )


def _cloth(moment: Moment[View], layout: Layout) -> Html:
    view = moment.view
    rolled = [event.facts["total"] for event in moment.fresh if event.kind == "roll"]
    landing = rolled[-1] if rolled and moment.fresh[-1].kind == "put" else 0
    lit = [
        place(*layout.spots[total], halo(view.house.board, total), data_key=f"lit {moment.stamp}")
        for total in rolled[-1:]
    ]
    return tag(
        "svg",
        cloth(view.house.board, layout),
        _landing_spots(layout),
        lit,
        coins(view.squares, view.hoard, view.house.coin, layout, landing),
        cls="dt-thief-wide" if layout is WIDE else "dt-thief-narrow",
        viewBox=f"0 0 {layout.width} {HEIGHT}",
        role="img",
        aria_label=_described(view),
    )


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


def tavern_table(moment: Moment[View], personas: Sequence[Persona]) -> Html:
    table = tag("div.dt-thief-cloth", _cloth(moment, WIDE), _cloth(moment, NARROW), _dice(moment))
    flights = [_flights(moment, event) for event in moment.fresh[-1:]]
    return tag("div.dt-wood.dt-thief", players(moment, personas), tag("div.dt-thief-middle", table), flights)


class ThiefBoard(Board[View]):
    styles = (Path(__file__).with_name("board.css"),)
    lineup = tuple(zip(_NAMES, ["marta", *REGULARS, *REGULARS, "marta"], strict=True))
    has_dice = True
    coach = staticmethod(coach)
    sketch = staticmethod(sketch)
    poster = staticmethod(poster)

    def draw(self, moment: Moment[View]) -> Child:
        return tavern_table(moment, [usual_persona(moment, seat) for seat in range(len(moment.view.names))])

    def question(self, moment: Moment[View]) -> str:
        if moment.picked == COMING_AND_GOING:
            return "Who comes or goes?"
        if moment.prompt is None or moment.prompt.topic != "turn":
            return ""
        laps = moment.view.house.laps
        return f"Roll for lap {moment.view.lap} of {laps}." if laps else "Roll the dice."

    def controls(self, moment: Moment[View]) -> Child:
        """Coming and going stays out of the way until it is wanted."""
        if moment.prompt is None:
            places = {where for where, bot in zip(moment.view.places, moment.drivers, strict=True) if not bot}
            return (
                STANDING in places and SEATED not in places and button("Come back", "skip", cls="dt-primary")
            )
        wanted = moment.picked == COMING_AND_GOING
        elsewhere = ("leave", "join:", "stop") if wanted else ("leave", "join:")
        moment.cover(option for option in moment.prompt.options if option.id.startswith(elsewhere))
        return (
            moment.button("watch"),
            moment.button("join", cls="dt-primary"),
            wanted and button("Bring in a newcomer", "newcomer"),
            button("Come and go", "pick", COMING_AND_GOING, aria_pressed=wanted),
        )

    def took_part(self, view: View, events: Sequence[Event], seat: int) -> bool:
        left = any(event.kind == "leave" and event.facts["seat"] == seat for event in events)
        return left or view.places[seat] != STANDING

    def standing(self, moment: Moment[View], seat: int) -> Child:
        net = moment.view.net[seat]
        return f"{abs(net)} {'up' if net > 0 else 'down'} " if net else "even ", coin(moment.view.house.coin)

    def turning_point(self, moment: Moment[View], events: Sequence[Event]) -> Sequence[Event | str]:
        """A winner's biggest haul."""
        hauls = [event for event in events if gain(event) > 1 and moment.won(event.facts["seat"])]
        return [max(hauls, key=gain)] if hauls else ["No big haul decided it: it went coin by coin."]

    def aside(self, moment: Moment[View]) -> Child:
        return purse_chart(replace(moment.view, names=moment.names), over=moment.result is not None)

    def sits_out(self, view: View, prompt: Ask, people: Sequence[int], hurried: bool) -> str:
        """A person at the table can seat the others. With none there, a skip stops at their chairs."""
        company = any(view.places[seat] == SEATED for seat in people)
        return WATCH.id if prompt.topic == "bar" and (company or not hurried) else ""

    def beats(self, fresh: Sequence[Event]) -> float:
        return 2 if any(event.kind in ("thief", "dragon") for event in fresh) else 1

    def newcomer_fields(self, house: HouseRules, seat: int) -> Child:
        usual = house.purse if isinstance(house.purse, int) else None
        return house.purse and number_box("Coins in their purse", f"purse-{seat}", None, placeholder=usual)

    def read_newcomers(self, house: HouseRules, form: Mapping[str, str], seats: range) -> HouseRules:
        """An empty box leaves the purse that the house rule gives that seat, if it gives one."""
        if house.purse is None:
            return house
        usual = [house.purse] * seats.stop if isinstance(house.purse, int) else list(house.purse)
        purses = usual.copy()
        for seat in seats:
            if typed := " ".join(typed_numbers(form.get(f"purse-{seat}", ""))):
                purses[seat : seat + 1] = [whole_number(typed, 1, DEEPEST_PURSE, f"Seat {seat + 1}'s purse")]
            elif seat >= len(purses):
                raise SetupError(f"Say how many coins seat {seat + 1} brings in their purse.")
        return house if purses == usual else replace(house, purse=tuple(purses))

    def with_newcomers(self, house: HouseRules, wanted: HouseRules, seats: range) -> HouseRules:
        purses = wanted.purses(seats.stop)
        others_kept = purses and purses[: seats.start] == house.purses(seats.start)
        purse = wanted.purse if others_kept else house.purse
        return replace(house, latecomers=house.latecomers + len(seats), purse=purse)

    def seating(self, prompt: Ask, newcomer: int) -> str:
        return JOIN.id if prompt.seat == newcomer else f"join:{newcomer}"

    def rematch(self) -> Mapping[str, Any]:
        """Whoever came late to this game is there for the start of the next."""
        return {"latecomers": 0}


BOARD = ThiefBoard()
