"""Lesson 6: Design your own tavern game."""
