"""Lesson 9: Which fair bet can empty your purse?"""
