from fractions import Fraction
from itertools import product

from tests.widgets.lessons.keys.dice import THROWS, share

# 36 equally likely rolls for each kind of dice. A loaded die reads 4 and 5 as 6.
ROLLS = {True: [min(throw) >= 4 for throw in THROWS], False: [throw == (6, 6) for throw in THROWS]}
REGULARS = [True] + [False] * 9
ONCE = [(loaded, roll) for loaded in REGULARS for roll in ROLLS[loaded]]
TWICE = [(loaded, rolls) for loaded in REGULARS for rolls in product(ROLLS[loaded], repeat=2)]
TESTED = [(die < 2, run < (18 if die < 2 else 1)) for die in range(100) for run in range(20)]
SINGERS = [(regular < 20, regular < 12 or regular >= 76) for regular in range(100)]
BOTH = (True, True)


def given(evidence, cases):
    return share(bool, [first for first, seen in cases if seen == evidence])


def of(cases, *case):
    return Fraction(cases.count(case), len(cases))


def two_dragons(loaded):
    both = share(all, [rolls for dice, rolls in TWICE if dice == loaded])
    return [Fraction(REGULARS.count(loaded), 10), both, 1 - both]


def ends(cases, first, crowd):
    return [crowd * of(cases, first, seen) for seen in (True, False)]


TOTAL = share(lambda case: case[1] == BOTH, TWICE)
CHEAT = of(TWICE, True, BOTH)

KEYS = {
    "dragons": sum(roll for _, roll in ONCE),
    "one": given(True, ONCE),
    "total": TOTAL,
    "two": given(BOTH, TWICE),
    "miss": given((True, False), TWICE),
    "test": given(True, TESTED),
    "exit-count": [given(True, SINGERS)],
    "counts": [36, *ends(ONCE, True, 360), 324, *ends(ONCE, False, 360)],
    "both-ways": [share(bool, ROLLS[True]), given(True, ONCE)],
    "paths": [*two_dragons(True), *two_dragons(False)],
    "rule": [CHEAT, of(TWICE, False, BOTH), TOTAL, CHEAT, TOTAL, given(BOTH, TWICE)],
    "alarms": [*ends(TESTED, True, 1000), 20, *ends(TESTED, False, 1000), 980],
    "reply": [given(True, TESTED)] * 2,
    "clear": given(False, TESTED),
    "experiment regulars": {
        f"{kind}, {roll}": of(ONCE, kind == "Loaded", roll == "Dragon")
        for kind in ("Loaded", "Fair")
        for roll in ("Dragon", "miss")
    },
}
