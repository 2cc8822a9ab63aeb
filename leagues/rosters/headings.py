"""Finding the row of headings, in English or German."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from leagues.rosters.rows import HEAD_ROWS, Row

Kind = Literal["name", "person", "first", "last", "email", "other"]

# Each is matched against a heading's letters alone, in lower case.
_PATTERNS: dict[Kind, str] = {
    "name": (
        "(full|display|player|member|participant|spieler|mitglieds?|teilnehmer|anzeige|voller"
        "|vollständiger)?name[sn]?|(nach)?name(und)?vorname"
        "|vor(name)?(und)?(nach|zu)name|vorname(und)?name"
        "|first(name)?(and)?lastname|(last|sur)name(and)?firstname"
    ),
    "person": "(player|member|participant|entrant)s?|mitglied(er)?|(spieler|teilnehmer)(in)?",
    "first": "(first|given|fore|christian|vor|ruf)name[sn]?",
    "last": "(last|family|sur|nach|familien|zu)name[sn]?",
    "email": (
        "(primary|private?|home|work|contact|kontakt|member|player)?e?mails?"
        "(add?ress(e|es|en)?|adr|anschrift)?(private?|home|work|dienstlich|geschäftlich|value)?"
    ),
    # These are not read, but they show that a row holds headings.
    "other": (
        "n[or]|id|language|sprache|(tele)?phone|tel(efon)?(nummer)?|mobile?|handy|town|city|ort"
        "|wohnort|plz|strasse|add?resse?|club|verein|team|notes?|notiz|bemerkung(en)?|status"
        "|geburts(tag|datum)|birthday|joined|eintritt|anrede|mitgliedsn(umme)?r|points|punkte"
    ),
}
_KINDS = {kind: re.compile(pattern) for kind, pattern in _PATTERNS.items()}
_NOT_LETTERS = re.compile(r"\([^()]*\)|[\W\d_]")


@dataclass(frozen=True)
class Headings:
    record: Row
    columns: dict[Kind, list[int]]


def find_headings(records: Sequence[Row]) -> Headings | None:
    """The likeliest of the first rows. A title such as "Members" loses to the row below it."""
    found = [headings for record in records[:HEAD_ROWS] if (headings := _as_headings(record))]
    # A lone "Member" further down is a cell of a list that has no headings.
    found = [each for each in found if each.columns.keys() != {"person"} or _leads(each, records)]
    return max(found, key=lambda each: (len(each.columns), "name" in each.columns), default=None)


def _leads(headings: Headings, records: Sequence[Row]) -> bool:
    return headings.columns["person"] == [0] and headings.record in records[:3]


def _as_headings(record: Row) -> Headings | None:
    columns = defaultdict(list)
    for column, cell in enumerate(record.cells):
        if "@" in cell:
            return None
        letters = _NOT_LETTERS.sub("", cell.casefold())
        for kind, pattern in _KINDS.items():
            # "Player 1" is somebody's name, while "E-mail 1" is a heading.
            numbered = kind == "person" and any(map(str.isdigit, cell))
            if pattern.fullmatch(letters) and not numbered:
                columns[kind].append(column)
                break
    return None if columns.keys() <= {"other"} else Headings(record, dict(columns))
