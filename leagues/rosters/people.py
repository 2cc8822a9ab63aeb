"""The person in one row."""

import re
from dataclasses import dataclass

from core.input_errors import Malformed, gettext_noop
from leagues.rosters.cells import is_placeholder, is_words
from leagues.rosters.columns import Layout
from leagues.rosters.headings import Headings
from leagues.rosters.rows import Row

_WORD = re.compile(r'[^\s<>()\[\],;"]+')
# A messenger writes "~" before a name that is not among the contacts, and "@" before a mention.
_BULLET = re.compile(r"^((\d+[.)]|[-*•\u2013]) )?([~@] ?)?")
# A comment, a date line or a question.
_REMARK = re.compile(r"^#|:|\d[./-]\d+[./-]\d| [a-zäöü]\w*[?!]$")
# A title or a sum. "List" after another word is more likely a surname.
_REMARK_WORD = re.compile(
    r"\b(total|summe|gesamt|anzahl|members|mitglieder\w*|\w{4,}liste)\b|^(count|sum)$"
    r"|(^|\b(wait(ing)?|member|player|guest|entry|mailing) )(liste?|roster)\b(?!,)"
    r"|\b(liste?|roster) (\d|(of|for|der|für)\b)",
    re.IGNORECASE,
)
# A program writes one of these for a letter that its encoding lacks.
LOST_LETTER = re.compile(r"\ufffd|[^\W\d]\?|\?[^\W\d]")
_AROUND_NAME = " <>([,;:|-\u2013"


@dataclass(frozen=True)
class Person:
    row: int
    name: str
    email: str = ""
    # Why this row cannot be taken as it stands.
    fault: Malformed | None = None


def read_person(record: Row, layout: Layout, headings: Headings | None) -> Person:
    cell = _name_cell(record, layout)
    name, addresses = _part(cell)
    given = [
        text
        for n in layout.emails
        if "@" in (text := record.cell(n))[1:]
        # Only a heading shows that other text is meant for an address.
        or (headings and n not in layout.names and not is_placeholder(text))
    ]
    if headings is None:
        name = _BULLET.sub("", name)
    if given:
        addresses = _part(given[0])[1] or given[:1]
    if not layout.takes_addresses:
        addresses = []
    cause = _cause(record, layout, headings, name, addresses)
    return Person(
        record.number, name, " ".join(addresses).lower(), Malformed(cause) if cause else None
    )


def _name_cell(record: Row, layout: Layout) -> str:
    name, first, last = (record.cell(n) for n in (layout.name, layout.first, layout.last))
    if layout.first is not None and layout.last is not None:
        return f"{first} {last}".strip() or name
    # Beside "Vorname", "Name" is the surname, unless it is the whole name after all.
    if f" {first or last} " in f" {name.replace(',', '')} " and " " in name:
        return name
    return f"{first} {name} {last}".strip()


def _part(cell: str) -> tuple[str, list[str]]:
    """Take "Anna <anna@example.org>" and its like apart, into a name and addresses."""
    found = [word for word in _WORD.finditer(cell) if "@" in word[0][1:]]
    if found:
        before, after = cell[: found[0].start()], cell[found[-1].end() :]
        cell = before.rstrip(_AROUND_NAME) or after.lstrip(_AROUND_NAME).strip(") ")
    cell = cell.strip(" ,;")
    if len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "\"'":
        cell = cell[1:-1].strip()
    addresses = [word[0].strip("'.").removeprefix("mailto:") for word in found]
    return cell, list(dict.fromkeys(addresses))


def _cause(
    record: Row, layout: Layout, headings: Headings | None, name: str, addresses: list[str]
) -> str:
    spilt = record.cells[len(headings.record.cells) :] if headings else ()
    if any(spilt) and addresses and "@" not in addresses[0]:
        return gettext_noop(
            "It has more cells than there are headings. Put a name with a comma in quotation marks."
        )
    if not name:
        return gettext_noop("It has no name.")
    if not addresses and _is_remark(name, [record.cell(n) for n in layout.names]):
        return gettext_noop("It looks like a title, a remark or a sum, and not like a person.")
    if LOST_LETTER.search(name):
        return gettext_noop("A letter of the name was lost when the file was saved.")
    if any(map(LOST_LETTER.search, addresses)):
        return gettext_noop("A letter of the address was lost when the file was saved.")
    if len(addresses) > 1:
        return gettext_noop("It has several e-mail addresses. Keep one of them.")
    if headings is None and _lists_several(name):
        return gettext_noop("It seems to name several people. Give each a line of their own.")
    return ""


def _is_remark(name: str, parts: list[str]) -> bool:
    if _REMARK.search(name) or not any(map(str.isalpha, name)):
        return True
    # With a first name in the cell beside it, any word is a surname.
    is_in_two_cells = len(parts) == 2 and all(map(is_words, parts))
    return not is_in_two_cells and bool(_REMARK_WORD.search(name))


def _lists_several(name: str) -> bool:
    """Unlike "Schmidt, Karl", which is one person."""
    parts = [part.strip() for part in name.split(",")]
    return len(parts) > 2 or (len(parts) == 2 and all(" " in part for part in parts))
