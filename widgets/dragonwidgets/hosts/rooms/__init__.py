"""The live class behind `dragon-tavern class`. It imports no widgets, and starts no kernel."""

from .server import host

__all__ = ["host"]
