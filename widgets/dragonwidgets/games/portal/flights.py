"""What travels over the table when something happens: blows, cards and treasure."""

from dragonlib.portal.view import View
from dragonwidgets.playing.board import Moment
from dragonwidgets.ui.markup import Child

from .art import sign

MOST_FLIGHTS, STAGGER_MS = 8, 140
_SEAT = "seat-{seat}"
_ROUTES = {  # an event's kind: the sign, where it leaves and where it lands, filled from the event's facts
    "draw": ("event", _SEAT, "stage"),
    "cast": ("spell", _SEAT, "stage"),
    "fate": ("fate", _SEAT, "stage"),
    "learn": ("spell", "stage", _SEAT),
    "gather": ("object", "stage", _SEAT),
    "trophy": ("trophy", "stage", _SEAT),
    "wound": ("weapon", "stage", _SEAT),
    "hit": ("weapon", "stage", "lair"),
    "rage card": ("object", _SEAT, "lair"),
    "rage life": ("life", _SEAT, "lair"),
    "pile trophy": ("trophy", "stage", "pile"),
    "pile object": ("object", "stage", "pile"),
    "pile coin": ("gold", "stage", "pile"),
    "pile tokens": ("gold", "stage", "pile"),
    "prize": ("prize", "pile", _SEAT),
    "take": ("{what}", "pile", _SEAT),
}


def flights(moment: Moment[View]) -> Child:
    moving = [event for event in moment.fresh if event.kind in _ROUTES][-MOST_FLIGHTS:]
    routes = ([part.format_map(event.facts) for part in _ROUTES[event.kind]] for event in moving)
    return [
        moment.flight(sign(picture), source, target, at * STAGGER_MS)
        for at, (picture, source, target) in enumerate(routes)
    ]
