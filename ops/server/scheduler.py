"""Celery's scheduler, fitted to ticks of which only the latest matters."""

import time
from datetime import UTC, datetime
from typing import Any

from celery import beat

#: No tick is sent to a queue that holds this many messages.
LONGEST_QUEUE = 20

_STARTED = time.time() - time.monotonic()


def steady_now() -> datetime:
    """A time that runs on when the system clock is set back, which would stop the schedule."""
    return datetime.fromtimestamp(_STARTED + time.monotonic(), UTC)


class Scheduler(beat.Scheduler):
    """Keeps no file, since all that is due is in the database."""

    def adjust(self, n: float | None, drift: float = 0) -> Any:
        """Celery wakes 10 ms early, and spins through them whenever two ticks are due together."""
        return n

    def apply_async(self, entry: beat.ScheduleEntry, *args: Any, **kwargs: Any) -> Any:
        """A tick expires only when a worker reads it, so without workers they would pile up."""
        queue = self.app.amqp.router.route({}, str(entry.task))["queue"]
        channel: Any = self.connection.default_channel
        if channel.queue_declare(queue.name).message_count >= LONGEST_QUEUE:
            return None
        return super().apply_async(entry, *args, **kwargs)
