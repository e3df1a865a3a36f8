"""Who wins one attack, given the dice."""

from collections.abc import Sequence

WIN, STAND_OFF, LOSS = OUTCOMES = range(3)
FACES = range(1, 7)
DOUBLES = {
    "critical": "Any double wins outright",
    "split": "Double 4 to 6 wins, double 1 to 3 misses",
    "plain": "Doubles are nothing special",
}


def is_double(dice: Sequence[int]) -> bool:
    return len(dice) == 2 and dice[0] == dice[1]


def is_critical(dice: Sequence[int], doubles: str) -> bool:
    """P10: a double that wins outright."""
    return is_double(dice) and (doubles == "critical" or (doubles == "split" and dice[0] > 3))


def is_miss(dice: Sequence[int], doubles: str) -> bool:
    """P10: a low double under the split rule, which adds nothing to the score."""
    return is_double(dice) and doubles == "split" and dice[0] <= 3


def pips(dice: Sequence[int], doubles: str) -> int:
    return 0 if is_miss(dice, doubles) else sum(dice)


def judge(lead: int, dice: Sequence[int], foe_die: int, doubles: str) -> int:
    """B1, P10: the outcome for heroes who were `lead` ahead before the dice."""
    margin = lead + pips(dice, doubles) - foe_die
    return WIN if margin > 0 or is_critical(dice, doubles) else LOSS if margin else STAND_OFF


def rerolled(lead: int, dice: Sequence[int], foe_die: int, doubles: str, which: int) -> tuple[int, ...]:
    """B3: of the six faces that die `which` could show instead, how many win, stand off and lose."""
    outcomes = [judge(lead, (*dice[:which], face, *dice[which + 1 :]), foe_die, doubles) for face in FACES]
    return tuple(outcomes.count(outcome) for outcome in OUTCOMES)
