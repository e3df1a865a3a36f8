"""Copy each rule's words from its rules page into the package, where a rule's tag finds them in play.

python -m tools.rule_words
"""

import json
import re
from pathlib import Path

import nbformat

import dragonwidgets.games
from dragonlib._catalogue import GAMES, find_game
from dragonlib.inn.examples.stage import BOX
from dragonwidgets.hosts.pages import app_cells
from dragonwidgets.teaching.markdown import blocks
from tools.notebooks import NOTEBOOKS

FOLDER = Path(dragonwidgets.games.__file__).parent
HEADING = re.compile(r"^#+ (?:([A-Z]\d+)\. )?.*\n", re.MULTILINE)
LINK = re.compile(r"\[([^]]+)\]\([^)]+\)")


def sections(key):
    """The Markdown under each heading that begins with a rule's id. A link leads nowhere from a panel."""
    cells = app_cells(nbformat.read(NOTEBOOKS / "rules" / f"{key}.ipynb", 4).cells)
    page = "\n\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    _, *parts = HEADING.split(LINK.sub(r"\1", page))
    return {rule: words for rule, words in zip(parts[::2], parts[1::2], strict=True) if rule}


def card_notes(rule):
    """The Inn's page gives these in its list of cards."""
    cards = (card for card in BOX.cards.values() if card.rule == rule)
    return "\n\n".join(f"**{card.name}** ({card.kind}). {card.text} {card.stand_in}" for card in cards)


def rule_words(key):
    found = sections(key)
    return {rule: blocks(found.get(rule) or card_notes(rule)).strip() for rule in find_game(key).rules}


if __name__ == "__main__":
    for key in GAMES:
        text = json.dumps(rule_words(key), indent=1, ensure_ascii=False)
        (FOLDER / key / "rules.json").write_text(text + "\n", encoding="utf-8", newline="\n")
