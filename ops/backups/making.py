"""Backing up, from one snapshot that holds up no move."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import DatabaseError, connection, transaction
from django.utils import timezone

from ops.backups import archive, schema
from ops.backups.errors import BackupError

ROWS_AT_A_TIME = 500


def make_backup(*, path: Path) -> int:
    """Returns the number of rows."""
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
            return archive.write(path, header, _tables(schema.models_after(migrations)))
    except OSError as error:
        raise BackupError(f"Cannot write {path}: {error.strerror}.") from error
    except DatabaseError as error:
        reason = str(error).partition("\n")[0]
        raise BackupError(f"Cannot read the database: {reason}.") from error


def _tables(models: schema.Models) -> Iterator[tuple[archive.Heading, Iterable[Any]]]:
    for label, model in sorted(models.items()):
        fields = list(schema.fields_of(model))
        rows = model._base_manager.order_by("pk").values_list(*fields)
        yield archive.Heading(model=label, fields=fields), rows.iterator(ROWS_AT_A_TIME)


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
