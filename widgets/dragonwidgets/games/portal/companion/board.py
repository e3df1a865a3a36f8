"""The companion's face. It shows only what the table has said: no ring, no track and no card of ours."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from dragonlib.engine import counted
from dragonlib.portal.house import HouseRules
from dragonlib.portal.view import View
from dragonwidgets.playing.board import Board, Moment
from dragonwidgets.ui.art import FELT, dragon_shape, place, svg_text
from dragonwidgets.ui.controls import button, fold
from dragonwidgets.ui.markup import Child, Html, svg_file, tag

from ..art import HIDES, UNCLAIMED
from ..coach import coach
from . import forms
from .books import books
from .step import ENEMY, OBJECT, step


def _long_form(moment: Moment[View]) -> Child:
    """A sheet or a pile, which takes the whole board."""
    view, prompt, key = moment.view, moment.prompt, moment.stamp
    cancel = button("Cancel", "pick", moment.picked)
    for seat, hero in enumerate(view.heroes):
        if moment.picked == f"sheet:{seat}":
            return forms.sheet_form(f"correct:{seat}:", view.names[seat], hero, cancel, None, key)
    for quest in view.quests:
        if moment.picked == f"pile:{quest.king.name}":
            return forms.pile_form(quest, cancel, key)
    if prompt and prompt.topic == "sheet":
        fresh = [moment.button(option.id) for option in prompt.options if option.id.startswith("hero:")]
        more = fresh and fold("Or a hero as they start the game", tag("div.dt-real-answers", fresh))
        name, hero = view.names[prompt.seat], view.heroes[prompt.seat]
        return forms.sheet_form("hero:", name, hero, moment.button("same", "No change"), more, key)
    return None


def _card_form(moment: Moment[View]) -> Child:
    """A card's name, which takes the place of the step."""
    cancel, key = button("Cancel", "pick", moment.picked), moment.stamp
    if moment.picked == ENEMY:
        return forms.enemy_form(cancel, key)
    if moment.picked == OBJECT:
        skip = moment.button(OBJECT, "Skip its name")
        return forms.object_form(f"{OBJECT}:", "The Object", cancel, skip, key)
    if moment.prompt and moment.prompt.topic == "prize":
        return forms.object_form("prize:", "The prize", None, moment.button("prize"), key)
    return None


class CompanionBoard(Board[View]):
    lineup = tuple((f"Player {seat}", "steady") for seat in range(1, 7))
    has_dice = True
    has_bots = False
    real_dice_only = True
    fixed = MappingProxyType({"first_king": "any"})  # the table turns up its own

    def __init__(self, usual: Board[View]) -> None:
        """The page's presets and style sheets are those of the `usual` board."""
        self.styles, self.presets, self._usual = usual.styles, usual.presets, usual

    def draw(self, moment: Moment[View]) -> Child:
        moment.cover(moment.prompt.options if moment.prompt else ())
        if form := _long_form(moment):
            return tag("div.dt-real", form)
        entries = tag(
            "div.dt-real-books", books(moment.view), tabindex=0, role="group", aria_label="The books"
        )
        return tag("div.dt-real", entries, _card_form(moment) or step(moment))

    def read_entry(self, prefix: str, fields: Mapping[str, str]) -> str:
        return forms.written(prefix, fields)

    def coach(self, moment: Moment[View]) -> Child:
        """On the way up, the usual coach would count the spaces of our own track."""
        view = moment.view
        quest = None if view.turn is None else view.quest_of(view.turn)
        if view.attack and not view.attack.ours.dice:
            return coach(replace(moment, prompt=None))  # with no rows for Spells, which we do not know
        if view.attack or view.portal or (quest and quest.lives and quest.in_lair):
            return coach(moment)
        return tag("p.dt-soft", "The odds will show here before each attack.")

    def verdict(self, moment: Moment[View]) -> str:
        return "The books are closed"

    def standing(self, moment: Moment[View], seat: int) -> Child:
        prizes = moment.result.scores[seat] if moment.result else 0
        return counted(prizes, moment.view.house.prize[:-1].title())

    def with_newcomers(self, house: Any, wanted: Any, seats: range) -> Any:
        return house

    def poster(self) -> Html:
        return self._usual.poster()

    def sketch(self, view: View) -> Html:
        lines = [f"{q.king.name}: {counted(q.lives, 'life', 'lives')}" for q in view.quests]
        lines += [
            f"{name}, {hero.role.name}: {counted(hero.life, 'life', 'lives')}"
            for name, hero in zip(view.names, view.heroes, strict=True)
            if hero.life
        ]
        hide = HIDES[view.quests[-1].king.deck] if view.quests else UNCLAIMED
        words = (svg_text(470, 50 + 35 * n, line, 22) for n, line in enumerate(lines or ["A real box"]))
        ground = tag("rect", width=720, height=360, rx=14, fill=FELT)
        return svg_file(720, 360, ground, place(20, 90, dragon_shape(*hide), scale=1.8), words)

    def recast(self, house: HouseRules, cards: bytes | None) -> Mapping[str, Any]:
        return HouseRules.of({"cards": cards}).box.house_rules
