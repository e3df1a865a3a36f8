"""Should you call?"""
