"""Reading the box from TOML. A user's file replaces or changes the lists that it has, and keeps the rest."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, lru_cache
from itertools import chain
from typing import Any, TypeAlias

from dragonlib.engine import CardError, listed, quoted
from dragonlib.engine.cards import Entry, hint, read_edition
from dragonlib.engine.text import can_be_shown

from .cards import (
    ABILITIES,
    ADVENTURE,
    BOOST,
    DRAGON_DECKS,
    EFFECTS,
    ENEMY,
    EVENT,
    FOLLOWER,
    HEAL,
    OBJECT,
    PORTAL,
    PRIZE_DECKS,
    SPELL,
    SPELLS,
    STAND_OFF_SPELL,
    Card,
    Cards,
    King,
    Role,
    Space,
)

RING, KINGS = 24, 3
LONGEST_TRACK, LARGEST_DECK, MOST_HEROES, LONGEST_NAME = 12, 300, 100, 30
MOST_POWER, MOST_LIFE, MOST_FATE = 30, 12, 9
DECKS = (ADVENTURE, *DRAGON_DECKS, SPELLS, *PRIZE_DECKS)
HOUSE_RULES = "house_rules"
VARIANT_RULES = ("doubles", "totals", "pace", "prize", "retreat", "one_attack", "rage")
"""The house rules that change the quest itself, and so may be kept in a card file."""
_EDITIONS = {"stand-in-1": ("stand-in-1",), "stand-in-2": ("stand-in-1", "stand-in-2")}

Rows: TypeAlias = dict[str, list[dict[str, Any]]]


@dataclass(frozen=True, repr=False)
class Box:
    heroes: tuple[Role, ...]
    kings: tuple[King, ...]
    ring: tuple[Space, ...]
    track: tuple[Space, ...]
    decks: Mapping[str, Cards]
    """Every copy of every card."""
    faces: Mapping[tuple[str, str], Card]
    """Each card by its deck and name."""
    stand_ins: tuple[str, ...]
    """The lists that are still our invention."""
    house_rules: Mapping[str, Any]
    """Those that the file asks for."""

    @property
    def lists(self) -> dict[str, tuple[Any, ...]]:
        return {
            "heroes": self.heroes,
            "kings": self.kings,
            "ring": self.ring,
            "track": self.track,
            **self.decks,
        }

    def __repr__(self) -> str:
        return f"<Box with stand-ins for {listed(self.stand_ins)}>"


def _name(entry: Entry) -> str:
    name = " ".join(entry.text("name", longest=LONGEST_NAME).split())
    if not can_be_shown(name):
        entry.refuse("name", "it holds a character that cannot be shown. Take it out.")
    return name


def _role(entry: Entry) -> Role:
    return Role(
        _name(entry),
        entry.number("strength", 1, MOST_POWER),
        entry.number("craft", 1, MOST_POWER),
        entry.number("life", 1, MOST_LIFE),
        entry.number("fate", 0, MOST_FATE),
        entry.words("abilities", ABILITIES),
        entry.number("start", 1, RING, 1) - 1,
    )


def _king(entry: Entry) -> King:
    return King(
        _name(entry),
        entry.word("deck", DRAGON_DECKS),
        entry.number("strength", 1, MOST_POWER),
        entry.number("craft", 1, MOST_POWER),
        entry.number("life", 1, MOST_LIFE),
        entry.number("strength_cones", 0, 9),
        entry.number("craft_cones", 0, 9),
        entry.number("gold", 0, 9),
        entry.word("rage", (FOLLOWER, OBJECT, SPELL)),
    )


def _numbers(entry: Entry, low: int, *keys: str) -> dict[str, Any]:
    return {key: entry.number(key, low, 9, 0) for key in keys}


def _gifts(entry: Entry) -> dict[str, Any]:
    return _numbers(entry, -9, "gold", "life", "fate") | _numbers(entry, 0, "strength", "craft", "spells")


def _gear(entry: Entry) -> dict[str, Any]:
    worn = {"weapon": entry.flag("weapon"), "armour": entry.number("armour", 2, 6, 0)}
    return _numbers(entry, 0, "strength", "craft") | worn


def _enemy(entry: Entry) -> dict[str, Any]:
    if ("strength" in entry) == ("craft" in entry):
        entry.refuse("strength", "an Enemy has either a strength or a craft. Give it just one of them.")
    return {key: entry.number(key, 1, MOST_POWER, 0) for key in ("strength", "craft")}


_FIELDS: dict[str, Callable[[Entry], dict[str, Any]]] = {
    ENEMY: _enemy,
    OBJECT: _gear,
    FOLLOWER: lambda entry: _numbers(entry, 0, "strength", "craft", "carries"),
    EVENT: _gifts,
    PORTAL: lambda entry: {},
}


def _spell(entry: Entry) -> Card:
    name, effect = _name(entry), entry.word("effect", EFFECTS)
    amount = entry.number("amount", 1, 9) if effect in (BOOST, HEAL) else 0
    partner = entry.flag("partner")
    if partner and effect not in (BOOST, STAND_OFF_SPELL):
        entry.refuse("partner", "only a boost or a stand-off can be cast on a partner's turn. Take it out.")
    return Card(name, SPELLS, SPELL, effect=effect, amount=amount, partner=partner)


def _card(entry: Entry, deck: str) -> Card:
    if deck == SPELLS:
        return _spell(entry)
    if deck in PRIZE_DECKS:
        return Card(_name(entry), deck, OBJECT, **_gear(entry))
    name, kind = _name(entry), entry.word("kind", [k for k in _FIELDS if k != PORTAL or deck == ADVENTURE])
    tokens = _numbers(entry, 0, "tokens") if deck in DRAGON_DECKS else {}
    return Card(name, deck, kind, **_FIELDS[kind](entry), **tokens)


def _ring_space(entry: Entry) -> Space:
    name, gifts = _name(entry), _gifts(entry)
    boon = Card(name, "ring", EVENT, **gifts) if any(gifts.values()) else None
    return Space(name, entry.number("draws", 0, 3, 1), boon)


def _track_space(entry: Entry) -> Space:
    return Space(_name(entry), entry.number("draws", 0, 5), backwards=entry.flag("backwards"))


_LISTS: dict[str, tuple[Callable[[Entry], Any], int, int]] = {
    "heroes": (_role, 1, MOST_HEROES),
    "kings": (_king, KINGS, KINGS),
    "ring": (_ring_space, RING, RING),
    "track": (_track_space, 1, LONGEST_TRACK),
} | {
    deck: (lambda entry, deck=deck: _card(entry, deck), KINGS if deck in PRIZE_DECKS else 1, LARGEST_DECK)  # type: ignore[misc]
    for deck in DECKS
}


def _list(file: Entry, key: str, entries: list[Entry]) -> tuple[Any, ...]:
    read, fewest, most = _LISTS[key]
    items: list[Any] = []
    for entry in entries:
        item = read(entry)
        if not isinstance(item, Space) and any(other.name.lower() == item.name.lower() for other in items):
            entry.refuse("name", f"it is used twice. Rename one{', or set copies' * (key in DECKS)}.")
        items += [item] * (entry.number("copies", 1, 99, 1) if key in DECKS else 1)
        entry.done()
        if len(items) > most:
            file.refuse(key, f"it holds more than {most}. Take some out.")
    if len(items) < fewest:
        file.refuse(key, f"it holds {len(items)}, and needs {'at least ' * (most > fewest)}{fewest}.")
    if key == ADVENTURE and (portals := sum(card.kind == PORTAL for card in items)) != KINGS:
        file.refuse(key, f"it needs {KINGS} cards of kind 'portal', one for each King, and has {portals}.")
    if key == "kings" and len({king.deck for king in items}) < KINGS:
        file.refuse(key, "two Kings share a deck. Give each his own.")
    return tuple(items)


def _fields(key: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The fields that an entry of this list must have, and those that it may."""
    gifts = ("gold", "life", "fate", "strength", "craft", "spells")
    gear = ("strength", "craft", "weapon", "armour", "copies")
    return {
        "heroes": (("strength", "craft", "life", "fate"), ("abilities", "start")),
        "kings": (King._fields, ()),
        "ring": ((), ("draws", *gifts)),
        "track": (("draws",), ("backwards",)),
        SPELLS: (("effect",), ("amount", "partner", "copies")),
        **dict.fromkeys(PRIZE_DECKS, ((), gear)),
    }.get(key, (("kind",), (*gifts, *gear, "carries", "tokens")))


