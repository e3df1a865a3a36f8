"""Users' words, in any script, inside our English sentences."""

import re
import unicodedata

JOINERS = "\u200c\u200d"
"""The zero-width non-joiner and joiner, which are part of the spelling in Persian and in Indic scripts."""
_MARKS = "\u200e\u200f\u061c"
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_OVERRIDES = re.compile("[\u202a-\u202e\u2066\u2067]")
_RIGHT_TO_LEFT = ("R", "AL", "AN")


def can_be_shown(name: str) -> bool:
    """Whether all of it is printable, but for the joiners and direction marks that some scripts need."""
    return all(letter.isprintable() or letter in JOINERS + _MARKS for letter in name)


def without_overrides(text: str) -> str:
    """Without the bidi controls that turn round whatever follows them."""
    return text if text.isascii() else _OVERRIDES.sub("", text)


def bare(name: str) -> str:
    """A name with no bidi controls, as for taking its initial."""
    return without_overrides(name).replace(_ISOLATE, "").replace(_END_ISOLATE, "")


def is_right_to_left(text: str) -> bool:
    """Whether any of it is."""
    return any(unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT for letter in text)


def isolated(name: str) -> str:
    """A name that cannot reorder the sentence round it: plain text's `<bdi>`. Most need no change."""
    if name.isascii():
        return name
    name = bare(name)
    return f"{_ISOLATE}{name}{_END_ISOLATE}" if is_right_to_left(name) else name
