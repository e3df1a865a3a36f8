"""What a group needs to play: the board, and a sheet on which to log its rolls."""

from dragonlib.engine.language import N_, gettext, pgettext
from dragonlib.thief import HouseRules
from dragonlib.thief.house import DRAGON, HOARD, REST, SQUARE, THIEF, TOTALS
from dragonwidgets.games.thief.art import thief_shape
from dragonwidgets.teaching.tavern import GROUP_ROLLS
from dragonwidgets.ui.art import dragon_shape

from .document import BLACK, BODY, BOLD, HEADING, MARGIN, NOTE, RULED, SHADE, SMALL, Document

PLACES = ((2, 3, 4), (5, 7, 6), (8, 7, 9), (10, 11, 12))
"""The board's layout, which is ours. The Hoard has two places, since it holds the most."""

SPACES = {
    THIEF: (N_("The Thief"), N_("Take every counter except the Hoard.")),
    SQUARE: ("", N_("Take the counter, or put one here if there is none.")),
    REST: (N_("A quiet roll"), N_("Nothing happens.")),
    HOARD: (N_("The Hoard"), N_("Add a counter.")),
    DRAGON: (N_("The Dragon"), N_("Take every counter on the board.")),
}
HOW_TO_PLAY = N_(
    "Everyone puts one counter on the Hoard. All roll two dice: the lowest total starts, and play passes to "
    "the left. On your turn, roll both dice, add them, and do what that space says."
)
CREDIT = N_("The game is published by Raging Swan Press. This board is our own.")
GUTTER = 10


def board(pdf: Document, token: str = "counter") -> None:
    """A block that fills a page. `token` is what the players stake, in English."""
    pdf.masthead(gettext("The Dragon and the Thief"), gettext("Game board"))
    pdf.words(gettext(HOW_TO_PLAY).replace("counter", token))
    top, bottom = pdf.y + GUTTER, pdf.h - pdf.b_margin - 14
    across, down = (pdf.epw + GUTTER) / len(PLACES[0]), (bottom - top) / len(PLACES)
    for total in TOTALS:
        rows = [row for row, totals in enumerate(PLACES) if total in totals]
        pdf.set_xy(MARGIN + PLACES[rows[0]].index(total) * across, top + rows[0] * down)
        _space(pdf, total, token, across - GUTTER, len(rows) * down - GUTTER)
    pdf.set_y(bottom)
    pdf.words(gettext(CREDIT), SMALL)


def _space(pdf: Document, total: int, token: str, width: float, height: float) -> None:
    action = HouseRules().action(total)
    name, rule = SPACES[action]
    x, y, middle, level = pdf.x, pdf.y, pdf.x + width / 2, pdf.y + height / 2 - 2
    pdf.pen(BLACK, 2.4 if action in (THIEF, HOARD, DRAGON) else 1)
    pdf.rect(x, y, width, height, round_corners=True, corner_radius=12)
    pdf.label(x + 12, y + 24, str(total), HEADING.replace(size_pt=28))
    pdf.label(x + width - 11, y + 24, gettext(name), HEADING.replace(size_pt=12), align=1, fit=width - 64)
    pdf.pen(RULED, 0.8, SHADE)
    if action == SQUARE:
        pdf.circle(middle, level, 30, "DF")
        pdf.pen(RULED, 0.8)
        pdf.circle(middle, level, 25, "DF")
    elif action == THIEF:
        pdf.picture(thief_shape(), "-50 -50 100 100", middle - 39, level - 33, 78)
    elif action == DRAGON:
        pdf.picture(dragon_shape(), "0 0 120 100", middle - 38, level - 30, 75)
    elif action == HOARD:
        pdf.ellipse(x + 12, y + 48, width - 24, height - 88, "DF")
    pdf.set_xy(x + 8, y + height - 34)
    pdf.words(gettext(rule).replace("counter", token), NOTE, width - 16, "C")


def tally_sheet(pdf: Document) -> None:
    """A block that fills a page."""
    pdf.masthead(gettext("Our rolls"), gettext("Tally sheet"), named=True)
    pdf.words(
        gettext("Write down both dice for every roll. If yours are other colours, agree which is “red”.")
    )
    head, empty, columns = BOLD.replace(size_pt=9), ("", BODY), 5
    top, rolls, pitch = pdf.y + 6, GROUP_ROLLS // columns, (pdf.epw + GUTTER) / columns
    for column in range(columns):
        log = [[(str(column * rolls + roll + 1), SMALL), empty, empty] for roll in range(rolls)]
        widths = [(pitch - GUTTER) * share for share in (0.29, 0.33, 0.38)]
        pdf.set_xy(MARGIN + column * pitch, top)
        pdf.grid(
            [
                [
                    (name, head)
                    for name in (
                        pgettext("tally sheet: 4 letters", "Roll"),
                        pgettext("tally sheet: 4 letters", "Red"),
                        pgettext("tally sheet: 5 letters", "White"),
                    )
                ],
                *log,
            ],
            widths,
            21,
        )
    pdf.ln(14)
    pdf.words(gettext("Make a tally mark for each roll beside its total. Then count the marks."))
    pdf.ln(6)
    tally = [
        [
            (name, head)
            for name in (pgettext("tally sheet: 7 letters", "Total"), gettext("Tally"), gettext("Count"))
        ]
    ]
    tally += [[(str(total), BOLD), empty, empty] for total in TOTALS]
    tally += [[(gettext("All"), BOLD), (gettext("The counts should add up to your rolls."), SMALL), empty]]
    pdf.grid(tally, [50, pdf.epw - 120, 70], 22)
