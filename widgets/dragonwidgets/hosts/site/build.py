"""Writing the site: whole, or not at all."""

import hashlib
import json
import shutil
import tempfile
import zipfile
from base64 import b64encode
from collections.abc import Mapping
from pathlib import Path

from dragonlib import DragonError
from dragonwidgets.hosts.pages import notebook_bytes, without_outputs
from dragonwidgets.teaching.course import OURS, current_course

from . import downloads, pages
from .bundles import STATIC, licences, write_bundles, write_file
from .notebooks import Notebook, site_notebooks

LEDGER = ".dragon-tavern-site.json"
ZIP = "dragon-tavern.zip"
Files = dict[str, bytes]


def _written_before(folder: Path) -> list[str]:
    """The files that the last build put here. Any other folder with something in it is refused."""
    if not folder.exists() or not any(not entry.name.startswith(".") for entry in folder.iterdir()):
        return []
    try:
        names = [str(name) for name in json.loads((folder / LEDGER).read_bytes())["files"]]
    except (OSError, ValueError, LookupError, TypeError):
        raise DragonError(
            f"{folder} holds files that this command did not write. Name a new or empty folder."
        ) from None
    return [name for name in names if (folder / name).resolve().is_relative_to(folder.resolve())]


def _assets(teachers: bool) -> tuple[list[Notebook], Files]:
    with tempfile.TemporaryDirectory() as scratch:
        write_bundles(Path(scratch))
        files = {file.name: file.read_bytes() for file in Path(scratch).iterdir()}
    notebooks = site_notebooks(current_course(), teachers)
    scripts = {
        name: (STATIC / name).read_bytes() for name in ("fetching.js", "games.js", "page.js", "worker.js")
    }
    return notebooks, files | pages.page_assets(notebooks) | scripts


def _digest(files: Mapping[str, bytes]) -> str:
    return hashlib.sha256(b"".join(name.encode() + files[name] for name in sorted(files))).hexdigest()[:12]


def _pages(notebooks: list[Notebook], assets: Files, folder: str, zipped: bool) -> Files:
    built = {notebook.name: notebook for notebook in notebooks}
    site = {
        "assets": folder,
        "sizes": {name: len(content) for name, content in assets.items()},
        "zipped": zipped,
    }
    linked = {f"pictures/{file.name}": file for file in OURS.glob("pictures/*.svg")}
    linked |= {address: file for notebook in notebooks for address, file in notebook.linked.items()}
    files = {address: file.read_bytes() for address, file in linked.items()}
    for name, notebook in built.items():
        files[f"{name.removesuffix('.ipynb')}.html"] = pages.render(notebook, built, site).encode()
        if notebook.folder == "lessons":
            files[name] = notebook_bytes(without_outputs(notebook.stored))
    return files | {"licences.txt": licences().encode()}


def _for_the_web(notebooks: list[Notebook], assets: Files) -> Files:
    """Assets are in a folder named for their content, so a page never meets another version's."""
    folder = f"assets-{_digest(assets)}"
    files = _pages(notebooks, assets, folder, zipped=False)
    files |= {f"{folder}/{name}": content for name, content in assets.items()}
    files |= {name: (STATIC / name).read_bytes() for name in ("manifest.json", "icon.png")}
    head = f"const VERSION = {json.dumps(_digest(files))};\nconst FILES = {json.dumps(sorted(files))};\n\n"
    return files | {"service-worker.js": head.encode() + (STATIC / "service-worker.js").read_bytes()}


def _write_zip(path: Path, notebooks: list[Notebook], assets: Files) -> None:
    """A page opened from a disk may load scripts and nothing else, so here each asset is one."""
    files = _pages(notebooks, assets, "assets", zipped=True)
    for name, content in assets.items():
        if name.endswith(".data") or name == "worker.js":
            files[f"assets/{name}.js"] = f'tavernFiles["{name}"] = "'.encode() + b64encode(content) + b'";\n'
        else:
            files[f"assets/{name}"] = content
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(f"dragon-tavern/{name}", content)


def _move_in(made: Path, folder: Path, names: list[str], old: list[str]) -> None:
    """Only files of our own are replaced or removed, so a CNAME or a .git that was added stays."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / LEDGER).write_text(json.dumps({"files": sorted({*names, *old})}), encoding="utf-8")
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(made / name, folder / name)
    for stale in (folder / name for name in set(old) - set(names)):
        stale.unlink(missing_ok=True)
        if stale.parent.is_dir() and not any(stale.parent.iterdir()):
            stale.parent.rmdir()
    (folder / LEDGER).write_text(json.dumps({"files": names}, indent=1), encoding="utf-8")


def build_site(folder: Path, teachers: bool = False) -> int:
    """Write the site of the course in hand into `folder`, and return its size in bytes, without the zip."""
    try:
        old = _written_before(folder)
        downloads.program("node")
        notebooks, assets = _assets(teachers)
        files = _for_the_web(notebooks, assets)
        with tempfile.TemporaryDirectory() as scratch:
            made = Path(scratch)
            for name, content in files.items():
                write_file(made / name, content)
            _write_zip(made / ZIP, notebooks, assets)
            _move_in(made, folder, [*files, ZIP], old)
    except OSError as cause:
        raise DragonError(f"Cannot write the site: {cause.strerror} ({cause.filename}).") from None
    return sum(map(len, files.values()))
