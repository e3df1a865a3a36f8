"""Panels, markup, controls, charts, art and the theme. Nothing here knows a game."""
