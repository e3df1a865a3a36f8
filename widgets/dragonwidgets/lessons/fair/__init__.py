"""Lesson 4: Is the game fair?"""
