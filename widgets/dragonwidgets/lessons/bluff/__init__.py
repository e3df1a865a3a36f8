"""How often should you bluff?"""
