from argparse import ArgumentParser
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext

from core.refusals import Refused
from leagues.management.file_command import FileCommand
from leagues.past.numbers import MARKS
from leagues.past.reading import Choices, Reading, read_sheet
from leagues.past.results import Totals
from leagues.selectors.past_preview import read_results_file
from leagues.selectors.rosters import as_refusal, fault_of_name


class Command(FileCommand):
    help = "Print the results in a season's table as JSON. Remarks go to standard error."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--sheet", help="its title, if a workbook has several with results")
        parser.add_argument("--decimal-mark", choices=list(MARKS), help="for numbers such as 1.234")
        parser.add_argument(
            "--totals", choices=list(Totals), help="which counts where a total and its row disagree"
        )

    def read(self, data: bytes, **options: Any) -> list[dict[str, Any]]:
        sheets = read_results_file(data)
        title = options["sheet"] or next(iter(sheets))
        if title not in sheets or (len(sheets) > 1 and not options["sheet"]):
            titles = ", ".join(f"“{each}”" for each in sheets)
            raise Refused(f"Choose with --sheet among the sheets that have results: {titles}.")
        choices = Choices(decimal_mark=options["decimal_mark"], totals=options["totals"])
        with as_refusal():
            reading = read_sheet(sheets[title], choices)
        self._check(reading)
        self._remark(reading)
        return [
            {
                "name": each.name,
                "scores": [*map(_number, each.scores)],
                "total": _number(each.total),
            }
            for each in reading.results
        ]

    def _check(self, reading: Reading) -> None:
        if reading.fault:
            raise Refused(reading.fault.translated(gettext))
        faults = [(each, each.fault) for each in reading.results if each.fault]
        causes = [fault.translated(gettext) for _result, fault in faults]
        if any(result.is_ambiguous and not result.disagrees for result, _fault in faults):
            causes.append("Give the decimal mark with --decimal-mark.")
        if any(result.disagrees for result, _fault in faults):
            causes.append("Correct the sheet, or choose --totals sheet or --totals matchdays.")
        if causes:
            raise Refused("\n".join(causes))

    def _remark(self, reading: Reading) -> None:
        for n in sorted(reading.columns.guessed):
            role = reading.columns.roles[n]
            self.stderr.write(f"Column {n + 1} is taken as “{role}”, which is a guess.")
        for row in reading.skipped:
            text = " ".join(filter(None, row.cells))
            self.stderr.write(f"Row {row.number} is left out as a title, a note or a sum: {text}")
        for result in reading.results:
            if fault := fault_of_name(result.name):
                self.stderr.write(f"Row {result.row}: {fault}")
            for note in result.notes:
                self.stderr.write(note.translated(gettext))


def _number(points: Decimal | None) -> int | float | None:
    if points is None:
        return None
    return float(points) if points % 1 else int(points)
