"""Parting the lines of a results sheet into cells, where a comma may also be a decimal mark."""

import io
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from core.input_errors import Malformed, gettext_noop
from leagues.past.heading_words import NAME_ROLES, role_of
from leagues.past.headings import find_headings, looks_like_player
from leagues.past.numbers import UNIT, is_absence, place_in, readings
from leagues.past.remarks import is_remark
from leagues.rosters.rows import MAX_CELL_LENGTH, MAX_COLUMNS, Row, collect
from leagues.rosters.text import ALIGNING_SPACES, SEPARATORS, split_at

Split = Callable[[str], Iterator[tuple[int, list[str]]]]

# "Anna 12", which is what a comma leaves of "Anna 12,5".
_ENDS_IN_NUMBER = re.compile(r"[^\W\d].* \W?\d+$")
_UNIT_AT_END = re.compile(rf"(?<=\d) {UNIT}$", re.IGNORECASE)
_HEADING = re.compile(r"\d+\. [^\W\d]+|(?:spieltag|tag|runde|matchday|day|round) \d+\b|\S+", re.I)


def split_results(text: str, head: list[str]) -> list[Row]:
    """In the way that makes most of a table of the first lines."""
    separated: list[Split] = [partial(split_at, separator=each) for each in SEPARATORS]
    spaced: list[Split] = [_aligned, _typed]
    best = max([*separated, *spaced], key=lambda split: _fit(split, head))
    rows = collect(best(text))
    if best in spaced:
        _check_none_missing(rows)
    return rows


def _fit(split: Split, head: list[str]) -> tuple[int, int]:
    rows = []
    with suppress(Malformed):  # The first lines may end within quotation marks.
        for line in split("".join(head)):
            rows += collect([line])
    players = [row for row in rows if looks_like_player(row)]
    if split not in (_aligned, _typed) and find_headings(rows) is not None:
        return len(head) + len(players), 0
    whole = [row for row in players if not any(map(_ENDS_IN_NUMBER.match, row.cells))]
    return len(whole if any(map(_has_decimal_comma, head)) else players), len(players)


def _has_decimal_comma(line: str) -> bool:
    return any("," in word and readings(word) for word in line.split())


def _aligned(text: str) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(io.StringIO(text), start=1):
        yield number, ALIGNING_SPACES.split(line.strip(), MAX_COLUMNS)


def _typed(text: str) -> Iterator[tuple[int, list[str]]]:
    """Lines such as "1. Anna Müller 12 - 7,5", with only a space between the cells."""
    for number, line in enumerate(io.StringIO(text), start=1):
        words = line[: 10 * MAX_CELL_LENGTH].split()
        if number < MAX_COLUMNS and any(role_of(word) in NAME_ROLES for word in words[:2]):
            yield number, _HEADING.findall(" ".join(words))
            continue
        words = _UNIT_AT_END.sub("", " ".join(words)).split()
        place = [words.pop(0)] if words and place_in(words[0]) else []
        points: list[str] = []
        while len(words) > 1 and (readings(words[-1]) or is_absence(words[-1])):
            points.insert(0, words.pop())
        yield number, [*place, " ".join(words).rstrip(":"), *points]


def _check_none_missing(rows: list[Row]) -> None:
    """Spaces do not show which cell is the empty one."""
    start = find_headings(rows)
    lines = [row for row in rows[start:] if looks_like_player(row) and not is_remark(row)]
    lines += [] if start is None else [rows[start]]
    widest = max(lines, key=lambda row: len(row.cells), default=Row(0, ()))
    for row in lines:
        if len(row.cells) < len(widest.cells):
            raise Malformed(
                gettext_noop(
                    "Row %(row)s has fewer cells than row %(other)s, and spaces do not show which "
                    "are missing. Put a dash in each gap, or use the spreadsheet itself."
                ),
                row=row.number,
                other=widest.number,
            )
