"""A class's own rolls on one projector: tapped or typed in, or brought in from a paste or a file."""

from .importing import BringIn
from .prediction import TotalsPrediction
from .projector import ClassRolls

__all__ = ["BringIn", "ClassRolls", "TotalsPrediction"]
