"""Seasons in brief. An entrant is a letter, which serves as their id too."""

from games.rules.results import Forfeited, Scored, fold
from leagues.standings import Away, Day, Entrant, Season, SeatResult, TableResult, Terms, rank


def table(*, forfeited="", substituted="", is_over=True, was_called_off=False, **totals):
    gone = [Forfeited(n) for n, name in enumerate(totals) if name in forfeited]
    results = fold(len(totals), [Scored(tuple(totals.values())), *gone])
    seats = [
        SeatResult(
            name, result.total, result.place, result.forfeited, "Sub" * (name in substituted)
        )
        for name, result in zip(totals, results, strict=True)
    ]
    return TableResult(seats, is_over=is_over, was_called_off=was_called_off)


def day(*tables, bye="", absent="", excused="", is_final=False):
    away = {Away.BYE: bye, Away.ABSENT: absent, Away.EXCUSED: excused}
    return Day(0, tables, {name: why for why, names in away.items() for name in names}, is_final)


def season(*days, withdrawn="", **terms):
    names = {seat.entry_id for day in days for table in day.tables for seat in table.seats}
    names = names.union(*(day.away for day in days))
    return Season(
        Terms(**terms),
        [Entrant(name, name, name in withdrawn) for name in sorted(names)],
        [day._replace(number=number) for number, day in enumerate(days, start=1)],
    )


def rows(*days, **terms):
    return {row.name: row for row in rank(season(*days, **terms)).rows}


def points(*days, **terms):
    return {name: float(row.points) for name, row in rows(*days, **terms).items()}


def places(*days, **terms):
    return {name: row.place for name, row in rows(*days, **terms).items()}
