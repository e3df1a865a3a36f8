"""A variant of the quest: writing it as a card file, and saying how it differs from another."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from .card_files import HOUSE_RULES, VARIANT_RULES, Rows, read_rows
from .cards import DRAGON_DECKS, PRIZE_DECKS, King, distinct
from .house import HouseRules

KING_FIELDS = {
    "life": "Lives",
    "strength": "Strength",
    "craft": "Craft",
    "rage": "Rage takes",
    "strength_cones": "Strength cones",
    "craft_cones": "Craft cones",
    "gold": "Gold",
}
LIST_NAMES = {deck: f"{deck} deck" for deck in DRAGON_DECKS} | {
    "adventure": "Adventure deck",
    "spells": "Spells",
    "talismans": "Talismans",
    "treasures": "Treasures",
}
_HEAD = "# A variant of the Dragon Portal quest. What it does not list is as in the built-in cards.\n"
_BUILT_IN_HEAD = """\
# The built-in box of the Dragon Portal quest. A file of your own may replace any of its lists.
#
# The heroes' four numbers and the Kings follow the published game, as its players report it.
# ALL THE REST IS A STAND-IN OF OUR OWN: the ring, the track, every deck, and the heroes' abilities.
# The track runs from the foot of the tower up. The lair comes after its last space.
"""


def built_in_cards(edition: str = HouseRules.edition) -> str:
    """The built-in card file, as TOML text to start your own from.

    Args:
        edition: As for `HouseRules`. The default is the one that new games use.

    Raises:
        DragonError: If there is no such edition.

    Example:
        >>> harder = portal.built_in_cards().replace("craft = 10, life = 5", "craft = 10, life = 7")
        >>> portal.HouseRules(cards=harder).box.kings[2].life
        7
    """
    return "\n".join([_BUILT_IN_HEAD, *_lines(read_rows(HouseRules(edition=edition).edition))])


def _pairs(fields: Mapping[str, Any]) -> list[str]:
    # JSON's numbers, flags, strings and lists are TOML's too.
    return [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in fields.items()]


def _lines(rows: Rows) -> Iterator[str]:
    for key, entries in rows.items():
        yield from (f"{key} = [", *(f"  {{ {', '.join(_pairs(entry))} }}," for entry in entries), "]\n")


def write_variant(rows: Rows, rules: Mapping[str, Any]) -> str:
    """A card file with `rules`, and the lists of `rows` that are not the built-in ones."""
    ours = read_rows(HouseRules.edition)
    changed = {key: entries for key, entries in rows.items() if entries != ours[key]}
    return "\n".join([_HEAD, *_lines(changed), f"[{HOUSE_RULES}]", *_pairs(rules), ""])


def paired_kings(original: HouseRules, variant: HouseRules) -> list[tuple[King, King]]:
    """By their decks, since a variant may rename them."""
    before = {king.deck: king for king in original.box.kings}
    return [(before[king.deck], king) for king in variant.box.kings]


def draws(house: HouseRules) -> str:
    return " ".join(str(space.draws) for space in house.box.track)


def turnings(house: HouseRules) -> str:
    """The numbers of the spaces from which heroes may go back."""
    return " ".join(str(number) for number, space in enumerate(house.box.track, 1) if space.backwards)


def king_changes(old: King, new: King) -> Iterator[str]:
    for field, label in ({"name": "Name"} | KING_FIELDS).items():
        if getattr(old, field) != getattr(new, field):
            yield f"{new.name}: {label} {getattr(old, field)} → {getattr(new, field)}"


def other_changes(original: HouseRules, variant: HouseRules) -> Iterator[str]:
    for name in VARIANT_RULES:
        if (value := getattr(variant, name)) != getattr(original, name):
            setting = HouseRules.settings()[name]
            yield f"{setting.label}: {setting.choices.get(value) or ('Yes' if value else 'No')}"
    for label, read in (("Cards drawn on the track", draws), ("Spaces that lead back", turnings)):
        if read(original) != read(variant):
            yield f"{label}: {read(original) or 'none'} → {read(variant) or 'none'}"
    for key, new in variant.box.lists.items():
        old = original.box.lists[key]
        if key in PRIZE_DECKS and [card.name for card in old] == [card.name for card in new]:
            for was, now in zip(distinct(old), distinct(new), strict=True):
                if was != now:
                    yield f"{now.name}: {was.text or 'no bonus'} → {now.text or 'no bonus'}"
        elif key not in ("kings", "track") and old != new:
            yield f"Changes to the {LIST_NAMES.get(key, key)}"


def changes(original: HouseRules, variant: HouseRules) -> list[str]:
    """Each difference, in a few words."""
    kings = (change for pair in paired_kings(original, variant) for change in king_changes(*pair))
    return [*kings, *other_changes(original, variant)]
