"""The quest's table: the ring with the matter in hand inside it, the tower, and a sheet for each hero."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any

from dragonlib.engine import Event, SetupError, listed
from dragonlib.portal.cards import DRAGON_DECKS
from dragonlib.portal.house import HouseRules
from dragonlib.portal.sheets import read_sheet
from dragonlib.portal.view import View
from dragonwidgets.playing.board import Board, Moment, Preset
from dragonwidgets.ui.art import icon
from dragonwidgets.ui.controls import button, menu, text_box
from dragonwidgets.ui.markup import Child, Html, tag

from .coach import coach
from .companion.board import CompanionBoard
from .ending import emblem, standing, turning_point
from .flights import flights
from .pieces import in_full, sheet, to_you
from .places import kings, ring, tower
from .stage import stage, staging
from .still import poster, sketch

_MOMENTOUS = frozenset({"wake", "slain", "death", "destroyed", "prize"})
LEDGER = "ledger"
FEW = 3
"""With more heroes than this, only your own sheet names its belongings."""
_LEADING = ("advance", "face", "fate")


def _small_print(view: View) -> Html:
    ours = {"Dragon decks" if key in DRAGON_DECKS else key: None for key in view.house.box.stand_ins}
    shown = [part for part in ("ring", "track", "Dragon decks") if part in ours]
    note = f"Our own stand-ins: the {listed([*shown, 'other cards'])}." if ours else ""
    return tag(
        "p.dt-portal-print", tag("span", f"Round {view.round} of {view.house.rounds}"), tag("span", note)
    )


class PortalBoard(Board[View]):
    styles = (Path(__file__).with_name("board.css"), Path(__file__).parent / "companion" / "companion.css")
    lineup = (
        ("Traveller", "steady"),
        ("Brannoc", "steady"),
        ("Isolde", "bold"),
        ("Fenn", "sly"),
        ("Dagna", "steady"),
        ("Rook", "bold"),
    )
    house = MappingProxyType({"quick_start": True})
    presets = (
        Preset("Quick start", {"quick_start": True, "real_cards": False}),
        Preset("Full game", {"quick_start": False, "real_cards": False}),
        Preset("Real box", {"real_cards": True, "heroes": (), "edition": HouseRules.edition}, real_dice=True),
    )
    has_dice = True
    coach = staticmethod(coach)
    sketch = staticmethod(sketch)
    poster = staticmethod(poster)
    emblem = staticmethod(emblem)
    standing = staticmethod(standing)
    turning_point = staticmethod(turning_point)

    def for_house(self, house: HouseRules) -> Board[View]:
        return COMPANION if house.companion else self

    def draw(self, moment: Moment[View]) -> Child:
        moment = to_you(moment)
        view = moment.view
        seats = range(len(view.names))
        return tag(
            "div.dt-wood.dt-portal",
            ring(moment, stage(moment)),
            tower(moment),
            tag("ul.dt-portal-sheets", (sheet(moment, seat) for seat in seats)),
            _small_print(view),
            flights(moment),
            cls=staging(moment) + " dt-portal-many" * (len(seats) > FEW),
        )

    def controls(self, moment: Moment[View]) -> Child:
        return [moment.button(main, cls="dt-primary", data_focus=True) for main in _LEADING]

    def question(self, moment: Moment[View]) -> str:
        prompt = moment.prompt
        if prompt is None or prompt.topic != "turn":
            return ""
        return prompt.options[0].label + (", or do something else first." if prompt.options[1:] else ".")

    def aside(self, moment: Moment[View]) -> Child:
        """All that a small table leaves out. It is as large as the table, so it is drawn only when open."""
        view, shown = to_you(moment).view, LEDGER in moment.flags
        label = icon("next"), "The heroes and Kings in full"
        heroes = (in_full(view, seat) for seat in range(len(view.names)))
        return tag(
            "div",
            button(label, "flag", LEDGER, cls="dt-fold", aria_expanded=shown),
            shown and tag("div.dt-stack.dt-portal-ledger", heroes, kings(view, None), _small_print(view)),
        )

    def beats(self, fresh: Sequence[Event]) -> float:
        return 2 if any(event.kind in _MOMENTOUS for event in fresh) else min(1.6, 0.6 + 0.2 * len(fresh))

    def seat_fields(self, house: HouseRules, seat: int) -> Child:
        name, numbers, gear = read_sheet(house.heroes[seat] if seat < len(house.heroes) else "")
        roles = {"": "By chance"} | {
            role.name: f"{role.name} {role.strength}/{role.craft}/{role.life}/{role.fate}"
            for role in house.box.heroes
        }
        return (
            menu("Hero", f"hero-{seat}", roles | ({} if name in roles else {name: name}), name),
            text_box(
                "Strength/Craft/Life/Fate",
                f"numbers-{seat}",
                "/".join(map(str, numbers)),
                placeholder="Or your own: 7/3/5/2",
            ),
            text_box("Objects and Spells", f"gear-{seat}", ", ".join(gear), placeholder="Sword, Shield"),
        )

    def read_seats(self, form: Mapping[str, str], seats: int) -> Mapping[str, Any]:
        def line(seat: int) -> str:
            numbers = "/".join(re.findall(r"[^\s,/]+", form.get(f"numbers-{seat}", "")))
            if numbers and not re.fullmatch(r"[0-9]+(/[0-9]+){3}", numbers):
                raise SetupError(
                    f"Seat {seat + 1} needs four whole numbers: Strength/Craft/Life/Fate, as 7/3/5/2."
                )
            gear = re.findall(r"[^\s,+][^,+]*", form.get(f"gear-{seat}", ""))
            return " + ".join([f"{form.get(f'hero-{seat}', '')} {numbers}", *gear])

        return {"heroes": [line(seat) for seat in range(seats)]}

    def recast(self, house: HouseRules, cards: bytes | None) -> Mapping[str, Any]:
        """The file's own house rules. A seat whose hero has gone is left to chance, unless it has numbers."""
        box = HouseRules.of({"cards": cards}).box
        known = {role.name.lower() for role in box.heroes}
        sheets = map(read_sheet, house.heroes)
        heroes = [str(one) if one.numbers or one.name.lower() in known else "" for one in sheets]
        return {**box.house_rules, "heroes": heroes}


BOARD = PortalBoard()
COMPANION = CompanionBoard(BOARD)
