"""The workshop's panel: a variant being edited, its figures, and a game of it."""

from __future__ import annotations

from pathlib import Path
from typing import Any
from zlib import crc32

from dragonlib.engine import DragonError, listed
from dragonlib.engine.cards import MAX_CARD_BYTES
from dragonlib.engine.setup import fresh_seed
from dragonlib.portal import HouseRules, built_in_cards
from dragonlib.portal.card_files import KINGS
from dragonlib.portal.comparison import Comparison, PairedTrials
from dragonlib.portal.simulation import MOST_QUESTS, trial_rules
from dragonwidgets.games.portal.board import BOARD
from dragonwidgets.playing.holder import GameHolder
from dragonwidgets.playing.opening import open_session
from dragonwidgets.playing.panel import PlayPanel
from dragonwidgets.playing.screen import PLAY_STYLE
from dragonwidgets.teaching.pack import PAPERS
from dragonwidgets.teaching.slices import play_slice
from dragonwidgets.ui.controls import after, announce, button, form, menu, progress, text_box, upload
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action, Work

from .figures import explained, headline, verdict
from .form import VariantForm, section

QUESTS, SEED = 2000, 1
AT_REST = 300
"""Quests enough to describe the original, while there is nothing to compare it with."""
ENOUGH = 20
"""Fewer quests than this give no figure worth showing."""
TOML = "application/toml"


