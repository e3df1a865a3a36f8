"""Handing out homework and marking it, on nbgrader, which only a teacher installs."""
