"""Many games at once, in numpy. Nothing imports this until a simulation is asked for."""

from .batch import Simulation, simulate
from .chain import board_chain, walk
from .leaving import Visits, visits

__all__ = ["Simulation", "Visits", "board_chain", "simulate", "visits", "walk"]
