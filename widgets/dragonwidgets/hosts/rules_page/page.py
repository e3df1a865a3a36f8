"""The page's HTML. Every step of every example is drawn here, so that reading needs no Python."""

import gzip
import json
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from dragonlib._catalogue import find_game
from dragonlib.engine import Performance
from dragonwidgets.playing.board import find_board
from dragonwidgets.playing.legend import ListedCard, find_legend
from dragonwidgets.playing.step_screen import board_at, step_screen, step_styles
from dragonwidgets.ui import assets
from dragonwidgets.ui.art import icon
from dragonwidgets.ui.markup import Child, Html, image, tag

from .outline import CARDS, GLOSSARY, SHEET, Section, game_of, outline
from .prose import annotated, entries
from .sheet import sheet

STATIC = Path(__file__).with_name("static")
_SCRIPTS = (
    assets.STATIC / "morph.js",
    assets.STATIC / "elements.js",
    STATIC / "search.js",
    STATIC / "rules.js",
)


@cache
def _performance(game: str, example_id: str) -> Performance:
    return Performance(find_game(game), find_game(game).example(example_id))


def telling_step(performance: Performance, rule: str) -> int:
    """Of the steps in which this rule is at work, the one with most on the table."""

    def worth(step: int) -> tuple[bool, int]:
        frame = performance.frames[step]
        drawing = board_at(performance.run, replace(frame, events=()), "", None)
        return any(rule in ("", event.rule) for event in frame.events), drawing.count("<")

    return max(reversed(range(len(performance.frames))), key=worth)


def _button(label: Child, does: str, **attributes: object) -> Html:
    return tag("button.dt-button", label, type="button", data_page=does, **attributes)


