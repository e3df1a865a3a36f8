"""Lesson 2: Can we trust these dice?"""
