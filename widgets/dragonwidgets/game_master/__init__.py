"""The game master's tavern: The Dragon and the Thief as a scene at a role-playing table."""

from .panel import Tavern

__all__ = ["Tavern"]