class RulesPage:
    def __init__(self, game: str, sections: list[Section]) -> None:
        self.game, self.legend, self.sections = find_game(game), find_legend(game), sections
        self.nouns = entries("\n".join(one.words for one in sections if GLOSSARY in one.tags))
        self.drawn: dict[str, Performance] = {}
        """The examples that the page can show."""

    def _perform(self, example_id: str) -> Performance:
        return self.drawn.setdefault(example_id, _performance(self.game.key, example_id))

    def _set_up(self) -> Html:
        """The table with its parts named, in the stepper's frame."""
        example_id, step = self.legend.set_up
        performance = self._perform(example_id)
        board = board_at(performance.run, performance.frames[step], "set-up", self.legend.names())
        head = tag(
            "div.dt-head", tag("h2", "The table"), tag("p", "Scroll, and it shows each rule as you read")
        )
        return tag("div.dt-play.dt-stepper.rules-still", head, board)

    def _figure(self, example_id: str, rule: str, pictured: bool, borrowed: bool) -> Html:
        performance = self._perform(example_id)
        moment, title = telling_step(performance, rule), f"Example: {performance.example.title}"
        steps = (
            tag("li", tag("button", frame.caption, type="button", data_step=step))
            for step, frame in enumerate(performance.frames)
        )
        *before, now = (frame.caption for frame in performance.frames[: moment + 1])
        caption = pictured and tag("span", before[-1:], " ", tag("em", now))
        return tag(
            "figure.rules-example",
            pictured and tag("div.rules-picture", aria_hidden=True),
            tag("figcaption", tag("button", tag("b", title), caption, icon("next"), type="button")),
            not borrowed and tag("ol", steps),
            cls=borrowed and "rules-borrowed",
            data_shows=example_id,
            data_step=moment,
        )

    def _parts(self, section: Section) -> Iterator[Child]:
        """A rule with no example of its own borrows the first that shows it."""
        parts = section.parts
        if borrowed := bool(section.rule) and all(isinstance(part, str) for part in parts):
            parts = [*parts, [one.id for one in self.game.examples if section.rule in one.rules][:1]]
        met: set[str] = set()
        pictured = False
        for part in parts:
            if isinstance(part, str):
                yield tag("div.tavern-prose", annotated(part, self.game.rules, self.nouns, met))
                continue
            for example_id in part:
                yield self._figure(example_id, section.rule, not pictured, borrowed)
                pictured = True

    def _card(self, card: ListedCard, first_of_rule: bool) -> Html:
        shows = {}
        if card.example_id:
            step = telling_step(self._perform(card.example_id), card.rule)
            shows = {"data_shows": card.example_id, "data_step": step}
        opens = shows and tag("button", type="button", aria_label=f"See {card.name} played")
        return tag(
            "li.rules-card",
            first_of_rule and tag("span", id=card.rule),
            card.face,
            opens or None,
            id=f"card-{card.name.replace(' ', '-')}",
            data_entry=card.name,
            data_text=card.text,
            **shows,
        )

    def _cards(self) -> Iterator[Html]:
        cards = list(self.legend.cards())
        firsts = {card.rule: card for card in reversed(cards) if card.rule}
        for group in dict.fromkeys(card.group for card in cards):
            listed = [self._card(one, firsts.get(one.rule) is one) for one in cards if one.group == group]
            shelf = tag("ul.dt-wood.rules-cards", listed)
            yield tag("details.dt", tag("summary", f"{group} ({len(listed)})"), shelf)

    def _glossary(self) -> Html:
        items = (
            tag(
                "li",
                annotated(f"**{noun}** · {meaning}", self.game.rules, (), set()),
                data_text=meaning,
                id=f"word-{noun.replace(' ', '-')}",
                data_entry=noun,
                data_part=self.legend.parts.get(noun[0].upper() + noun[1:]),
            )
            for noun, meaning in self.nouns.items()
        )
        return tag("div.tavern-prose", tag("ul.rules-glossary", items))

    def _section(self, section: Section) -> Html:
        link = section.rule and tag(
            "a.rules-link", "Link", href=f"#{section.rule}", aria_label=f"Link to {section.rule}"
        )
        heading = tag("div.tavern-prose", tag(f"h{section.level}", section.title, id=section.anchor), link)
        if GLOSSARY in section.tags:
            return tag("section", heading, self._glossary())
        if SHEET in section.tags:
            buttons = (
                _button((icon("print"), "Print the sheet"), "print"),
                _button("Print every rule", "print-all"),
            )
            return tag("section", heading, self._parts(section), tag("div.dt", tag("div.dt-row", buttons)))
        return tag(
            "section",
            heading,
            self._parts(section),
            CARDS in section.tags and self._cards(),
            id=section.rule or None,
            data_entry=section is not self.sections[-1] and section.title,
        )

    def _front(self, front: Section) -> Child:
        box = tag(
            "input",
            type="search",
            aria_label="Find a rule or a card",
            placeholder="Find a rule or a card" if any(self.legend.cards()) else "Find a rule",
            autocomplete="off",
            enterkeyhint="search",
            maxlength=100,
        )
        finder = tag(
            "div.rules-finder.dt",
            box,
            _button((icon("print"), "Sheet"), "print", aria_label="Print a sheet for the table"),
            tag("div.rules-found", tag("p", role="status"), tag("ol"), hidden=True),
            role="search",
        )
        named = f"The table, with its parts named: {', '.join(self.legend.parts)}"
        chapters = (tag("a", one.title, href=f"#{one.anchor}") for one in self.sections if one.level == 2)
        return (
            tag("div.tavern-prose", tag("h1", front.title)),
            finder,
            tag(
                "section.rules-front",
                tag("div.rules-picture", role="img", aria_label=named),
                self._parts(front),
                tag("nav.tavern-prose", chapters, aria_label="Contents"),
                id="in-short",
                data_entry="In short",
            ),
        )

    def _sheet(self) -> Html:
        example_id, step = self.legend.set_up
        sketch = find_board(self.game.key).sketch(self._perform(example_id).frames[step].view)
        wanted = next(one for one in self.sections if SHEET in one.tags)
        return sheet(self.sections, wanted, image(sketch, "The table", 320))

    def _drawings(self) -> str:
        """Steps differ little, so together they pack to a fiftieth."""
        steps = {
            example_id: [step_screen(performance, step) for step in range(len(performance.frames))]
            for example_id, performance in self.drawn.items()
        }
        return b64encode(gzip.compress(json.dumps(steps, ensure_ascii=False).encode(), mtime=0)).decode()

    def html(self) -> Html:
        front, *rest = self.sections
        size = "--wide:{};--high:{}".format(*self.legend.picture)
        words = tag("div.rules-words", self._front(front), map(self._section, rest), style=size)
        pane = tag(
            "dialog.rules-pane",
            tag("div.rules-drawn.dt", self._set_up(), tabindex=-1),
            tag("div.rules-live", hidden=True),
            tag("div.rules-shut.dt", _button(icon("cross"), "shut", aria_label="Back to the rules")),
            tag("p.rules-voice", role="status"),
            aria_label="The example",
        )
        styles = assets.sheets([*step_styles(self.game.key), STATIC / "rules.css"])
        styles = {
            name: css for name, css in styles.items() if name not in assets.sheets(())
        }  # the page has those
        script = "".join(path.read_text(encoding="utf-8") for path in _SCRIPTS)
        return tag(
            "div.rules-page",
            (tag("style", Html(css), data_dt_sheet=name) for name, css in styles.items()),
            words,
            pane,
            tag(
                "div.rules-meaning.tavern-prose",
                popover=True,
                role="dialog",
                aria_label="Meaning",
                tabindex=-1,
            ),
            self._sheet(),
            tag("script.rules-drawings", self._drawings(), type="text/plain"),
            tag("script", Html(f"(() => {{\n{script}}})();")),
        )


@lru_cache(maxsize=8)
def _page(cells_as_json: str) -> tuple[str, str]:
    cells = json.loads(cells_as_json)
    game = game_of(cells)
    return game, str(RulesPage(game, outline(cells)).html())


def page_for(cells: list[Any]) -> tuple[str, str]:
    """The game's key and the page, which is made once for each version of the notebook."""
    return _page(
        json.dumps([{key: cell[key] for key in ("cell_type", "metadata", "source")} for cell in cells])
    )
