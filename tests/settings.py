"""The real settings, kept apart from the user's data and from other test runs."""

import atexit
import os
import shutil
import tempfile
from uuid import uuid4

# Each run, and each xdist worker in it, imports this module once.
RUN_NAME = f"stammtisch_test_{uuid4().hex[:12]}"

_data = tempfile.mkdtemp(prefix=f"{RUN_NAME}_")
atexit.register(shutil.rmtree, _data, ignore_errors=True)
for _name in [name for name in os.environ if name.startswith("STAMMTISCH_")]:
    del os.environ[_name]
os.environ.pop("EMAIL_URL", None)
os.environ.update(STAMMTISCH_DATA=_data, STAMMTISCH_REDIS_PREFIX=RUN_NAME)

from config.settings import *  # noqa: E402, F403
from config.settings import DATA_DIR, DATABASE_URL, DATABASES, STORAGES  # noqa: E402

# A file, not memory, so that threads meet SQLite's real locking.
DATABASES["default"]["TEST"] = {"NAME": RUN_NAME if DATABASE_URL else f"{DATA_DIR}/test.sqlite3"}
if not DATABASE_URL:
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"

# No worker reads this broker: a test runs the tasks that it means to run.
CELERY_BROKER_URL = "memory://localhost/"
CELERY_BROKER_TRANSPORT_OPTIONS = {}
CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}
LIVE_PUBLISHER = "core.live.hub.deliver"

# Saving renews them, so that no count of queries depends on how long a test takes.
SITE_SETTINGS_SECONDS = float("inf")

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
# Every test client would index the static files anew. Tests fetch them from a real `site`.
SERVESTATIC_USE_STATIC_ROOT = False
