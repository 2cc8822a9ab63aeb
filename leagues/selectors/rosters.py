"""A roster's rows, checked as any member's name and address are, and set against a club."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.translation import gettext as _

from accounts.names import MAX_NAME_LENGTH, validate_name
from core.input_errors import InputError, Malformed
from core.refusals import Refused
from leagues.models import Club, RosterImport
from leagues.rosters.fates import Fate, Known, Line, decide
from leagues.rosters.people import Person
from leagues.rosters.reading import read_people

MAX_EMAIL_LENGTH = 254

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
        people = read_people(data, encoding)
    except Malformed as refusal:
        raise Refused(refusal.translated(_)) from refusal
    return [(person.row, person.name, person.email, _cause(person)) for person in people]


def rows_of(roster: RosterImport, *, encoding: str | None = None) -> list[Row]:
    """The rows as they were first read, or those of its file in a chosen encoding."""
    rows: list[Row] = roster.rows
    return read_rows(bytes(roster.file), encoding) if encoding and roster.file else rows


def preview_of(rows: Iterable[Row], *, club: Club | None = None) -> Preview:
    """Without a club, this needs no database."""
    members = club.members.prefetch_related("user__emailaddress_set") if club else []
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
