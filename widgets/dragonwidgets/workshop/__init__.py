"""The workshop for variants of the Dragon Portal quest. See docs/workshop.md."""

from .panel import Workshop

__all__ = ["Workshop"]
