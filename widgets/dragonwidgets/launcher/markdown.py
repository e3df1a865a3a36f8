"""How a Markdown cell becomes part of a page."""

from nbconvert.filters.markdown_mistune import IPythonRenderer
from voila.exporter import VoilaMarkdownRenderer


class PageMarkdown(VoilaMarkdownRenderer):  # type: ignore[misc]
    def image(self, text: str, url: str, title: str | None = None) -> str:
        """Leave a picture as a link. Voilà would inline it, which fails when it runs inside JupyterLab."""
        return IPythonRenderer.image(self, text, url, title)
