"""Telling the rows of players from titles, notes and sums."""

import re
from collections.abc import Sequence

from leagues.past.heading_words import YEAR
from leagues.past.numbers import place_in, points_in
from leagues.past.sums import sum_of
from leagues.rosters.rows import Row

# How a row begins that is about the whole table. "Stand, Karl" is somebody.
_SUM = re.compile(r"\w*summen?|\w*gesamt\w*|(grand )?totals?|sums?", re.IGNORECASE)
_LABEL = re.compile(
    rf"({_SUM.pattern}|(durch)?schnitt|mittelwert|average|avg|mean"
    r"|maximum|minimum|anzahl|count|teilnehmer(zahl)?|players|anwesende?|attendance|stand|datum"
    r"|date|as of|updated|hinweis|anmerkung|notes?|legende|seite|page|saison|season|jahr|year"
    r"|spieltag|matchday|runde|round|staffel|division|liga|gruppe|tages\w+|\w*sieger|winners?|tische|tables"
    r"|[øσ])(?![\w,])"
    r"|[⌀∅∑]|# ",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r"saison|season|liga|league|meisterschaft|championship|tabelle|standings|ergebnis|results"
    r"|pokal|\bcup|turnier|wertung|rangliste|endstand|stammtisch|verein|club",
    re.IGNORECASE,
)
_PARTICLES = {"von", "vom", "van", "de", "der", "den", "zu", "zur", "di", "da", "del", "la", "le"}


def is_remark(row: Row) -> bool:
    """Whether its first words are those of a title, a note or a sum."""
    filled = [cell for cell in row.cells if cell]
    if place_in(filled[0]):
        return any(map(_SUM.fullmatch, filled[1:2]))
    years = [cell for cell in filled[1:] if YEAR.match(cell)]
    is_title = len(years) == len(filled) - 1 and bool(_TITLE.search(filled[0]))
    return is_title or bool(_LABEL.match(filled[0]))


def looks_like_name(text: str) -> bool:
    """For a row that has nothing else to show that it is a player's.

    >>> [looks_like_name(each) for each in ("Otto von Roth", "Alle Angaben ohne Gewähr")]
    [True, False]
    """
    words = [word for word in text.split() if word not in _PARTICLES]
    is_plain = not re.search(r"[\d:=!?]", text) and not _TITLE.search(text)
    return is_plain and 0 < len(words) <= 4 and all(map(_begins_a_name, words))


def _begins_a_name(word: str) -> bool:
    return word[0].isalpha() and not word[0].islower()


def is_sum_of(row: Row, above: Sequence[Row], columns: Sequence[int]) -> bool:
    """Whatever it is called. With few figures, a player could match the sums by chance."""
    figures = [[points_in(each.cell(n), ".") for each in above] for n in columns]
    sums = [points_in(row.cell(n), ".") or 0 for n in columns]
    added = sum(sum(map(bool, column)) - 1 for column in figures if any(column))
    return added > 3 and sums == list(map(sum_of, figures))
