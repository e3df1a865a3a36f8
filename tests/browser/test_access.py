"""Who may do what at a shared tavern. A guest calls from another loopback address, or as a proxy would."""

import json
import re
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import nbformat
import pytest
from nbformat.v4 import new_markdown_cell

from dragonwidgets.hosts.jupyter.notebooks import copy_notebooks
from tests.browser.pages import PAGES
from tests.browser.servers import Server
from tests.widgets.teaching.authoring import write_lesson

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
GUESTS = [
    {"source": "127.0.0.2"},
    {"Host": "tavern.example"},
    {"Host": "localhost.tavern.example"},
    {"X-Forwarded-For": "127.0.0.1"},
    {"X-Real-IP": "127.0.0.2"},
    {"Forwarded": "for=127.0.0.2"},
    {"Via": "1.1 school"},
]
SPELLINGS = [
    "voila/render/teachers/{}",
    "voila/render//teachers/{}",
    "voila/render/./teachers/{}",
    "voila/render/play/../teachers/{}",
    "voila/render/%74eachers%2F{}",
    "voila/render/Teachers/{}",
    "voila/render/teachers%5C{}",
    "voila/render/teachers/{}?template=lab",
    *(f"{route}/{folder}/{{}}" for route in ("voila/files", "voila/api/contents", "api/contents", "files")
      for folder in ("teachers", "lessons")),
]  # fmt: skip


@pytest.fixture(scope="module")
def shared(installed, tmp_path_factory):
    """On a copy that `lab` made, in which the teachers' pages are files."""
    course = tmp_path_factory.mktemp("course")
    notebook = nbformat.read(path := write_lesson(course, "odd"), as_version=4)
    notebook.cells += [
        new_markdown_cell("![A die](die.png)"),
        new_markdown_cell("Her plan ![Her key](key.png)", metadata={"tags": ["teacher"]}),
    ]
    nbformat.write(notebook, path)
    copy_notebooks(course)
    for name in ("lessons/die.png", "lessons/key.png", "teachers/marks.png"):
        (course / name).write_bytes(b"")
    options = ("--share", "--no-browser", "--port", 0, "--visitors", 0, "--course", course)
    env = installed[1] | {"DRAGON_TAVERN_DATA": str(tmp_path_factory.mktemp("data"))}
    with Server(installed[0], *options, env=env) as server:
        yield server


def ask(server, path, method="GET", source="127.0.0.1", **headers):
    """The status and the text."""
    connection = HTTPConnection(urlsplit(server.url).netloc, timeout=120, source_address=(source, 0))
    connection.request(method, f"/{path}", headers=headers)
    with connection.getresponse() as response:
        return response.status, response.read().decode()


@pytest.mark.parametrize("guest", GUESTS, ids=json.dumps)
def test_no_spelling_and_no_route_gives_a_guest_a_teachers_page(shared, guest):
    files = [name.removeprefix("teachers/") for name in PAGES if name.startswith("teachers/")]
    for number, file in enumerate(files):
        for spelling in SPELLINGS if number < 2 else SPELLINGS[:1]:
            assert ask(shared, spelling.format(file), **guest)[0] in (403, 404), spelling.format(file)
    assert ask(shared, "voila/tree/teachers", **guest) == (302, "")


def test_host_and_guest_each_keep_their_own_copy_of_a_cached_page(shared):
    for guest in GUESTS:
        hers, theirs = (ask(shared, "voila/render/index.ipynb", **who)[1] for who in ({}, guest))
        for word in ('href="teachers/', " data-opens-rooms", "Teach it live"):
            assert (word in hers, word in theirs) == (True, False)
        assert 'href="lessons/odd.ipynb"' in theirs
    status, lesson = ask(shared, "voila/render/lessons/odd.ipynb", **GUESTS[0])
    assert (status, "teachers/" in lesson, "Her plan" in lesson) == (200, False, False)


def test_a_guest_has_only_the_pictures_that_pupils_pages_name(shared):
    def given(**who):
        names = ("pictures/inn.svg", "lessons/die.png", "lessons/key.png", "teachers/marks.png")
        return [ask(shared, f"voila/files/{name}", **who)[0] == 200 for name in names]

    assert (given(), given(**GUESTS[0])) == ([True] * 4, [True, True, False, False])


def test_the_kernel_of_a_teachers_page_is_not_a_guests_even_by_its_id(shared):
    status, page = ask(shared, "voila/render/teachers/odd.ipynb")
    assert (status, "Her plan" in page) == (200, True)
    kernel = re.search(r'data-kernel="(.+?)"', page)[1]
    for spelt in (kernel, f"%{ord(kernel[0]):x}{kernel[1:]}"):
        for route in ("api/kernels/{}", "api/kernels/{}/channels", "voila/api/shutdown/{}"):
            assert ask(shared, route.format(spelt), **GUESTS[0])[0] == 404
    assert ask(shared, f"api/kernels/{kernel}")[0] == 200


def test_only_the_hosts_own_page_opens_a_room(shared):
    token = "0123456789abcdef" * 2
    pressed = {"Origin": shared.url.rstrip("/"), "Cookie": f"_xsrf={token}", "X-XSRFToken": token}
    others = [*GUESTS, {"Origin": "http://127.0.0.1:1"}, {"Origin": "null"}, {"Origin": ""}]
    for room in ("rooms/table/thief", "rooms/class/odd"):
        for other in others:
            assert ask(shared, room, "POST", **pressed | other)[0] in (403, 404, 405), other
        assert ask(shared, room, **pressed)[0] == 405
    assert len(shared.listening()) == 1

    status, page = ask(shared, "rooms/class/%3Cb%3E", "POST", **pressed)
    assert (status, "There is no lesson" in page, "<b>" in page) == (400, True, False)
    assert [ask(shared, "rooms/table/thief", "POST", **pressed)[0] for _ in range(2)] == [303, 303]
    assert shared.listening() == ["0.0.0.0", "127.0.0.1", "127.0.0.1"]  # the room is not shared with it
