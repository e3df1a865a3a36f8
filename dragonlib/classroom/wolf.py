"""Rudolf Wolf's 20,000 throws of a red die and a white one, as E. T. Jaynes reproduced them."""

from .tally import PAIRS, Group, Roll, Tally

# A row for each face of the red die, a column for each face of the white.
_THROWS = (
    (547, 587, 500, 462, 621, 690),
    (609, 655, 497, 535, 651, 684),
    (514, 540, 468, 438, 587, 629),
    (462, 507, 414, 413, 509, 611),
    (551, 562, 499, 506, 658, 672),
    (563, 598, 519, 487, 609, 646),
)
_COUNTS: dict[Roll, int] = {(red, white): _THROWS[red - 1][white - 1] for red, white in PAIRS}

WOLF = Tally((Group.of("Rudolf Wolf", _COUNTS),))
