"""Training for the knights' Champion. `python -m tools.champion` does it; docs/knights.md has the method."""