def _are_changes(key: str, entries: list[Entry], ours: list[Entry]) -> bool:
    """Whether the entries change ours by name. A list that can stand by itself replaces ours instead."""
    if any(entry.flag("change") for entry in entries):
        return True
    names = [_name(entry).lower() for entry in ours]
    familiar = [
        len(entry.fields) > 1 and get_close_matches(_name(entry).lower(), names, cutoff=0.75)
        for entry in entries
    ]
    partial = [any(field not in entry for field in _fields(key)[0]) for entry in entries]
    if key == "kings" and any(partial):
        return all(familiar) or len(entries) < KINGS
    too_few = len(entries) < _LISTS[key][1] and not any("copies" in entry for entry in entries)
    edited = any(all(entry.fields != one.fields for one in ours) for entry in entries)
    return all(familiar) and edited and (too_few or all(partial))


def _changed(ours: list[Entry], changes: list[Entry]) -> list[Entry]:
    by_name = {_name(entry).lower(): entry for entry in ours}
    for change in changes:
        name = _name(change)
        if (old := by_name.get(name.lower())) is None:
            cure = hint(name, [_name(entry) for entry in ours])
            change.refuse("name", f"there is none of that name to change. {cure}")
        if old not in ours:
            change.refuse("name", "it is changed twice. Put its changes together.")
        fields = {field: value for field, value in change.fields.items() if field not in ("name", "change")}
        by_name[name.lower()] = Entry(change.where, {**old.fields, **fields})
    return list(by_name.values())


