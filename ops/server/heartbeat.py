"""Recording the web server's heartbeat, which says how far it has got with serving tables."""

import asyncio
import logging
import shutil
from datetime import datetime, timedelta
from uuid import uuid4

from asgiref.sync import sync_to_async
from django.conf import settings
from django.db import DatabaseError, close_old_connections
from django.utils import timezone

from games.models import Heartbeat
from games.selectors.uptime import next_deadline
from games.services.uptime import beat
from ops.server import lanes

logger = logging.getLogger(__name__)

LONGEST_PAUSE = timedelta(seconds=1)
#: A time-out waits for the first beat after its deadline, so a deadline brings the next forward.
SHORTEST_PAUSE = timedelta(seconds=0.25)
#: On SQLite there is no other process to tell this one from.
PROCESS = uuid4() if settings.DATABASE_URL else None
#: A heartbeat fits where a move does not, so it must stop first, or clocks would run on.
LEAST_FREE_BYTES = 1024 * 1024


async def keep_beating() -> None:
    while True:
        pause = await _beat(lanes.served_until())
        await asyncio.sleep(pause.total_seconds())


@sync_to_async
def _beat(served_until: datetime) -> timedelta:
    """Returns the pause before the next."""
    try:
        if _disk_is_full():
            logger.error("Clocks stand still until there is room in %s.", settings.DATABASE_FOLDER)
        else:
            beat(part=Heartbeat.Part.WEB, served_until=served_until, process=PROCESS)
            if deadline := next_deadline(served_until):
                return min(max(deadline - timezone.now(), SHORTEST_PAUSE), LONGEST_PAUSE)
    except (DatabaseError, OSError) as error:
        logger.warning("Could not record the web server's heartbeat: %s", error)
    except Exception:
        # If this task ended, every clock would stand still until a restart.
        logger.exception("The web server's heartbeat failed.")
    finally:
        close_old_connections()
    return LONGEST_PAUSE


def _disk_is_full() -> bool:
    folder = settings.DATABASE_FOLDER
    return folder is not None and shutil.disk_usage(folder).free < LEAST_FREE_BYTES
