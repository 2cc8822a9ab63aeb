import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from core.refusals import Refused
from leagues.rosters.rows import MAX_BYTES


class FileCommand(BaseCommand):
    """Prints as JSON what an import would read in a file. It needs no database."""

    # How the site is set up has no bearing on a file.
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="CSV, text or .xlsx")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            with file.open("rb") as stream:
                rows = self.read(stream.read(MAX_BYTES + 1), **options)
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}") from error
        except Refused as refusal:
            raise CommandError(f"{file}: {refusal}") from refusal
        self.stdout.write(json.dumps(rows))

    def read(self, data: bytes, **options: Any) -> list[dict[str, Any]]:
        raise NotImplementedError
