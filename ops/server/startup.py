"""Checks and upgrades before the server starts. Each failure is one sentence."""

import hashlib
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection

from ops.backups import storage
from ops.server.migration_lock import sole_migrator

#: Where the system names no hard limit, as macOS does. It refuses more than this.
OPEN_FILES = 10_240


@contextmanager
def data_folder() -> Iterator[None]:
    """Check the data folder and, where it holds the database, keep it from other servers."""
    folder = settings.DATA_DIR
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        lock = (folder / "serve.lock").open("a")
    except OSError as error:
        raise CommandError(
            f"Cannot write to the data folder {folder} ({error.strerror}). "
            "Set STAMMTISCH_DATA to another."
        ) from error
    with lock:
        _require_secret_key()
        if not settings.DATABASE_URL and not locks.lock(lock, locks.LOCK_EX | locks.LOCK_NB):
            raise CommandError(
                f"Another server is using the data folder {folder}. "
                "Stop it, or set STAMMTISCH_DATA to another."
            )
        yield


def raise_open_files_limit() -> None:
    """Each open page holds a file, and the usual soft limits are 256 and 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else hard
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def require_redis(what: str) -> None:
    if not settings.REDIS_URL:
        raise CommandError(f"{what} needs REDIS_URL. Without Redis, plain `serve` does it all.")


def require_database() -> None:
    try:
        with connection.wrap_database_errors:
            # Past the pool, which would try for a while and then not say what was wrong.
            driver = connection.Database  # type: ignore[attr-defined]
            driver.connect(**connection.get_connection_params()).close()
        connection.ensure_connection()
    except (DatabaseError, ImproperlyConfigured) as error:
        where = "in DATABASE_URL" if settings.DATABASE_URL else connection.settings_dict["NAME"]
        reason = str(error).partition("\n")[0]
        raise CommandError(f"Cannot open the database {where}: {reason}") from error


@contextmanager
def upgrade_lock() -> Iterator[None]:
    """Processes that share a data folder take turns at changing it."""
    with (settings.DATA_DIR / "upgrade.lock").open("a") as lock:
        locks.lock(lock, locks.LOCK_EX)
        yield


def bring_up_to_date() -> None:
    """Migrate and collect static files. SQLite is backed up first."""
    with upgrade_lock():
        if not settings.DATABASE_URL:
            storage.back_up_before_migrating()
        with sole_migrator():
            call_command("migrate", interactive=False, verbosity=0)
        # Only now, or starts that keep failing would push out the backup from before the first.
        storage.thin_out(occasion=storage.Occasion.UPGRADE)
        _collect_static_files()


def _require_secret_key() -> None:
    try:
        _ = settings.SECRET_KEY
    except ImproperlyConfigured as error:
        raise CommandError(
            f"Cannot use the key file {settings.DATA_DIR / 'secret_key'}. "
            "Restore the file, or delete it for a new key, which signs everybody out."
        ) from error


def _collect_static_files() -> None:
    """Hash and compress the static files, unless they are the same as at the last start."""
    digest = hashlib.sha256()
    for finder in finders.get_finders():
        for name, source in sorted(finder.list([]), key=lambda found: found[0]):
            digest.update(name.encode() + Path(source.path(name)).read_bytes())
    stamp = Path(settings.STATIC_ROOT) / f"{digest.hexdigest()}.collected"
    if not stamp.exists():
        call_command("collectstatic", interactive=False, clear=True, verbosity=0)
        stamp.touch()
