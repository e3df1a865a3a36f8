"""Lesson 5: The board as a Markov chain."""
