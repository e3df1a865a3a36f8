import tomllib
from pathlib import Path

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


@pytest.mark.parametrize(
    "address",
    [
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
