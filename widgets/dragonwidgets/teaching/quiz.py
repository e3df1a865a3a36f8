"""Questions that check themselves: one at a time in a quiz, or all at once on an exit ticket."""

from collections.abc import Iterator, Sequence
from functools import partial

from dragonlib.engine import DragonError, listed
from dragonwidgets.ui.art import icon
from dragonwidgets.ui.controls import announce, button, form, submit, text_box
from dragonwidgets.ui.markup import Child, Html, tag
from dragonwidgets.ui.panel import Action, Work

from .answers import ID, AnswerPanel
from .hand_in import QUIZ, TICKET, Answer, without_versions
from .lab import afresh_button, row
from .lesson import Lesson
from .markdown import inline, plain
from .marking import LONGEST_ANSWER, Verdict, mark
from .tasks import Chance, Choice, Number, Question
from .versions import version_of

_OPENINGS = {"right": "Right.", "nearly": "Nearly.", "wrong": "Not quite.", "unread": ""}


def _check_lesson(lesson: object, panel: str) -> None:
    if not isinstance(lesson, Lesson):
        raise DragonError(f"Name the lesson first, as {panel}(LESSON, …).")


def _answer_box(question: Number, name: str, number: int, typed: str = "", locked: bool = False) -> Html:
    kind = "fraction, decimal or %" if isinstance(question, Chance) else question.unit
    label = ("Answer", tag("span.dt-hidden", f" {number}"), kind and f" ({kind})")
    return text_box(label, name, typed, maxlength=LONGEST_ANSWER, readonly=locked, spellcheck="false")


def _option(question: Choice, option: str) -> Child:
    return tag("b.dt-letter", question.letter(option)), " ", tag("span", inline(option))


def _options_class(question: Choice) -> str:
    return "dt-options" + " dt-short" * all(len(plain(option)) < 14 for option in question.options)


def _solution(question: Question) -> Child:
    return tag("b", "The answer is ", inline(question.solution.rstrip(".")), ". "), inline(question.why)


