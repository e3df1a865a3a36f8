"""One rule, opened from its tag in play: the rules page's own words for it, and an example."""

import json
from functools import cache
from importlib.resources import files

from dragonlib.engine import Example, Game, Performance
from dragonwidgets.ui.controls import button
from dragonwidgets.ui.markup import Child, Html, image, tag

from .board import find_board
from .story import spoken


@cache
def rule_words(game: str) -> dict[str, str]:
    """Each rule as HTML. tools/rule_words.py copies them from the rules page, which a site's Python lacks."""
    words: dict[str, str] = json.loads((files(f"dragonwidgets.games.{game}") / "rules.json").read_bytes())
    return words


def retold(game: Game, example: Example) -> Child:
    """An example as a list of its steps, and a picture of its end."""
    performance = Performance(game, example)
    run, frames = performance.run, performance.frames
    steps = (tag("li", frame.caption, tag("br"), tag("small", spoken(run, frame.events))) for frame in frames)
    picture = image(find_board(game.key).sketch(frames[-1].view), "The table at the end of the example", 420)
    return tag("p", tag("b", f"Example: {example.title}")), tag("ol", steps), picture


def rule_card(game: Game, rule: str, way_back: str) -> Html:
    example = next(example for example in game.examples if rule in example.rules)
    back = button(way_back, "close", picture="back", cls="dt-primary", data_focus=True)
    return tag(
        "div.dt-box.dt-stack.dt-rule",
        # A frame scrolls itself into view, and the tag may have been far down the page.
        tag("dt-frame.dt-row.dt-spread", tag("h2", f"{rule}. {game.rules[rule]}"), back),
        tag("div.dt-stack", Html(rule_words(game.key)[rule])),
        tag("div.dt-stack", retold(game, example)),
    )
