"""Fetching Pyodide and the wheels, through npm and pip as the user has them set up."""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from base64 import b64encode
from collections.abc import Callable
from pathlib import Path

import platformdirs

from dragonlib import DragonError

PYODIDE = "pyodide@314.0.8"
PYODIDE_SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
WHEELS = Path(__file__).with_name("wheels.txt")
FOR_PYODIDE = (
    "--python-version=3.14",
    "--platform=pyemscripten_2026_0_wasm32",
    "--platform=manylinux2014_x86_64",  # for MarkupSafe, which has no pure wheel
    "--only-binary=:all:",
)


def program(name: str) -> str:
    found = shutil.which(name)
    if found is None:
        raise DragonError(
            f"Building the site needs Node.js 20 or later, and `{name}` is not on PATH. Install it."
        )
    return found


def run(trouble: str, *command: str | Path, cwd: Path | None = None) -> str:
    """The command's output. If it fails, a `DragonError` gives `trouble` and the command's last words."""
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        last_words = "\n".join(line[:300] for line in done.stderr.strip().splitlines()[-8:])
        raise DragonError(f"{trouble}\n{last_words}")
    return done.stdout


def cached(name: str, recipe: bytes, make: Callable[[Path], None]) -> Path:
    """A folder that `make` has filled, now or for the same `recipe` before. A failure leaves nothing."""
    cache = Path(os.environ.get("DRAGON_TAVERN_CACHE") or platformdirs.user_cache_dir("dragon-tavern", False))
    folder = cache / f"{name}-{hashlib.sha256(recipe).hexdigest()[:16]}"
    if not folder.is_dir():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            (made := Path(scratch, name)).mkdir()
            make(made)
            if not folder.is_dir():  # another build may have been quicker
                made.rename(folder)
    return folder


def _fetch_pyodide(folder: Path) -> None:
    print(f"Fetching {PYODIDE} with npm…", flush=True)
    trouble = "npm could not fetch Pyodide. Check the network, and try again. It said:"
    run(trouble, program("npm"), "pack", PYODIDE, "--fetch-retries=0", cwd=folder)
    [archive] = folder.iterdir()
    if b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode() != PYODIDE_SHA512:
        raise DragonError(f"What npm fetched is not the {PYODIDE} that we pinned. Check npm's registry.")
    with tarfile.open(archive) as package:
        for member in package:
            if content := package.extractfile(member):
                (folder / Path(member.name).name).write_bytes(content.read())
    archive.unlink()


def _fetch_wheels(folder: Path) -> None:
    print("Fetching the wheels with pip…", flush=True)
    trouble = "pip could not fetch the wheels. Check the network, and try again. It said:"
    download = (sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--require-hashes")
    run(trouble, *download, "--retries=1", *FOR_PYODIDE, "--requirement", WHEELS, "--dest", folder)


def pyodide() -> Path:
    return cached("pyodide", PYODIDE_SHA512.encode(), _fetch_pyodide)


def wheels() -> Path:
    return cached("wheels", WHEELS.read_bytes(), _fetch_wheels)
