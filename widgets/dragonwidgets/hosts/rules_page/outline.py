"""Reading a rules notebook: its sections, with the words and the examples under each heading."""

import re
from dataclasses import dataclass, field
from typing import Any

SHEET, GLOSSARY, CARDS = "sheet", "glossary", "cards"
"""The tags of the cells that name what goes on the table's sheet, explain the nouns, and head the cards."""

_HEADING = re.compile(r"^(#{1,3}) (.+)\n?", re.MULTILINE)
_RULE = re.compile(r"([A-Z]\d+)\. ")
_EXAMPLES = re.compile(r'^(?:example\("(\w+)", |Examples\()(.*)\)\s*\Z', re.MULTILINE)


@dataclass
class Section:
    level: int
    title: str
    tags: list[str]
    parts: list[str | list[str]] = field(default_factory=list)
    """In order: Markdown, and the ids of the examples that a cell shows."""

    @property
    def anchor(self) -> str:
        """As Jupyter makes it, so that a link works in the notebook too."""
        return self.title.replace(" ", "-")

    @property
    def rule(self) -> str:
        return found[1] if (found := _RULE.match(self.title)) else ""

    @property
    def words(self) -> str:
        return "\n\n".join(part for part in self.parts if isinstance(part, str))


def _shown(cell: Any) -> re.Match[str] | None:
    return _EXAMPLES.search(cell["source"]) if cell["cell_type"] == "code" else None


def game_of(cells: list[Any]) -> str:
    return next((call[1] for call in map(_shown, cells) if call and call[1]), "")


def is_rules_notebook(cells: list[Any]) -> bool:
    return any(SHEET in cell["metadata"].get("tags", ()) for cell in cells) and bool(game_of(cells))


def unshown_code(cells: list[Any]) -> list[Any]:
    """Cells that somebody has added to their own copy."""
    return [cell for cell in cells if cell["cell_type"] == "code" and not _shown(cell)]


def outline(cells: list[Any]) -> list[Section]:
    sections = [Section(1, "", [])]
    for cell in cells:
        if call := _shown(cell):
            sections[-1].parts.append(re.findall(r'"([^"]+)"', call[2]))
        elif cell["cell_type"] == "markdown":
            before, *headed = _HEADING.split(cell["source"])
            sections[-1].parts += [before] * bool(before.strip())
            for hashes, title, words in zip(headed[::3], headed[1::3], headed[2::3], strict=True):
                sections.append(Section(len(hashes), title, list(cell["metadata"].get("tags", ())), [words]))
    return [section for section in sections if section.title or section.parts]
