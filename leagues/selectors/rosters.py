"""A roster's rows, checked as any member's name and address are, and set against a club."""

import hashlib
from collections.abc import Iterable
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
from leagues.rosters.fates import Fate, Known, Line, decide
from leagues.rosters.people import Person
from leagues.rosters.reading import is_workbook, people_or_refusal, read_people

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


def read_rows(data: bytes, encoding: str | None = None) -> list[Row]:
    try:
        people = _read_workbook(data) if is_workbook(data) else read_people(data, encoding)
    except Malformed as refusal:
        raise Refused(refusal.translated(_)) from refusal
    return [(person.row, person.name, person.email, _cause(person)) for person in people]


def _read_workbook(data: bytes) -> list[Person]:
    """In a child, which bounds the cost of whatever `workbook_limits` does not count."""
    job = (WORKBOOK_MEGABYTES, people_or_refusal, data)
    try:
        answer = think(within_memory, *job, seconds=WORKBOOK_SECONDS, priority=Priority.BOT)
    except ThinkingFailed as failure:
        raise Refused(
            _("This spreadsheet takes too much time or memory to read. Copy the list and paste it.")
        ) from failure
    if isinstance(answer, Malformed):
        raise answer
    return cast(list[Person], answer)


def rows_of(roster: RosterImport, *, encoding: str | None = None) -> list[Row]:
    """The rows as they were first read, or those of its file in a chosen encoding."""
    rows: list[Row] = roster.rows
    return read_rows(bytes(roster.file), encoding) if encoding and roster.file else rows


def preview_of(rows: Iterable[Row], *, club: Club | None = None) -> Preview:
    """Without a club, this needs no database."""
    members = club.members.with_addresses() if club else []
    known = [Known(each.pk, each.name, each.address, bool(each.left_at)) for each in members]
    lines = [
        Line(row, name, email, Fate.SKIPPED, note=InputError("%(cause)s", cause=cause))
        if cause
        else Line(row, name, email)
        for row, name, email, cause in rows
    ]
    return Preview(decide(lines, known))


def _cause(person: Person) -> str:
    if person.fault:
        return person.fault.translated(_)
    if len(person.name) > MAX_NAME_LENGTH:
        return _("A name can have at most %(limit)s characters.") % {"limit": MAX_NAME_LENGTH}
    try:
        validate_name(person.name)
    except ValidationError as error:
        return error.messages[0]
    if person.email and not _is_address(person.email):
        return _("“%(text)s” is not an e-mail address. Correct or remove it.") % {
            "text": person.email
        }
    return ""


def _is_address(text: str) -> bool:
    try:
        validate_email(text)
    except ValidationError:
        return False
    return len(text) <= MAX_EMAIL_LENGTH
