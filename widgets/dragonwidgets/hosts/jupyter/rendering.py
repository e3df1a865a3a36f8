"""Our changes to how Voilà turns a notebook into a page."""

from collections.abc import AsyncIterator

from jinja2 import BytecodeCache, Environment, Template, pass_environment
from jinja2.bccache import Bucket
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from tornado.web import HTTPError
from voila.handler import BaseVoilaHandler
from voila.tornado.handler import TornadoVoilaHandler

from dragonwidgets.hosts.pages import Notebook

from .settings import set_xsrf_cookie

STATIC = "<!-- This page needs no kernel. -->"  # notebook.html.j2 ends such a page with these words


class MemoryCache(BytecodeCache):
    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


TEMPLATES = MemoryCache()


@pass_environment
def compiled(environment: Environment, name: str) -> Template:
    """A template that is compiled only once, as is all that it includes."""
    return environment.overlay(bytecode_cache=TEMPLATES).get_template(name)


def markdown(source: str, attachments: dict[str, dict[str, str]] | None = None) -> str:
    """Leaves a picture as a link. Voilà's filter would inline it, which fails inside JupyterLab."""
    renderer = IPythonRenderer(escape=False, attachments=attachments or {})
    return MarkdownWithMath(renderer=renderer).render(source)


class PageHandler(TornadoVoilaHandler):  # type: ignore[misc]
    """Makes a page without panels only once, so that a class coming through the index uses no kernels."""

    async def get_generator(self, path: str) -> AsyncIterator[str]:
        cache: dict[str, tuple[Notebook, str]] = self.settings["page_cache"]
        # A lesson's code may read files of its own, so it is always run. A game always has a panel.
        cached = path.endswith(".ipynb") and not path.startswith(("lessons/", "teachers/", "play/"))
        page = cached and self.contents_manager.page(path)
        if path in cache and cache[path][0] == page:
            set_xsrf_cookie(self)
            yield cache[path][1]
            return
        pieces = []
        async for piece in super().get_generator(path):
            pieces.append(piece)
            yield piece
        if page and STATIC in (html := "".join(pieces)):
            cache[path] = page, html


class NotFoundHandler(BaseVoilaHandler):  # type: ignore[misc]
    """Answers an unknown address with our page, which shows the way home."""

    def get(self) -> None:
        raise HTTPError(404)
