"""A class's own dice: reading tallies, testing fit, and pooling rolls. Only `read_tally` is offered."""

from .tally import FACES, TOTALS, WAYS, Group, Tally, TallyError
from .wolf import WOLF

__all__ = ["FACES", "TOTALS", "WAYS", "WOLF", "Group", "Tally", "TallyError"]
