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
from dragonwidgets.hosts.jupyter.notebooks import PACKAGE
from dragonwidgets.teaching.printing.document import FONTS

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
_NOT_FOR_THE_BROWSER = re.compile(r"dragonwidgets/(notebooks/|hosts/(?!__init__|site/(__init__|runner)\.py))")
_LICENCE = re.compile(r"\.dist-info/.*(LICEN[CS]E|COPYING)", re.IGNORECASE)


def _write(path: Path, content: bytes) -> None:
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


def _in_matplotlib(path: str) -> bytes:
    return Path(str(distribution("matplotlib").locate_file(path))).read_bytes()


def _add_fonts(folder: Path) -> None:
    """The print pack looks for its fonts in matplotlib's distribution, of which a site has only these."""
    _write(folder / "matplotlib-0.dist-info/METADATA", b"Name: matplotlib\n")
    for *_, name in FONTS:
        path = f"matplotlib/mpl-data/fonts/ttf/DejaVu{name}.ttf"
        _write(folder / path, _in_matplotlib(path))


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
        _add_fonts(tree / "fpdf")
        _pack(tree, out)
    for name in RUNTIME:
        _write(out / f"{name}.data", gzip.compress((downloads.pyodide() / name).read_bytes(), mtime=0))


def _make_tavern(out: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for package in (Path(dragonlib.__file__).parent, PACKAGE):
            for file in filter(Path.is_file, package.rglob("*")):
                name = file.relative_to(package.parent).as_posix()
                if not (_NOT_FOR_RUNNING.search(name) or _NOT_FOR_THE_BROWSER.search(name)):
                    _write(Path(scratch, "tavern", name), file.read_bytes())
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
        "The DejaVu fonts": _in_matplotlib("matplotlib/mpl-data/fonts/ttf/LICENSE_DEJAVU").decode(),
    }
    for _, wheel in _wheels(name for names in BUNDLES.values() for name in names):
        texts |= {name: wheel.read(name).decode() for name in wheel.namelist() if _LICENCE.search(name)}
    return "".join(f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text}\n\n" for title, text in texts.items())
