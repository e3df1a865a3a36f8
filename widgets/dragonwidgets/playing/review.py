"""The ending's look back at a player's costliest choices, worked out a slice at a time."""

from functools import partial
from time import perf_counter

from dragonlib.engine import counted
from dragonlib.engine.formats import decimal, percent
from dragonlib.engine.review import Finding, Review
from dragonwidgets.ui.controls import after, button, fold
from dragonwidgets.ui.markup import Child, Html, tag

from .session import Session

SLICE_SECONDS = 0.15
PAUSE_MS = 30
AS_EXPECTED = 0.05


def can_review(session: Session) -> bool:
    return bool(session.run.result and session.run.game.reviewer and session.people)


def begin_review(session: Session, seat: int) -> Review:
    """A player is not judged on a chance to respond that the table passed over for them."""
    return Review(session.run, seat, partial(session.board.passes_for, flags=session.flags[seat]))


def work_on(review: Review) -> None:
    """A slice is short, so that a click is never kept waiting."""
    deadline = perf_counter() + SLICE_SECONDS
    for _ in review.steps:
        if perf_counter() > deadline:
            return


def draw_review(session: Session, review: Review, paused: bool) -> Html:
    """Unless it is `paused`, the browser asks for the next slice, which clears any complaint away."""
    names, several = session.run.setup.shown, len(session.people) > 1
    seats = [
        button(tag("bdi", names[seat]), "review_seat", seat, aria_pressed=seat == review.seat)
        for seat in session.people
    ]
    working = (
        tag("p", "Trying your choices again, on other deals of the cards that you could not see…"),
        tag("progress", value=review.deals_done, max=review.deals_in_all or 1, aria_label="The review"),
        not paused and after(PAUSE_MS, "review"),
    )
    bot = session.run.game.adviser.best.title()
    return tag(
        "section.dt-stack.dt-choices",
        tag("h3", "Your costliest choices ", tag("span.dt-chip", "estimates")),
        several and tag("div.dt-row", seats),
        _verdict(review, bot) if review.finished else working,
    )


def _verdict(review: Review, bot: str) -> Child:
    sound = review.choices - len(review.doubted)
    summary = f"The {bot} might have made {sound} of your {counted(review.choices, 'choice')}."
    if review.doubted and not review.findings:
        summary += " Of the others, those that it doubted most showed no cost."
    method = (
        f"Your move and the {bot}'s were each played on for a little, on the same {review.reviewer.deals} "
        f"deals of the cards that you could not see, with the {bot} in every seat. A point is 1 in 100. "
        "The range is a 95% interval for the luck of those deals. It does not cover the "
        f"{bot}'s own errors, or opponents who play differently."
    )
    return (
        tag("p", summary),
        tag("ol", (_finding(review, one, bot) for one in review.findings)) if review.findings else None,
        _swing(review),
        fold("How this was worked out", tag("p.dt-soft", method)) if review.doubted else None,
    )


def _about(chance: float) -> str:
    return percent(chance, 0) if chance in (0, 1) else f"about {percent(min(max(chance, 0.01), 0.99), 0)}"


def _finding(review: Review, finding: Finding, bot: str) -> Html:
    choice, cost, reviewer = finding.choice, finding.cost, review.reviewer
    low, high = (decimal(100 * max(-1, min(end, 1)), 0) for end in (cost.low, cost.high))
    points = counted(max(1, round(100 * cost.value)), "point")
    verdict = "" if cost.low > 0 else " That is too close to call: it may have cost nothing."
    return tag(
        "li",
        tag("p.dt-soft", f"{reviewer.stage_name.capitalize()} {choice.stage}: {choice.question}"),
        tag("p", tag("b", "You: "), choice.option.label),
        tag("p", tag("b", f"{bot}: "), choice.hint.option.label, tag("small", choice.hint.reason)),
        tag(
            "p",
            tag("b", "Judgement: "),
            f"it cost about {points} of your chance of {reviewer.goal} ({low} to {high}).{verdict}",
        ),
        tag("p", tag("b", "Luck: "), _luck(finding)),
        button("Try again from here", "try_again", choice.place, picture="undo"),
    )


def _luck(finding: Finding) -> str:
    left = f"your move left you {_about(finding.expected)}"
    if abs(finding.actual - finding.expected) < AS_EXPECTED:
        return f"{left}, and what followed changed little."
    way = "lifted" if finding.actual > finding.expected else "cut"
    return f"{left}. The cards and the play that followed {way} that to {_about(finding.actual)}."


def _swing(review: Review) -> Child:
    if not (swing := review.swing):
        return None
    (first, second), reviewer = swing, review.reviewer
    return tag(
        "p",
        tag("b", "Your best luck. " if second.chance > first.chance else "Bad luck, not bad judgement. "),
        f"Around {reviewer.stage_name} {first.stage} your chance of {reviewer.goal} went from "
        f"{_about(first.chance)} to {_about(second.chance)}, through the cards and the others' play.",
    )
