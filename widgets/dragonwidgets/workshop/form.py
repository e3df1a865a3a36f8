"""The form in which a variant is edited: Kings, treasure, track and house rules."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from dragonlib.engine import DragonError, counted
from dragonlib.portal import HouseRules
from dragonlib.portal.card_files import LONGEST_TRACK, MOST_LIFE, MOST_POWER, VARIANT_RULES, read_rows
from dragonlib.portal.cards import PRIZE_DECKS
from dragonlib.portal.variants import KING_FIELDS, draws, turnings, write_variant
from dragonwidgets.games.portal.art import king_head
from dragonwidgets.ui.controls import fold, menu, switch, text_box, whole_number
from dragonwidgets.ui.markup import Child, Html, tag

MOST_PRIZES = 6
"""Of a longer list, the rest can be changed only in the file."""
RAGES = {"follower": "Follower", "object": "Object", "spell": "Spell"}
_POWERS = {"life": (1, MOST_LIFE), "strength": (1, MOST_POWER), "craft": (1, MOST_POWER)}
_HOARD = dict.fromkeys(("strength_cones", "craft_cones", "gold"), (0, 9))
_BONUSES = {"strength": "Strength", "craft": "Craft", "armour": "Saves on", "weapon": "Weapon"}
_MENUS = {
    "rage": RAGES,
    "armour": {"0": "Never"} | {str(roll): f"{roll}+" for roll in range(6, 1, -1)},
    "weapon": {"0": "No", "1": "Yes"},
}
_SETTINGS = {name: HouseRules.settings()[name] for name in VARIANT_RULES}
_SWITCHES = [name for name, setting in _SETTINGS.items() if setting.control == "switch"]


def fields_of(house: HouseRules) -> dict[str, str]:
    """What the form holds for `house`."""
    fields = {"draws": draws(house), "turnings": turnings(house)}
    for name in VARIANT_RULES:
        value = getattr(house, name)
        fields[name] = "on" * value if name in _SWITCHES else value
    for king in house.box.kings:
        fields |= {f"{king.deck}-{field}": str(getattr(king, field)) for field in KING_FIELDS}
    for deck in PRIZE_DECKS:
        for at, card in enumerate(list(dict.fromkeys(house.box.decks[deck]))[:MOST_PRIZES]):
            fields |= {f"{deck}-{at}-{field}": str(int(getattr(card, field))) for field in _BONUSES}
    return fields


def _numbers(text: str, low: int, high: int, what: str) -> list[int]:
    return [whole_number(word, low, high, what) for word in text.replace(",", " ").split()]


class VariantForm:
    """What has been typed over the card file `cards`. It is kept as typed, so a slip loses nothing."""

    def __init__(self, cards: str | None) -> None:
        self.cards = cards
        self.house = HouseRules.of({"cards": cards})
        self.fields = fields_of(self.house)

    def fill(self, sent: Mapping[str, str]) -> None:
        """A browser leaves out a switch that is off."""
        typed = dict.fromkeys(_SWITCHES, "") | dict(sent)
        self.fields = {name: typed.get(name, text) for name, text in self.fields.items()}

    def read(self) -> str:
        """The variant as a card file, or a `DragonError` that names the field at fault."""
        rows, fields = read_rows(self.house.edition, self.cards), self.fields
        for king in rows["kings"]:
            king["rage"] = fields[f"{king['deck']}-rage"]
            for field, limits in (_POWERS | _HOARD).items():
                what = f"{KING_FIELDS[field]} for {king['name']}"
                king[field] = whole_number(fields[f"{king['deck']}-{field}"], *limits, what)
        for deck in PRIZE_DECKS:
            for at, card in enumerate(rows[deck][:MOST_PRIZES]):
                for field, label in _BONUSES.items():
                    typed = fields[f"{deck}-{at}-{field}"].strip() or "0"
                    if number := whole_number(typed, 0, 9, f"{label} for {card['name']}"):
                        card[field] = True if field == "weapon" else number
                    else:
                        card.pop(field, None)
        rows["track"] = self._track([space["name"] for space in rows["track"]])
        rules = {name: bool(fields[name]) if name in _SWITCHES else fields[name] for name in VARIANT_RULES}
        return write_variant(rows, rules)

    def _track(self, names: list[str]) -> list[dict[str, Any]]:
        cards = _numbers(self.fields["draws"], 0, 5, "The number of cards drawn on a space")
        if not 1 <= len(cards) <= LONGEST_TRACK:
            raise DragonError(f"The track needs 1 to {LONGEST_TRACK} spaces, and has {len(cards)}.")
        back = _numbers(self.fields["turnings"], 1, LONGEST_TRACK, "A space that leads back")
        names += [f"Space {number}" for number in range(len(names) + 1, len(cards) + 1)]
        return [
            {"name": name, "draws": drawn} | ({"backwards": True} if number in back else {})
            for number, (name, drawn) in enumerate(zip(names, cards, strict=False), 1)
        ]

    def _grid(
        self, heads: Mapping[str, tuple[Child, str]], labels: Mapping[str, str], original: Mapping[str, str]
    ) -> Html:
        """A column for each of `heads`, which has its picture and name by the prefix of its fields."""

        def cell(prefix: str, field: str) -> Html:
            name, label = f"{prefix}-{field}", f"{heads[prefix][1]}: {labels[field]}"
            value = self.fields[name]
            if field in _MENUS:
                control = menu(label, name, _MENUS[field], value)
            else:
                control = text_box(label, name, value, inputmode="numeric", size=2)
            return tag("td", control, cls="dt-changed" * (value.strip() != original.get(name)))

        top = (tag("th", picture, tag("bdi", name), scope="col") for picture, name in heads.values())
        body = (
            tag("tr", tag("th", label, scope="row"), (cell(prefix, field) for prefix in heads))
            for field, label in labels.items()
        )
        return tag("table.dt-workshop-grid", tag("thead", tag("tr", tag("td"), top)), tag("tbody", body))

    def _rule(self, name: str) -> Html:
        setting, value = _SETTINGS[name], self.fields[name]
        if name in _SWITCHES:
            return switch(setting.label, name, bool(value))
        return menu(setting.label, name, setting.choices, value)

    def _prizes(self, original: Mapping[str, str]) -> Child:
        deck = self.fields["prize"] if self.fields["prize"] in PRIZE_DECKS else self.house.prize
        cards = list(dict.fromkeys(self.house.box.decks[deck]))
        heads = [(f"{deck}-{at}", (None, card.name)) for at, card in enumerate(cards[:MOST_PRIZES])]
        more = len(cards) - len(heads)
        return (
            self._rule("prize"),
            [self._grid(dict(heads[at : at + 3]), _BONUSES, original) for at in range(0, len(heads), 3)],
            more > 0 and tag("p.dt-soft", f"Change the other {counted(more, 'card')} in your file."),
        )

    def draw(self, against: HouseRules) -> Child:
        """A number that is not as in `against` is marked."""
        original, kings = fields_of(against), self.house.box.kings

        def king_grid(fields: Iterable[str], pictures: bool) -> Html:
            heads = {king.deck: (pictures and king_head(king.deck), king.name) for king in kings}
            return self._grid(heads, {field: KING_FIELDS[field] for field in fields}, original)

        track = (
            text_box("Cards drawn on each space, from the foot up", "draws", self.fields["draws"]),
            text_box("Spaces that lead back, by number", "turnings", self.fields["turnings"]),
            tag(
                "p.dt-soft",
                "Leave a gap between numbers. Add one for a longer climb. The lair follows the last.",
            ),
        )
        return (
            king_grid([*_POWERS, "rage"], pictures=True),
            section("Treasure", king_grid(_HOARD, pictures=False), self._prizes(original)),
            section("Track", track),
            section("House rules", (self._rule(name) for name in VARIANT_RULES if name != "prize")),
        )


def section(title: str, *children: Child) -> Html:
    return fold(title, tag("div.dt-stack", children))
