"""Reading card files, ours and users' alike. docs/inn.md describes the format."""

import re
import unicodedata
from collections import Counter
from dataclasses import replace
from functools import lru_cache
from typing import Any

from dragonlib.engine import CardError, listed, quoted
from dragonlib.engine.cards import Entry, hint, read_edition

from .cards import DECK_SIZE, Box, Card, Character, Effect, slug, spelling
from .vocabulary import (
    ACTION,
    ANYTIME,
    DECKS,
    DRINK,
    DRINK_EVENT,
    EVENT,
    HABIT,
    HAND_TYPES,
    PRIZE,
    SOMETIMES,
    SOURCES,
    TRIGGERS,
    TYPES,
    VERBS,
    WHO,
)

FORMAT = 1
MOST_CARDS, MOST_CHARACTERS, MOST_EFFECTS, LONGEST_NAME = 200, 20, 4, 60
_FIRST = tuple(f"tavern-1/{name}" for name in ("shared", "characters", "drinks", "events", "prizes"))
_EDITIONS = {"tavern-1": _FIRST, "tavern-2": (*_FIRST, "tavern-2/corrections")}
_ONLY_WHO = {DRINK: "you", DRINK_EVENT: "everyone", EVENT: "everyone"}
_DECK_LINE = re.compile(r"([+-]?[0-9]{1,2})\s*(?:[x×]\s)?\s*(\S.*)")


@lru_cache(maxsize=16)
def open_box(edition: str, own_cards: str | None = None) -> Box:
    """An edition's cards, with a user's own added."""
    if own_cards is None:
        return _add(Box({}, {}), read_edition(__package__, _EDITIONS[edition]), ours=True)
    box = _add(open_box(edition), Entry.parse(own_cards), ours=False)
    _check_all_are_dealt(box)
    return box


def _add(box: Box, file: Entry, *, ours: bool) -> Box:
    if file.number("format", 1, 999, FORMAT) > FORMAT:
        file.refuse("format", "a newer Dragon Tavern is needed to read this file. Upgrade.")
    card_entries, character_entries = file.entries("card"), file.entries("character")
    file.done()
    if not card_entries and not character_entries:
        raise CardError("The card file holds no cards. Begin each with a line that says [[card]].")
    if len(card_entries) > MOST_CARDS or len(character_entries) > MOST_CHARACTERS:
        raise CardError(f"A card file holds at most {MOST_CARDS} cards and {MOST_CHARACTERS} characters.")
    cards = {spelling(name): card for name, card in box.cards.items()}
    for entry in card_entries:
        card = _card(entry, ours)
        if twin := cards.get(spelling(card.name)):
            entry.refuse("name", f"there is already a card {quoted(twin.name)}. Choose another name.")
        if any(other.id == card.id for other in cards.values()):
            card = replace(card, suffix=f"_{len(cards)}")
        cards[spelling(card.name)] = card
    characters = dict(box.characters)
    box = Box({card.name: card for card in cards.values()}, characters)
    for entry in character_entries:
        character = _character(entry, box, ours)
        if characters.setdefault(character.key, character) is not character:
            entry.refuse("key", f"there is already a character {quoted(character.key)}. Choose another key.")
    return box


def _name(entry: Entry) -> str:
    name = " ".join(entry.text("name", longest=LONGEST_NAME).split())
    if not slug(name) or any(unicodedata.category(letter) == "Cc" for letter in name):
        entry.refuse("name", "it needs a letter or a digit, and no control characters.")
    return name


def _source(entry: Entry, ours: bool) -> str:
    return entry.word("source", SOURCES) if ours else entry.word("source", SOURCES, "yours")


def _card(entry: Entry, ours: bool) -> Card:
    name, kind = _name(entry), entry.word("type", TYPES)
    fields: dict[str, Any] = {"name": name, "type": kind, "source": _source(entry, ours)}
    if ours:
        fields |= {"rule": entry.text("rule", ""), "stand_in": entry.text("stand_in", "")}
    triggers = [when for when, trigger in TRIGGERS.items() if kind in trigger.types]
    if kind in (SOMETIMES, PRIZE, HABIT) or (kind == ANYTIME and "when" in entry):
        fields["when"] = entry.word("when", triggers)
    if kind == ACTION:
        fields["gambles"] = entry.flag("gambles")
    if kind == DRINK:
        fields |= {stat: entry.number(stat, -9, 9, 0) for stat in ("alcohol", "fortitude")}
        fields["chaser"] = entry.flag("chaser")
    if kind == EVENT:
        fields |= {"deck": entry.word("deck", DECKS), "level": entry.number("level", 1, 9)}
        fields["active"] = entry.flag("active")
        if fields["active"] and fields["deck"] != "gm":
            entry.refuse("active", "only a GM Event can be Active. Take this out, or use deck 'gm'.")
    if kind in (DRINK, DRINK_EVENT, EVENT):
        fields["copies"] = entry.number("copies", 1, 10, 1)
    phrases = (entry.text("do", "") if kind == DRINK else entry.text("do")).split(",")
    entry.done()
    effects = tuple(_effect(entry, phrase, Card(**fields)) for phrase in phrases if phrase.strip())
    if len(effects) > MOST_EFFECTS or not (effects or kind == DRINK):
        entry.refuse("do", f"give 1 to {MOST_EFFECTS} effects, with commas between them.")
    return Card(**fields, effects=effects)


