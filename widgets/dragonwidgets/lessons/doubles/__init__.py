"""Do doubles make it too easy?"""
