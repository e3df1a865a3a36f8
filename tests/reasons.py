"""Checking a sentence, claim by claim."""

import re


def unproved(reason, claims, met):
    """The words of a reason that are false, or that no claim accounts for.

    `claims` maps a pattern to a test of its groups. Those that hold are added to `met`.
    """
    for pattern, holds in claims.items():
        for found in list(re.finditer(pattern, reason)):
            if holds(*found.groups()):
                reason = reason.replace(found[0], "", 1)
                met.add(pattern)
    return re.sub(r"\band\b|[,.]", "", reason).strip()
