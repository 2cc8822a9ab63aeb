import doctest
import pkgutil
from importlib import import_module

import pytest

PACKAGES = ["core", "games.chaos", "games.protocols", "games.records", "games.rules", "games.zaxo"]
MODULES = [
    module
    for name in PACKAGES
    for found in pkgutil.walk_packages(import_module(name).__path__, f"{name}.")
    for module in [import_module(found.name)]
    if any(test.examples for test in doctest.DocTestFinder().find(module))
]


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.__name__)
def test_the_examples_in_docstrings_are_true(module):
    assert doctest.testmod(module).failed == 0
