"""The tables as some migrations left them, which today's models need not describe."""

from collections.abc import Iterable
from typing import Any

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model

from ops.backups.errors import BackupError

Migration = tuple[str, str]
Models = dict[str, type[Model]]


def applied_migrations() -> list[Migration]:
    loader = MigrationLoader(connection)
    applied = sorted(key for key in loader.applied_migrations if key[0] in loader.migrated_apps)
    if unknown := unknown_among(applied):
        raise BackupError(
            f"The database has the migration {'.'.join(unknown[0])}, from a newer Stammtisch. "
            "Only that release can back it up."
        )
    return applied


def unknown_among(migrations: Iterable[Migration]) -> list[Migration]:
    known = MigrationLoader(None).graph.nodes
    return [migration for migration in migrations if migration not in known]


def models_after(migrations: list[Migration]) -> Models:
    """One model for each table, by its label."""
    apps = MigrationLoader(None).graph.make_state(migrations).apps
    return {
        model._meta.label_lower: model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    }


def fields_of(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    return {field.attname: field for field in model._meta.local_fields if not field.generated}
