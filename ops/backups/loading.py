"""Replacing all tables with a backup's, in one transaction."""

from itertools import groupby, islice
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Field, JSONField, Model

from ops.backups import archive, schema
from ops.backups.errors import BackupError

ROWS_AT_A_TIME = 500


def replace_tables(*, path: Path, migrations: list[schema.Migration]) -> None:
    """The file has been checked. If the database refuses a row all the same, nothing changes."""
    old = schema.models_after(schema.applied_migrations())
    new = schema.models_after(migrations)
    try:
        # SQLite can migrate inside a transaction only if its foreign keys were turned off before.
        with connection.constraint_checks_disabled(), transaction.atomic():
            _drop(old)
            _create(migrations)
            _fill(path, new)
            connection.check_constraints()
            with connection.cursor() as cursor:
                for statement in connection.ops.sequence_reset_sql(no_style(), [*new.values()]):
                    cursor.execute(statement)
    except DatabaseError as error:
        reason = str(error).partition("\n")[0].rstrip(".")
        raise BackupError(f"The database refused {path}, and is unchanged: {reason}.") from error


def _drop(models: schema.Models) -> None:
    with connection.schema_editor() as editor:
        for table in [*(model._meta.db_table for model in models.values()), "django_migrations"]:
            cascade = "" if connection.vendor == "sqlite" else " CASCADE"
            editor.execute(f"DROP TABLE IF EXISTS {editor.quote_name(table)}{cascade}")


def _create(migrations: list[schema.Migration]) -> None:
    executor = MigrationExecutor(connection)
    whole = executor.migration_plan(executor.loader.graph.leaf_nodes())
    plan = [step for step in whole if (step[0].app_label, step[0].name) in migrations]
    executor.migrate(migrations, plan=plan)
    # On PostgreSQL a new foreign key is checked at once. This defers them all again.
    connection.check_constraints()


def _fill(path: Path, models: schema.Models) -> None:
    for kind, lines in groupby(archive.read_body(path), type):
        if kind is archive.Heading:
            for heading in lines:
                table = _Table(models, archive.Heading.model_validate(heading))
                table.empty()
            continue
        while rows := list(islice(lines, ROWS_AT_A_TIME)):
            try:
                table.insert(rows)
            except (ValidationError, ValueError, TypeError, OverflowError):
                raise archive.damaged(path, f"{table.name} has a value of the wrong kind") from None


class _Table:
    """Written in plain SQL, since the ORM would give `auto_now` fields the present time."""

    def __init__(self, models: schema.Models, heading: archive.Heading) -> None:
        model: type[Model] = models[heading.model]
        self.name = connection.ops.quote_name(model._meta.db_table)
        self.fields = [schema.fields_of(model)[name] for name in heading.fields]

    def empty(self) -> None:
        """Of what a migration put there."""
        with connection.cursor() as cursor:
            cursor.execute(f"DELETE FROM {self.name}")  # noqa: S608 (a model's table)

    def insert(self, rows: list[Any]) -> None:
        columns = ", ".join(connection.ops.quote_name(str(field.column)) for field in self.fields)
        places = ", ".join(["%s"] * len(self.fields))
        with connection.cursor() as cursor:
            cursor.executemany(
                f"INSERT INTO {self.name} ({columns}) VALUES ({places})",  # noqa: S608 (a model's)
                [list(map(_stored, self.fields, row)) for row in rows],
            )


def _stored(field: "Field[Any, Any]", value: object) -> Any:
    if value is None and isinstance(field, JSONField) and not field.null:
        return field.get_db_prep_value(None, connection)  # JSON's null, not SQL's.
    return field.get_db_prep_save(field.to_python(value), connection)
