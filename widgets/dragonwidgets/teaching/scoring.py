"""Marks from a pupil's answers, each against the version of the question that the pupil was asked."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from dragonlib.engine import quoted
from dragonlib.engine.language import N_, gettext

from .hand_in import QUIZ, TICKET, Answer, HandIn
from .lesson import Lesson
from .marking import Verdict, mark
from .tasks import Choice, Question
from .versions import unversioned, version_of

PARTS = {QUIZ: N_("Question {number}"), TICKET: N_("Exit ticket {number}")}
TOTALS = {N_("First try"): (QUIZ, False), N_("In the end"): (QUIZ, True), N_("Exit ticket"): (TICKET, False)}
"""For each total, its part of the lesson, and whether a later try counts."""


class Caveat(Enum):
    """What a teacher is told of a mark that is not all that it seems. `{question}` is as 'Question 2'."""

    DIFFERS = N_(
        "{question} differs from the version that was answered, so it is not marked or in the total."
    )
    EARLIER = N_("{question} differs from the version that was answered, and is marked as it was asked then.")
    UNKNOWN = N_(
        "{question} was answered in an older file, which names no version, and is marked as it stands now."
    )
    UNREAD = N_("{question} has an answer that cannot be read, so it is not marked or in the total.")
    UNDATED = N_(
        "{question} has two answers in older files, which hold no times, so the worse is taken as the first."
    )
    AFTER_KEY = N_("{question} was answered after its answer had been shown, and that try earns no mark.")


class Marked(NamedTuple):
    """What one pupil made of one question."""

    question: Question | None
    """As it was asked. None if that version is not to be had."""
    tries: Sequence[str] = ()
    """Those from before the key was shown."""
    verdicts: Sequence[Verdict] = ()
    caveats: Sequence[Caveat] = ()

    def is_right(self, in_the_end: bool = False) -> bool:
        verdicts = (in_the_end and self.verdicts[1:]) or self.verdicts[:1]
        return any(verdict.grade == "right" for verdict in verdicts)


def _is_right(question: Question | None, given: str) -> bool:
    return question is not None and mark(question, given).grade == "right"


def _asked(answer: Answer, today: Question | None, earlier: Question | None) -> Question | None:
    """The question that `answer` was given to, if it is one of these."""
    if answer.version:
        return today if today and version_of(today) == answer.version else None
    question = earlier or today
    # An answer that only the changed question would take may well have been given to that.
    unsure = _is_right(today, answer.given) and not _is_right(question, answer.given)
    return (
        None
        if unsure or (isinstance(question, Choice) and answer.given not in question.options)
        else question
    )


def _marked(answers: Sequence[Answer], today: Question | None, earlier: Question | None) -> Marked:
    asked = [_asked(answer, today, earlier) for answer in answers]
    if today and today in asked:
        question, caveats = today, [] if earlier or all(one.version for one in answers) else [Caveat.UNKNOWN]
    elif earlier and {bool(to) for one, to in zip(answers, asked, strict=True) if not one.version} == {True}:
        question, caveats = earlier, [Caveat.EARLIER]
    else:
        return Marked(None, [answer.given for answer in answers], caveats=[Caveat.DIFFERS])
    answers = [one for one, to in zip(answers, asked, strict=True) if to is question]
    tries = [one.given for one in answers if not one.key_shown]
    if answers[0].part == TICKET and len(undated := [one.given for one in answers if not one.at]) > 1:
        tries = sorted(undated, key=lambda given: _is_right(question, given))
        caveats.append(Caveat.UNDATED)
    marked = Marked(question, tries, [mark(question, given) for given in tries], caveats)
    if tries and marked.verdicts[0].grade == "unread":
        return Marked(None, tries, caveats=[Caveat.UNREAD])
    if any(one.key_shown for one in answers) and not marked.is_right(in_the_end=True):
        return marked._replace(caveats=[*caveats, Caveat.AFTER_KEY])
    return marked


class Result:
    """One pupil's marks. `marked` has each question that they were asked, by its part and its key."""

    def __init__(self, work: HandIn, lesson: Lesson) -> None:
        self.work, self._questions = work, (list(lesson.questions), list(lesson.exit_ticket))
        self.marked: dict[tuple[str, str], Marked] = {}
        old = [not answer.version for answer in work.answers]
        for part in PARTS:
            today = {question.key: question for question in getattr(lesson, part)}
            earlier = {one.key: one for one in unversioned(lesson.key)[part]} if any(old) else {}
            # Where nothing that counts has changed, old answers and new are to one question.
            earlier |= {
                k: q for k, q in today.items() if k in earlier and version_of(q) == version_of(earlier[k])
            }
            paper = earlier if earlier and all(old) else today
            self.marked |= {(part, key): Marked(question) for key, question in paper.items()}
            answers: dict[str, list[Answer]] = {}
            for answer in work.answers:
                if answer.part == part:
                    answers.setdefault(answer.question, []).append(answer)
            for key, given in answers.items():
                self.marked[part, key] = _marked(given, today.get(key), earlier.get(key))

    def is_of(self, work: HandIn, lesson: Lesson) -> bool:
        """Whether it still holds. A lesson changes when a cell is run again."""
        return self.work == work and self._questions == (lesson.questions, lesson.exit_ticket)

    def _counted(self, part: str) -> list[Marked]:
        return [one for (within, _), one in self.marked.items() if within == part and one.question]

    def score(self, total: str) -> int:
        part, in_the_end = TOTALS[total]
        return sum(one.is_right(in_the_end) for one in self._counted(part))

    def out_of(self, total: str) -> int:
        return len(self._counted(TOTALS[total][0]))


class Pupil(NamedTuple):
    """A row of the marks."""

    label: str
    """Their name, or for want of one their file's. No two pupils have the same."""
    files: Sequence[str]
    result: Result


def remarks(pupils: Sequence[Pupil], names: Mapping[tuple[str, str], str]) -> list[list[str]]:
    """For each pupil, all that the teacher should know beside their marks."""
    namesakes = Counter(pupil.result.work.name.casefold() for pupil in pupils)
    ids = Counter(pupil.result.work.id for pupil in pupils)

    def on(result: Result) -> Iterator[str]:
        if result.work.name and namesakes[result.work.name.casefold()] > 1:
            yield gettext("Other work was handed in under the same name.")
        if ids[result.work.id] > 1:
            yield gettext("Another pupil used the same page, and the first tries may be that pupil's.")
        if result.work.second_go:
            yield gettext(
                "The work was started afresh on a page that had shown answers, as on a shared device."
            )
        for place, marked in result.marked.items():
            yield from (gettext(caveat.value, question=names[place]) for caveat in marked.caveats)

    return [list(on(pupil.result)) for pupil in pupils]


def names_of(
    lesson: Lesson, results: Sequence[Result], parts: Mapping[str, str] = PARTS
) -> dict[tuple[str, str], str]:
    """'Question 2' for each part and key. One that the lesson no longer has goes by its key."""
    names = {
        (part, question.key): gettext(name, number=number)
        for part, name in parts.items()
        for number, question in enumerate(getattr(lesson, part), 1)
    }
    gone = {place for result in results for place in result.marked} - names.keys()
    return names | {(part, key): gettext(parts[part], number=quoted(key)) for part, key in sorted(gone)}
