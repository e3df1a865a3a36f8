"""A folder of our files in which people work. What they have changed is never replaced."""

import hashlib
import json
from collections.abc import Collection
from pathlib import Path
from typing import Any

from dragonlib.engine.files import write_text

_NOTED_BY_JUPYTER = {
    *("kernelspec", "language_info", "widgets"),
    *("jupyter", "collapsed", "scrolled", "trusted", "execution"),
}


def _chosen(metadata: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in metadata.items() if value and key not in _NOTED_BY_JUPYTER}


def digest(content: bytes) -> str:
    """Of what was written in a notebook, since opening or running one is no change. Else of the bytes."""
    try:
        notebook = json.loads(content)
        written = [
            (
                cell["cell_type"],
                "".join(cell["source"]),
                _chosen(cell["metadata"]),
                cell.get("attachments") or {},
            )
            for cell in notebook["cells"]
            if cell["source"]
        ]
        content = json.dumps([_chosen(notebook["metadata"]), written], sort_keys=True).encode()
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        pass
    return hashlib.sha256(content).hexdigest()


class Copies:
    """The `ledger` has each file's digest as it was written. Without it, any that differs is changed."""

    def __init__(self, ledger: Path) -> None:
        self.ledger, self.folder = ledger, ledger.parent
        self.kept: list[Path] = []
        """Those that were left alone for being changed."""
        try:
            stored = json.loads(ledger.read_text(encoding="utf-8"))
            self._before: dict[str, str] = dict(stored["copied"]) if stored["format"] == 1 else {}
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            self._before = {}
        self._written = dict(self._before)

    def _is_unchanged(self, name: str, earlier: Collection[str] = ()) -> bool:
        """Version 1 noted the digest of a notebook's bytes."""
        held = (self.folder / name).read_bytes()
        digests = (digest(held), hashlib.sha256(held).hexdigest())
        return any(one in digests for one in (self._written.get(name), *earlier))

    def put(self, name: str, content: bytes, earlier: Collection[str] = ()) -> None:
        """Write a file, unless it has been changed. `earlier` are other digests that it has had from us."""
        copy, new = self.folder / name, digest(content)
        if not copy.exists() or digest(copy.read_bytes()) != new:
            if copy.exists() and not self._is_unchanged(name, earlier):
                return self.kept.append(copy)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)
        self._written[name] = new
        return None

    def close(self, wanted: Collection[str]) -> list[Path]:
        """Remove the unchanged files that are no longer `wanted`, and write the ledger. Gives `kept`."""
        for name in set(self._written) - set(wanted):
            copy = self.folder / name
            if copy.resolve().is_relative_to(self.folder.resolve()) and copy.is_file():
                if not self._is_unchanged(name):
                    continue
                copy.unlink()
            del self._written[name]
        if self._written != self._before or not self.ledger.exists():
            write_text(self.ledger, json.dumps({"format": 1, "copied": self._written}, indent=1))
        return self.kept
