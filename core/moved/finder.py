"""An import hook that answers old names with what they name now, and a deprecation warning."""

import sys
import warnings
from collections.abc import Sequence
from functools import partial
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from core.moved.table import MOVED


def install() -> None:
    """Each package with moved names calls this, so that it needs no Django and no settings."""
    if not any(isinstance(finder, _Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _Finder())


def new_name(old: str) -> str | None:
    """Apply the most specific row that covers the name.

    >>> new_name("games.rules.zaxo.grid.Cell"), new_name("games.models")
    ('games.zaxo.rules.grid.Cell', None)
    """
    row = next((row for row in (old, *_parents(old)) if row in MOVED), None)
    return row and MOVED[row] + old.removeprefix(row)


def _parents(name: str) -> list[str]:
    return [name.rsplit(".", levels)[0] for levels in range(1, name.count(".") + 1)]


#: Modules and packages that something has left. Some still exist.
_LEFT = {parent for old in MOVED for parent in _parents(old)}


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in _LEFT:
            spec = PathFinder.find_spec(name, path)
            # A folder that holds only an old __pycache__ has no loader, and counts as gone.
            if spec and spec.loader:
                return _with_old_names(spec)
        elif not _is_module(new_name(name)):
            return None
        return ModuleSpec(name, _Gone(), is_package=True)


def _with_old_names(spec: ModuleSpec) -> ModuleSpec:
    """Have a module that still exists answer for the names that have left it."""
    loader: Any = spec.loader
    execute = loader.exec_module

    def exec_module(module: ModuleType) -> None:
        execute(module)
        vars(module)["__getattr__"] = partial(_look_up, spec.name)

    loader.exec_module = exec_module
    return spec


class _Gone(Loader):
    """Makes an empty module that hands every question on."""

    def exec_module(self, module: ModuleType) -> None:
        old = module.__name__
        names = [row.rpartition(".")[2] for row in MOVED if _parents(row)[0] == old]
        if new := new_name(old):
            _warn(old, new)
            names += vars(resolve_name(new))
        vars(module)["__all__"] = [name for name in names if not name.startswith("_")]
        vars(module)["__getattr__"] = partial(_look_up, old)


def _look_up(module: str, attribute: str) -> Any:
    old = f"{module}.{attribute}"
    new = None if attribute.startswith("__") else new_name(old)
    if new is None:
        raise AttributeError(f"module {module!r} has no attribute {attribute!r}")
    found = resolve_name(new)
    _warn(old, new)
    return found


def _is_module(name: str | None) -> bool:
    try:
        return name is not None and find_spec(name) is not None
    except ModuleNotFoundError:
        return False


def _warn(old: str, new: str) -> None:
    warnings.warn(f"{old} has moved to {new}.", DeprecationWarning, stacklevel=3)
