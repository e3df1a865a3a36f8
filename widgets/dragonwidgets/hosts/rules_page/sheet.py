"""The sheet for the table. It has no words of its own: the `sheet` cell links to the rules on it."""

import re

from dragonwidgets.ui.markup import Child, Html, tag

from .outline import Section
from .prose import entries, rendered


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
    return tag("div.rules-sheet", head, body, foot)
