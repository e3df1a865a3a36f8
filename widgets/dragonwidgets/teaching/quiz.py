"""Questions that check themselves: one at a time in a quiz, or all at once on an exit ticket."""

from collections.abc import Iterator, Sequence
from functools import partial

from dragonlib.engine import DragonError, listed
from dragonlib.engine.language import N_, gettext
from dragonwidgets.ui.art import icon
from dragonwidgets.ui.controls import announce, button, form, submit, text_box
from dragonwidgets.ui.markup import Child, Html, filled, tag
from dragonwidgets.ui.panel import Action, Work

from .answers import AnswerPanel
from .hand_in import QUIZ, TICKET, without_versions
from .lab import afresh_button
from .lesson import Lesson
from .markdown import inline, plain
from .marking import LONGEST_ANSWER, Verdict, mark
from .tasks import Chance, Choice, Number, Question
from .versions import version_of

_OPENINGS = {"right": N_("Right."), "nearly": N_("Nearly."), "wrong": N_("Not quite."), "unread": ""}


def _check_lesson(lesson: object, panel: str) -> None:
    if not isinstance(lesson, Lesson):
        raise DragonError(f"Name the lesson first, as {panel}(LESSON, …).")


def _answer_box(question: Number, name: str, number: int, typed: str = "", locked: bool = False) -> Html:
    kind = gettext("fraction, decimal or %") if isinstance(question, Chance) else question.unit
    label = (gettext("Answer"), tag("span.dt-hidden", f" {number}"), kind and f" ({kind})")
    return text_box(label, name, typed, maxlength=LONGEST_ANSWER, readonly=locked, spellcheck="false")


def _option(question: Choice, option: str) -> Child:
    return tag("b.dt-letter", question.letter(option)), " ", tag("span", inline(option))


def _options_class(question: Choice) -> str:
    return "dt-options" + " dt-short" * all(len(plain(option)) < 14 for option in question.options)


def _solution(question: Question) -> Child:
    return tag(
        "b", filled(gettext("The answer is {solution}."), solution=inline(question.solution.rstrip("."))), " "
    ), inline(question.why)


def _feedback(question: Question, verdict: Verdict, key: object) -> Html:
    right, wrong = verdict.grade == "right", verdict.grade == "wrong"
    opening = (
        gettext("Right: {solution}.", solution=question.solution)
        if right and isinstance(question, Number)
        else gettext(_OPENINGS[verdict.grade])
    )
    return tag(
        "p.dt-note.dt-verdict.dt-rise",
        (right or wrong) and icon("tick" if right else "cross"),
        tag("span", tag("b", opening), " ", inline(verdict.words)),
        cls="dt-good" if right else "dt-bad" if wrong else "",
        data_key=key,
        data_grade=verdict.grade,
    )


def _fieldset(number: int, question: Question, answer: Child, given: str | None, *help_: Child) -> Html:
    """A question, its controls and the verdict on `given`. `help_` shows once that has missed."""
    verdict = None if given is None else mark(question, given)
    return tag(
        "fieldset.dt-question",
        tag("legend", tag("span.dt-number", number), " ", tag("span", inline(question.ask))),
        answer,
        verdict and (_feedback(question, verdict, given), verdict.grade != "right" and help_),
        data_key=question.key,
    )


def _still(numbered: Sequence[tuple[int, Question]]) -> Iterator[Child]:
    for number, question in numbered:
        yield tag("p", tag("b", f"{number}. "), inline(question.ask))
        if isinstance(question, Choice):
            yield tag("ul", (tag("li", _option(question, option)) for option in question.options))


