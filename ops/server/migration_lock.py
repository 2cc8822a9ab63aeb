"""Lets processes start together on an empty or old database: one migrates, and the rest wait."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection
from django.db.migrations.executor import MigrationExecutor

logger = logging.getLogger(__name__)

# Any number will do. PostgreSQL keeps such locks apart for each database.
MIGRATION_LOCK = 0x5374616D6D
POLL_SECONDS = 1


@contextmanager
def sole_migrator() -> Iterator[None]:
    """Take turns with servers on other machines. On SQLite there are none."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
    try:
        yield
    finally:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])


def wait_until_migrated() -> None:
    if _is_behind():
        logger.info("Waiting for `serve` to migrate the database.")
        while _is_behind():
            time.sleep(POLL_SECONDS)
    connection.close()


def _is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))