def _feedback(question: Question, verdict: Verdict, key: object) -> Html:
    right, wrong = verdict.grade == "right", verdict.grade == "wrong"
    opening = (
        f"Right: {question.solution}." if right and isinstance(question, Number) else _OPENINGS[verdict.grade]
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
        self.memory = f"quiz {lesson.key} {' '.join(keys)}"

    def work(self) -> Work:
        return {**super().work(), "told": sorted(self.told)}

    def restore(self, work: Work) -> None:
        super().restore(work)
        self.told: set[str] = set(work.get("told", ()))
        """The versions whose answer the pupil has asked to see."""
        if "given" in work:  # kept before there were versions
            first = work.get("first", {})
            self.answers = without_versions(QUIZ, first, {key: work["given"].get(key, "") for key in first})
            self.told = {version_of(q) for _, q in self.numbered if q.key in self.told and self.tries(q)}
        self.given = self.latest()
        """What each verdict is on. Unlike an answer, it may be something that could not be read."""
        self._restored = dict(self.given)
        """What the boxes open with. A box that followed `given` would overwrite what is typed next."""
        self.spoken, self.checks = "", 0

    def _asked(self, key: str) -> Question:
        return next((one for _, one in self.numbered if one.key == key), None) or self.lesson.question(key)

    def _record(self, question: Question, given: str) -> None:
        verdict, before = mark(question, given), self.tries(question)
        self.given[question.key] = given
        if verdict.grade != "unread" and [given] != before[-1:]:
            # The verdict on a right answer shows the key too.
            shown = version_of(question) in self.told or any(
                mark(question, one).grade == "right" for one in before
            )
            self.answers.append(Answer.now(QUIZ, question, given, key_shown=shown))
        self.spoken, self.checks = f"{_OPENINGS[verdict.grade]} {plain(verdict.words)}", self.checks + 1

    def do_check(self, action: Action) -> None:
        self._record(self._asked(action.value), action.form.get("answer", ""))

    def do_pick(self, action: Action) -> None:
        key, _, letter = action.value.rpartition(" ")
        question = self._asked(key)
        assert isinstance(question, Choice)
        self._record(question, question.options[ord(letter) - ord("A")])

    def do_tell(self, action: Action) -> None:
        question = self._asked(action.value)
        self.told.add(version_of(question))
        self.spoken = plain(f"The answer is {question.solution}. {question.why}")

    def draw(self) -> Child:
        questions = (self._question(number, question) for number, question in self.numbered)
        quiz = tag(
            "div.dt-lesson.dt-column.dt-box.dt-questions", questions, announce(self.spoken, self.checks)
        )
        return tag("div.dt-stack", quiz, self.download_form("", afresh_button()))

    def _question(self, number: int, question: Question) -> Html:
        key, given = question.key, self.given.get(question.key)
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
            box = _answer_box(question, "answer", number, self._restored.get(key, ""))
            answer = form("check", box, submit("Check"), cls="dt-row dt-answer", data_value=key)
        tell = tag("div", button("Show the answer", "tell", key, picture="eye", cls="dt-quiet"))
        told = tag("p.dt-note.dt-rise", _solution(question), data_key="told")
        return _fieldset(number, question, answer, given, tell, version_of(question) in self.told and told)

    def still(self) -> Child:
        return _still(self.numbered)


class ExitTicket(AnswerPanel):
    """The lesson's exit ticket. Nothing is marked until all of it is handed in.

    Under it, a pupil can download their answers to it and to the lesson's quizzes, for a teacher to mark.

    Args:
        lesson: Whose exit ticket this is.
        questions: Its questions, unless the lesson has them already.

    Example:
        >>> ExitTicket(Lesson(key="odd", title="Odd totals"), Chance("odd", "An odd total?", 0.5)).score
        0
    """

    part = TICKET
    attempt = 0

    def __init__(self, lesson: Lesson, *questions: Question) -> None:
        _check_lesson(lesson, "ExitTicket")
        lesson.join(TICKET, *questions)
        super().__init__(lesson, list(enumerate(lesson.exit_ticket, 1)))
        self.memory = f"ticket {lesson.key}"

    def work(self) -> Work:
        return {**super().work(), "handed in": bool(self.given)}

    def restore(self, work: Work) -> None:
        super().restore(work)
        if "handed in" not in work:  # kept before there were versions
            self.answers = without_versions(TICKET, {key: work[key] for key in work if key != ID}, {})
        latest = self.latest()
        self.given = latest if work.get("handed in", True) and len(latest) == len(self.numbered) else {}
        self.attempt += 1

    def do_hand_in(self, action: Action) -> None:
        if self.given:
            return
        given = {question.key: action.form.get(question.key, "") for _, question in self.numbered}
        missing = [
            n for n, question in self.numbered if mark(question, given[question.key]).grade == "unread"
        ]
        if missing:
            which = f"Questions {listed(missing)} need" if missing[1:] else f"Question {missing[0]} needs"
            typed = any(isinstance(self.numbered[number - 1][1], Number) for number in missing)
            raise DragonError(f"{which} an answer{', as one number' * typed}. Then hand in again.")
        self.given = given
        self.answers += [
            Answer.now(TICKET, question, given[question.key], key_shown=bool(self.tries(question)))
            for _, question in self.numbered
        ]

    def do_again(self, action: Action) -> None:
        self.given, self.attempt = {}, self.attempt + 1

    @property
    def score(self) -> int:
        return sum(mark(q, self.given.get(q.key, "")).grade == "right" for _, q in self.numbered)

    def draw(self) -> Child:
        result = f"{self.score} of {len(self.numbered)} right." if self.given else ""
        again = button("Start a new ticket", "again", picture="new", data_focus=True)
        ticket = form(
            "hand_in",
            (self._question(number, question) for number, question in self.numbered),
            row((tag("b", result), again) if self.given else submit("Hand in"), afresh_button()),
            announce(result),
            cls="dt-lesson dt-column dt-box dt-questions dt-ticket",
            aria_label="Exit ticket",
            data_key=self.attempt,
        )
        if not self.numbered:
            return self.download_form("", afresh_button())
        held = ", and the ticket" if self.answers else ", and the ticket once you have handed it in"
        return tag("div.dt-stack", ticket, self.download_form(held))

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
