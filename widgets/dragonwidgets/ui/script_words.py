"""What the scripts in static/ say with `tr`. A panel sends the translations as it welcomes a view."""

from dragonlib.engine.language import ENGLISH, N_, gettext, spoken

MESSAGES = (
    N_("Unnamed work"),
    N_("That file is over {most} MB, so it is not kept work."),
    N_("That file is damaged, or is not a piece of work from this list."),
    N_("That work comes from a later Dragon Tavern. Upgrade to open it."),
    N_("That file is damaged. Download it again."),
    N_("That work is from the page “{page}”. Open it there."),
    N_("Earlier work"),
    N_("Your work"),
    N_("Carry on"),
    N_("Fresh start"),
    N_("Other work"),
    N_("Not mine"),
    N_("This browser holds work from an earlier version, which did not note whose it was."),
    N_("It is mine"),
    N_("Dismiss"),
    N_("This browser will not keep your work. Download it from Your work before you leave."),
    N_("Close"),
    N_("Nothing has been done on this page yet."),
    N_("Start afresh"),
    N_("Open a download"),
    N_(
        "This browser keeps each piece until you delete it, or its storage is cleared. "
        "Download one to take it elsewhere."
    ),
    N_("open now"),
    N_("Delete “{title}”, from {time}? It cannot be brought back."),
    N_("Download"),
    N_("Delete"),
    N_("The tavern is not answering. If this lasts, reload the page to pick up where you were."),
    N_("Reload"),
)


def script_words() -> dict[str, object]:
    """Nothing for English, which the scripts hold."""
    if spoken() is ENGLISH:
        return {}
    return {"lang": spoken().code.replace("_", "-"), "words": {one: gettext(one) for one in MESSAGES}}
