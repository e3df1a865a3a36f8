"""The sheet for the table. It has no words of its own: the notebook's `sheet` cell links to the rules on it."""

import re
from math import sqrt

from dragonwidgets.ui.markup import Child, Html, tag

from .outline import Section
from .prose import entries, rendered

ROOM = 500_000
"""Letters times the square of their size in points: what fills a page of A4 or Letter, with some to spare."""
LARGEST_POINTS = 13


def sheet(sections: list[Section], wanted: Section, picture: Child) -> Html:
    by_anchor = {section.anchor: section for section in sections}

    def part(title: str, links: str) -> Child:
        linked = [by_anchor[anchor] for anchor in re.findall(r"\]\(#([^)]+)\)", links) if anchor in by_anchor]
        rules = (tag("div", one.rule and tag("h4", one.title), rendered(one.words)) for one in linked)
        return tag("h3", title), rules

    front, *_, credit = sections
    body = tag("div.rules-columns", picture, (part(*entry) for entry in entries(wanted.words).items()))
    head = tag("h2", front.title), rendered(front.words)
    foot = tag("footer", rendered(credit.words.strip().split("\n\n")[-1]))
    points = min(LARGEST_POINTS, sqrt(ROOM / len(tag("div", head, body, foot).striptags())))
    return tag("div.rules-sheet", head, body, foot, id="sheet", style=f"--size:{points:.1f}pt")
