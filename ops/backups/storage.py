"""Naming, listing and thinning out the backups in the site's data folder."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models import TextChoices
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from ops.backups.errors import BackupError
from ops.backups.files import UNFINISHED
from ops.backups.making import make_backup

#: Of each occasion but the night, for which there is a setting.
KEPT = 3
_STAMP = "%Y%m%dT%H%M%SZ"
_NAME = re.compile(r"([a-z]+)-(\d{8}T\d{6}Z)\.jsonl\.gz")


class Occasion(TextChoices):
    NIGHTLY = "nightly", _("Nightly backup")
    MANUAL = "manual", _("Made on request")
    UPGRADE = "upgrade", _("Before an upgrade")
    RESTORE = "restore", _("Before a restore")


@dataclass(frozen=True)
class Backup:
    path: Path
    occasion: Occasion
    begun_at: datetime
    size: int


def folder() -> Path:
    return Path(settings.DATA_DIR) / "backups"


def backups(occasion: Occasion | None = None) -> list[Backup]:
    """The latest first. Files with other names are not ours, and are left alone."""
    found = []
    for path in folder().glob(f"{occasion or ''}*"):
        if name := _NAME.fullmatch(path.name):
            with suppress(ValueError, FileNotFoundError):
                begun_at = datetime.fromisoformat(name[2])
                found.append(Backup(path, Occasion(name[1]), begun_at, path.stat().st_size))
    return sorted(found, key=lambda backup: backup.begun_at, reverse=True)


def next_path(occasion: Occasion) -> Path:
    try:
        folder().mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise BackupError(f"Cannot make {folder()}: {error.strerror}.") from error
    moment = timezone.now()
    while (path := folder() / f"{occasion}-{moment:{_STAMP}}.jsonl.gz").exists():
        moment += timedelta(seconds=1)
    return path


def add(*, occasion: Occasion) -> Path:
    path = next_path(occasion)
    make_backup(path=path)
    return path


def thin_out(*, occasion: Occasion, keep: int = KEPT) -> None:
    """Also clears away what a killed process left half written."""
    for backup in backups(occasion)[keep:]:
        backup.path.unlink(missing_ok=True)
    for path in folder().glob(f".*{UNFINISHED}"):
        with suppress(FileNotFoundError):
            if datetime.fromtimestamp(path.stat().st_mtime, UTC) < timezone.now() - timedelta(1):
                path.unlink()


def back_up_before_migrating() -> None:
    executor = MigrationExecutor(connection)
    loader = executor.loader
    if loader.applied_migrations and executor.migration_plan(loader.graph.leaf_nodes()):
        try:
            add(occasion=Occasion.UPGRADE)
        except BackupError as error:
            raise BackupError(f"Not upgraded, since the backup before failed. {error}") from error
