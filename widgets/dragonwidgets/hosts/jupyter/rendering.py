"""Our changes to how Voilà turns a notebook into a page."""

from collections.abc import AsyncIterator
from typing import Any, ClassVar

from jinja2 import BytecodeCache
from jinja2.bccache import Bucket
from nbconvert.filters.markdown_mistune import IPythonRenderer
from nbconvert.preprocessors import Preprocessor
from tornado.web import HTTPError
from voila.exporter import VoilaMarkdownRenderer
from voila.handler import BaseVoilaHandler
from voila.tornado.handler import TornadoVoilaHandler

from .notebooks import NOTEBOOKS, originals

STILL = "<!-- This page needs no kernel. -->"  # index.html.j2 ends such a page with these words


class PageMarkdown(VoilaMarkdownRenderer):  # type: ignore[misc]
    def image(self, text: str, url: str, title: str | None = None) -> str:
        """Leave a picture as a link. Voilà would inline it, which fails when it runs inside JupyterLab."""
        return IPythonRenderer.image(self, text, url, title)


class _InMemory(BytecodeCache):
    compiled: ClassVar[dict[str, bytes]] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self.compiled.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.compiled[bucket.key] = bucket.bytecode_to_string()


class CompileOnce(Preprocessor):
    """Voilà would compile the template again for every visitor, which is half of its work."""

    def preprocess(self, nb: Any, resources: Any) -> tuple[Any, Any]:
        exporter: Any = self.parent
        exporter.environment.bytecode_cache = _InMemory()
        return nb, resources


def _written(path: str) -> int:
    file = NOTEBOOKS / path
    return file.stat().st_mtime_ns if file.exists() else 0


class Page(TornadoVoilaHandler):  # type: ignore[misc]
    """Makes a page without panels only once, so that a class coming through the index uses no kernels."""

    stills: ClassVar[dict[str, tuple[int, str]]] = {}

    async def get_generator(self, path: str) -> AsyncIterator[str]:
        if path in self.stills and self.stills[path][0] == _written(path):
            self.prelaunch_hook(self)
            yield self.stills[path][1]
            return
        pieces = []
        async for piece in super().get_generator(path):
            pieces.append(piece)
            yield piece
        if STILL in (html := "".join(pieces)) and path in originals():
            self.stills[path] = _written(path), html


class Nowhere(BaseVoilaHandler):  # type: ignore[misc]
    """Answers an unknown address with our page, which shows the way home."""

    def get(self) -> None:
        raise HTTPError(404)
