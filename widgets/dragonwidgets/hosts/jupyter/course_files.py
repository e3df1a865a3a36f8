"""What the apps' server may give out: a course's pages and its pictures, and none of its notebooks' files."""

from pathlib import Path
from typing import Any

import nbformat
from jupyter_server.services.contents.largefilemanager import LargeFileManager
from tornado.web import HTTPError
from traitlets import Bool
from voila.static_file_handler import AllowListFileHandler

from dragonwidgets.hosts.pages import KERNELSPEC, Notebook, Pages, without_outputs
from dragonwidgets.teaching.course import OURS, Course

PICTURES = r"(?!(.*/)?\.).*\.(png|jpe?g|gif|svg|webp|avif)"


class CourseContents(LargeFileManager):
    """Gives Voilà each page as the course now stands."""

    teachers = Bool(False, help="Whether the teachers' pages are on offer.")

    def pages(self) -> Pages:
        return Pages(Course(Path(self.root_dir)), teachers=self.teachers)

    def page(self, path: str) -> Notebook:
        pages = self.pages()
        if path not in pages.names:
            raise HTTPError(404)
        return without_outputs(pages.notebook(path))

    def get(self, path: str, *_: Any, **__: Any) -> dict[str, Any]:
        notebook = self.page(path)
        notebook["metadata"]["kernelspec"] = KERNELSPEC
        return {"path": path, "type": "notebook", "content": nbformat.from_dict(notebook)}  # type: ignore[no-untyped-call]


class PictureHandler(AllowListFileHandler):  # type: ignore[misc]
    """A picture that the course lacks is ours. A guest has only those that a handout would hold."""

    root: str

    def parse_url_path(self, url_path: str) -> str:
        contents: CourseContents = self.settings["contents_manager"]
        if not (contents.teachers or contents.pages().has_file(url_path)):
            raise HTTPError(404)
        if url_path.startswith("pictures/") and not Path(self.root, url_path).exists():
            self.root = str(OURS)
        return str(super().parse_url_path(url_path))
