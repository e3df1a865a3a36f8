"""What the pupils' page says by itself, with no network. static/words.js fills in the places."""

from collections.abc import Callable

from dragonlib.engine.language import gettext, spoken

CYCLE = 100
"""Past this, every language's plural forms repeat."""


def _plural(form: Callable[[int], str]) -> dict[str, object]:
    """Its different forms, and which of them each number takes."""
    taken = [form(n) for n in range(2 * CYCLE)]
    forms = list(dict.fromkeys(taken))
    return {"forms": forms, "which": "".join(str(forms.index(one)) for one in taken)}


def script_words() -> dict[str, object]:
    catalogue = spoken().catalogue
    return {
        "ended": gettext(
            "This class has ended. To join a new one, scan its code, or tap “Another class” below."
        ),
        "unsafe": gettext("This browser keeps nothing, so do not reload or close the page."),
        "paused": gettext("Your teacher has paused the rolling. Look up!"),
        "full": gettext("That is {most} rolls, the most that one phone can send."),
        "pupil": gettext("Pupil {pupil} · {group}"),
        "kept": gettext("Offline: {waiting} kept to send"),
        "waiting": gettext("{waiting} to send"),
        "offline": gettext("Offline"),
        "sent": gettext("All sent"),
        "white": gettext("Now the white die"),
        "red": gettext("Now the red die"),
        "both": gettext("Tap both dice"),
        "back": gettext("Back to pupil {pupil}"),
        "undone": gettext("Took back {red} and {white}"),
        "empty": gettext("Your chart is empty. Drag across it to raise the bars."),
        "number": gettext("Type one number for “{ask}”"),
        "choose": gettext("Choose an answer to “{ask}”"),
        "unreachable": gettext(
            "Cannot reach your teacher's computer. Check that you are on the class's Wi-Fi, then try again."
        ),
        "bar": _plural(
            lambda n: catalogue.ngettext("Total {total}: {n} roll", "Total {total}: {n} rolls", n)
        ),
        "group": _plural(lambda n: catalogue.ngettext("Your group: {n} roll", "Your group: {n} rolls", n)),
        "shared": _plural(
            lambda n: catalogue.ngettext(
                "Your group: {n} roll ({mine} by you)", "Your group: {n} rolls ({mine} by you)", n
            )
        ),
    }
