from typing import Any

from django.utils.translation import gettext

from core.refusals import Refused
from leagues.management.file_command import FileCommand
from leagues.selectors.rosters import preview_of, read_list, rows_in


class Command(FileCommand):
    help = "Print the people in a roster as JSON. Remarks on its rows go to standard error."

    def read(self, data: bytes, **options: Any) -> list[dict[str, Any]]:
        reading = read_list(data)
        layout = reading.layout
        if layout.doubt:
            raise Refused(layout.doubt.translated(gettext))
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
            raise Refused("No row of this list can be read.")
        return people
