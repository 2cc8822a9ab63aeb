import threading
from typing import Any

from django.core.management import BaseCommand

from ops.server import startup
from ops.server.workers import running, scheduler, until_interrupted


class Command(BaseCommand):
    help = "Run Celery's scheduler in a process of its own. Needs Redis."

    def handle(self, **options: Any) -> None:
        startup.require_redis("A separate scheduler")
        with until_interrupted(), running([scheduler]):
            self.stdout.write("Scheduling the sweeps. Press Ctrl-C to stop.")
            self.stdout.flush()
            threading.Event().wait()
