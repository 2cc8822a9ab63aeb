import socket
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser
from django.db import connections

from accounts.first_admin import first_admin_path
from ops.server import addresses, startup
from ops.server.web import WebServer
from ops.server.workers import running, scheduler, until_interrupted, workers

EVERY_ADDRESS = "0.0.0.0"  # noqa: S104 (only on request)


class Command(BaseCommand):
    help = "Migrate, then run the web server, the workers and the scheduler until Ctrl-C."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host",
            nargs="?",
            default="127.0.0.1",
            const=EVERY_ADDRESS,
            help="Let other devices in, at one address of this machine or else at all of them.",
        )
        parser.add_argument(
            "--port", type=int, default=8000, help="8000 by default; 0 takes any free port."
        )
        parser.add_argument(
            "--web-only",
            action="store_true",
            help="Leave Celery to the worker and beat commands. Needs Redis.",
        )

    def handle(self, *, host: str, port: int, web_only: bool, **options: Any) -> None:
        if web_only:
            startup.require_redis("--web-only")
        startup.raise_open_files_limit()
        with (
            until_interrupted(),
            startup.data_folder(),
            addresses.listen(host, port) as listener,
        ):
            startup.require_database()
            startup.bring_up_to_date()
            greeting = self.settle_addresses(listener, host)
            connections.close_all()
            with running([] if web_only else [*workers(), scheduler]):
                WebServer(on_ready=lambda: self.greet(greeting)).run([listener])

    def settle_addresses(self, listener: socket.socket, host: str) -> list[str]:
        """Tell the settings what only the bound socket knows, and return the lines to print."""
        bound, port = listener.getsockname()[:2]
        own, shared = addresses.own_host(bound), addresses.shared_hosts(bound)
        own_url = f"http://{own}:{port}"
        shared_urls = [f"http://{name}:{port}" for name in shared]

        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, host, own, *shared]
        if shared:
            name = socket.gethostname()
            settings.ALLOWED_HOSTS += [name, f"{name}.local"]
            settings.SHARE_URL = settings.SITE_URL or shared_urls[0]

        lines = [f"Stammtisch is running at {own_url}/"]
        if settings.SITE_URL:
            lines.append(f"Its public address is {settings.SITE_URL}/")
        elif shared:
            lines += [f"Other devices can open {url}/" for url in shared_urls]
        elif bound in {EVERY_ADDRESS, "::"}:
            lines.append(
                "This machine is on no network. Join one and start again to let others in."
            )
        else:
            lines.append("Only this machine can open it. Add --host to let other devices in.")
        if path := first_admin_path():
            lines.append(f"Create the first administrator at {settings.SITE_URL or own_url}{path}")
        return [*lines, f"Data is kept in {settings.DATA_DIR}", "Press Ctrl-C to stop."]

    def greet(self, lines: list[str]) -> None:
        self.stdout.write("\n".join(lines))
        self.stdout.flush()
