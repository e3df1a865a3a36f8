"""The copy of the notebooks that `lab` makes, which a person may change, and which is then her course."""

import json
import re
from pathlib import Path

from dragonlib import DragonError
from dragonwidgets.hosts.copies import Copies, digest
from dragonwidgets.hosts.pages import INDEX, Pages, notebook_bytes
from dragonwidgets.teaching.course import OURS, Course

LEDGER = ".dragon-tavern.json"
VERSION_1 = Path(__file__).with_name("version-1.json")
"""The digests of its notebooks. Its ledger cannot tell a copy that was only run from one that was edited."""
_CONTENT = re.compile(rb"dragonwidgets\.lessons\.\w+(?:\.content\b| import [\w, ]*\bcontent\b)")


class _FreshPages(Pages):
    def source(self, name: str) -> Path:
        return OURS / name


def _originals() -> list[str]:
    """Our notebooks and their pictures, less those that are made from the lessons."""
    pages = Pages(Course(OURS), teachers=False)
    return [name for name in pages.names if name != INDEX] + list(pages.files())


def copy_notebooks(folder: Path, *, restore: bool = True) -> list[Path]:
    """Bring the copies in `folder` up to date. Returns those that were left alone for being changed.

    Without `restore`, one that has been deleted stays so.
    """
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if folder.samefile(OURS):
            return []
        copies, originals = Copies(folder / LEDGER), _originals()
        earlier: dict[str, list[str]] = json.loads(VERSION_1.read_bytes())
        earlier[INDEX].append(digest((OURS / INDEX).read_bytes()))
        for name in originals:
            if restore or (folder / name).exists():
                copies.put(name, (OURS / name).read_bytes(), earlier.get(name, ()))
        pages = _FreshPages(Course(folder))
        made = [name for name in pages.names if name == INDEX or name.startswith("teachers/")]
        for name in made:
            copies.put(name, notebook_bytes(pages.notebook(name)), earlier.get(name, ()))
        return copies.close([*originals, *made])
    except OSError as cause:
        raise DragonError(
            f"Cannot copy the notebooks to {folder}: {cause.strerror}. Name a folder that you may write in."
        ) from None


def upgrade_step(kept: Path) -> str:
    """What a changed copy from version 1 needs before it will run, if anything."""
    if not _CONTENT.search(kept.read_bytes()):
        return ""
    return (
        f"{kept} imports a lesson's `.content`, which is now in the lesson's notebook, so it will not "
        "run. Move it to another folder, run `dragon-tavern lab` for a fresh copy, and change that."
    )
