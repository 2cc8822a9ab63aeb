"""What tests share lives in helper modules, so that a test file can move or go by itself."""

import ast
from pathlib import Path

import pytest

TESTS = Path(__file__).parent


def imported_tests(source):
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [f"{node.module or ''}.{alias.name}" for alias in node.names]
    return [name for name in names if any(part.startswith("test_") for part in name.split("."))]


@pytest.mark.parametrize(
    "source",
    ["import tests.test_a", "from tests.test_a import b", "from . import test_a"],
)
def test_each_form_of_import_is_found(source):
    assert imported_tests(source)


def test_no_module_imports_a_test_module():
    found = {path: imported_tests(path.read_bytes()) for path in TESTS.rglob("*.py")}
    assert {path: names for path, names in found.items() if names} == {}
