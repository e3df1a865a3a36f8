"""A rule's words as HTML, in which a game's noun explains itself and a rule's id is a link."""

import re
from collections.abc import Collection, Iterable

from mistune import create_markdown

from dragonwidgets.ui.markup import Html, tag

_markdown = create_markdown(escape=False, plugins=["table"])
_NOT_PROSE = re.compile(r"(<(?:a|code|thead)\b.*?</(?:a|code|thead)>|<[^>]*>)", re.DOTALL)
_ENTRY = re.compile(r"^- \*\*(.+?)\.?\*\* (.+)", re.MULTILINE)


def rendered(markdown: str) -> Html:
    return Html(_markdown(markdown))


def entries(markdown: str) -> dict[str, str]:
    """A list whose items each open with a name in bold."""
    return dict(_ENTRY.findall(markdown))


def _spellings(noun: str) -> set[str]:
    """One that the glossary writes with a capital is a name, and "the pack" is not "the Pack"."""
    forms = {noun, f"{noun}s", re.sub("y$", "ies", noun)}
    return forms | {form[0].upper() + form[1:] for form in forms}


def annotated(markdown: str, rules: Collection[str], nouns: Iterable[str], met: set[str]) -> Html:
    """A noun is marked where it is first `met`."""
    spellings = {spelling: noun for noun in nouns for spelling in _spellings(noun)}
    either = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True))) or "(?!)"
    pattern = re.compile(rf"\b(?:(?P<rule>[A-Z]\d+)|(?P<noun>{either}))(?!\w)")

    def annotate(word: re.Match[str]) -> str:
        if word["rule"] in rules:
            return tag("a", word[0], href=f"#{word[0]}")
        noun = spellings.get(word["noun"])
        if not noun or noun in met:
            return word[0]
        met.add(noun)
        return tag("button.rules-noun", word[0], type="button", data_noun=noun, aria_haspopup="dialog")

    pieces = _NOT_PROSE.split(str(rendered(markdown)))
    pieces[::2] = [pattern.sub(annotate, piece) for piece in pieces[::2]]
    return Html("".join(pieces))
