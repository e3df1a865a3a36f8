"""Lesson 3: Is the Dragon due?"""
