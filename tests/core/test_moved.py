"""Released import paths, through the table of moved names."""

import subprocess
import sys
import warnings
from importlib import import_module
from importlib.machinery import PathFinder
from pkgutil import resolve_name

import pytest

from core.moved import finder
from core.moved.table import MOVED
from core.refusals import Conflict
from tests.support.site import ROOT

pytestmark = pytest.mark.filterwarnings("ignore:.* has moved to ")


def test_every_released_function_and_class_can_be_imported():
    """Each line of the file is a module and its public names."""
    lines = (ROOT / "tests/fixtures/first/names.txt").read_text().splitlines()

    missing = [
        f"{module}.{name}"
        for module, *names in map(str.split, lines)
        for name in names
        if not hasattr(import_module(module), name)
    ]

    assert lines
    assert missing == []


@pytest.mark.parametrize(("old", "new"), MOVED.items())
def test_a_row_leads_to_the_new_name_with_a_warning_and_leaves_no_file(old, new):
    parent, _, name = old.rpartition(".")
    sys.modules.pop(old, None)
    vars(import_module(parent)).pop(name, None)

    with pytest.deprecated_call(match=f"{old} has moved to {new}"):
        found = getattr(import_module(parent), name, None) or import_module(old)

    assert found is resolve_name(new) or found.__name__ == old  # A module stands in for the new.
    assert not (ROOT / f"{old.replace('.', '/')}.py").exists()
    assert not (ROOT / old.replace(".", "/") / "__init__.py").exists()


def test_an_old_name_is_the_same_object_and_the_warning_points_at_its_user():
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        from games.errors import Conflict as OldConflict

    assert OldConflict is Conflict
    assert {warning.filename for warning in caught} == {__file__}


def test_a_module_that_is_gone_lists_its_names_for_a_star_import():
    assert {"Refusal", "Malformed"} <= set(import_module("games.rules.refusals").__all__)


def test_the_four_registries_still_agree():
    games = set(resolve_name("games.rules.registry:GAMES"))
    tables = ["bots.registry:BOTS", "bots.registry:PAUSES"]
    tables += ["lessons.registry:LESSONS", "reviews.registry:REVIEWERS"]

    assert [set(resolve_name(f"games.{name}")) for name in tables] == [games] * 4


def test_a_name_that_never_existed_fails_as_usual():
    with pytest.raises(ModuleNotFoundError):
        import_module("games.rules.zaxo.nothing")
    assert not hasattr(import_module("games.errors"), "Nothing")
    assert not hasattr(import_module("games.selectors.table"), "Nothing")


def test_a_folder_that_an_upgrade_left_behind_hides_nothing(tmp_path, monkeypatch):
    (tmp_path / "drawing/__pycache__").mkdir(parents=True)
    monkeypatch.setattr("games.__path__", [str(tmp_path), str(ROOT / "games")])
    for name in [name for name in sys.modules if name.startswith("games.drawing")]:
        monkeypatch.delitem(sys.modules, name)
    assert PathFinder.find_spec("games.drawing", [str(tmp_path)])

    found = import_module("games.drawing").zaxo

    assert found.__name__ == finder.new_name("games.drawing.zaxo")


@pytest.mark.parametrize("module", ["games.records.refereeing", "games.rules.zaxo.game"])
def test_rules_load_neither_django_nor_a_bot(module):
    command = [sys.executable, "-m", "tests.core.modules_loaded", module]

    loaded = subprocess.check_output(command, cwd=ROOT, text=True).split()

    assert "games.zaxo.rules.game" in loaded
    assert not {"django", "games.zaxo.bots", "games.chaos.bots"} & set(loaded)
