"""Compiles and packs each folder of /tree into /out. `static/pack.mjs` runs this in Pyodide, under Node.

Bytecode cuts Python's start to a third. Each archive is a zip that only stores, and is then compressed whole.
"""

import gzip
import lzma
import py_compile
import sys
import zipfile
from collections.abc import Callable
from importlib import import_module
from io import BytesIO
from pathlib import Path

USED_AT_THE_START = """ast base64 contextvars copy csv dataclasses fractions html json logging random secrets
    statistics string sysconfig tomllib typing uuid zipfile"""
"""These, and what they import, are compiled. The rest of the standard library is smaller as source."""


def _source_only(bundle: str) -> Callable[[str], bool]:
    if bundle != "stdlib":
        return lambda name: bundle == "fpdf"  # fpdf2 is under the LGPL, so it stays open to change
    modules = [*map(import_module, USED_AT_THE_START.split()), *sys.modules.values()]
    used = {str(getattr(module, "__file__", "")).partition(".zip/")[2] for module in modules}
    return lambda name: name not in used


def _compiled(file: Path, name: str) -> bytes:
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(str(file), "/tmp/one.pyc", name, doraise=True, optimize=2, invalidation_mode=mode)
    return Path("/tmp/one.pyc").read_bytes()


def pack(folder: Path) -> bytes:
    source_only = _source_only(folder.name)
    with zipfile.ZipFile(stored := BytesIO(), "w") as archive:
        for file in sorted(filter(Path.is_file, folder.rglob("*"))):
            name = file.relative_to(folder).as_posix()
            if file.suffix == ".py" and not source_only(name):
                archive.writestr(zipfile.ZipInfo(name + "c"), _compiled(file, name))
            else:
                archive.writestr(zipfile.ZipInfo(name), file.read_bytes())
    content = stored.getvalue()
    # The browser unpacks the standard library, and knows only gzip. Python unpacks the rest.
    return gzip.compress(content, mtime=0) if folder.name == "stdlib" else lzma.compress(content)


if __name__ == "__main__":
    for bundle in Path("/tree").iterdir():
        Path("/out", f"{bundle.name}.data").write_bytes(pack(bundle))
