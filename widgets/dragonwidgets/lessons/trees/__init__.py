"""Lesson 7: Will either roll pay?"""
