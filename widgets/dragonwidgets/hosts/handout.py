"""The students' notebooks of a course, for a hub or a learning platform."""

from pathlib import Path

from dragonlib import DragonError
from dragonwidgets.teaching.course import Course
from dragonwidgets.teaching.lesson import Lesson

from .copies import Copies
from .pages import Pages, notebook_bytes, without_outputs

LEDGER = ".dragon-tavern-handout.json"


def write_handout(course: Course, folder: Path) -> list[Path]:
    """Write every page but the teachers'. Returns the files that were left alone for being changed."""
    pages = Pages(course, teachers=False)
    pages.covers = {name: cover for name, cover in pages.covers.items() if isinstance(cover, Lesson)}
    try:
        if any(folder.glob("[!.]*")) and not (folder / LEDGER).exists():
            raise DragonError(
                f"{folder} holds files that this command did not write. Name a new or empty folder."
            )
        copies, files = Copies(folder / LEDGER), pages.files()
        for name, file in files.items():
            copies.put(name, file.read_bytes())
        for name in pages.names:
            notebook = pages.notebook(name)
            # What a lesson showed as its teacher last ran it may be an answer, or her class's marks.
            copies.put(
                name, notebook_bytes(without_outputs(notebook) if name.startswith("lessons/") else notebook)
            )
        return copies.close([*files, *pages.names])
    except OSError as cause:
        raise DragonError(f"Cannot write the handout in {folder}: {cause.strerror}.") from None
