"""The language in which words and numbers are being written. English needs no catalogue."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from gettext import NullTranslations


@dataclass(frozen=True, eq=False)
class Language:
    """A gettext catalogue, and how that language's schools write numbers."""

    code: str = "en"
    catalogue: NullTranslations = field(default_factory=NullTranslations)
    decimal_mark: str = "."
    thousands_mark: str = ","
    percent: str = "{}%"

    def digits(self, english: str) -> str:
        """'1,200.5' as it is written here."""
        return english.translate({ord("."): self.decimal_mark, ord(","): self.thousands_mark})


ENGLISH = Language()
_KERNEL = [ENGLISH]
_SPOKEN = ContextVar("language", default=_KERNEL)
"""In a list, so that `speak` outlasts the cell that calls it, though each cell may have its own context."""


def spoken() -> Language:
    return _SPOKEN.get()[0]


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Meanwhile, and in this thread or task alone, all is written in `language`."""
    before = _SPOKEN.set([language])
    try:
        yield
    finally:
        _SPOKEN.reset(before)


def speak(language: Language) -> None:
    """For the rest of a notebook that is run in a kernel, or inside `speaking`. A script stays as it is."""
    in_kernel = "IPython" in sys.modules and sys.modules["IPython"].get_ipython()
    if in_kernel or _SPOKEN.get() is not _KERNEL:
        _SPOKEN.get()[0] = language


def gettext(message: str, /, **places: object) -> str:
    """A whole sentence or label, translated. Each `{name}` in it is filled from `places`, if given."""
    text = spoken().catalogue.gettext(message) if message else ""
    return text.format(**places) if places else text


def ngettext(one: str, many: str, n: int, /, **places: object) -> str:
    """As `gettext`, in the plural form that suits `n`, which fills the place `{n}`."""
    language = spoken()
    return language.catalogue.ngettext(one, many, n).format(n=language.digits(f"{n:,}"), **places)


def pgettext(context: str, message: str, /, **places: object) -> str:
    """As `gettext`, for English words that mean more than one thing."""
    text = spoken().catalogue.pgettext(context, message)
    return text.format(**places) if places else text


def N_(message: str) -> str:
    """Marks a message for the catalogue, where it is defined before the language is known."""
    return message
