from itertools import product

from tests.widgets.lessons.keys.dice import FACES, THROWS, share, total

TOTALS = range(2, 13)
CELLS = [red + white for red, white in THROWS]

KEYS = {
    "eleven": CELLS.count(11),
    "hoard": total(7),
    "sweep": total(2, 12),
    "expect": 540 * total(7),
    "three": share(lambda throw: sum(throw) == 4, list(product(FACES, repeat=3))),
    "exit-eleven": [total(11)],
    "predict": [60 * total(each) for each in TOTALS],
    "or": [11, CELLS.count(11), 12, CELLS.count(12)],
    "grid": CELLS,
    "ways": [*map(CELLS.count, TOTALS), *map(total, TOTALS)],
    "one": total(1),
    "seven": [7, CELLS.count(7), 12, CELLS.count(12)],
}
