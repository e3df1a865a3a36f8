"""Lesson 11: Can a fair game ruin you?"""