class Quiz(AnswerPanel):
    """Questions that check themselves. A wrong answer gets a hint and another try.

    Args:
        lesson: The lesson that they join.
        questions: Each a question, or the key of one that the lesson has. With none, all of its are asked.

    Raises:
        DragonError: If a key is unknown, or another question has it already.

    Example:
        >>> Quiz(Lesson(key="odd", title="Odd totals"), Chance("odd", "An odd total?", 0.5))
        <Quiz>
    """

    part = QUIZ

    def __init__(self, lesson: Lesson, *questions: Question | str) -> None:
        _check_lesson(lesson, "Quiz")
        lesson.join(QUIZ, *(one for one in questions if not isinstance(one, str)))
        keys = [one if isinstance(one, str) else one.key for one in questions]
        chosen = [lesson.question(key) for key in keys] or lesson.questions
        super().__init__(lesson, [(lesson.questions.index(question) + 1, question) for question in chosen])
        self.former_memory = f"quiz {lesson.key} {' '.join(keys)}"
        self.spoken, self.checks = "", 0
        self._opening = self.given
        """What the boxes open with. A box that followed `given` would overwrite what is typed next."""

    def restore(self, work: Work) -> None:
        super().restore(work)
        self._opening = self.given

    def migrate(self, work: Work) -> None:
        first = work.get("first", {})
        self.sheet.add_undated(
            without_versions(QUIZ, first, {key: work["given"].get(key, "") for key in first})
        )
        for _, question in self.numbered:
            tries = self.sheet.tries(QUIZ, question)
            told = bool(tries) and question.key in work.get("told", ())
            if told or any(mark(question, given).grade == "right" for given in tries):
                self.sheet.show(question, at="")
                self.sheet.items[f"told {version_of(question)}"] = told
        self.restore({})

    @property
    def given(self) -> dict[str, str]:
        """What each verdict is on: the last answer, or something typed since that could not be read."""
        unread = {one.key: self.sheet.items.get(f"unread {version_of(one)}") for _, one in self.numbered}
        return self.latest() | {key: text for key, text in unread.items() if text is not None}

    def _asked(self, key: str) -> Question:
        return next((one for _, one in self.numbered if one.key == key), None) or self.lesson.question(key)

    def _record(self, question: Question, given: str) -> None:
        before = self.sheet.tries(QUIZ, question)
        if before and not given.strip():  # an empty box takes nothing back
            given = before[-1]
        verdict = mark(question, given)
        self.sheet.items[f"unread {version_of(question)}"] = given if verdict.grade == "unread" else None
        if verdict.grade != "unread" and [given] != before[-1:]:
            self.sheet.add(QUIZ, question, given)
        if verdict.grade == "right":
            self.sheet.show(question)
        self.spoken, self.checks = (
            f"{gettext(_OPENINGS[verdict.grade])} {plain(verdict.words)}",
            self.checks + 1,
        )

    def do_check(self, action: Action) -> None:
        self._record(self._asked(action.value), action.form.get("answer", ""))

    def do_pick(self, action: Action) -> None:
        key, _, letter = action.value.rpartition(" ")
        question = self._asked(key)
        assert isinstance(question, Choice)
        self._record(question, question.options[ord(letter) - ord("A")])

    def do_tell(self, action: Action) -> None:
        question = self._asked(action.value)
        self.sheet.show(question)
        self.sheet.items[f"told {version_of(question)}"] = True
        self.spoken = plain(
            gettext("The answer is {solution}.", solution=question.solution) + f" {question.why}"
        )

    def draw(self) -> Child:
        given = self.given
        questions = (self._question(number, one, given.get(one.key)) for number, one in self.numbered)
        quiz = tag(
            "div.dt-lesson.dt-column.dt-box.dt-questions", questions, announce(self.spoken, self.checks)
        )
        return tag("div.dt-stack", quiz, self.is_last() and self.hand_in_form())

    def _question(self, number: int, question: Question, given: str | None) -> Html:
        key = question.key
        if isinstance(question, Choice):
            picks = (
                button(
                    _option(question, text),
                    "pick",
                    f"{key} {question.letter(text)}",
                    aria_pressed=text == given,
                )
                for text in question.options
            )
            answer = tag("div", picks, cls=_options_class(question))
        else:
            box = _answer_box(question, "answer", number, self._opening.get(key, ""))
            answer = form("check", box, submit(gettext("Check")), cls="dt-row dt-answer", data_value=key)
        tell = tag("div", button(gettext("Show the answer"), "tell", key, picture="eye", cls="dt-quiet"))
        solution = tag("p.dt-note.dt-rise", _solution(question), data_key="told")
        told = self.sheet.items.get(f"told {version_of(question)}")
        return _fieldset(number, question, answer, given, tell, told and solution)

    def still(self) -> Child:
        return _still(self.numbered)


