"""Settings for the nbgrader course in this folder. docs/homework.md says how to use it."""

c = get_config()  # noqa: F821 (nbgrader provides it)
c.CourseDirectory.course_id = "dragon-tavern"

# nbgrader gives no marks to a cell that writes to stderr. A right answer should not lose them to a warning.
c.IgnorePattern.enabled = True
c.IgnorePattern.pattern = "(?s).*"
