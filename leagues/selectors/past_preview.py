"""A past season's sheet, read as the organiser chose, and set against a club."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.names import plain_line
from leagues import limits
from leagues.models import RosterImport, Season, Series
from leagues.past.heading_words import Role
from leagues.past.reading import Choices, Reading, read_sheet
from leagues.past.results import Totals
from leagues.past.sheets import Sheets, sheets_of
from leagues.past.titles import suggest
from leagues.rosters.reading import is_workbook
from leagues.rosters.rows import Row
from leagues.selectors.past_names import FORMER, Line, lines_for
from leagues.selectors.rosters import as_refusal, read_in_child

#: An answer about one column or row has this before its number.
COLUMN, ROW = "column-", "row-"


class Sheet(NamedTuple):
    """The one that was chosen among a file's titles."""

    titles: list[str]
    title: str
    reading: Reading


@dataclass(frozen=True)
class Preview:
    sheets: list[str]
    reading: Reading
    lines: list[Line]
    series: Series | None
    #: The one to which this table is another division.
    season: Season | None
    name: str
    year: int | None
    division: int

    @property
    def taken(self) -> list[Line]:
        return [line for line in self.lines if line.is_taken]

    @property
    def digest(self) -> str:
        """Changes whenever confirming would store something else."""
        results = [(line.result, line.answer) for line in self.lines]
        facts = [self.name, self.year, self.division, self.season and self.season.pk]
        rows = [(each.name, each.place, each.scores, each.total, who) for each, who in results]
        return hashlib.sha256(ascii([facts, rows]).encode()).hexdigest()

    @property
    def obstacle(self) -> str:
        """Why it cannot be confirmed yet."""
        if self.reading.fault:
            return self.reading.fault.translated(_)
        if self.year is None:
            return _("Give the year in which the season began.")
        if self.season and self.season.past_results.filter(division=self.division).exists():
            return _(
                "%(season)s already has division %(number)s. Choose another division, name or "
                "year, or undo that import first."
            ) % {"season": self.season, "number": self.division}
        if rows := [str(line.result.row) for line in self.lines if line.problem]:
            listed = ", ".join([*rows[:10], "…"] if rows[10:] else rows)
            return _("First settle what is marked in these rows, or leave them out: %(rows)s.") % {
                "rows": listed
            }
        return "" if self.taken else _("Every row is left out, so there is nothing to import.")


def read_results_file(data: bytes, encoding: str | None = None) -> Sheets:
    with as_refusal():
        return read_in_child(sheets_of, data) if is_workbook(data) else sheets_of(data, encoding)


def sheet_of(sent: RosterImport, answers: Mapping[str, str]) -> Sheet:
    """It can take seconds and needs no query, so read it before taking a lock."""
    if answers.get("encoding") and sent.file:
        sheets = read_results_file(bytes(sent.file), answers["encoding"])
    else:
        sheets = {title: [Row(n, tuple(row)) for n, row in rows] for title, rows in sent.cells}
    title = list(sheets)[int(answers.get("sheet", 0))]
    with as_refusal():
        return Sheet(list(sheets), title, read_sheet(sheets[title], _choices(answers)))


def preview_of(sent: RosterImport, sheet: Sheet | None = None) -> Preview:
    answers: Mapping[str, str] = sent.answers
    titles, title, reading = sheet or sheet_of(sent, answers)
    series = sent.series or sent.club.series.filter(name=sent.series_name).first()
    suggested = suggest(reading, title, sent.file_name)
    year = int(answers.get("year") or suggested.year or 0) or None
    division = int(answers.get("division") or suggested.division)
    that_year = Season.objects.filter(series=series, is_imported=True, began_on__year=year or 1)
    name = answers.get("name") or (
        (that_year.values_list("name", flat=True).last() if division > 1 else None)
        or plain_line(suggested.name)[: limits.MAX_TITLE_LENGTH].strip()
        or str(year or "")
    )
    season = that_year.filter(name=name).first()
    lines = lines_for(
        reading.results,
        club=sent.club,
        answers=_numbered(answers, ROW),
        strangers=answers.get("strangers", FORMER),
        elsewhere=season.past_results.exclude(division=division) if season else [],
    )
    return Preview(titles, reading, lines, series, season, name, year, division)


def _choices(answers: Mapping[str, str]) -> Choices:
    return Choices(
        headings=int(answers["headings"]) if answers.get("headings") else None,
        roles={n: Role(role) for n, role in _numbered(answers, COLUMN).items()},
        decimal_mark=answers.get("decimal_mark"),
        totals=Totals(answers["totals"]) if answers.get("totals") else None,
    )


def _numbered(answers: Mapping[str, str], prefix: str) -> dict[int, str]:
    keys = [key for key in answers if key.startswith(prefix)]
    return {int(key.removeprefix(prefix)): answers[key] for key in keys}
