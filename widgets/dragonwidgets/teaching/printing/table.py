"""What a group needs to play: the board, and a sheet on which to log its rolls."""

from dragonlib.thief import HouseRules
from dragonlib.thief.house import DRAGON, HOARD, REST, SQUARE, THIEF, TOTALS
from dragonwidgets.games.thief.art import _thief as thief_shape
from dragonwidgets.lessons.seven.content import GROUP_ROLLS
from dragonwidgets.ui.art import dragon_shape

from .layout import BOLD, SMALL, Block, Cell, beside, gap, masthead, stack, table, words
from .page import BLACK, GREY, RULED, SHADE, WHITE, Font, Page, Paper
from .pictures import draw_picture

PLACES = ((2, 3, 4), (5, 7, 6), (8, 7, 9), (10, 11, 12))
"""The board's layout, which is ours. The Hoard has two places, since it holds the most."""

SPACES = {
    THIEF: ("The Thief", "Take every counter except the Hoard."),
    SQUARE: ("", "Take the counter, or put one here if there is none."),
    REST: ("A quiet roll", "Nothing happens."),
    HOARD: ("The Hoard", "Add a counter."),
    DRAGON: ("The Dragon", "Take every counter on the board."),
}
HOW_TO_PLAY = (
    "Everyone puts one counter on the Hoard. All roll two dice: the lowest total starts, and play passes to "
    "the left. On your turn, roll both dice, add them, and do what that space says."
)
CREDIT = "The game is published by Raging Swan Press. This board is our own."


def board(paper: Paper) -> list[Block]:
    top = stack(
        masthead("The Dragon and the Thief", "Game board", paper.width), words(HOW_TO_PLAY, paper.width)
    )
    credit, gutter = words(CREDIT, paper.width, SMALL), 10
    height = paper.height - top.height - credit.height - 2 * gutter
    across, down = (paper.width + gutter) / len(PLACES[0]), (height + gutter) / len(PLACES)

    def draw(page: Page, x: float, y: float) -> None:
        for total in TOTALS:
            rows = [row for row, totals in enumerate(PLACES) if total in totals]
            left, upper = x + PLACES[rows[0]].index(total) * across, y + rows[0] * down
            _space(total, across - gutter, len(rows) * down - gutter).draw(page, left, upper)

    return [stack(top, gap(gutter), Block(height, draw), gap(gutter), credit)]


def _space(total: int, width: float, height: float) -> Block:
    action = HouseRules().action(total)
    name, rule = SPACES[action]
    special = action in (THIEF, HOARD, DRAGON)
    caption = words(rule, width - 16, Font(9.5), centred=True)

    def draw(page: Page, x: float, y: float) -> None:
        middle = (x + width / 2, y + height / 2 - 2)
        page.box(x, y, width, height, ink=BLACK, weight=2.4 if special else 1, corner=12)
        page.text(x + 12, y + 24, str(total), Font(28, bold=True, serif=True))
        page.text(x + width - 11, y + 24, name, Font(12, bold=True, serif=True), "right")
        caption.draw(page, x + 8, y + height - caption.height - 8)
        if action == SQUARE:
            page.disc(*middle, 30, SHADE, RULED)
            page.disc(*middle, 25, WHITE, RULED)
        elif action == THIEF:
            draw_picture(page, thief_shape(), middle[0], middle[1] + 6, 0.78)
        elif action == DRAGON:
            draw_picture(page, dragon_shape(), middle[0] - 38, middle[1] - 30, 0.62)
        elif action == HOARD:
            page.box(x + 12, y + 48, width - 24, height - 80, fill=SHADE, ink=RULED, corner=60)

    return Block(height, draw)


def tally_sheet(paper: Paper) -> list[Block]:
    width, head = paper.width, Font(9, bold=True)
    columns, gutter = 5, 9
    rows, narrow = GROUP_ROLLS // columns, (width - (columns - 1) * gutter) / columns

    def log(first: int) -> Block:
        cells = [[Cell(name, head, shaded=True) for name in ("Roll", "Red", "White")]]
        cells += [
            [Cell(str(first + row), Font(9, ink=GREY), shaded=True), Cell(), Cell()] for row in range(rows)
        ]
        return table(cells, [narrow * share for share in (0.28, 0.36, 0.36)], 21)

    tally = [[Cell(name, head, shaded=True) for name in ("Total", "Tally", "Count")]]
    tally += [[Cell(str(total), BOLD, shaded=True), Cell(), Cell()] for total in TOTALS]
    tally += [
        [Cell("All", BOLD, shaded=True), Cell("The counts should add up to your rolls.", SMALL), Cell()]
    ]
    return [
        stack(
            masthead("Our rolls", "Tally sheet", width, named=True),
            words(
                "Write down both dice for every roll. If yours are other colours, agree which is “red”.",
                width,
            ),
            gap(6),
            beside(*((n * (narrow + gutter), log(1 + n * rows)) for n in range(columns))),
            gap(14),
            words("Make a tally mark for each roll beside its total. Then count the marks.", width),
            gap(6),
            table(tally, [50, width - 120, 70], 21.5),
        )
    ]
