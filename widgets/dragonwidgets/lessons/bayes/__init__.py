"""Lesson 8: Are his dice loaded?"""
