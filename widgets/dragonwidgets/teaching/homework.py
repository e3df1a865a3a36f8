"""Checking the functions that students write for homework.

Students can read a check, so it holds only worked numbers, and never the code that would find them.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from copy import deepcopy
from itertools import islice
from numbers import Real
from reprlib import Repr
from typing import Any, NamedTuple

import numpy as np

from dragonlib.engine import DragonError, counted, quoted
from dragonlib.engine.checks import whole

from .tasks import Mistake

ROUNDING_ERROR = 1e-7
NEARLY = 0.02
"""An answer within this share of the truth has most likely been rounded."""
MOST_ITEMS = 10_000

_brief = Repr()
_brief.maxlist = _brief.maxdict = 4
_brief.maxother = 80


class WrongResult(NamedTuple):
    """A wrong result that we foresee. Its hint points at the error, and does not give the answer."""

    result: object
    hint: str
    mistake: Mistake | None = None


class Case(NamedTuple):
    """One call of a student's function. `about` finishes the words 'For ...'."""

    about: str
    arguments: tuple[object, ...]
    answer: object
    wrong: Sequence[WrongResult] = ()
    within: float = 0
    """For a simulation: five standard errors or more, so that luck fails nobody."""


class Exercise(NamedTuple):
    """`hint` is for a wrong result that no case foresees."""

    hint: str
    cases: Sequence[Case]


class NotYet(AssertionError):
    """A failed check. It is an error so that nbgrader gives no marks."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback, which would be all of our code."""
        return str(self).splitlines()


class Homework:
    """The checks of one set of homework. A notebook calls it as `check(1, my_function)`.

    Args:
        exercises: In order. The first is number 1.

    Raises:
        DragonError: If an exercise has no cases, or has one that no function could pass.

    Example:
        >>> check = Homework(Exercise("Multiply.", [Case("two dice", (2,), 36)]))
        >>> check(1, lambda dice: 6**dice)  # doctest: +ELLIPSIS
        ✓ Exercise 1 passes...
    """

    def __init__(self, *exercises: Exercise) -> None:
        for number, exercise in enumerate(exercises, 1):
            if slip := _slip(exercise):
                raise DragonError(f"Exercise {number} {slip}.")
        self.exercises = exercises

    def __call__(self, number: int, function: Callable[..., object]) -> None:
        """Try `function` on the cases of exercise `number`, and say what is wrong with it, if anything."""
        exercise = self.exercises[whole("the exercise", number, 1, len(self.exercises)) - 1]
        if not callable(function):
            raise NotYet("Give the check your function itself: its name, with no brackets after it.")
        for case in exercise.cases:
            result = _call(function, case)
            if not agrees(result, case.answer, case.within):
                reason = _diagnosis(result, case) or exercise.hint
                raise NotYet(f"✗ Not yet. For {case.about}, you return {_written(result)}.\n{reason}")
        print(f"✓ Exercise {number} passes. It will be marked with other dice, boards or numbers too.")


def _slip(exercise: object) -> str | None:
    """What its author got wrong, if anything. A student would otherwise be blamed for it."""
    cases = exercise.cases if isinstance(exercise, Exercise) else None
    if not (isinstance(cases, Sequence) and cases and all(isinstance(case, Case) for case in cases)):
        return "needs a hint and a list of cases, as Exercise('A hint.', [Case('two dice', (2,), 36)])"
    for case in cases:
        if not isinstance(case.arguments, tuple):
            return f"needs the arguments for {case.about} in a tuple, as (2,) or (2, 6)"
        if not (isinstance(case.answer, Counter) or agrees(case.answer, case.answer)):
            return f"cannot check {quoted(case.answer)}. Ask for a word, a number, or a list of numbers"
        if any(agrees(wrong.result, case.answer) for wrong in case.wrong):
            return f"lists the right result for {case.about} as a wrong one"
    return None


def agrees(result: object, answer: object, within: float = 0) -> bool:
    """Whether `result` is `answer`, be it in Fractions, floats, lists or arrays.

    A dict may leave out its zeros, or be given as its values in order. A `Counter` as `answer` stands for
    rows in any order.
    """
    if isinstance(answer, str):
        return isinstance(result, str) and result.strip().lower() == answer.lower()
    pair = _lined_up(_gathered(result), answer)
    return pair is not None and bool(np.allclose(*pair, rtol=ROUNDING_ERROR, atol=within or 1e-12))


def _gathered(result: object) -> object:
    return list(islice(result, MOST_ITEMS)) if isinstance(result, Iterator | Set) else result


def _lined_up(result: Any, answer: Any) -> tuple[Any, Any] | None:
    """Both as arrays of one shape. None if `result` cannot take the answer's shape."""
    try:
        if isinstance(answer, Counter):
            result, answer = sorted(map(tuple, result)), sorted(answer.elements())
        elif isinstance(answer, Mapping) and isinstance(result, Mapping):
            keys = [*answer, *(key for key in result if key not in answer)]
            result, answer = ([each.get(key, 0) for key in keys] for each in (result, answer))
        elif isinstance(answer, Mapping):
            answer = list(answer.values())
        # Complex, since that is how numpy gives eigenvectors.
        given, wanted = (np.squeeze(np.asarray(each, dtype=complex)) for each in (result, answer))
    except (TypeError, ValueError, OverflowError):
        return None
    return (given, wanted) if given.shape == wanted.shape else None


def _call(function: Callable[..., object], case: Case) -> object:
    try:
        return _gathered(function(*deepcopy(case.arguments)))
    except Exception as fault:
        if type(fault) is NotImplementedError:  # input() raises a subclass, where nobody can type
            raise NotYet(
                "✗ Not written yet. Put your code in place of `raise NotImplementedError()`."
            ) from None
        fault.add_note(f"The check was trying your function for {case.about}.")
        raise


def _diagnosis(result: object, case: Case) -> str | None:
    if result is None:
        return "A function hands back its answer with `return`. Printing it is not enough."
    for wrong in case.wrong:
        if agrees(result, wrong.result, case.within):
            belief = f"\nThe idea to question: “{wrong.mistake.belief}”" if wrong.mistake else ""
            return wrong.hint + belief
    if isinstance(case.answer, str | Counter):
        return None
    if (pair := _lined_up(result, case.answer)) is None:
        return f"The check needs {_form(case.answer)}."
    if np.allclose(pair[0], 100 * pair[1]):
        return "That is a percentage. Return a number from 0 to 1."
    rounded = pair[0].any() and np.allclose(
        pair[0], pair[1].round(2)
    )  # a small chance loses more than NEARLY
    if (rounded or np.allclose(*pair, rtol=NEARLY, atol=0)) and not case.within:
        return "That is close. If you round, leave the rounding out."
    return None


def _form(answer: object) -> str:
    if isinstance(answer, Mapping):
        return f"a dict of {counted(len(answer), 'number')}"
    shape = np.shape(np.asarray(answer))
    if len(shape) == 2:
        return f"{shape[0]} rows of {shape[1]} numbers"
    return f"a list or an array of {shape[0]} numbers" if shape else "one number"


def _written(result: object) -> str:
    if isinstance(result, np.ndarray | np.generic):
        result = result.tolist()
    if isinstance(result, Real):
        return f"{result:.6g}" if isinstance(result, float) else str(result)
    size = f" ({len(result)} items)" if isinstance(result, list | dict) and len(result) > 4 else ""
    return _brief.repr(result) + size
