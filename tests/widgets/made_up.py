"""A made-up language, which is English in Cyrillic letters. Any Latin word has missed the catalogue."""

import re
from html.parser import HTMLParser
from string import ascii_letters

from babel.messages import Catalog

from dragonwidgets.teaching.catalogues import DOMAIN
from tools import messages

CODE = "eo"
"""One that we lack, and whose numbers have a decimal comma."""
_SMALL = "абцдефгхийклмнопщрстувшжыз"
_LETTERS = str.maketrans(ascii_letters, _SMALL + _SMALL.upper())
_READ_OUT = ("aria-label", "aria-valuetext", "alt", "title", "placeholder", "data-say")
_NO_WORDS = r"Dragon Tavern|[\w.-]+\.(?:json|pdf|csv|xlsx)\b"
"""The product's name, and a file's."""


def disguised(text):
    """`text` in the made-up language. Its `{places}` stay as they are."""
    return re.sub(r"(\{[^}]*\})|[^{]+", lambda part: part[1] or part[0].translate(_LETTERS), text)


def bring_catalogue(course):
    """Give the course in this folder every message of the template, under `CODE`."""
    catalogue = Catalog(locale=CODE, fuzzy=False)
    for one in filter(lambda message: message.id, messages.read(messages.TEMPLATE)):
        made_up = tuple(map(disguised, one.id)) if one.pluralizable else disguised(one.id)
        catalogue.add(one.id, made_up, context=one.context)
    messages.write(catalogue, course / "locale" / CODE / "LC_MESSAGES" / f"{DOMAIN}.po")


class _Words(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)
        self.close()

    def handle_starttag(self, name, pairs):
        self.found += [value for key, value in pairs if key in _READ_OUT and value]

    def handle_data(self, data):
        if not self.cdata_elem:
            self.found.append(data)


def words_of(html):
    """All that is shown or read out."""
    return "\n".join(_Words(str(html)).found)


def english_in(text, allowed=()):
    """Its Latin words, and its numbers that have a decimal point or a thousands' comma."""
    return set(re.findall(r"[A-Za-z]{2,}|\d\.\d+|\b\d{2},000\b", re.sub(_NO_WORDS, " ", text))) - set(allowed)
