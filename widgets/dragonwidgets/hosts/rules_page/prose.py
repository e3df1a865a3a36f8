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


def annotated(markdown: str, rules: Collection[str], nouns: Iterable[str], met: set[str]) -> Html:
    """A noun is marked where it is first `met`."""
    either = "|".join(map(re.escape, sorted(nouns, key=len, reverse=True))) or "(?!)"
    pattern = re.compile(rf"\b(?:(?P<rule>[A-Z]\d+)|(?P<noun>{either})s?)(?![\w'])")

    def annotate(word: re.Match[str]) -> str:
        if word["rule"] in rules:
            return tag("a", word[0], href=f"#{word[0]}")
        if not word["noun"] or word["noun"] in met:
            return word[0]
        met.add(word["noun"])
        return tag("button.rules-noun", word[0], type="button", data_noun=word["noun"], aria_haspopup="dialog")

    pieces = _NOT_PROSE.split(str(rendered(markdown)))
    pieces[::2] = [pattern.sub(annotate, piece) for piece in pieces[::2]]
    return Html("".join(pieces))
