"""What the season after this one is called, and when it begins."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta, tzinfo

from leagues.limits import MAX_TITLE_LENGTH

_NUMBER = re.compile(r"[0-9]+")
#: A year, or two as in 2026/27 and 26/27, if they follow one another.
_YEARS = re.compile(r"\b(?:(?:19|20)?(\d\d)\s?[/\N{EN DASH}-]\s?(?:19|20)?(\d\d)|(?:19|20)\d\d)\b")


def next_name(name: str) -> str:
    """Count on the last running number, or else the years. A name with neither gets a number.

    >>> [next_name(name) for name in ("2027", "2026/27", "Season 3 of 2027", "Winter league")]
    ['2028', '2027/28', 'Season 4 of 2027', 'Winter league 2']
    """
    years = [
        found.span()
        for found in _YEARS.finditer(name)
        if found[1] is None or (int(found[1]) + 1) % 100 == int(found[2])
    ]
    numbers = list(_NUMBER.finditer(name))
    running = [n for n in numbers if not any(start <= n.start() < end for start, end in years)]
    if running:
        last = running[-1]
        counted = str(int(last[0]) + 1).zfill(len(last[0]))
        return f"{name[: last.start()]}{counted}{name[last.end() :]}"[-MAX_TITLE_LENGTH:]
    if years:
        return _NUMBER.sub(lambda year: f"{int(year[0]) + 1:04}"[-len(year[0]) :], name)
    return f"{name[: MAX_TITLE_LENGTH - 2].rstrip()} 2"


def usual_start(dates: Sequence[datetime], zone: tzinfo, *, earliest: date) -> datetime:
    """The first moment from that day on with the weekday and local time of most of these dates.

    Where several are as common, the one that comes first in `dates` is taken.

    >>> tuesday = datetime(2027, 3, 2, 19, 30, tzinfo=UTC)
    >>> str(usual_start([tuesday], UTC, earliest=date(2027, 4, 1)))
    '2027-04-06 19:30:00+00:00'
    """
    local = (moment.astimezone(zone) for moment in dates)
    [((weekday, time), _)] = Counter((at.weekday(), at.time()) for at in local).most_common(1)
    day = earliest + timedelta(days=(weekday - earliest.weekday()) % 7)
    return datetime.combine(day, time, zone).astimezone(UTC)