def _effect(entry: Entry, phrase: str, card: Card) -> Effect:
    """Read "hurt target 2": a verb, then whom it reaches and how much, where the verb wants them."""
    words = phrase.casefold().split()
    number = words.pop() if len(words) > 1 and re.fullmatch(r"[+-]?[0-9.]+", words[-1]) else ""
    who = words.pop() if len(words) > 1 and words[-1] in WHO else ""
    name, said = " ".join(words), quoted(phrase.strip())
    if name not in VERBS and words[0] in VERBS and "{who}" in VERBS[words[0]].words:
        entry.refuse("do", f"{said} does not say whom it reaches. {hint(words[-1], WHO)}")
    if name not in VERBS:
        entry.refuse("do", f"{quoted(name)} is no effect. {hint(name, VERBS)}")
    verb = VERBS[name]
    wants_who, wants_number = "{who}" in verb.words, "{n" in verb.words
    if bool(who) != wants_who or bool(number) != wants_number:
        model = name + f" {_ONLY_WHO.get(card.type, 'target')}" * wants_who + " 2" * wants_number
        entry.refuse("do", f"{said} has the wrong shape. Write it like {model!r}.")
    if number and not re.fullmatch("[1-9]", number):
        entry.refuse("do", f"the number in {said} must be a whole number from 1 to 9.")
    if card.active if verb.places is None else card.place not in verb.places:
        places = listed(map(repr, verb.places[:8]), "or") if verb.places else "a card that is not Active"
        entry.refuse("do", f"{name!r} would do nothing on this card. It goes with {places}.")
    if who and who != _ONLY_WHO.get(card.type, who):
        entry.refuse("do", f"a card of this type reaches only {_ONLY_WHO[card.type]!r}, not {who!r}.")
    if name == "collect" and who in ("you", "everyone"):
        entry.refuse("do", "nobody collects from themselves. Use 'target' or 'others'.")
    return Effect(name, who, int(number or 0))


def _find(entry: Entry, field: str, name: str, box: Box, types: tuple[str, ...]) -> str:
    card = box.card(name)
    if card is None or card.type not in types:
        known = [card.name for card in box.of_type(*types)]
        cure = hint(name, known)
        cure = cure if cure.startswith("Did") else "Add it as a [[card]], or check its spelling and its type."
        entry.refuse(field, f"{quoted(name)} is not a card that can go here. {cure}")
    return card.name


def _character(entry: Entry, box: Box, ours: bool) -> Character:
    name = _name(entry)
    key = spelling(entry.text("key", spelling(name).split("-")[0], longest=LONGEST_NAME))
    if not key:
        entry.refuse("key", "it needs a letter or a digit.")
    like = entry.text("like", "")
    model = box.character(like) if like else None
    if "like" in entry and model is None:
        entry.refuse("like", f"{quoted(like)} is unknown. {hint(like, box.characters)}")
    deck = Counter(model.deck if model else ())
    for line in filter(None, map(str.strip, entry.text("deck", longest=4000).splitlines())):
        match = _DECK_LINE.fullmatch(line)
        if match is None:
            entry.refuse("deck", f'{quoted(line)} must be a count and a name, like "2 Tip the Staff".')
        card = _find(entry, "deck", match[2], box, HAND_TYPES)
        deck[card] += int(match[1])
        if deck[card] < 0:
            entry.refuse("deck", f"{quoted(line)} takes out more than the deck holds. Take out fewer.")
    if deck.total() != DECK_SIZE:
        entry.refuse("deck", f"it has {deck.total()} cards. A deck has {DECK_SIZE}.")
    habit = entry.text("habit", model.habit if model else "")
    habit = habit and _find(entry, "habit", habit, box, (HABIT,))
    character = Character(
        key, name, _source(entry, ours), entry.text("about", ""), (*deck.elements(),), habit
    )
    entry.done()
    return character


def _check_all_are_dealt(box: Box) -> None:
    held = {name for character in box.characters.values() for name in (*character.deck, character.habit)}
    for card in box.of_type(*HAND_TYPES, HABIT):
        if card.name not in held:
            raise CardError(
                f"The card file, card {quoted(card.name)}, field 'name': no character has this card, "
                "so it would never be played. Name it in the deck or the habit of a [[character]]."
            )
