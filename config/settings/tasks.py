"""Celery: the broker, the queues and the schedule."""

from typing import Any

from celery.schedules import schedule

from config.settings.environment import REDIS_PREFIX, REDIS_URL
from config.settings.storage import REDIS_TIMEOUTS
from ops.server.scheduler import steady_now

CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
if REDIS_URL.startswith("rediss://"):
    # Left to itself, Celery takes any certificate. Options in the URL replace this.
    CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": "required"}
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any] = (
    {
        **REDIS_TIMEOUTS,
        "global_keyprefix": f"{REDIS_PREFIX}:",
        "socket_keepalive": True,
        "max_retries": 0,
        "ack_emulation": False,
    }
    if REDIS_URL
    else {"polling_interval": 0.25}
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
    "ops.backups.tasks.sweep_backups": {"queue": "backups"},
    "games.tasks.sweep_clocks": {"queue": "clocks"},
    "games.tasks.sweep_bots": {"queue": "bots"},
    "games.tasks.play_bot": {"queue": "bots"},
    "games.tasks.sweep_reviews": {"queue": "reviews"},
    "accounts.tasks.sweep_mail": {"queue": "outgoing"},
    "accounts.tasks.sweep_push": {"queue": "outgoing"},
    "leagues.tasks.sweep_webhooks": {"queue": "outgoing"},
}

_SECONDS_APART = {
    "games.tasks.sweep_clocks": 1,
    "games.tasks.sweep_bots": 2,
    "leagues.tasks.sweep_leagues": 3,
    "ops.backups.tasks.sweep_backups": 3,
    "games.tasks.sweep_reviews": 5,
    "accounts.tasks.sweep_mail": 5,
    "accounts.tasks.sweep_push": 5,
    "games.tasks.sweep_vacations": 10,
    "games.tasks.sweep_reminders": 10,
    "games.tasks.sweep_seeks": 10,
    "leagues.tasks.sweep_webhooks": 10,
    # It looks whether last night's backup is there, so one that failed or was missed is made up.
    "config.backups.tasks.back_up_nightly": 600,
    "games.tasks.clear_away": 3600,
    "accounts.tasks.clear_away": 3600,
}
CELERY_BEAT_SCHEDULER = "ops.server.scheduler:Scheduler"
CELERY_BEAT_SCHEDULE = {
    task: {
        "task": task,
        "schedule": schedule(seconds, nowfun=steady_now),
        # A tick that has waited is dropped, since the next one does the same work.
        "options": {"expires": seconds + 1},
    }
    for task, seconds in _SECONDS_APART.items()
}
