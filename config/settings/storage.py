"""The database and the cache, on either profile."""

from operator import methodcaller
from typing import Any

from environ import Env

from config.settings.environment import DATA_DIR, DATABASE_URL, REDIS_PREFIX, REDIS_URL, count

_database: dict[str, Any]
if DATABASE_URL:
    _database = Env.db_url_config(DATABASE_URL)
    _database["ENGINE"] = "ops.postgresql"
    _database["OPTIONS"] = {
        "connect_timeout": 5,
        # Frees the threads that wait for a server which has vanished from the network.
        "keepalives_idle": 5,
        "keepalives_interval": 2,
        "tcp_user_timeout": 15_000,
        "pool": {
            "min_size": 1,
            "max_size": 16,
            "timeout": 10,
            # Give up early and begin again, or the pauses between tries would double for minutes.
            "reconnect_timeout": 2,
            "reconnect_failed": methodcaller("check"),
        },
        **_database.get("OPTIONS", {}),
    }
else:
    _database = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "stammtisch.sqlite3",
        # Opening the file reads the whole schema, and closing it may rewrite the log.
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # Without fullfsync, macOS leaves a commit in the drive's cache.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
            # SQLite ignores select_for_update(). Taking the write lock at BEGIN does that job.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }

DATABASES = {"default": _database}
#: Where the database's files are, if this process writes them.
DATABASE_FOLDER = None if DATABASE_URL else DATA_DIR
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# How many nightly backups the data folder keeps. With 0, none is made.
BACKUPS_KEPT = count("STAMMTISCH_BACKUPS", default=7)

# Redis is never worth a wait: all that it holds can be lost.
REDIS_TIMEOUTS: dict[str, Any] = {"socket_connect_timeout": 0.5, "socket_timeout": 0.5}

CACHES: dict[str, dict[str, Any]] = {
    "default": {
        "BACKEND": "ops.cache.ForgivingRedisCache",
        "LOCATION": REDIS_URL,
        "KEY_PREFIX": REDIS_PREFIX,
        "OPTIONS": REDIS_TIMEOUTS,
    }
    if REDIS_URL
    else {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 10_000},
    },
    # For `{% cache %}`. In memory, so that nothing outlasts an upgrade of its template.
    "template_fragments": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "LOCATION": "template_fragments",
        "OPTIONS": {"MAX_ENTRIES": 2000},
    },
}
