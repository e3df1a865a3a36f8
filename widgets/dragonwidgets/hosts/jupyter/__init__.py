"""Serving the notebooks through Jupyter: on servers of our own, and as a guest on Binder or a hub."""

from .settings import configure

__all__ = ["configure"]
