"""A cap on the memory that one job may take in a child."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

Result = TypeVar("Result")


def within_memory(megabytes: int, function: Callable[..., Result], /, *args: object) -> Result:
    """Call the function, which gets `MemoryError` if it takes more. Only Linux enforces that."""
    if sys.platform != "linux":
        return function(*args)
    import resource

    held = int(Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()
    soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    cap = held + megabytes * 1024**2
    if soft != resource.RLIM_INFINITY:
        cap = min(cap, soft)
    resource.setrlimit(resource.RLIMIT_DATA, (cap, hard))
    try:
        return function(*args)
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, (soft, hard))
