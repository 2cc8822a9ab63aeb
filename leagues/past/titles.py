"""What a sheet says of its season: in its title, its dates, or the name of its file."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from leagues.past.heading_words import YEAR, Role
from leagues.past.reading import Reading

_DIVISION = re.compile(
    r"\b(?:(?P<before>[1-9])\. ?(?:liga|staffel|division)"
    r"|(?:liga|staffel|division) (?P<after>[1-9]|(?-i:[A-H])))\b",
    re.IGNORECASE,
)
_SHORT_YEAR = re.compile(r"\b[0-9]{1,2}[./][0-9]{1,2}[./]([0-9]{2})\b")
_SUFFIX = re.compile(r"\.\w{3,4}$")
_AROUND = " ,:;-\u2013\u2014()"


class Suggestion(NamedTuple):
    name: str
    year: int | None
    division: int


def suggest(reading: Reading, sheet: str, file_name: str) -> Suggestion:
    first = reading.results[0].row if reading.results else 0
    titles = [" ".join(filter(None, row.cells)) for row in reading.skipped if row.number < first]
    labels = [*titles, sheet, _SUFFIX.sub("", file_name).replace("_", " ")]
    # A line such as "Stand: 12.01.2020" says when the table was printed.
    dated = [each for each in labels if YEAR.search(each) and not re.search(r"\d\.\d+\.\d", each)]
    year = _first_year(dated[:1]) or _first_year(_matchdays(reading)) or _first_year(labels)
    name = next(iter(dated), None) or " ".join([*titles[:1], str(year or "")])
    name = " ".join(_DIVISION.sub("", name).split()).strip(_AROUND)
    return Suggestion(name, year, _division(labels))


def _matchdays(reading: Reading) -> list[str]:
    days = reading.columns.all_with(Role.MATCHDAY)
    return [reading.headings.cell(n) for n in days] if reading.headings else []


def _first_year(texts: Sequence[str]) -> int | None:
    """
    >>> [_first_year([text]) for text in ("Saison 2019/20", "5.3.98", "05.03.")]
    [2019, 1998, None]
    """
    for text in texts:
        if found := YEAR.search(text):
            return int(found["first"])
        if found := _SHORT_YEAR.search(text):
            return int(found[1]) + (1900 if int(found[1]) >= 69 else 2000)
    return None


def _division(labels: Sequence[str]) -> int:
    found = next(filter(None, map(_DIVISION.search, labels)), None)
    level = (found["before"] or found["after"]) if found else "1"
    return int(level) if level.isdigit() else ord(level) - ord("A") + 1
