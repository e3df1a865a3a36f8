"""A lesson's Markdown, as HTML for a panel and as plain words for paper."""

import re
from functools import lru_cache
from inspect import cleandoc

from markupsafe import Markup
from mistune import create_markdown

_markdown = create_markdown(escape=True, plugins=["table"])


def blocks(text: str) -> Markup:
    """Paragraphs, lists and tables. HTML in `text` stays text."""
    return Markup(_markdown(cleandoc(text)))


@lru_cache(maxsize=4096)
def inline(text: str) -> Markup:
    """One paragraph's worth, in which '36.' does not start a list."""
    state = _markdown.block.state_cls()
    assert _markdown.renderer
    return Markup(_markdown.renderer.render_tokens(_markdown.inline(text, state.env), state))


def plain(text: str) -> str:
    return inline(text).striptags()


def literal(text: str) -> str:
    """`text` on one line, written so that neither Markdown nor HTML finds any markup in it."""
    return re.sub(r"[][<>&*_`|$~#\\]", lambda sign: f"&#{ord(sign[0])};", " ".join(text.split()))
