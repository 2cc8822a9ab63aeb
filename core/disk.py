"""Making what was written outlast a loss of power."""

import os
import sys
from contextlib import suppress

if sys.platform == "darwin":
    import fcntl


def sync_to_disk(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        # There, fsync leaves the data in the drive's cache. A network share refuses to do more.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
