"""Lesson 1: Why seven?"""
