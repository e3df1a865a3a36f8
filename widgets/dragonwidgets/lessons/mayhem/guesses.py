"""The three predictions that open "How much mayhem?". Each lab sets one beside what it finds."""

from dragonlib.engine import DragonError
from dragonwidgets.teaching.prose import KIT_STYLE
from dragonwidgets.teaching.rolling import Watched, per_cent, prediction_form, radios
from dragonwidgets.ui.controls import number_box
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action

from .content import DRINKS

STRONGEST_CARD = max(card.alcohol for card in DRINKS)
QUESTIONS = (
    "With three Event decks on the table, what share of turns passes with no Event?",
    f"The strongest Drink card has {STRONGEST_CARD} Alcohol, but some cards bring another with them. "
    "How strong can one Drink get?",
    "A group passes a check if half its cards, rounded down, are Actions. A fourth player joins three. "
    "Passing is now…",
)
CHANGES = {"easier": "Easier", "just as likely": "Just as likely", "harder": "Harder"}


class Guesses(Watched):
    styles = (KIT_STYLE,)

    def __init__(self) -> None:
        super().__init__()
        self.quiet: int | None = None
        self.strongest: int | None = None
        self.fourth = ""
        self.locked = False

    def do_lock(self, action: Action) -> None:
        quiet = per_cent(action, "quiet", "Your guess at quiet turns")
        strongest = action.number("strongest", STRONGEST_CARD, 999, "Your guess at the strongest Drink")
        if action.form.get("fourth") not in CHANGES:
            raise DragonError("Choose what a fourth player does to the check, then lock it in.")
        self.quiet, self.strongest, self.fourth, self.locked = quiet, strongest, action.form["fourth"], True

    def do_unlock(self, action: Action) -> None:
        self.locked = False

    def draw(self) -> Child:
        answers = (
            tag("div.dt-row.dt-answer", number_box("Quiet turns, in per cent", "quiet", self.quiet)),
            tag("div.dt-row.dt-answer", number_box("Alcohol", "strongest", self.strongest)),
            radios("fourth", CHANGES, self.fourth),
        )
        questions = dict(zip(QUESTIONS, answers, strict=True))
        return prediction_form(questions, self.locked, "Locked in. The cards will tell.")

    def still(self) -> Child:
        return tag("ol", (tag("li", question) for question in QUESTIONS))

    def reminder(self, words: str) -> Html | None:
        return tag("p", tag("b", "Your prediction: "), words) if self.locked else None