class Workshop(GameHolder):
    """A panel in which to change the portal's quest, and compare, play, save and print the variant.

    Args:
        cards: A card file or saved variant to start from: TOML text, or a `Path` to it.

    Raises:
        DragonError: If `cards` has a mistake.

    Example:
        >>> shop = Workshop('kings = [{ name = "Varthrax", life = 7 }]')
        >>> "life = 7" in shop.cards
        True
    """

    styles = (PLAY_STYLE, *BOARD.styles, Path(__file__).with_name("workshop.css"))
    shared_memory = "play portal"
    lists_own_work = False  # only its games are listed elsewhere

    def __init__(self, cards: str | Path | None = None) -> None:
        super().__init__()
        self.original: str | None = None
        self.party = {"first": "", "second": "", "against": "", "paper": "A4"}
        self._open(cards)
        self.memory = f"workshop {crc32((self.form.cards or '').encode()):x}"

    @property
    def cards(self) -> str:
        """The variant as a card file, house rules and all."""
        return self.form.read()

    @property
    def heroes(self) -> list[str]:
        return [line for line in (self.party["first"], self.party["second"]) if line.strip()]

    def _open(self, cards: Any) -> None:
        self.form = VariantForm(HouseRules.of({"cards": cards}).cards)
        # Both sides must know the heroes, and with four numbers any name will do.
        roles = self.form.house.box.heroes
        usual = [role for role in roles if role.name in ("Warrior", "Wizard")] or roles
        lines = [f"{role.name} {role.numbers}" for role in usual]
        self.party |= dict(zip(("first", "second"), [*lines, ""], strict=False))
        self._compare()

    def _compare(self) -> None:
        """Start the figures afresh. While the form holds a slip, it is shown in their place."""
        self.trials: PairedTrials | None = None
        self.result: Comparison | None = None
        self.goal, self.slip = 0, ""
        self.put_aside: VariantForm | None = None
        try:
            if not self.heroes:
                raise DragonError("Name at least one hero, such as Warrior 7/3/5/2.")
            original, variant = (trial_rules({"cards": cards}) for cards in (self.original, self.cards))
            king = next((king.name for king in variant.box.kings if king.deck == self.party["against"]), None)
            self.trials = PairedTrials(original, variant, king, self.heroes, SEED, focus=True)
            self.goal = QUESTS if self.trials.changes else AT_REST
        except DragonError as slip:
            self.slip = str(slip)

    @property
    def running(self) -> bool:
        return self.trials is not None and len(self.trials) < self.goal

    # Editing and comparing

    def do_edit(self, action: Action) -> None:
        """Each button does this first too, since its click may overtake the last keystroke."""
        if not action.form:
            return
        before = self.form.fields, self.heroes, self.party["against"]
        self.form.fill(action.form)
        self.party = {name: action.form.get(name, text) for name, text in self.party.items()}
        if before != (self.form.fields, self.heroes, self.party["against"]):
            self._compare()
            self.do_slice(action)  # so that the figures change, and do not vanish for a moment

    def do_slice(self, action: Action) -> None:
        if self.trials is None or not self.running:
            return
        try:
            play_slice(self.trials, self.goal if self.result else min(self.goal, ENOUGH))
        except DragonError as slip:  # such as more Swords than the box holds
            self.trials, self.slip = None, str(slip)
        else:
            self.result = self.trials.result() if len(self.trials) >= ENOUGH else None

    def do_stop(self, action: Action) -> None:
        self.goal = 0

    def do_sharpen(self, action: Action) -> None:
        if self.trials is not None:
            self.goal = min(MOST_QUESTS, (len(self.trials) // QUESTS + 1) * QUESTS)

    def do_adopt(self, action: Action) -> None:
        self.do_edit(action)
        self.original = self.cards
        self._compare()

    def do_forget(self, action: Action) -> None:
        self.original = None
        self._compare()

    def do_revert(self, action: Action) -> None:
        old, self.form = self.put_aside or self.form, VariantForm(self.original)
        self._compare()
        self.put_aside = old

    def do_unrevert(self, action: Action) -> None:
        self.form = self.put_aside or self.form
        self._compare()

    # Files

    def do_open(self, action: Action) -> None:
        cards = HouseRules.of({"cards": action.content}).cards
        self.begin_another()
        self._open(cards)

    def do_keep(self, action: Action) -> None:
        self.do_edit(action)
        self.download("portal-variant.toml", self.cards.encode(), TOML)

    def do_built_in(self, action: Action) -> None:
        self.download("portal-cards.toml", built_in_cards().encode(), TOML)

    def do_print(self, action: Action) -> None:
        from .sheet import sheet_pdf  # fpdf2 is slow to import, and a site has yet to fetch it

        self.do_edit(action)
        paper = self.party["paper"] if self.party["paper"] in PAPERS else "A4"
        pdf = sheet_pdf(HouseRules.of({"cards": self.cards}), self.result, listed(self.heroes), paper)
        self.download("portal-variant.pdf", pdf, "application/pdf")

    # Playing

    def do_play(self, action: Action) -> None:
        self.do_edit(action)
        if self.trials is None:
            raise DragonError(self.slip)
        kings = self.trials.kings
        first = kings[fresh_seed() % len(kings)].deck if len(kings) < KINGS else "any"
        self._deal(cards=self.cards, first_king=first, heroes=self.trials.party)

    def _deal(self, **house: Any) -> PlayPanel:
        back = button("Workshop", "workshop", picture="back", aria_label="Back to the workshop")
        return self.open_game(open_session("portal", None, None, False, house, None), back)

    def do_workshop(self, action: Action) -> None:
        self.close_game()

    # Keeping work

    def work(self) -> Work:
        variant = {"original": self.original, "cards": self.form.cards, "fields": self.form.fields}
        aside = self.put_aside and [self.put_aside.cards, self.put_aside.fields]
        return variant | {"put aside": aside, "party": self.party, "game": self.taken and self.taken.work()}

    def restore(self, work: Work) -> None:
        self.original, self.form, self.party = work["original"], VariantForm(work["cards"]), work["party"]
        self.form.fill(work["fields"])
        self._compare()
        if aside := work.get("put aside"):
            self.put_aside = VariantForm(aside[0])
            self.put_aside.fill(aside[1])
        if work["game"]:
            self._deal(cards=self.cards).restore(work["game"])

    # Drawing

    def still(self) -> Child:
        return tag("p", tag("i", "Run this notebook to change the quest, and see your variant beside it."))

    def _party(self) -> Html:
        kings = {"": "Those changed, or else all three"} | {k.deck: k.name for k in self.form.house.box.kings}
        return section(
            "Who goes in",
            text_box("A hero: name, Strength/Craft/Life/Fate + gear", "first", self.party["first"]),
            text_box("A partner, or leave it empty", "second", self.party["second"]),
            menu("Against", "against", kings, self.party["against"]),
        )

    def _files(self) -> Html:
        return section(
            "Card files and paper",
            tag(
                "div.dt-row",
                upload("Open a variant or card file", "open", ".toml,.txt", MAX_CARD_BYTES),
                button("Download the built-in cards", "built_in", picture="save"),
                button("Make this variant the original", "adopt"),
                self.original and button("Compare with the quest as written", "forget"),
            ),
            menu("Paper", "paper", {paper: paper for paper in PAPERS}, self.party["paper"]),
        )

    def _figures(self) -> Child:
        if self.trials is None:
            return tag("p.dt-note.dt-bad", self.slip), announce(self.slip)
        result, done = self.result, len(self.trials)
        if self.running:
            going = progress("Quests played", done, self.goal), button("Stop", "stop", picture="pause")
        else:
            going = tag("p.dt-soft", f"{done:,} quests played."), button("Play more quests", "sharpen")
        changes = (tag("li", tag("bdi", change)) for change in self.trials.changes)
        return (
            tag("div.dt-row.dt-workshop-going", going),  # first, so that Stop never moves
            tag("h2", verdict(result) if result else "The first quests are setting out…"),
            self.trials.changes and tag("ul.dt-row.dt-workshop-changes", changes, aria_label="Changes"),
            explained(result, self.heroes) if result else None,
            announce(verdict(result) if result and not self.running else ""),
        )

    def draw(self) -> Child:
        ways = (
            button("Play it", "play", picture="play", cls="dt-primary"),
            button("Save", "keep", picture="save"),
            button("Print", "print", picture="print"),
            button("Undo reset", "unrevert") if self.put_aside else button("Reset", "revert"),
        )
        editor = form(
            "edit",
            self.form.draw(HouseRules.of({"cards": self.original})),
            self._party(),
            self._files(),
            tag("div.dt-row", ways),
            live=True,
            cls="dt-box",
            aria_label="Your variant",
        )
        # On a phone the figures are below the form, so the chief ones stay in view above it.
        glance = self.slip or (headline(self.result) if self.result else "…")
        return tag(
            "div.dt-workshop",
            tag("p.dt-workshop-glance", glance, aria_hidden=True),
            editor,
            tag("section.dt-box.dt-stack.dt-workshop-figures", self._figures(), aria_label="The figures"),
            self.running and after(0, "slice"),
        )
