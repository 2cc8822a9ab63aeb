import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils.translation import gettext

from core.refusals import Refused
from leagues.rosters.rows import MAX_BYTES
from leagues.selectors.rosters import preview_of, read_list, rows_in


class Command(BaseCommand):
    help = "Print the people in a roster as JSON. Remarks on its rows go to standard error."
    # How the site is set up has no bearing on a file.
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="CSV, text or .xlsx")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            with file.open("rb") as stream:
                reading = read_list(stream.read(MAX_BYTES + 1))
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}") from error
        except Refused as refusal:
            raise CommandError(f"{file}: {refusal}") from refusal
        layout = reading.layout
        if layout.doubt:
            raise CommandError(f"{file}: {layout.doubt.translated(gettext)}")
        for what, columns in {"name": layout.names, "email": layout.emails}.items():
            if what in layout.guessed:
                numbers = " and ".join(str(n + 1) for n in columns)
                self.stderr.write(f"The {what} is taken from column {numbers}, which is a guess.")
        lines = preview_of(rows_in(reading)).lines
        for line in lines:
            if line.note:
                verdict = "" if line.is_taken else " is left out"
                self.stderr.write(f"Row {line.row}{verdict}: {line.note.translated(gettext)}")
        people = [{"name": line.name, "email": line.email} for line in lines if line.is_taken]
        if not people:
            raise CommandError(f"{file}: No row of this list can be read.")
        self.stdout.write(json.dumps(people))