@cache
def _built_in(edition: str) -> Entry:
    return read_edition(__package__, _EDITIONS[edition])


def _merged(edition: str, file: Entry) -> dict[str, list[Entry]]:
    """The lists that `file` has, each made whole from the built-in one if it only changes that."""
    lists = {}
    for key in filter(file.__contains__, _LISTS):
        entries, ours = file.entries(key), _built_in(edition).entries(key)
        for entry in entries:
            entry.allow_only({"name", "change", *chain(*_fields(key))})
        lists[key] = _changed(ours, entries) if _are_changes(key, entries, ours) else entries
    return lists


def read_rows(edition: str, own: str | None = None) -> Rows:
    """Every list of a file that `open_box` accepts, as plain fields that the caller may edit."""
    theirs = _merged(edition, Entry.parse(own or ""))
    rows = {key: [entry.fields for entry in entries] for key, entries in theirs.items()}
    return {key: list(map(dict, each)) for key, each in {**_built_in(edition).fields, **rows}.items()}


def _mostly_ours(items: tuple[Any, ...], ours: tuple[Any, ...]) -> bool:
    """A copy of our list is a stand-in still, though some of it has been changed."""
    names = {item.name for item in items}
    return 2 * len(names & {item.name for item in ours}) > len(names)


@lru_cache(maxsize=8)
def open_box(edition: str, own: str | None = None) -> Box:
    """The built-in `edition`, under the TOML text `own`."""
    file = _built_in(edition) if own is None else Entry.parse(own)
    file.allow_only([*_LISTS, HOUSE_RULES])
    if not file.fields:
        raise CardError(f"The card file is empty. Give it one of {listed(map(quoted, _LISTS), 'or')}.")
    rules = file.table(HOUSE_RULES)
    rules.allow_only(VARIANT_RULES)
    lists = {key: _list(file, key, entries) for key, entries in _merged(edition, file).items()}
    ours = lists if own is None else open_box(edition).lists
    lists = ours | lists
    decks = {deck: lists[deck] for deck in DECKS}
    faces = {(deck, card.name): card for deck, cards in decks.items() for card in cards}
    stand_ins = tuple(key for key in ("ring", "track", *DECKS) if _mostly_ours(lists[key], ours[key]))
    return Box(
        lists["heroes"], lists["kings"], lists["ring"], lists["track"], decks, faces, stand_ins, rules.fields
    )
