"""Dates of matchdays, which keep their time on the club's wall when the clocks change."""

from collections.abc import Container, Iterator
from datetime import UTC, datetime, timedelta, tzinfo
from itertools import count


def days_later(moment: datetime, days: int, zone: tzinfo) -> datetime:
    """The same local time, that many days on.

    >>> from zoneinfo import ZoneInfo
    >>> days_later(datetime(2027, 3, 23, 18, 30, tzinfo=UTC), 7, ZoneInfo("Europe/Berlin")).hour
    17
    """
    return (moment.astimezone(zone) + timedelta(days=days)).astimezone(UTC)


def moved_along(moment: datetime, *, old: datetime, new: datetime, zone: tzinfo) -> datetime:
    """The moment that is as long after `new`, on the wall, as this one is after `old`.

    >>> old, new = datetime(2027, 3, 6, 10, tzinfo=UTC), datetime(2027, 3, 13, 9, tzinfo=UTC)
    >>> str(moved_along(old.replace(hour=14), old=old, new=new, zone=UTC))
    '2027-03-13 13:00:00+00:00'
    """
    gap = moment.astimezone(zone) - old.astimezone(zone)
    return (new.astimezone(zone) + gap).astimezone(UTC) if gap else new


def local_date(moment: datetime, zone: tzinfo) -> str:
    return moment.astimezone(zone).date().isoformat()


def dates_from(
    start: datetime, days_apart: int, zone: tzinfo, *, without: Container[str]
) -> Iterator[datetime]:
    """The start and every date of its rhythm, but for those on the local dates given.

    >>> dates = dates_from(datetime(2027, 3, 2, tzinfo=UTC), 7, UTC, without=["2027-03-09"])
    >>> next(dates).day, next(dates).day
    (2, 16)
    """
    dates = (days_later(start, days, zone) for days in count(step=days_apart))
    return (date for date in dates if local_date(date, zone) not in without)
