"""Gather the messages of the source into the template, and bring each catalogue into step with it.

python -m tools.messages
"""

from pathlib import Path

from babel.messages import Catalog, extract, pofile

from dragonwidgets.teaching.catalogues import DOMAIN, LOCALE

TOP = Path(__file__).resolve().parent.parent
TEMPLATE = LOCALE / f"{DOMAIN}.pot"
KEYWORDS = {"gettext": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
KINDS = [("**.py", "python")]


def template():
    found = Catalog(project="Dragon Tavern", version="", header_comment="", charset="utf-8", fuzzy=False)
    for package in (TOP / "dragonlib", TOP / "widgets/dragonwidgets"):
        messages = extract.extract_from_dir(package, KINDS, keywords=KEYWORDS, comment_tags=["Translators:"])
        for file, _, message, comments, context in messages:
            found.add(message, locations=[(file, None)], auto_comments=comments, context=context)
    return found


def write(catalogue, path):
    """With no line numbers, which would change at every edit."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)


def read(path):
    with path.open("rb") as file:
        return pofile.read_po(file)


def main():
    messages = template()
    if TEMPLATE.exists():
        before = read(TEMPLATE)
        messages.creation_date, messages.revision_date = before.creation_date, before.revision_date
    write(messages, TEMPLATE)
    for path in LOCALE.glob("*/LC_MESSAGES/*.po"):
        catalogue = read(path)
        catalogue.update(messages, no_fuzzy_matching=True)
        write(catalogue, path)


if __name__ == "__main__":
    main()
