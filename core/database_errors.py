"""Telling a database that is away, locked or full from a statement that it refuses."""

import sqlite3

from django.db import InterfaceError, OperationalError

#: PostgreSQL's class of errors for a statement that is too large or too complex.
PROGRAM_LIMIT_EXCEEDED = "54"


def is_outage(error: BaseException | None) -> bool:
    """Whether the same work may succeed later. Django raises `OperationalError` for both kinds."""
    if not isinstance(error, InterfaceError | OperationalError):
        return False
    cause = error.__cause__
    is_refusal = getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_ERROR or str(
        getattr(cause, "sqlstate", None)
    ).startswith(PROGRAM_LIMIT_EXCEEDED)
    # A full disk ends SQLite's transaction, and it then refuses to roll back to a savepoint.
    return not is_refusal or is_outage(cause.__context__ if cause else None)
