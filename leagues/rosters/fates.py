"""What an import does with each row, given who is in the club already."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from core.input_errors import InputError, gettext_noop
from core.names import name_key


class Fate(StrEnum):
    NEW = "new"
    KNOWN = "known"
    EMAIL_ADDED = "email_added"
    DUPLICATE = "duplicate"
    SKIPPED = "skipped"


class Known(NamedTuple):
    pk: int
    name: str
    email: str
    has_left: bool = False


@dataclass
class Line:
    """A row of the preview."""

    row: int
    name: str
    email: str
    fate: Fate = Fate.NEW
    member: int | None = None
    note: InputError | None = None
    # Tells it from other people in the same row, as in a mail program's list of recipients.
    place: int = 0
    # False if no member can have this name.
    can_be_taken: bool = True
    # Its fate before the organiser's tick, if that changed it.
    overruled: Fate | None = None

    @property
    def key(self) -> str:
        return f"{self.row}-{self.place}"

    @property
    def is_taken(self) -> bool:
        return self.fate not in (Fate.DUPLICATE, Fate.SKIPPED)


def decide(lines: Iterable[Line], members: Sequence[Known]) -> list[Line]:
    """Neither a name nor an address alone is a person: clubs have namesakes, and couples."""
    lines = [replace(line) for line in lines]
    namesakes = defaultdict(list)
    for member in members:
        namesakes[person_key(member.name)].append(member._replace(email=member.email.lower()))
    groups = defaultdict(list)
    for line in lines:
        if line.is_taken:
            groups[person_key(line.name)].append(line)
    for key, group in groups.items():
        distinct = _without_duplicates(group)
        _match(distinct, [member for member in namesakes[key] if not member.has_left])
        _skip_former(distinct, [member for member in namesakes[key] if member.has_left])
    _compare_addresses(lines, [member for member in members if not member.has_left])
    return lines


def person_key(name: str) -> str:
    """The same for "Schmidt, Karl" and "KARL SCHMIDT"."""
    last, _, first = name_key(name).partition(",")
    return " ".join(f"{first} {last}".split())


def _without_duplicates(group: list[Line]) -> list[Line]:
    """Of rows with one name, keep the first for each address."""
    first = group[0]
    first.email = next((line.email for line in group if line.email), "")
    kept = {first.email: first}
    for line in group[1:]:
        original = kept.setdefault(line.email or first.email, line)
        if original is line:
            line.note = InputError(
                gettext_noop(
                    "Row %(row)s has the same name with another address, so they count as two."
                ),
                row=first.row,
            )
        else:
            line.fate = Fate.DUPLICATE
            line.note = InputError(gettext_noop("It repeats row %(row)s."), row=original.row)
    return list(kept.values())


def _match(lines: list[Line], members: list[Known]) -> None:
    """Pair rows and members who all have one name."""
    by_email = {member.email: member for member in members if member.email}
    for line in lines:
        if member := by_email.get(line.email):
            line.fate, line.member = Fate.KNOWN, member.pk
    paired = {line.member for line in lines}
    members = [member for member in members if member.pk not in paired]
    lines = [line for line in lines if line.member is None]
    if not members:
        return
    for line in lines:
        if len(members) > 1 or len(lines) > 1:
            line.fate = Fate.SKIPPED
            line.note = InputError(
                gettext_noop("Several people have this name, and it is not clear who is meant.")
            )
        elif line.email and members[0].email:
            line.fate = Fate.SKIPPED
            line.note = InputError(
                gettext_noop(
                    "A member of this name has another address. Change it on the members page, "
                    "or tick the row if this is somebody else."
                )
            )
        else:
            line.fate = Fate.EMAIL_ADDED if line.email else Fate.KNOWN
            line.member = members[0].pk


def _skip_former(lines: list[Line], former: list[Known]) -> None:
    """An old list must neither bring somebody back nor part them from their results."""
    emails = {member.email for member in former}
    for line in lines:
        if former and line.fate == Fate.NEW and (not line.email or emails & {line.email, ""}):
            line.fate = Fate.SKIPPED
            line.note = InputError(
                gettext_noop("They have left the club. You can take them back on the members page.")
            )


def _compare_addresses(lines: list[Line], members: Sequence[Known]) -> None:
    """Find the member who is "Olga" in the club and "Olga Brandt" in the list."""
    paired = {line.member for line in lines}
    unpaired = {each.email.lower(): each for each in members if each.pk not in paired}
    holders = {member.email.lower(): member.name for member in members}
    for line in lines:
        if line.fate != Fate.NEW or not line.email:
            continue
        member = unpaired.get(line.email)
        if member and (
            _is_short_for(member.name, line.name) or _differ_in_lost_letters(member.name, line.name)
        ):
            del unpaired[line.email]
            line.fate, line.member = Fate.KNOWN, member.pk
            line.note = InputError(gettext_noop("The club has them as %(name)s."), name=member.name)
        elif line.email in holders:
            line.note = InputError(
                gettext_noop("%(name)s has the same address."), name=holders[line.email]
            )
        holders.setdefault(line.email, line.name)


def _is_short_for(one: str, other: str) -> bool:
    shorter, longer = sorted((set(person_key(name).split()) for name in (one, other)), key=len)
    return shorter <= longer


def _differ_in_lost_letters(one: str, other: str) -> bool:
    """Whether they may be one name, of which an encoding has lost letters.

    >>> [_differ_in_lost_letters("Timo Ba?ler", each) for each in ("TIMO Baßler", "Tina Baßler")]
    [True, False]
    """
    one, other = one.lower(), other.lower()
    return len(one) == len(other) and all(
        a == b or {a, b} & {"?", "\N{REPLACEMENT CHARACTER}"}
        for a, b in zip(one, other, strict=True)
    )
