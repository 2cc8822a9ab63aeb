"""What a cell looks like, whatever stands above it."""

import re
from collections.abc import Iterable

# A language, a sex or a form of address.
_CODE = re.compile(r"[a-z]{1,2}|[A-Z]{1,2}|(?i:herr|frau|mrs?\.?|ms\.?)")
_VOTE = re.compile(
    r"\W+|\(?(x|ok|yes|no|maybe|if ?need ?be|under reserve|unknown|true|false"
    r"|ja|nein|vielleicht|evtl\.?|wenn nötig|unter vorbehalt|unbekannt|wahr|falsch)\)?",
    re.IGNORECASE,
)
_TIME = re.compile(
    r"\d[:./-]\d|\b\d{4}\b|\d ?(am|pm|uhr|h)\b|\b(mon|tues|wednes|thurs|fri|satur|sun)day"
    r"|\b(montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag)"
    r"|\b(mo|di|mi|do|fr|sa|so|mon|tue|wed|thu|fri|sat|sun)\W+\d",
    re.IGNORECASE,
)
_PLACEHOLDER = re.compile(
    r"[\W0x]*|#.*|n/?a|k\.? ?a\.?|no(ne)?|null|nein|ohne|unknown|unbekannt|anonym(ous)?"
    r"|(no|keine?|ohne)\b[^@]*",
    re.IGNORECASE,
)


def is_words(cell: str) -> bool:
    letters, digits = sum(map(str.isalpha, cell)), sum(map(str.isdigit, cell))
    return letters > digits and not _CODE.fullmatch(cell) and not is_vote(cell)


def is_vote(cell: str) -> bool:
    """A tick, a cross, or a word for one."""
    return bool(_VOTE.fullmatch(cell))


def tells_time(cell: str) -> bool:
    return bool(_TIME.search(cell))


def is_placeholder(cell: str) -> bool:
    """Empty, or what people and programs write for "there is none"."""
    return bool(_PLACEHOLDER.fullmatch(cell))


def mostly(answers: Iterable[bool]) -> bool:
    return sum(1 if answer else -1 for answer in answers) > 0
