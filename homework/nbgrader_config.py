"""Settings for the nbgrader course in this folder. docs/homework.md says how to use it."""

from dragonwidgets.hosts.homework.settings import configure

c = get_config()  # noqa: F821 (nbgrader provides it)
c.CourseDirectory.course_id = "dragon-tavern"
configure(c)
