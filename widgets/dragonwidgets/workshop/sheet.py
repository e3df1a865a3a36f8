"""A variant on one sheet of paper, to lie beside the board."""

from collections.abc import Sequence

from fpdf import FontFace

from dragonlib.portal import HouseRules
from dragonlib.portal.cards import distinct
from dragonlib.portal.comparison import HEAD, Comparison
from dragonlib.portal.variants import KING_FIELDS, changes
from dragonwidgets.teaching.printing.document import HEADING, NOTE, SMALL, STRONG, Document

from .figures import MAIN, RATES
from .form import MOST_PRIZES, RAGES

MOST_CHANGES = 6
SIZES = (11, 9.5, 8, 6.5)
"""Of the text, in points. The sheet takes the largest that fits on one page."""
_TOTALS = {"add": "Add their Strength or Craft.", "better": "Use the better Strength or Craft of the two."}
_DOUBLES = {
    "critical": "Any double wins outright.",
    "split": "Double 4, 5 or 6 wins outright; double 1, 2 or 3 adds nothing.",
    "plain": "Doubles are nothing special.",
}
_PACES = {"die": "by one die", "published": "one space, and one more for each Enemy killed"}


def _steps(house: HouseRules) -> dict[str, str]:
    again = "Attack once a turn." if house.one_attack else "After a win, attack again at once."
    rage = " His Rage then takes a card from the attacker, or one more life if there is none." * house.rage
    retreat = "Anyone may leave at the start of a turn." if house.retreat else "Only a survivor may leave."
    return {
        "Enter": "At a Dragon card, go in alone or take a partner. No Followers come. Turn up the King, "
        "set out his treasure, and draw for the first space.",
        "Climb": f"Move together, {_PACES[house.pace]}, and draw from his deck. Trophies and Objects go to "
        f"his pile. Any other card, and each dragon token, adds 1 gold. {retreat}",
        "Partners": f"{_TOTALS[house.totals]} Roll a die each, and add both. {_DOUBLES[house.doubles]} "
        "A loss costs each a life.",
        "The King": f"Pick Strength or Craft. A win costs him a life. {again} A loss costs you one.{rage}",
        "Share": "Every 7 points of trophies become a cone. Partners duel for the prize, then pick from the "
        "pile in turn, the winner first.",
    }


def _some(items: Sequence[str], most: int) -> str:
    more = len(items) - most
    return "; ".join(items[:most]) + (f"; and {more} more." if more > 0 else ".")


class _Page:
    def __init__(self, house: HouseRules, result: Comparison | None, party: str, size: float) -> None:
        self.house, self.result, self.party, self.size = house, result, party, size

    def text(self, page: Document, text: str, font: FontFace = NOTE) -> None:
        """Not `words`, which would take a star in a card's name for Markdown."""
        with page.use_font_face(font.replace(size_pt=self.size)):
            page.multi_cell(0, self.size * 1.3, text, align="L", new_x="LMARGIN")
        page.ln(self.size / 3)

    def heading(self, page: Document, text: str) -> None:
        page.ln(self.size / 2)
        page.words(text, HEADING)

    def table(self, page: Document, rows: Sequence[Sequence[object]], first: float) -> None:
        cells = [
            [(str(cell), (NOTE if down else STRONG).replace(size_pt=min(self.size, 9))) for cell in row]
            for down, row in enumerate(rows)
        ]
        rest = len(rows[0]) - 1
        page.grid(cells, [first, *[(page.epw - first) // rest] * rest], 16)
        page.ln(4)

    def __call__(self, page: Document) -> None:
        house, box = self.house, self.house.box
        page.masthead("The Dragon Portal", "Our table's variant")
        changed = changes(HouseRules(), house)
        self.text(page, f"Changed: {_some(changed, MOST_CHANGES)}" if changed else "The quest as written.")

        self.heading(page, "The Kings and their treasure")
        shown = [king._replace(rage=RAGES[king.rage] if house.rage else "No Rage") for king in box.kings]
        kings = [[king.name, king.deck, *(getattr(king, field) for field in KING_FIELDS)] for king in shown]
        self.table(page, [["King", "Deck", *KING_FIELDS.values()], *kings], 90)
        prizes = [card.described for card in distinct(box.decks[house.prize])]
        ours = ", from our stand-ins" * (house.prize in box.stand_ins)
        self.text(page, f"Each guards one prize, face down{ours}: {_some(prizes, MOST_PRIZES)}")

        self.heading(page, "The track" + " (our stand-in)" * ("track" in box.stand_ins))
        spaces = [f"{space.draws}{' ←' * space.backwards}" for space in box.track]
        self.table(page, [["Space", *range(1, len(spaces) + 1), "Lair"], ["Cards", *spaces, "King"]], 50)
        if any(space.backwards for space in box.track):
            self.text(page, "← From here, heroes may go back.", SMALL)

        self.heading(page, "The quest, with our rulings")
        for name, rule in _steps(house).items():
            with page.hanging(name, 6 * self.size, STRONG.replace(size_pt=self.size)):
                self.text(page, rule)

        if self.result and self.result.changes:
            self.heading(page, "How it plays")
            self.table(page, [HEAD, *map(self.result._row, MAIN), *self.result._by_king], 130)
            basis = f"Bots played {self.party}: {self.result._title}. {self.result._basis}"
            self.text(page, f"{basis} {RATES}", SMALL)


def sheet_pdf(house: HouseRules, result: Comparison | None, party: str, paper: str) -> bytes:
    document = Document(paper)
    pages = [_Page(house, result, party, size) for size in SIZES]
    page = next((page for page in pages if document.height_of(page) <= document.eph), pages[-1])
    document.sheet("Unofficial house rules for Games Workshop's Talisman", [page])
    return bytes(document.output())
