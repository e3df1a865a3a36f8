"""`help` on a public name shows an example, and the example gives what it shows."""

import doctest
import inspect

import pytest

import dragonlib
import dragonwidgets
from dragonlib import inn, knights, portal, thief

GAMES = (thief, knights, portal, inn)
MODULES = {module.__name__.rpartition(".")[2]: module for module in (dragonlib, dragonwidgets, *GAMES)}
PUBLIC = {
    f"{prefix}.{name}": getattr(module, name)
    for prefix, module in MODULES.items()
    for name in module.__all__
    if callable(getattr(module, name))
}
MATHEMATICS = ["dragonlib.read_tally", *(name for name in PUBLIC if not name.startswith("dragon"))]


@pytest.mark.parametrize("name", MATHEMATICS)
def test_the_mathematics_explains_every_argument_and_its_errors_and_has_an_example(name):
    parts = [*(f"{argument}: " for argument in inspect.signature(PUBLIC[name]).parameters), "Raises:", ">>> "]
    assert [part for part in parts if part not in PUBLIC[name].__doc__] == []


@pytest.mark.parametrize("name", PUBLIC)
def test_a_public_name_has_a_docstring_whose_examples_hold(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert PUBLIC[name].__doc__
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    for test in doctest.DocTestFinder().find(PUBLIC[name], name, extraglobs=MODULES):
        assert not runner.run(test).failed
