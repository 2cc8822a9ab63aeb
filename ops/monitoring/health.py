"""`/healthz`: whether people can play. The answer is public, so details go only to the log."""

import logging
from datetime import timedelta
from http import HTTPStatus

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from games.models import Heartbeat

logger = logging.getLogger(__name__)

#: Longer than an outage needs to be, so that a worker's restart raises no alarm.
STALLED = timedelta(seconds=10)
CONNECT_SECONDS = 2


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    fault = _fault()
    status = HTTPStatus.SERVICE_UNAVAILABLE if fault else HTTPStatus.OK
    return HttpResponse(f"{fault or 'ok'}\n", status=status, content_type="text/plain")


def expect_database() -> None:
    """Raise sooner than a query would, which waits for the pool longer than a probe does."""
    pool = getattr(connection, "pool", None)
    if pool and connection.connection is None:
        with connection.wrap_database_errors:
            pool.open()
            pool.putconn(pool.getconn(timeout=CONNECT_SECONDS))


def sweep_silence() -> timedelta | None:
    """How long ago the clock sweep last ran, or None if it never has."""
    sweep = Heartbeat.objects.filter(part=Heartbeat.Part.SWEEP).first()
    # A heartbeat from the future is one from before the system clock was set back.
    return abs(timezone.now() - sweep.seen_at) if sweep else None


def _fault() -> str:
    try:
        expect_database()
        silence = sweep_silence()
    except Error as error:
        logger.warning("The health check could not read the database: %s", error)
        return "The database cannot be read."
    if silence is None:
        return "The clock sweep has never run."
    if silence > STALLED:
        return f"The clock sweep has not run for {silence.total_seconds():.0f} seconds."
    return ""
