"""The loop that works through due rows. Any worker may run it, and two at once."""

import logging
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from typing import TypeVar

from django.db import models
from django.utils import timezone

from core.database_errors import is_outage

logger = logging.getLogger(__name__)

Row = TypeVar("Row", bound=models.Model)

#: A sweep gives its worker back after this long, and the next one goes on.
SWEEP_TIME = timedelta(seconds=2)
BATCH = 200
RETRY_BROKEN = timedelta(minutes=1)
#: If a worker dies while it sends a row, another takes the row after this long.
CLAIM_TIME = timedelta(minutes=5)
FIRST_RETRY = timedelta(seconds=30)
SLOWEST_RETRY = timedelta(hours=1)


def sweep(rows: models.QuerySet[Row], work: Callable[[Row], None], *, column: str = "due") -> None:
    """Do the work for each row that is due. The work must clear or move the time, under a lock."""

    def put_back(row: Row, until: datetime) -> None:
        unchanged = rows.filter(pk=row.pk, **{column: getattr(row, column)})
        unchanged.update(**{column: until})

    now = timezone.now()
    due = rows.filter(**{f"{column}__lte": now}).order_by(column, "pk")[:BATCH]
    work_through(due, work, put_back=put_back, stop_at=now + SWEEP_TIME)


def work_through(
    rows: Iterable[Row],
    work: Callable[[Row], None],
    *,
    put_back: Callable[[Row, datetime], None],
    stop_at: datetime,
) -> None:
    """Work on one row after another until the time is up.

    A row that raises is put back for a minute, so that it cannot hold up the others.
    """
    for row in rows:
        try:
            work(row)
        except Exception as error:
            if is_outage(error):
                raise  # The database is at fault, not the row. The next sweep tries again.
            logger.exception("The work for %s %s failed.", row._meta.label, row.pk)
            put_back(row, timezone.now() + RETRY_BROKEN)
        if timezone.now() > stop_at:
            break


def sweep_all(
    rows: models.QuerySet[Row], work: Callable[[Row], None], *, column: str = "due"
) -> None:
    """Sweep until nothing is due, however long that takes."""
    while rows.filter(**{f"{column}__lte": timezone.now()}).exists():
        sweep(rows, work, column=column)


def claim(row: models.Model) -> bool:
    """Take a row with `due` and `attempts` for work that is too slow to hold a lock for.

    Of two workers that have read the same row, only one still finds it unchanged.
    """
    seen = {name: getattr(row, name) for name in ("pk", "due", "attempts")}
    unchanged = type(row)._default_manager.filter(**seen)
    return bool(unchanged.update(due=timezone.now() + CLAIM_TIME, attempts=seen["attempts"] + 1))


def back_off(failures: int) -> timedelta:
    """How long to wait after so many failures in a row."""
    return min(FIRST_RETRY * (1 << min(failures - 1, 16)), SLOWEST_RETRY)
