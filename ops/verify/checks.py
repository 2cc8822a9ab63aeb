"""How any one kind of row is compared and repaired, while the site may be in use."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from django.db import models, transaction

from core.database_errors import is_outage
from games.selectors.audit import BrokenLog

Row = TypeVar("Row", bound=models.Model)

BATCH = 500


@dataclass(frozen=True)
class Finding:
    subject: str
    mismatches: list[str] = field(default_factory=list)
    repaired: bool = False
    #: A sweep has yet to bring the row up to date, so it was not judged.
    waits: bool = False


@dataclass(frozen=True, kw_only=True)
class Check(Generic[Row]):
    title: str
    model: type[Row]
    name: Callable[[Row], str]
    #: Only reads, and gives a sentence for each mismatch.
    compare: Callable[[Row], Iterator[str]]
    repair: Callable[[Row], None]
    #: The rows whose lock keeps the compared ones still.
    guard: Callable[[Row], models.QuerySet[Any]]
    waits: Callable[[Row], bool] = lambda row: False

    @property
    def rows(self) -> models.QuerySet[Row]:
        return self.model._default_manager.order_by("pk")

    def run(self, *, repair: bool) -> Iterator[Finding]:
        """A finding for every row, sound or not."""
        # In batches, since SQLite would hold an open cursor's connection to an old snapshot.
        batch = list(self.rows[:BATCH])
        while batch:
            for row in batch:
                # Play can make a sound row look wrong. Only such a row is worth a lock.
                suspect = self._mismatches(row)
                yield self._judge(row, repair=repair) if suspect else Finding(self.name(row))
            batch = list(self.rows.filter(pk__gt=batch[-1].pk)[:BATCH])

    @transaction.atomic
    def _judge(self, row: Row, *, repair: bool) -> Finding:
        subject, same_row = self.name(row), self.rows.filter(pk=row.pk)
        list(self.guard(row).select_for_update(no_key=True))
        if (current := same_row.first()) is None:
            return Finding(subject)
        mismatches = self._mismatches(current)
        # Asked last, so that it covers a result that came in during the comparison.
        if mismatches and self.waits(current):
            return Finding(subject, waits=True)
        if not (mismatches and repair):
            return Finding(subject, mismatches)
        try:
            with transaction.atomic():
                self.repair(current)
        except Exception as error:
            if is_outage(error):
                raise
            return Finding(subject, mismatches)
        return Finding(subject, mismatches, repaired=not self._mismatches(same_row.get()))

    def _mismatches(self, row: Row) -> list[str]:
        try:
            return list(self.compare(row))
        except BrokenLog as broken:
            return [str(broken)]
        except Exception as error:
            if is_outage(error):
                raise  # The database is at fault, not the row.
            # Only its kind, since its words may quote a hidden state.
            return [f"Its rows are too damaged to be compared ({type(error).__name__})."]