class ExitTicket(AnswerPanel):
    """The lesson's exit ticket. Nothing is marked until all of it is handed in, which is done once.

    Handing in saves the pupil's answers to it and to the lesson's quizzes as a file, for a teacher to mark.

    Args:
        lesson: Whose exit ticket this is.
        questions: Its questions, unless the lesson has them already.

    Example:
        >>> ExitTicket(Lesson(key="odd", title="Odd totals"), Chance("odd", "An odd total?", 0.5)).score
        0
    """

    part = TICKET

    def __init__(self, lesson: Lesson, *questions: Question) -> None:
        _check_lesson(lesson, "ExitTicket")
        lesson.join(TICKET, *questions)
        super().__init__(lesson, list(enumerate(lesson.exit_ticket, 1)))
        self.former_memory = f"ticket {lesson.key}"

    def migrate(self, work: Work) -> None:
        given = dict(work)
        if id_ := given.pop("hand-in id", ""):
            self.sheet.items["id"] = id_
        self.sheet.add_undated(without_versions(TICKET, given, {}))
        for _, question in self.numbered:
            if self.sheet.tries(TICKET, question):
                self.sheet.show(question, at="")

    @property
    def given(self) -> dict[str, str]:
        """Empty until it is handed in, and again if the teacher changes a question."""
        latest = self.latest()
        return latest if len(latest) == len(self.numbered) else {}

    def do_hand_in(self, action: Action) -> None:
        if self.given:
            return
        missing = [number for number, one in self.numbered if not action.form.get(one.key, "").strip()]
        if len(missing) > 1:
            raise DragonError(
                gettext("Questions {numbers} need an answer. Then hand in again.", numbers=listed(missing))
            )
        for number, question in self.numbered:
            verdict = mark(question, action.form.get(question.key, ""))
            if verdict.grade == "unread":
                refusal = gettext("Question {number} needs an answer. {advice} Then hand in again.")
                raise DragonError(refusal.format(number=number, advice=verdict.words))
        self.name_in(action)
        for _, question in self.numbered:
            self.sheet.add(TICKET, question, action.form[question.key])
        for _, question in self.numbered:
            self.sheet.show(question)
        self.do_download(action)

    @property
    def score(self) -> int:
        return sum(mark(q, self.given.get(q.key, "")).grade == "right" for _, q in self.numbered)

    def draw(self) -> Child:
        self.is_last()
        if not self.numbered:
            return self.hand_in_form()
        if self.given:
            result = gettext("{score} of {total} right.", score=self.score, total=len(self.numbered))
            foot: Child = tag("p", tag("b", result)), announce(result)
        else:
            early = button(gettext("Hand in without the ticket"), "download", cls="dt-quiet")
            foot = (
                tag("div.dt-row.dt-answer", self.name_box(), submit(gettext("Hand in"))),
                self.what_next(),
                tag("div.dt-row", bool(self.sheet.answers) and early, afresh_button()),
            )
        ticket = form(
            "hand_in",
            (self._question(number, question) for number, question in self.numbered),
            tag("div.dt-stack", foot),
            cls="dt-lesson dt-column dt-box dt-questions dt-ticket",
            aria_label=gettext("Exit ticket"),
            data_key=self.work_id,
        )
        return tag("div.dt-stack", ticket, bool(self.given) and self.hand_in_form())

    def _question(self, number: int, question: Question) -> Html:
        key, given = question.key, self.given.get(question.key)
        if isinstance(question, Choice):
            radio = partial(tag, "input", type="radio", name=key, disabled=bool(given))
            radios = (
                tag("label.dt-button", radio(value=text, checked=text == given), _option(question, text))
                for text in question.options
            )
            answer = tag("div", radios, cls=_options_class(question))
        else:
            answer = tag("div.dt-row.dt-answer", _answer_box(question, key, number, given or "", bool(given)))
        return _fieldset(number, question, answer, given, tag("p.dt-note", _solution(question)))

    def still(self) -> Child:
        return _still(self.numbered)
