"""The Python that a site carries. A page fetches `core` at once, and a library when it is imported."""

import gzip
import re
import shutil
import tempfile
import zipfile
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

import dragonlib
import dragonwidgets
from dragonwidgets.teaching.printing.document import FONTS, font_folder

from . import downloads

STATIC = Path(__file__).with_name("static")
BUNDLES = {
    "core": ("markupsafe", "platformdirs", "traitlets"),
    "chardet": ("chardet",),
    "mistune": ("mistune",),
    "numpy": ("numpy",),
    "openpyxl": ("openpyxl", "et_xmlfile"),
    "defusedxml": ("defusedxml",),
    "fpdf": ("fpdf2", "fonttools"),
}
"""The wheels in each archive. All but `core` are named for the module whose import fetches them."""
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_NOT_FOR_RUNNING = re.compile(
    r"(^|/)(tests|f2py|polynomial|testing|voltLib|mtiLib|ufoLib|merge|include|__pycache__|.*\.data|.*\.dist-info)/|\.(pyi|a|c|pxd)$|linux-gnu"
)
_NOT_FOR_THE_BROWSER = re.compile(
    r"dragonwidgets/(notebooks/|locale/|hosts/(?!__init__|site/(__init__|runner)\.py))"
)
_KEYS = re.compile(r"dragonwidgets/(lessons/\w+/homework\.py|teaching/unversioned\.json)")
_LICENCE = re.compile(r"\.dist-info/.*(LICEN[CS]E|COPYING)", re.IGNORECASE)


def write_file(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _wheels(names: Iterable[str]) -> Iterable[tuple[str, zipfile.ZipFile]]:
    for name in names:
        [path] = downloads.wheels().glob(f"{name}-*.whl")
        with zipfile.ZipFile(path) as wheel:
            yield name, wheel


def _pack(tree: Path, out: Path) -> None:
    """Each folder of `tree` as an archive of bytecode. Only Pyodide's own Python can compile for it."""
    trouble = "Node could not run Pyodide. It needs Node.js 20 or later. It said:"
    script = (STATIC / "pack.mjs", downloads.pyodide(), Path(__file__).with_name("packing.py"))
    downloads.run(trouble, downloads.program("node"), *script, tree, out)


def _make_libraries(out: Path) -> None:
    print("Preparing Python for the browser. This takes a minute, the first time only.", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        tree = Path(scratch)
        shutil.unpack_archive(downloads.pyodide() / "python_stdlib.zip", tree / "stdlib")
        for package in ("_pyrepl", "multiprocessing", "wsgiref", "xmlrpc"):  # of no use in a page
            shutil.rmtree(tree / "stdlib" / package)
        for bundle, names in BUNDLES.items():
            for _, wheel in _wheels(names):
                wheel.extractall(
                    tree / bundle, [name for name in wheel.namelist() if not _NOT_FOR_RUNNING.search(name)]
                )
        for name in FONTS:
            write_file(
                tree / "fpdf/dragonwidgets/teaching/printing/fonts" / name,
                (font_folder() / name).read_bytes(),
            )
        _pack(tree, out)
    for name in RUNTIME:
        write_file(out / f"{name}.data", gzip.compress((downloads.pyodide() / name).read_bytes(), mtime=0))


def _make_tavern(out: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for package in (Path(dragonlib.__file__).parent, Path(dragonwidgets.__file__).parent):
            for file in filter(Path.is_file, package.rglob("*")):
                name = file.relative_to(package.parent).as_posix()
                if not any(kind.search(name) for kind in (_NOT_FOR_RUNNING, _NOT_FOR_THE_BROWSER, _KEYS)):
                    write_file(Path(scratch, "tavern", name), file.read_bytes())
        _pack(Path(scratch), out)


def write_bundles(out: Path) -> None:
    recipe = (downloads.WHEELS, Path(__file__), Path(__file__).with_name("packing.py"))
    libraries = downloads.cached(
        "libraries", downloads.PYODIDE.encode() + b"".join(map(Path.read_bytes, recipe)), _make_libraries
    )
    for file in libraries.iterdir():
        shutil.copyfile(file, out / file.name)
    _make_tavern(out)


def licences() -> str:
    """The licence of all that a site bundles."""
    texts = {
        "Dragon Tavern": distribution("dragon-tavern").read_text("licenses/LICENSE") or "",
        downloads.PYODIDE: (STATIC / "pyodide-notice.txt").read_text(encoding="utf-8"),
        "The DejaVu fonts": (font_folder() / "LICENSE_DEJAVU").read_text(encoding="utf-8"),
    }
    for _, wheel in _wheels(name for names in BUNDLES.values() for name in names):
        texts |= {name: wheel.read(name).decode() for name in wheel.namelist() if _LICENCE.search(name)}
    return "".join(f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text}\n\n" for title, text in texts.items())
