"""Two ways into the examples: a row of related ones, and the list of every card."""

from collections.abc import Sequence

from dragonlib.engine import Example
from dragonlib.inn.cards import Card, slug
from dragonlib.inn.examples import example_of
from dragonlib.inn.examples.stage import BOX
from dragonlib.inn.vocabulary import DRINK, DRINK_EVENT, EVENT, PRIZE, SOURCES
from dragonwidgets.playing.stepper import Stepper
from dragonwidgets.ui.controls import announce, button, form, menu, text_box
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action

from .cards import card_face

_SHELVES = {
    "": ("All cards", list(BOX.cards)),
    "pack": ("Named in the Extras Pack", [name for name, card in BOX.cards.items() if card.rule]),
    **{key: (who.name, [*who.deck, who.habit]) for key, who in BOX.characters.items()},
    "drinks": ("Drinks", [card.name for card in BOX.of_type(DRINK, DRINK_EVENT)]),
    "events": ("Events", [card.name for card in BOX.of_type(EVENT)]),
    "prizes": ("Prizes", [card.name for card in BOX.of_type(PRIZE)]),
}


class Examples(Stepper):
    """Several examples in the room of one, with a button for each."""

    def __init__(self, *example_ids: str, folded: bool = False) -> None:
        super().__init__("inn", example_ids[0], folded)
        self.shelf = [self.game.example(example_id) for example_id in example_ids]

    @property
    def examples(self) -> Sequence[Example]:
        return self.shelf

    def draw_example(self) -> Child:
        tabs = (button(one.title, "show", one.id, aria_pressed=one is self.example) for one in self.shelf)
        return tag(
            "div.dt-stack",
            tag("div.dt-row", tabs, role="group", aria_label="Examples"),
            super().draw_example(),
        )

    def do_show(self, action: Action) -> None:
        self.show(action.value)


def _provenance(card: Card) -> str:
    return f"{card.rule}. {card.stand_in}".strip() if card.rule else ""


class CardList(Stepper):
    """Every built-in card, to search. A click on one opens its example."""

    def __init__(self) -> None:
        super().__init__("inn", "turn")
        self.memory = "example inn cards"
        self.search = self.shelf = ""
        self.opened: Card | None = None
        self.last_opened: Card | None = None

    def found(self) -> list[Card]:
        words, held = slug(self.search).split("-"), _SHELVES[self.shelf][1]
        cards = (card for card in BOX.cards.values() if card.name in held)
        return [
            card
            for card in cards
            if all(word in slug(f"{card.name} {card.kind} {card.text} {card.rule}") for word in words)
        ]

    def _entry(self, card: Card) -> Html:
        copies = _SHELVES[self.shelf][1].count(card.name) * card.copies
        return card_face(
            card,
            _provenance(card) and tag("span.dt-inn-aside", _provenance(card)),
            copies > 1 and tag("span.dt-inn-copies", f"×{copies}"),
            role="button",
            tabindex=0,
            data_do="open",
            data_value=card.name,
            data_key=card.id,
            data_focus=card is self.last_opened,
        )

    def draw(self) -> Child:
        card = self.opened
        cards = [] if card else self.found()
        # The list is hidden and not removed, so that the browser remembers how far it was scrolled.
        shelf = tag("div.dt-wood.dt-inn-list", map(self._entry, cards), hidden=not cards, data_key="list")
        head = self._example(card) if card else self._search(len(cards))
        return tag("div.dt-stack", head, shelf, cls=not card and "dt-box")

    def _example(self, card: Card) -> Child:
        back = button("Back to the cards", "close_card", picture="back", data_focus=True)
        about = tag("p", tag("b", card.name), f" ({card.kind}). {card.text} ")
        source = tag("p.dt-soft", f"{SOURCES[card.source]}. {card.stand_in}")
        return tag("div.dt-row", back), tag("div", about, source), super().draw()

    def _search(self, found: int) -> Child:
        count = f"{found} of {len(BOX.cards)} cards."
        fields = (
            text_box("Search names and text", "search", self.search, placeholder="ignore drink"),
            menu("Show", "shelf", {key: title for key, (title, _) in _SHELVES.items()}, self.shelf),
        )
        who = BOX.characters.get(self.shelf)
        advice = " Click one to see it played." if found else " Try fewer words."
        return (
            form("search", fields, live=True, cls="dt-columns"),
            tag("p.dt-soft", f"{who.about} " if who else "", count, advice),
            announce(count),
        )

    def still(self) -> Child:
        rows = (
            tag("tr", tag("th", card.name), (tag("td", cell) for cell in (card.kind, card.text, card.source)))
            for card in BOX.cards.values()
        )
        return tag("table", tag("tr", (tag("th", head) for head in ("Card", "Type", "Text", "Source"))), rows)

    def do_search(self, action: Action) -> None:
        self.search, self.last_opened = action.form.get("search", "")[:100], None
        self.shelf = shelf if (shelf := action.form.get("shelf", "")) in _SHELVES else ""

    def do_open(self, action: Action) -> None:
        self.opened = self.last_opened = BOX.cards[action.value]
        self.show(example_of(self.opened))

    def do_close_card(self, action: Action) -> None:
        self.opened, self.autoplay = None, False

    def __repr__(self) -> str:
        return "<The cards of The Red Dragon Inn>"
