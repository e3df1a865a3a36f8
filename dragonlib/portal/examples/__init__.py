"""A worked example for each rule."""

from . import climb, host, lair, portals

EXAMPLES = (*host.EXAMPLES, *portals.EXAMPLES, *climb.EXAMPLES, *lair.EXAMPLES)
