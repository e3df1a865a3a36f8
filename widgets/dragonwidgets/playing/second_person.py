"""Turns a sentence's template from "Ada draws, and discards" into "You draw, and discard".

It works on the template, before any name or title is filled in, so users' text is never taken for grammar.
"""

import re
from collections.abc import Mapping
from typing import Any

from dragonlib.engine import listed

_NAME = re.compile(r"\{(\w+):(names?)\}('s)?")
_STARTS_SENTENCE = re.compile(r"(^|[.!?] )$")
_STARTS_CLAUSE = re.compile(r"(^|[.!?:,] |\b(and|but|only|so|that|what) )$", re.IGNORECASE)
_PREDICATE = re.compile(r"(?:(?!(?:and|so) \{\w+:name\})(?:\{.*?\}|[^.!?:“]))*")
"""What is said of a subject. It ends with the sentence, or at another subject."""
_VERB = re.compile(r"(^(?:, [^,]+,)? |\band )([A-Za-z]+s)\b")
_IRREGULAR = {"is": "are", "was": "were", "has": "have", "his": "his", "its": "its"}


def _plain_form(verb: str) -> str:
    """'passes' becomes 'pass'."""
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if verb.endswith("ies") and len(verb) > len("dies"):
        return verb.removesuffix("ies") + "y"
    return verb.removesuffix("es" if verb.endswith(("sses", "shes", "ches", "xes", "oes")) else "s")


def _conjugated(rest: str) -> str:
    said = _PREDICATE.findall(rest)[0]
    return _VERB.sub(lambda verb: verb[1] + _plain_form(verb[2]), said) + rest.removeprefix(said)


def addressed(template: str, facts: Mapping[str, Any], you: int | None) -> str:
    """The template as it is said to the player in seat `you`."""
    # From the right, so that a change moves nothing that is still to be changed.
    for field in reversed(list(_NAME.finditer(template))):
        key, form, possessive = field.groups()
        seats = list(facts[key]) if form == "names" else [facts[key]]
        if you not in seats:
            continue
        before, after = template[: field.start()], template[field.end() :]
        others = [f"{{{key}[{place}]:name}}" for place, seat in enumerate(seats) if seat != you]
        word = "You" if _STARTS_SENTENCE.search(before) else "you"
        if others:
            word = listed([word, *others]) + (possessive or "")
        elif possessive:
            word += "r"
        elif _STARTS_CLAUSE.search(before):
            after = _conjugated(re.sub("^ each ", " ", after))
        elif (subject := _NAME.match(before)) and facts[subject[1]] == you:
            word = "yourself"
        template = before + word + after
    return template
