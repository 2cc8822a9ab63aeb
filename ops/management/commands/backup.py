from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from ops.backups import archive
from ops.backups.making import make_backup
from ops.server import startup


class Command(BaseCommand):
    help = "Write the whole site to one file. People can play on meanwhile."
    # A wrong setting is no reason to go without a backup.
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="such as club.jsonl.gz")
        parser.add_argument(
            "--overwrite", action="store_true", help="Replace FILE if it is an earlier backup."
        )
        parser.add_argument(
            "--progress", action="store_true", help="Print the percentage done, as it rises."
        )

    def handle(self, *, file: Path, overwrite: bool, progress: bool, **options: Any) -> None:
        if file.exists():
            if not (overwrite and file.is_file()):
                raise CommandError(f"{file} exists. Name a new file, or add --overwrite.")
            archive.read_header(file)  # A slip must not replace the database, say.
        if not settings.DATA_DIR.is_dir():
            raise CommandError(f"There is no data folder {settings.DATA_DIR}.")
        startup.require_database()
        rows = make_backup(path=file, on_progress=self.show if progress else None)
        self.stdout.write(f"Wrote {rows} rows to {file}. It holds secrets, so keep it private.")

    def show(self, percent: int) -> None:
        self.stdout.write(f"{percent}%")
        self.stdout.flush()
