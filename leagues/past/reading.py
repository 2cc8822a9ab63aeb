"""From a sheet's rows to its results, by our guesses or by what the organiser chose instead."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from core.input_errors import InputError, Malformed, gettext_noop
from leagues.past.columns import Columns, guess_columns
from leagues.past.heading_words import NAME_ROLES, Role, is_numbering
from leagues.past.headings import find_headings, looks_like_player, with_second_row
from leagues.past.numbers import MARKS, decimal_mark, is_absence, is_formula, place_in, readings
from leagues.past.places import are_places, give_places
from leagues.past.remarks import is_remark, is_sum_of, looks_like_name
from leagues.past.results import Result, Totals, read_result
from leagues.past.sheets import no_results
from leagues.rosters.columns import Layout
from leagues.rosters.people import LOST_LETTER, read_person
from leagues.rosters.rows import MAX_ROWS, Row, too_many_rows


@dataclass(frozen=True)
class Choices:
    """What is left out is guessed."""

    # The number of their row, or 0 if there are none.
    headings: int | None = None
    roles: Mapping[int, Role] = field(default_factory=dict)
    decimal_mark: str | None = None
    totals: Totals | None = None


@dataclass(frozen=True)
class Reading:
    table: Sequence[Row]
    headings: Row | None
    columns: Columns
    results: list[Result]
    # Titles, notes and sums.
    skipped: list[Row]

    @property
    def fault(self) -> Malformed | None:
        """What is wrong with the sheet as a whole."""
        if not self.results or not self.columns.all_with(Role.MATCHDAY, Role.TOTAL):
            return no_results()
        return self.columns.doubt


def read_sheet(table: Sequence[Row], choices: Choices) -> Reading:
    """
    >>> rows = [Row(1, ("Name", "1", "2")), Row(2, ("Anna", "2,5", "-"))]
    >>> [(each.name, each.scores, each.total) for each in read_sheet(rows, Choices()).results]
    [('Anna', [Decimal('2.5'), None], Decimal('2.5'))]
    """
    headings, taken = _headings(table, choices.headings)
    # A sheet that was made for printing repeats its headings on each page.
    repeated = {table[n].cells for n in taken}
    body = [row for row in table[taken.stop :] if row.cells not in repeated]
    likely = [row for row in body if looks_like_player(row) and not is_remark(row)]
    if not likely:
        return Reading(table, headings, Columns([]), [], body)
    columns = _overruled(guess_columns(headings, likely), choices.roles)
    players = _players(body, columns)
    if len(players) > MAX_ROWS:
        raise too_many_rows()
    results = _results(players, columns, choices)
    for row, result in zip(players, results, strict=True):
        result.fault = _fault_of(row, result.name, headings) or result.fault
        if LOST_LETTER.search(result.name):
            cause = gettext_noop("In row %(row)s, a letter of the name was lost in saving.")
            result.notes.append(InputError(cause, row=row.number))

    place = columns.one_with(Role.PLACE)
    stated = [place_in(row.cell(place)) for row in players]
    label = headings.cell(place) if headings else ""
    is_sure = place is None or place in choices.roles or (label and not is_numbering(label))
    if not is_sure and not _are_ordinals(players, place) and not are_places(stated, results):
        columns, stated = _overruled(columns, {place or 0: Role.IGNORED}), [None] * len(stated)
    give_places(results, stated)
    skipped = sorted({*table[: taken.start], *body} - set(players))
    return Reading(table, headings, columns, results, skipped)


def _headings(table: Sequence[Row], number: int | None) -> tuple[Row | None, range]:
    chosen = (n for n, row in enumerate(table) if row.number == number)
    index = find_headings(table) if number is None else next(chosen, None)
    return (None, range(0)) if index is None else with_second_row(table, index)


def _overruled(columns: Columns, chosen: Mapping[int, Role]) -> Columns:
    """Only matchdays can have several columns, so a choice takes any other role from the guess."""
    single = set(chosen.values()) - {Role.MATCHDAY}
    roles = [
        chosen.get(n, Role.IGNORED if role in single else role)
        for n, role in enumerate(columns.roles)
    ]
    return replace(columns, roles=roles, guessed=columns.guessed - chosen.keys())


def _name(row: Row, columns: Columns) -> str:
    name, first, last = map(columns.one_with, NAME_ROLES)
    return read_person(row, Layout(name, first, last), None).name.removeprefix("'")


def _players(body: Sequence[Row], columns: Columns) -> list[Row]:
    points, place = columns.all_with(Role.MATCHDAY, Role.TOTAL), columns.one_with(Role.PLACE)

    def has_result(row: Row) -> bool:
        cells = [cell for n in points if (cell := row.cell(n))]
        return any(readings(cell) or is_absence(cell) or is_formula(cell) for cell in cells)

    named = [row for row in body if any(map(str.isalpha, _name(row, columns)))]
    sure = {row.number for row in named if has_result(row) and not is_remark(row)}
    first, last = min(sure, default=0), max(sure, default=0)
    players: list[Row] = []
    for row in body if sure else []:
        name = _name(row, columns)
        if row.number in sure or (name and place_in(row.cell(place)) and not is_remark(row)):
            may_be_sum = row.number == last and not place_in(row.cell(place))
            is_player = not (may_be_sum and is_sum_of(row, players, points))
        elif has_result(row):
            is_whole = looks_like_name(name) and " " in name
            is_player = first < row.number < last and (is_whole or not (name or is_remark(row)))
        else:
            # Somebody who never played, or whose points are mistyped, stands among the others.
            follows = place is None and bool(players) and row.number == players[-1].number + 1
            adjoins = row.number < last or follows
            is_filled = any(map(row.cell, points)) and bool(name)
            is_named = looks_like_name(name) and (row.number > first or row.number + 1 == first)
            is_player = adjoins and (is_filled or is_named) and not is_remark(row)
        if is_player:
            players.append(row)
    return players


def _results(players: Sequence[Row], columns: Columns, choices: Choices) -> list[Result]:
    def read(mark: str | None) -> list[Result]:
        return [
            read_result(row, _name(row, columns), columns, mark, choices.totals) for row in players
        ]

    points = columns.all_with(Role.MATCHDAY, Role.TOTAL)
    mark = choices.decimal_mark or decimal_mark(row.cell(n) for row in players for n in points)
    results = read(mark)
    if mark or not any(result.is_ambiguous for result in results):
        return results
    # Where 600 and 634 make "1.234", the sums show what is meant.
    sound = [way for way in map(read, MARKS) if not any(result.disagrees for result in way)]
    return sound[0] if len(sound) == 1 else results


def _fault_of(row: Row, name: str, headings: Row | None) -> Malformed | None:
    if not name:
        return Malformed(gettext_noop("Row %(row)s has points, but no name."), row=row.number)
    if headings and any(map(readings, row.cells[len(headings.cells) :])):
        return Malformed(
            gettext_noop(
                "Row %(row)s has more cells than there are headings. Give each column a heading, "
                "and put a name or a number with a comma in quotation marks."
            ),
            row=row.number,
        )
    return None


def _are_ordinals(players: Sequence[Row], column: int | None) -> bool:
    return not any(readings(row.cell(column)) for row in players)
