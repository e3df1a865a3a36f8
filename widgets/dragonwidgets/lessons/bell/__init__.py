"""Lesson 10: How many sevens in an evening?"""
