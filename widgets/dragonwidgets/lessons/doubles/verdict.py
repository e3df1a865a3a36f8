"""The lesson's answer. Its figures and its choice of rules are the study's, and tests hold it to them."""

from dragonlib.engine.formats import decimal, percent
from dragonlib.portal import study
from dragonlib.portal.odds import chances
from dragonlib.portal.study import AS_WRITTEN, PAIRS, QUESTS, TOO_EASY, TOO_HARD, Variant


def _won(party: str, variant: Variant) -> str:
    won = study.result("won", party, variant).value
    return percent(won, 1 if 0.995 <= won < 1 else 0)


def recommendation(behind: int) -> str:
    """In Markdown. Its example is a pair who are so far `behind`."""
    best, plain, split = study.recommended(), PAIRS["add", "plain"], PAIRS["add", "split"]
    doubles = "Keep the doubles" if best.doubles == "critical" else f"Use the {best.doubles} rule for doubles"
    totals = (
        "Keep adding the partners' totals"
        if best.totals == "add"
        else "Count only the better partner's Strength or Craft"
    )
    by_doubles, by_totals = (
        decimal(100 * study.exact_gain(v), 0) for v in (plain, PAIRS["better", "critical"])
    )
    turns, died, cones = (
        study.result(measure, "seasoned", best).value for measure in ("turns", "died", "cones")
    )
    fresh, seasoned = (study.pace(party, best) / study.ring().value for party in ("fresh", "seasoned"))
    usual, shared = (percent(chances(-behind, (two, two), "critical").win) for two in (False, True))
    return f"""
    **{doubles}. {totals}.**

    **Doubles are not the main reason that it is easy.** Averaged over the Kings' heat maps as they first
    stand, doubles add {by_doubles} percentage points to the chance of a kill. Adding the partners' totals,
    instead of taking the better, adds {by_totals}. *Exact: no deck comes into it.*

    **As written, it is too easy.** Two heroes fresh from the box win {_won("fresh", AS_WRITTEN)} of their
    quests, and a seasoned pair {_won("seasoned", AS_WRITTEN)}. With split doubles that is
    {_won("fresh", split)} and {_won("seasoned", split)}; with no doubles rule, {_won("fresh", plain)} and
    {_won("seasoned", plain)}. *Simulated, on stand-in decks.*

    **Sharing an ability helps too.** Our pair includes the Warrior, who keeps the better of two dice, and so
    does his partner. That lifts a battle at {behind} behind from {usual} to {shared}. *Exact.*

    **One change mends it.** Our yardstick is that fresh heroes should win less than {TOO_EASY} of the time,
    and seasoned ones more than {TOO_HARD}. With our advice they win {_won("fresh", best)} and
    {_won("seasoned", best)}. Veterans win {_won("veteran", best)} even so. *Simulated, on stand-in decks.*

    **It is well worth the effort.** With that change a seasoned hero spends {decimal(turns, 1)} turns, dies
    {percent(died, 0)} of the time, and averages {decimal(cones, 1)} cones, besides Objects, gold and a chance
    at the Talisman. Turn for turn, a quest pays {decimal(seasoned, 0)} times the cones of
    walking the ring; for fresh heroes, who risk far more, only {decimal(fresh, 1)} times.
    *This leans hardest on the stand-in decks and ring, which set the rewards.*

    Each simulated figure is the mean over the three Kings, from {QUESTS:,} quests against each, by bots.
    """
