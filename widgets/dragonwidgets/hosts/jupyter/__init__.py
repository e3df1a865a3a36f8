"""Serving the notebooks: the `dragon-tavern` command, and the settings that it shares with Binder."""

from .settings import configure

__all__ = ["configure"]
