import threading
from typing import Any

from django.core.management import BaseCommand, CommandParser

from ops.server import startup
from ops.server.migration_lock import wait_until_migrated
from ops.server.workers import WORKERS_BY_QUEUE, running, until_interrupted, workers


class Command(BaseCommand):
    help = "Run Celery workers in a process of their own. Needs Redis."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--queue", choices=WORKERS_BY_QUEUE, help="Work on this queue alone, not on all."
        )

    def handle(self, *, queue: str | None, **options: Any) -> None:
        startup.require_redis("A separate worker")
        startup.require_database()
        queues = [queue] if queue else list(WORKERS_BY_QUEUE)
        with until_interrupted():
            wait_until_migrated()
            with running(workers(queues)):
                self.stdout.write(f"Working on: {', '.join(queues)}. Press Ctrl-C to stop.")
                self.stdout.flush()
                threading.Event().wait()
