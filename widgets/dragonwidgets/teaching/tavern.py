"""What the lessons on the tavern game have in common."""

from dragonlib.engine.language import N_

GROUP_ROLLS = 60
"""How many rolls a group logs on its tally sheet."""

GAMBLING = N_(
    "These games come from taverns, where they are played for coins. In class, play for counters, and hand "
    "them all back at the end. Some pupils will know gambling from home, so ask for no personal stories. The "
    "mathematics is a protection: a win is never due, a big prize is not a good chance, and what one player "
    "gains the others have lost. If a pupil seems troubled by it, follow your school's usual steps."
)
