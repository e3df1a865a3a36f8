"""How much mayhem?"""
