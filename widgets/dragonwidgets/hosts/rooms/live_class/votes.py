"""An answer to pick on a phone, and the class's votes on the projector."""

from collections.abc import Sequence

from dragonlib.engine.language import gettext
from dragonwidgets.teaching.spread import Share
from dragonwidgets.ui.art import icon
from dragonwidgets.ui.markup import Child, Html, tag


def fieldset(ask: Child, *children: Child, disabled: bool = False) -> Html:
    return tag("fieldset.lc-options.dt-box", tag("legend", ask), children, disabled=disabled)


def option(name: str, value: str, text: Child, chosen: bool = False) -> Html:
    radio = tag("input", type="radio", name=name, value=value, checked=chosen)
    return tag("label.lc-option", radio, tag("span", text))


def poll(shares: Sequence[Share], why: Child = None) -> Html:
    """A bar for each answer. The right one has `why`, and a wrong one that was given has its belief."""
    voters = max(1, sum(share.pupils for share in shares))

    def line(share: Share) -> Html:
        tick = share.right and (icon("tick"), tag("span.dt-hidden", gettext("Right:"), " "))
        note = (
            why
            if share.right
            else share.pupils and share.belief and gettext("The belief: {belief}", belief=share.belief)
        )
        return tag(
            "li",
            tag("span", tick, share.answer),
            tag("b", share.pupils),
            tag("span.lc-meter", tag("i", style=f"width:{share.pupils / voters:.1%}")),
            tag("span.dt-soft", note) if note else None,
            cls=share.right and "lc-right",
        )

    return tag("ul.lc-votes", map(line, shares))
