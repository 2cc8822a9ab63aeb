"""Values that are slow to work out, kept in this process for as long as their version lasts.

Django's caches pickle, which for a season's standings costs about as much as working them out.
"""

import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar, cast

Value = TypeVar("Value")

#: A season may have 50 divisions, each with a few keys, and is read beside the one before it.
MAX_KEYS = 256


@dataclass
class _Slot:
    lock: threading.Lock = field(default_factory=threading.Lock)
    version: str | None = None
    value: Any = None


_finding = threading.Lock()


@lru_cache(maxsize=MAX_KEYS)
def _slot(key: Hashable) -> _Slot:
    return _Slot()


def get_or_compute(key: Hashable, *, version: str, compute: Callable[[], Value]) -> Value:
    """Of the threads that ask at once, one computes. All share the value, so none may change it.

    Read the version before anything that goes into the value, which can then be no older.
    """
    with _finding:
        slot = _slot(key)
    with slot.lock:
        if slot.version != version:
            slot.value, slot.version = compute(), version
        return cast(Value, slot.value)
