"""Recording the web server's heartbeat, from the event loop."""

import asyncio
import logging
import shutil

from asgiref.sync import sync_to_async
from django.conf import settings
from django.db import DatabaseError, close_old_connections

from games.models import Heartbeat
from games.services.uptime import beat

logger = logging.getLogger(__name__)

#: A time-out waits for the first beat after its deadline, so this adds to its lateness.
INTERVAL_SECONDS = 0.5
#: A heartbeat fits where a move does not, so it must stop first, or clocks would run on.
LEAST_FREE_BYTES = 1024 * 1024


async def keep_beating() -> None:
    while True:
        await _beat()
        await asyncio.sleep(INTERVAL_SECONDS)


@sync_to_async
def _beat() -> None:
    try:
        if _disk_is_full():
            logger.error("Clocks stand still until there is room in %s.", settings.DATABASE_FOLDER)
        else:
            beat(part=Heartbeat.Part.WEB)
    except (DatabaseError, OSError) as error:
        logger.warning("Could not record the web server's heartbeat: %s", error)
    finally:
        close_old_connections()


def _disk_is_full() -> bool:
    folder = settings.DATABASE_FOLDER
    return folder is not None and shutil.disk_usage(folder).free < LEAST_FREE_BYTES
