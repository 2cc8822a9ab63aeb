"""Celery: the broker, the queues and the schedule."""

from typing import Any

from config.settings.environment import REDIS_PREFIX, REDIS_URL
from config.settings.storage import REDIS_TIMEOUTS

CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any] = (
    {
        **REDIS_TIMEOUTS,
        "global_keyprefix": f"{REDIS_PREFIX}:",
        "socket_keepalive": True,
        "max_retries": 0,
        "ack_emulation": False,
    }
    if REDIS_URL
    else {"polling_interval": 0.05}
)

# All work is a row that a sweep will find, so a message may be lost, and nobody waits for one.
CELERY_TASK_PUBLISH_RETRY = False
CELERY_TASK_IGNORE_RESULT = True
CELERY_RESULT_EXPIRES = None

# ops.server.workers reconnects each second, where Celery would back off to half a minute.
CELERY_BROKER_CONNECTION_RETRY = False
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_PREFETCH_MULTIPLIER = 1

CELERY_TASK_DEFAULT_QUEUE = "default"
CELERY_TASK_ROUTES = {
    "config.backups.tasks.back_up_nightly": {"queue": "backups"},
    "games.tasks.sweep_clocks": {"queue": "clocks"},
    "games.tasks.sweep_bots": {"queue": "bots"},
    "games.tasks.play_bot": {"queue": "bots"},
    "games.tasks.sweep_reviews": {"queue": "reviews"},
    "accounts.tasks.sweep_mail": {"queue": "outgoing"},
    "leagues.tasks.sweep_webhooks": {"queue": "outgoing"},
}

# A tick that has waited is dropped, since the next one does the same work.
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": 1.0, "options": {"expires": 2.0}}
    for task in (
        "games.tasks.sweep_clocks",
        "games.tasks.sweep_bots",
        "games.tasks.sweep_reviews",
        "games.tasks.sweep_vacations",
        "games.tasks.sweep_reminders",
        "leagues.tasks.sweep_leagues",
        "accounts.tasks.sweep_mail",
        "leagues.tasks.sweep_webhooks",
    )
}
CELERY_BEAT_SCHEDULE |= {
    task: {"task": task, "schedule": 3600.0, "options": {"expires": 3600.0}}
    for task in ("games.tasks.clear_away", "accounts.tasks.clear_away")
}
# It looks whether last night's backup is there, so one that failed or was missed is made up.
CELERY_BEAT_SCHEDULE["config.backups.tasks.back_up_nightly"] = {
    "task": "config.backups.tasks.back_up_nightly",
    "schedule": 600.0,
    "options": {"expires": 600.0},
}
