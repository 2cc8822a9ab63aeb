"""Which columns hold the name and the address: by their headings, or else by their contents."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from core.input_errors import Malformed, gettext_noop
from leagues.rosters.cells import is_placeholder, is_words, mostly, tells_time
from leagues.rosters.heading_words import Kind, kind_of, plain_kind
from leagues.rosters.headings import Headings
from leagues.rosters.rows import Row

# So many cells of a column show what it holds.
_SAMPLE = 200
_NAME_WORD = re.compile(r"name|heiß|heiss", re.IGNORECASE)

# Each column's cells, without the empty ones.
Columns = list[list[str]]


@dataclass(frozen=True)
class Layout:
    name: int | None = None
    first: int | None = None
    last: int | None = None
    # The first of them that is filled gives a row's address.
    emails: Sequence[int] = ()
    # Whether an address that stands in the name's cell counts.
    takes_addresses: bool = True
    # Which of "name" and "email" no heading settles.
    guessed: frozenset[str] = field(default=frozenset(), compare=False)
    # Why other columns could hold the names just as well.
    doubt: Malformed | None = field(default=None, compare=False)

    @property
    def names(self) -> list[int]:
        """The one or two columns that make a name, in its order."""
        if self.first is not None and self.last is not None:
            return [self.first, self.last]
        return [n for n in (self.first, self.name, self.last) if n is not None]


def find_layout(headings: Headings | None, body: Sequence[Row]) -> Layout:
    """For a caller who cannot ask which columns are meant."""
    layout = guess_layout(headings, body)
    if layout.doubt:
        raise layout.doubt
    return layout


def guess_layout(headings: Headings | None, body: Sequence[Row]) -> Layout:
    width = max(len(row.cells) for row in [*body, *([headings.record] if headings else [])])
    columns = [[cell for row in body if (cell := row.cell(n))] for n in range(width)]
    layout = _names_by_headings(headings, columns) if headings else None
    layout = layout or _names_by_contents(headings, columns, body)
    emails = _email_columns(headings, columns)
    guessed = set(layout.guessed)
    if emails and not (headings and emails[0] in headings.columns.get("email", [])):
        guessed.add("email")
    # With one column there is nothing to choose from.
    return replace(layout, emails=emails, guessed=frozenset(guessed if width > 1 else ()))


def _email_columns(headings: Headings | None, columns: Columns) -> list[int]:
    having = [n for n, cells in enumerate(columns) if any("@" in cell for cell in cells)]
    if headings is None:
        return having
    headed = headings.columns.get("email", [])
    if not headed:
        return [n for n in having if mostly("@" in cell for cell in columns[n])]
    # A form's own column may say "anonymous", while a question further right asks for the address.
    bare = [
        n
        for n in having
        if headings.record.cell(n) and mostly("@" in c and " " not in c for c in columns[n])
    ]
    return [n for n in headed if n in having] or bare or headed


def _names_by_headings(headings: Headings, columns: Columns) -> Layout | None:
    """Of columns with like headings, the fullest, or else the one with the plainest heading."""
    heading = headings.record.cell

    def merit(n: int) -> tuple[int, bool]:
        return sum(not is_placeholder(cell) for cell in columns[n]), bool(plain_kind(heading(n)))

    def ranked(kind: Kind) -> list[int]:
        filled = [n for n in headings.columns.get(kind, []) if merit(n)[0]]
        return sorted(filled, key=merit, reverse=True)

    name, first, last = ranked("name"), ranked("first"), ranked("last")
    if first and last:
        name = name[:1]
    name = name or ([] if first and last else ranked("person"))
    if not (found := [each for each in (name, first, last) if each]):
        return None
    is_guess = any(len(each) > 1 or not kind_of(heading(each[0])) for each in found)
    ties = (each for each in found if len(each) > 1 and merit(each[0]) == merit(each[1]))
    return Layout(
        name=next(iter(name), None),
        first=next(iter(first), None),
        last=next(iter(last), None),
        guessed=frozenset(["name"] if is_guess else []),
        doubt=_two_headings(headings.record, tie) if (tie := next(ties, None)) else None,
    )


def _names_by_contents(headings: Headings | None, columns: Columns, body: Sequence[Row]) -> Layout:
    """The only column that could hold names, or the first of them if it holds full names."""

    def holds(n: int, test: Callable[[str], bool]) -> bool:
        return mostly(map(test, columns[n][:_SAMPLE]))

    def repeats(n: int) -> bool:
        return 3 * len(set(columns[n])) <= 2 * len(columns[n])

    guess = Layout(guessed=frozenset(["name"]))
    emails = [n for n in range(len(columns)) if holds(n, lambda cell: "@" in cell)]
    wordy = [n for n in range(len(columns)) if n not in emails and holds(n, is_words)]
    if headings:
        wordy = [n for n in wordy if n not in headings.columns.get("other", [])] or wordy
        wordy = [n for n in wordy if _NAME_WORD.search(headings.record.cell(n))] or wordy
    wordy = [n for n in wordy if not holds(n, _is_answer)] or wordy
    full = [n for n in wordy if mostly(" " in row.cell(n) for row in body) and not repeats(n)]
    if full:
        wordy = [n for n in wordy if not repeats(n)]
    # With no such column, the names may stand beside the addresses: "Anna <anna@example.org>".
    if len(wordy) <= 1 or wordy[0] in full:
        return replace(guess, name=[*wordy, *emails, 0][0])
    one, other = wordy[:2]
    row = next((each for each in body if each.cell(one) and each.cell(other)), body[0])
    return replace(guess, first=one, name=other, doubt=_two_columns(row, one, other))


def _is_answer(cell: str) -> bool:
    """Such as "Tuesday" or "Only online". A name that starts with a capital ends on such a word."""
    return tells_time(cell) or (cell[0].isupper() and cell.split()[-1].islower())


def _two_headings(row: Row, columns: list[int]) -> Malformed:
    return Malformed(
        gettext_noop(
            "Row %(row)s has two headings for names, “%(one)s” and “%(other)s”. "
            "Choose a column in the preview, or rename one of them."
        ),
        row=row.number,
        one=row.cell(columns[0]),
        other=row.cell(columns[1]),
    )


def _two_columns(row: Row, one: int, other: int) -> Malformed:
    return Malformed(
        gettext_noop(
            "In row %(row)s, it is not clear whether “%(one)s” or “%(other)s” is the name, or "
            "both. Choose the columns in the preview, or give them headings such as “First name” "
            "and “Last name”."
        ),
        row=row.number,
        one=row.cell(one),
        other=row.cell(other),
    )
