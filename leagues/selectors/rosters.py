"""A roster's rows, checked as any member's name and address are, and set against a club."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import cast

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.translation import gettext as _

from accounts.names import MAX_NAME_LENGTH, validate_name
from core.input_errors import InputError, Malformed
from core.refusals import Refused
from games.thinking import Priority, ThinkingFailed, think
from games.thinking.memory import within_memory
from leagues.models import Club, RosterImport
from leagues.rosters import rows as tables
from leagues.rosters.choices import Choices, Reading, read_table
from leagues.rosters.fates import Fate, Known, Line, decide
from leagues.rosters.people import Person
from leagues.rosters.reading import Read, is_workbook, read_or_refusal, table_of, without_doubt
from leagues.rosters.ticks import Ticks, overrule

MAX_EMAIL_LENGTH = 254
#: For reading one spreadsheet.
WORKBOOK_SECONDS = 30
WORKBOOK_MEGABYTES = 128

# A row's number, name and address, and why it is skipped, if it is. It can be stored as JSON.
Row = tuple[int, str, str, str]


@dataclass(frozen=True)
class Preview:
    lines: list[Line]

    def having(self, fate: Fate) -> list[Line]:
        return [line for line in self.lines if line.fate == fate]

    @property
    def digest(self) -> str:
        """Changes whenever confirming would store something else."""
        facts = [(line.name, line.email, line.fate.value, line.member) for line in self.lines]
        return hashlib.sha256(ascii(facts).encode()).hexdigest()


def read_list(data: bytes, encoding: str | None = None, choices: Choices | None = None) -> Reading:
    with as_refusal():
        table = read_in_child(table_of, data) if is_workbook(data) else table_of(data, encoding)
        return read_table(table, choices or {})


def read_rows(data: bytes, encoding: str | None = None) -> list[Row]:
    """Refuses a list whose columns are in doubt."""
    with as_refusal():
        return rows_in(without_doubt(read_list(data, encoding)))


def rows_in(reading: Reading) -> list[Row]:
    return [(each.row, each.name, each.email, _cause(each)) for each in reading.people]


@contextmanager
def as_refusal() -> Iterator[None]:
    try:
        yield
    except Malformed as refusal:
        raise Refused(refusal.translated(_)) from refusal


def read_in_child(read: Callable[[bytes], Read], data: bytes) -> Read:
    """For a workbook. The child bounds the cost of whatever `workbook_limits` does not count."""
    job = (WORKBOOK_MEGABYTES, read_or_refusal, read, data)
    try:
        answer = think(within_memory, *job, seconds=WORKBOOK_SECONDS, priority=Priority.BOT)
    except ThinkingFailed as failure:
        raise Refused(
            _("This spreadsheet takes too much time or memory to read. Copy the list and paste it.")
        ) from failure
    if isinstance(answer, Malformed):
        raise answer
    return cast(Read, answer)


def reading_of(
    roster: RosterImport, *, encoding: str | None = None, choices: Choices | None = None
) -> Reading | None:
    """None for a list that an earlier version read, which kept only its `rows`."""
    if encoding and roster.file:
        return read_list(bytes(roster.file), encoding, choices)
    table = [tables.Row(number, tuple(cells)) for number, cells in roster.cells]
    with as_refusal():
        return read_table(table, choices or {}) if table else None


def rows_of(roster: RosterImport, reading: Reading | None) -> list[Row]:
    return rows_in(reading) if reading else roster.rows


def preview_of(
    rows: Iterable[Row], *, club: Club | None = None, ticks: Ticks | None = None
) -> Preview:
    """Without a club, this needs no database."""
    members = club.members.with_addresses() if club else []
    known = [Known(each.pk, each.name, each.address, bool(each.left_at)) for each in members]
    lines = []
    places = Counter[int]()
    for row, name, email, cause in rows:
        line = Line(row, name, email, place=places[row])
        places[row] += 1
        if cause:
            line.fate, line.note = Fate.SKIPPED, InputError("%(cause)s", cause=cause)
            line.can_be_taken = not fault_of_name(name)
            if ticks and ticks.get(line.key) and not _is_address(email):
                line.email = ""
        lines.append(line)
    return Preview(overrule(decide(lines, known), known, ticks or {}))


def _cause(person: Person) -> str:
    if person.fault:
        return person.fault.translated(_)
    if fault := fault_of_name(person.name):
        return fault
    if person.email and not _is_address(person.email):
        return _(
            "“%(text)s” is not an e-mail address. Correct it, or tick the row to take the name "
            "alone."
        ) % {"text": person.email}
    return ""


def fault_of_name(name: str) -> str:
    if len(name) > MAX_NAME_LENGTH:
        return _("A name can have at most %(limit)s characters.") % {"limit": MAX_NAME_LENGTH}
    try:
        validate_name(name)
    except ValidationError as error:
        return error.messages[0]
    return ""


def _is_address(text: str) -> bool:
    try:
        validate_email(text)
    except ValidationError:
        return False
    # A question mark is allowed, but stands for a lost letter.
    return len(text) <= MAX_EMAIL_LENGTH and "?" not in text
