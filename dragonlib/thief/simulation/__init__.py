"""Many games at once, in numpy. Nothing imports this until a simulation is asked for."""

from .batch import Simulation, simulate

__all__ = ["Simulation", "simulate"]
