"""The words round a page, which its templates and scripts look up by their English."""

from typing import Any

from dragonlib.engine.language import N_, Language

WORDS = (
    N_("Site"),
    N_("Setting the table…"),
    N_("Lighting the lanterns…"),
    N_("The games need JavaScript. Switch it on, and reload this page."),
    N_(
        "This browser is too old for the games. Update it, or use a recent "
        "Chrome, Edge or Firefox, or Safari 17 or later."
    ),
    N_("This page has lost touch with the tavern."),
    N_("Reload it to carry on."),
    N_("Loading"),
    N_("Dismiss"),
    N_("Download this lesson's notebook"),
    N_("The whole tavern, for a USB stick"),
    N_("Marking, live classes, tables and JupyterLab"),
    N_("Licences"),
    N_("It now works offline."),
    N_("This browser is too old to run Python. Update it, or use a recent Chrome, Edge, Firefox or Safari."),
    N_("Fetching Python: {done} of {size} MB"),
    N_("Fetching {name}: {size} MB"),
    N_("Starting Python…"),
    N_("Python did not start. This browser may be too old, or short of memory."),
    N_("The tavern could not be fetched. Check the connection, and reload. ({cause})"),
    N_("This page could not start. Reload to try again. ({cause})"),
    N_("A file is missing. Unzip the whole folder, and open index.html there."),
    N_("The site has changed, or a file is missing. Reload the page."),
)


def frame(language: Language) -> dict[str, Any]:
    """A page's `lang` and `words`, for its notebook's metadata. An English page needs none."""
    words = {english: language.catalogue.gettext(english) for english in WORDS}
    return {"lang": language.code.replace("_", "-"), "words": words}
