import tomllib
from itertools import product
from pathlib import Path
from urllib.parse import quote

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from dragonlib import DragonError
from dragonwidgets.hosts.jupyter.binder import LANDINGS, binder_links

CHECKOUT = Path(__file__).parents[4]


def test_one_link_lands_in_the_apps_and_one_in_lab():
    lines = binder_links("https://github.com/ada/tavern").splitlines()
    launch = "https://mybinder.org/v2/gh/ada/tavern/HEAD?urlpath="
    for link in (
        launch + "voila%2Frender%2Fnotebooks%2Findex.ipynb",
        launch + "lab%2Ftree%2Fnotebooks%2Findex.ipynb",
    ):
        assert lines[lines.index(link) + 1].endswith(f"(https://mybinder.org/badge_logo.svg)]({link})")


@pytest.mark.parametrize(
    ("address", "spec"),
    [
        ("github.com/ada/tavern", "gh/ada/tavern/HEAD"),
        (" https://www.GitHub.com/ada/tavern/?tab=readme#top\n", "gh/ada/tavern/HEAD"),
        ("git@github.com:ada/tavern.git", "gh/ada/tavern/HEAD"),
        ("ssh://git@github.com/ada/tavern.git", "gh/ada/tavern/HEAD"),
        ("https://ada:secret@github.com/ada/tavern.git", "gh/ada/tavern/HEAD"),
        ("https://github.com/ada/tavern/tree/year/9", "gh/ada/tavern/year%2F9"),
        ("https://github.com/ada/tavern/tree/main/year-9", "gh/ada/tavern/main"),
        ("https://github.com/ada/tavern/releases/tag/v2", "gh/ada/tavern/v2"),
        ("https://github.com/ada/tree/tree/v1", "gh/ada/tree/v1"),
        ("https://gitlab.com/school/maths/tavern/-/tree/v1", "gl/school%2Fmaths%2Ftavern/v1"),
        (
            "https://git.example.org:8443/tavern.git",
            "git/https%3A%2F%2Fgit.example.org%3A8443%2Ftavern.git/HEAD",
        ),
        ("ssh://git@example.org:22/ada/tavern", "git/https%3A%2F%2Fexample.org%2Fada%2Ftavern/HEAD"),
    ],
)
def test_an_address_is_understood_however_it_was_copied(address, spec):
    assert f"/v2/{spec}?urlpath=" in binder_links(address)


FORGES = {
    "https://github.com/ada/tavern": ("/tree/", "/blob/", "/edit/", "/commits/"),
    "https://gitlab.com/school/src/tavern": ("/-/tree/", "/-/blob/"),
    "https://git.example.org/school/maths/tavern": ("/-/tree/", "/-/blob/"),
    "https://codeberg.org/ada/tavern": ("/src/branch/", "/src/tag/", "/src/commit/"),
    "https://bitbucket.org/ada/tavern": ("/src/",),
    "https://git.sr.ht/~ada/tavern": ("/tree/",),
}


@pytest.mark.parametrize("front_page", FORGES)
def test_any_page_of_a_repository_gives_the_links_of_the_repository_at_that_ref(front_page):
    links = binder_links(front_page)
    files = ["", "/", "/notebooks", "/notebooks/lessons/my%20lesson.ipynb", "/README.md#top", "/.github"]
    files += [f"/{each.parent.name}" for each in CHECKOUT.glob("[!.]*/__init__.py")]
    for view, ref, file in product(FORGES[front_page], ["main", "v1.2", "year/9", "a326c66", "docs"], files):
        at_ref = links.replace("/HEAD?", f"/{quote(ref, safe='')}?")
        assert binder_links(front_page + view + ref + file).endswith(f"{ref!r}.\n\n{at_ref}")
    between = "/-" * FORGES[front_page][0].startswith("/-")
    for page in ("/issues/3", "/pulls", "/settings", "/src", "/branches"):
        assert binder_links(front_page + between + page) == links


@pytest.mark.parametrize(
    "address",
    [
        "https://ada.github.io/tavern/",
        "https://mybinder.org/v2/gh/ada/tavern/HEAD",
        "",
        ".",
        "ada/tavern",
        "/home/ada/tavern",
        "https://github.com/ada",
        "file:///a.b/c",
        "https://a.org/<b>",
    ],
)
def test_what_is_not_a_hosted_repository_is_refused(address):
    with pytest.raises(DragonError, match="not the address of a hosted repository"):
        binder_links(address)


def test_the_links_name_a_notebook_that_exists():
    for _, _, page in LANDINGS:
        assert (CHECKOUT / page.split("/", 2)[2]).is_file()


def test_binder_pins_every_dependency_within_its_range():
    lines = (CHECKOUT / "binder/requirements.txt").read_text().splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    for needed in map(Requirement, project["dependencies"]):
        assert pins[canonicalize_name(needed.name)] in needed.specifier
