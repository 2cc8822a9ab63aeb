"""From a list's rows to its people, by our guesses or by what the organiser chose instead."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from core.input_errors import Malformed, gettext_noop
from leagues.rosters.columns import Layout, guess_layout
from leagues.rosters.headings import Headings, as_headings, find_headings
from leagues.rosters.people import Person, read_person
from leagues.rosters.preamble import count_preamble
from leagues.rosters.rows import MAX_ROWS, Row, too_many_rows

#: "headings" gives the index of a row; "name", "surname" and "email" give that of a column.
#: None says that the list has no such thing, and what is left out is guessed.
Choices = Mapping[str, int | None]


@dataclass(frozen=True)
class Reading:
    table: Sequence[Row]
    headings: Headings | None
    # The rows that should be people.
    body: Sequence[Row]
    layout: Layout
    people: list[Person]


def read_table(table: Sequence[Row], choices: Choices) -> Reading:
    """One person for each row but the headings. Those above the people have a fault.

    >>> read_table([Row(1, ("Roth", "Otto"))], {"name": 1, "surname": 0}).people
    [Person(row=1, name='Otto Roth', email='', fault=None)]
    """
    headings = _headings(table, choices)
    above, body = table[:0], table
    if headings:
        start = table.index(headings.record)
        # A list that was made for printing repeats its headings on each page.
        above, body = table[:start], [r for r in table[start:] if r.cells != headings.record.cells]
    if not body:
        raise Malformed(gettext_noop("There is nobody in this list."))
    count = 0 if "headings" in choices else count_preamble(body, has_headings=bool(headings))
    preamble, body = body[:count], body[count:]
    if len(body) > MAX_ROWS:
        raise too_many_rows()
    layout = _overruled(guess_layout(headings, body), choices)

    def doubted(row: Row, cause: str) -> Person:
        person = read_person(row, layout, headings)
        name = person.name or " ".join(filter(None, row.cells))
        return replace(person, name=name, fault=Malformed(cause))

    heading = gettext_noop("It looks like a title or headings above the people.")
    people = [
        *(doubted(row, gettext_noop("It stands above the headings.")) for row in above),
        *(doubted(row, heading) for row in preamble),
        *(read_person(row, layout, headings) for row in body),
    ]
    return Reading(table, headings, body, layout, people)


def _headings(table: Sequence[Row], choices: Choices) -> Headings | None:
    if "headings" not in choices:
        return find_headings(table)
    index = choices["headings"]
    return None if index is None or index >= len(table) else as_headings(table[index])


def _overruled(layout: Layout, choices: Choices) -> Layout:
    if "email" in choices:
        emails = [] if choices["email"] is None else [choices["email"]]
        guessed = layout.guessed - {"email"}
        layout = replace(layout, emails=emails, takes_addresses=bool(emails), guessed=guessed)
    if choices.keys() & {"name", "surname"}:
        name = choices.get("name", layout.names[0])
        surname = choices.get("surname", next(iter(layout.names[1:]), None))
        first, name = (None, name) if surname is None or surname == name else (name, surname)
        guessed = layout.guessed - {"name"}
        layout = replace(layout, first=first, name=name, last=None, guessed=guessed, doubt=None)
    return layout
