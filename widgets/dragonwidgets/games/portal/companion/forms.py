"""The companion's forms, and the written answers that they come to."""

from collections.abc import Mapping
from itertools import count, takewhile

from dragonlib.portal.cards import TWO_DICE, Card, Cards
from dragonlib.portal.corrections import PILE_COUNTS, pile_counts
from dragonlib.portal.entries import (
    HERO_COUNTS,
    NO_BONUS,
    NO_OBJECTS,
    ONE_DIE,
    checked_name,
    checked_number,
    hero_counts,
)
from dragonlib.portal.heroes import PACK, Hero
from dragonlib.portal.view import Quest
from dragonwidgets.ui.controls import form, menu, number_box, submit, switch, text_box
from dragonwidgets.ui.markup import Child, Html, tag

SPARE_ROWS = 2
_BONUSES = [
    f"+{n} {kind}{how}" for how in (", weapon", "") for kind in ("Strength", "Craft") for n in range(1, 6)
]
_TRAITS = {"": "Choose…", NO_BONUS: "No bonus"} | {
    text: text for text in (*_BONUSES, *(f"saves on {face}+" for face in range(6, 1, -1)))
}
_PILE_LABELS = {"Strength": "Strength cones", "Craft": "Craft cones", "Life": "His lives"}


def _form(prefix: str, title: Child, leave: Child, *fields: Child, key: str) -> Html:
    """`prefix` begins the answer that it comes to. The buttons stay in view while the fields scroll."""
    head = tag("div.dt-real-top", tag("h2", title, tabindex=-1, data_focus=True), leave, submit("Done"))
    return form("entry", head, fields, data_value=prefix, data_key=(key, prefix), cls="dt-real-form")


def _object_row(row: int, card: Card | None = None, label: str = "") -> Html:
    does = "" if card is None else card.text or NO_BONUS
    return tag(
        "div.dt-real-object",
        text_box(label or f"Object {row + 1}", f"object-{row}", card.name if card else ""),
        menu("In a fight", f"does-{row}", {**_TRAITS, does: _TRAITS.get(does, does)}, does),
    )


def _object_rows(cards: Cards, least: int = 0) -> Child:
    rows = [*cards, *[None] * max(SPARE_ROWS, least - len(cards))]
    return [_object_row(row, card) for row, card in enumerate(rows)], tag(
        "p.dt-soft",
        "Clear a name to take it away. Sword, Helmet, Shield and Armour have their usual effect, unless you "
        "choose another. For more rows, press Done and then Correct.",
    )


def _numbers(counts: Mapping[str, int | None], labels: Mapping[str, str]) -> Html:
    boxes = (number_box(labels.get(unit, unit), unit, number) for unit, number in counts.items())
    return tag("div.dt-real-numbers", boxes)


def sheet_form(prefix: str, player: str, hero: Hero, leave: Child, more: Child, key: str) -> Html:
    known = bool(hero.life or hero.quest)
    blank = dict.fromkeys(HERO_COUNTS) | {"Gold": 0, "Lives lost": 0}
    return _form(
        prefix,
        (tag("bdi", player), "'s hero"),
        leave,
        text_box("Hero", "hero", hero.role.name if known else "", placeholder="As on the card"),
        _numbers(hero_counts(hero) if known else blank, {"Life": "Full Life", "Fate": "Fate tokens"}),
        tag("p.dt-soft", "Count cones in Strength and Craft, but not Objects or Followers."),
        switch("Keeps the better of two dice in battle", "two-dice", known and bool(hero.role.abilities)),
        _object_rows(hero.objects, PACK),
        more,
        key=key,
    )


def pile_form(quest: Quest, leave: Child, key: str) -> Html:
    name = quest.king.name
    fields = (_numbers(pile_counts(quest), _PILE_LABELS), _object_rows(quest.pile.objects))
    return _form(f"correct:{name}:", (tag("bdi", name), "'s pile"), leave, fields, key=key)


def object_form(prefix: str, title: str, leave: Child, more: Child, key: str) -> Html:
    return _form(prefix, title, leave, _object_row(0, label="Its name"), more, key=key)


def enemy_form(leave: Child, key: str) -> Html:
    fields = (number_box("Its Strength or Craft", "value", None), text_box("Its name, if you like", "enemy"))
    return _form("value:", "The Enemy", leave, fields, key=key)


def _object(fields: Mapping[str, str], row: int) -> str:
    does = fields.get(f"does-{row}")
    return checked_name(fields.get(f"object-{row}", ""), "the Object") + (f" [{does}]" if does else "")


def _objects(fields: Mapping[str, str]) -> list[str]:
    rows = takewhile(lambda row: f"object-{row}" in fields, count())
    return [_object(fields, row) for row in rows if fields[f"object-{row}"].strip()]


def written(prefix: str, fields: Mapping[str, str]) -> str:
    """The answer that a form comes to."""
    if "value" in fields:
        value = checked_number(fields["value"], "Its Strength or Craft", *HERO_COUNTS["Strength"])
        return f"{prefix}{value} {fields.get('enemy', '')}"
    if "Gold" not in fields:
        return prefix + _object(fields, 0)
    limits, labels = (HERO_COUNTS, {}) if "hero" in fields else (PILE_COUNTS, _PILE_LABELS)
    numbers = {
        unit: checked_number(fields[unit], labels.get(unit, unit), *limits[unit])
        for unit in limits
        if unit in fields
    }
    parts = [f"{number} {unit}" for unit, number in numbers.items()]
    if "hero" in fields:
        four = "/".join(map(str, list(numbers.values())[:4]))
        dice = TWO_DICE if "two-dice" in fields else ONE_DIE
        parts = [f"{checked_name(fields['hero'], 'the hero')} {four}", *parts[4:], dice]
    return prefix + " + ".join([*parts, NO_OBJECTS, *_objects(fields)])
