"""The site's secret key, made once and kept in the data folder."""

import os
import secrets
from pathlib import Path

from django.core.files import locks

from core.disk import sync_to_disk


def stored_secret_key(folder: Path) -> str:
    """Return the folder's key, making both if need be; or "" if that cannot be done.

    Django complains of an empty key only when it is used, so that commands which sign nothing
    work without a data folder.
    """
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor = os.open(folder / "secret_key", os.O_RDWR | os.O_CREAT, 0o600)
        with os.fdopen(descriptor, "r+", encoding="ascii") as file:
            # Of two first starts, one writes the key and the other waits to read it.
            locks.lock(file, locks.LOCK_EX)
            key = file.read().strip()
            if not key:
                key = secrets.token_urlsafe(50)
                file.write(key)
                file.flush()
                sync_to_disk(descriptor)
    except (OSError, UnicodeError):
        return ""
    return key
