"""Restoring: check the file, save what is there, load at the file's migrations, migrate on."""

import time
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.utils import timezone

from games.models import Heartbeat
from games.selectors.uptime import OUTAGE_GAP
from ops.backups import archive, schema, storage
from ops.backups.errors import BackupError
from ops.backups.files import private_file
from ops.backups.loading import replace_tables
from ops.backups.models import BackupJob

#: Longer than the web server and the sweep each take between two heartbeats.
LISTEN_SECONDS = 1.5


def check_backup(*, path: Path) -> archive.Header:
    """Read the whole file, and compare its tables with what its migrations make."""
    header = archive.read_header(path)
    found = sorted(
        (line.model, sorted(line.fields))
        for line in archive.read_body(path)
        if isinstance(line, archive.Heading)
    )
    if schema.unknown_among(header.migrations):
        raise archive.newer(path)
    models = schema.models_after(header.migrations)
    if found != sorted((label, sorted(schema.fields_of(model))) for label, model in models.items()):
        raise archive.damaged(path, "its tables are not those of its migrations")
    return header


def restore_backup(*, path: Path, header: archive.Header, overwrite: bool) -> Path | None:
    """`header` is from `check_backup`. Returns where the site that was here is kept, if one was."""
    kept = _make_way(overwrite=overwrite)
    # The new key takes the old one's place only if the rows have.
    with private_file(settings.DATA_DIR / "secret_key") as key_file:
        key_file.write(header.secret_key.encode())
        key_file.flush()
        replace_tables(path=path, migrations=header.migrations)
    call_command("migrate", interactive=False, verbosity=0)
    # A backup made on request holds that request, still due.
    BackupJob.objects.all().delete()
    # The heartbeats end where the backup does, so all the time since then is an outage.
    for part in Heartbeat.Part:
        Heartbeat.objects.get_or_create(
            part=part, defaults={"up_since": header.made_at, "seen_at": header.made_at}
        )
    return kept


def _make_way(*, overwrite: bool) -> Path | None:
    if _is_running():
        raise BackupError("A server or a worker is using this database. Stop them all first.")
    try:
        users = schema.models_after(schema.applied_migrations()).get("accounts.user")
        if users is None or not users._base_manager.exists():
            return None
        if overwrite:
            return storage.add(occasion=storage.Occasion.RESTORE)
    except (BackupError, DatabaseError) as error:
        raise BackupError(
            f"The site that is here cannot be saved first. {error} "
            "Restore into a new data folder, or an empty database."
        ) from error
    raise BackupError(
        "This site has users. To replace it, and all that was played on it, add --overwrite."
    )


def _is_running() -> bool:
    """Processes with another data folder hold no lock on ours, but they leave heartbeats."""
    if Heartbeat._meta.db_table not in connection.introspection.table_names():
        return False
    recent = Heartbeat.objects.filter(seen_at__gt=timezone.now() - OUTAGE_GAP)
    latest = recent.order_by("seen_at").values_list("seen_at", flat=True).last()
    if latest is None:
        return False
    time.sleep(LISTEN_SECONDS)
    return recent.filter(seen_at__gt=latest).exists()
