"""Backing up, from one snapshot that holds up no move."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import Any, cast

from django.conf import settings
from django.db import DatabaseError, connection, transaction
from django.utils import timezone

from ops.backups import archive, schema
from ops.backups.errors import BackupError

ROWS_AT_A_TIME = 500

Tables = Generator[tuple[archive.Heading, Iterable[Any]]]


def make_backup(*, path: Path, on_progress: Callable[[int], None] | None = None) -> int:
    """Returns the number of rows. `on_progress` gets each new percentage, and must write no row."""
    try:
        with _snapshot():
            migrations = schema.applied_migrations()
            if not migrations:
                raise BackupError("There is no site to back up. Check STAMMTISCH_DATA.")
            # Taken after the first read, so that nothing in the snapshot is later.
            now = timezone.now()
            header = archive.Header(
                made_at=now, migrations=migrations, secret_key=settings.SECRET_KEY
            )
            models = schema.models_after(migrations)
            # A cursor left open by a failure would raise at exit, and bury the cause.
            with closing(_tables(models)) as tables:
                counted = _with_progress(tables, models, on_progress) if on_progress else tables
                return archive.write(path, header, counted)
    except OSError as error:
        raise BackupError(f"Cannot write {path}: {error.strerror}.") from error
    except DatabaseError as error:
        reason = str(error).partition("\n")[0]
        raise BackupError(f"Cannot read the database: {reason}.") from error


def _tables(models: schema.Models) -> Tables:
    for label, model in sorted(models.items()):
        fields = list(schema.fields_of(model))
        rows = model._base_manager.order_by("pk").values_list(*fields)
        with closing(cast(Generator[Any], rows.iterator(ROWS_AT_A_TIME))) as cursor:
            yield archive.Heading(model=label, fields=fields), cursor


def _with_progress(
    tables: Tables, models: schema.Models, on_progress: Callable[[int], None]
) -> Tables:
    total = sum(model._base_manager.count() for model in models.values())
    numbers = count(1)

    def counted(rows: Iterable[Any]) -> Iterator[Any]:
        for row, done in zip(rows, numbers, strict=False):
            yield row
            if (percent := 100 * done // total) > 100 * (done - 1) // total:
                on_progress(percent)

    return ((heading, counted(rows)) for heading, rows in tables)


@contextmanager
def _snapshot() -> Iterator[None]:
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            # atomic() would begin IMMEDIATE, and so keep every writer waiting.
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                connection.rollback()
        else:
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
                yield
