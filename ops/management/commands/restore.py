import os
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from ops.backups import storage
from ops.backups.restoring import check_backup, restore_backup
from ops.server import startup
from ops.server.migration_lock import sole_migrator


class Command(BaseCommand):
    help = "Make this site the one in a backup, on SQLite or PostgreSQL. Stop the site first."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="made by the backup command")
        parser.add_argument(
            "--overwrite",
            action="store_true",
            help="Replace a site that has users. It is backed up first.",
        )

    def handle(self, *, file: Path, overwrite: bool, **options: Any) -> None:
        header = check_backup(path=file)
        with startup.data_folder(), startup.upgrade_lock():
            startup.require_database()
            with sole_migrator():
                kept = restore_backup(path=file, header=header, overwrite=overwrite)
        self.stdout.write(f"Restored the site as it was at {header.made_at:%Y-%m-%d %H:%M %Z}.")
        if kept:
            storage.thin_out(occasion=storage.Occasion.RESTORE)
            self.stdout.write(f"The site that was here is kept in {kept}")
        if os.environ.get("STAMMTISCH_SECRET_KEY", "").strip() not in {"", header.secret_key}:
            self.stderr.write(
                "STAMMTISCH_SECRET_KEY is not the backup's key. "
                "Unset it, or everybody is signed out and some links stop working."
            )
