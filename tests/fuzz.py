"""Quick seeded fuzzing in the suite. With FUZZ=5000 in the environment, each tries that many fresh cases."""

import os

from hypothesis import settings


def fuzzing(quick):
    long = int(os.environ.get("FUZZ", 0))
    return settings(max_examples=long or quick, derandomize=not long, deadline=None, database=None)
