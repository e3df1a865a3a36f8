"""Our changes to how Voilà turns a notebook into a page."""

from collections.abc import AsyncIterator
from typing import ClassVar

from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from tornado.web import HTTPError
from voila.handler import BaseVoilaHandler
from voila.tornado.handler import TornadoVoilaHandler

from .notebooks import NOTEBOOKS, originals
from .settings import set_xsrf_cookie

STATIC = "<!-- This page needs no kernel. -->"  # index.html.j2 ends such a page with these words


def markdown(source: str, attachments: dict[str, dict[str, str]] | None = None) -> str:
    """Leaves a picture as a link. Voilà's filter would inline it, which fails inside JupyterLab."""
    renderer = IPythonRenderer(escape=False, attachments=attachments or {})
    return MarkdownWithMath(renderer=renderer).render(source)


def _modified(path: str) -> int:
    file = NOTEBOOKS / path
    return file.stat().st_mtime_ns if file.exists() else 0


class PageHandler(TornadoVoilaHandler):  # type: ignore[misc]
    """Makes a page without panels only once, so that a class coming through the index uses no kernels."""

    cache: ClassVar[dict[str, tuple[int, str]]] = {}

    async def get_generator(self, path: str) -> AsyncIterator[str]:
        if path in self.cache and self.cache[path][0] == _modified(path):
            set_xsrf_cookie(self)
            yield self.cache[path][1]
            return
        pieces = []
        async for piece in super().get_generator(path):
            pieces.append(piece)
            yield piece
        if STATIC in (html := "".join(pieces)) and path in originals():
            self.cache[path] = _modified(path), html


class NotFoundHandler(BaseVoilaHandler):  # type: ignore[misc]
    """Answers an unknown address with our page, which shows the way home."""

    def get(self) -> None:
        raise HTTPError(404)
