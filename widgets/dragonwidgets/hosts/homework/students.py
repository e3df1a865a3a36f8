"""Whose each file is, from the names that learning platforms give to files and folders."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence

_PLATFORMS = (
    re.compile(r"(?:^|/)([^/]+?)_\d+_assignsubmission_"),  # Moodle
    re.compile(r"(?:^|/)([^/_]+)_(?:LATE_|late_)?\d+_\d{3,}_"),  # Canvas
)
_NOBODY = re.compile(
    r"\.*|(submitted|working)( files)?|submissions|student work|exercises|version \d+", re.IGNORECASE
)


def _without(part: str, sets: Collection[str]) -> str:
    """A file's or a folder's name, less its ending and the set's name."""
    part = re.sub(r"(?i)( ?\(\d+\))?(\.ipynb)?( ?\(\d+\))?(\.(txt|json|zip|pdf|py|html|docx))?$", "", part)
    for name in sorted(sets, key=len, reverse=True):
        part = re.sub(
            rf"(?i)(copy of )?(?<![^\W_]){re.escape(name)}(?![^\W_])(-copy\d+| - copy| copy)?", "", part
        )
    return "" if _NOBODY.fullmatch(part := part.strip(" -_")) else part


def students(files: Sequence[str], notebooks: Collection[str], sets: Collection[str]) -> list[str]:
    """A name for each of `files`. `notebooks` are those that are homework, and `sets` the sets' names."""
    paths = {file: [_without(part, sets) for part in file.split("/")] for file in files}
    homework = [paths[file] for file in notebooks] or list(paths.values())
    everybodys = set.intersection(*(set(path[:-1]) for path in homework)) if len(homework) > 1 else set()
    stems = defaultdict(set)
    for *folders, stem in homework:
        stems[tuple(folders)].add(stem)

    def name(file: str) -> str:
        for platform in _PLATFORMS:
            if match := platform.search(file):
                return match[1]
        *folders, stem = paths[file]
        own = [folder for folder in folders if folder and folder not in everybodys]
        if not own or len(stems[tuple(folders)] - {""}) > 1:  # the folder may be a class's
            own.append(stem)
        return "/".join(filter(None, own)) or next(
            filter(None, folders), file.split("/")[-1].removesuffix(".ipynb")
        )

    return list(map(name, files))
