"""Filters that keep the log short and free of secrets."""

import logging
import time

from django.http import HttpRequest

REPEAT_SECONDS = 60


class HidePaths(logging.Filter):
    """Log a request's route in place of its path, which may be an invitation or a set-up link."""

    def filter(self, record: logging.LogRecord) -> bool:
        request = getattr(record, "request", None)
        if isinstance(request, HttpRequest) and isinstance(record.args, tuple):
            # A request that fails in a middleware has no route yet, and a mistyped link has none.
            route = f"/{request.resolver_match.route}" if request.resolver_match else "(no route)"
            paths = (request.path, request.path.encode("unicode_escape").decode())
            record.args = tuple(route if arg in paths else arg for arg in record.args)
        return True


class CauseOnly(logging.Filter):
    """Log an exception's own sentence, without the traceback."""

    def filter(self, record: logging.LogRecord) -> bool:
        if record.exc_info:
            record.msg, record.args, record.exc_info = str(record.exc_info[1]), (), None
        return True


class DropRepeats(logging.Filter):
    """Log a lasting fault once a minute, and not on every tick or request."""

    def __init__(self) -> None:
        super().__init__()
        self.seen: set[tuple[object, ...]] = set()
        self.since = time.monotonic()

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        if time.monotonic() - self.since > REPEAT_SECONDS:
            self.seen, self.since = set(), time.monotonic()
        fault = (record.name, record.lineno, _cause(record))
        is_new = fault not in self.seen
        self.seen.add(fault)
        return is_new


def _cause(record: logging.LogRecord) -> str:
    # Celery's messages hold the task's id, so the same fault never reads the same twice.
    if record.exc_info and record.name.startswith("celery"):
        return repr(record.exc_info[1])
    return record.getMessage()
