"""Warnings and errors go to standard error. Requests and ticks that go well are not logged."""

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "line": {
            "class": "ops.logs.formatter.DiscreetFormatter",
            "format": "{asctime} {levelname} {name}: {message}",
            "style": "{",
        },
    },
    "filters": {
        "hide_paths": {"()": "ops.logs.filters.HidePaths"},
        "below_critical": {
            "()": "django.utils.log.CallbackFilter",
            "callback": lambda record: record.levelname != "CRITICAL",
        },
        "cause_only": {"()": "ops.logs.filters.CauseOnly"},
        "drop_repeats": {"()": "ops.logs.filters.DropRepeats"},
    },
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "formatter": "line",
            "filters": ["hide_paths", "drop_repeats"],
        },
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "accounts": {"level": "INFO"},
        "core": {"level": "INFO"},
        "games": {"level": "INFO"},
        "leagues": {"level": "INFO"},
        "ops": {"level": "INFO"},
        "celery.beat": {"filters": ["cause_only"]},
        # On losing Redis it announces a shutdown, though ops.server.workers starts it again.
        "celery.worker.consumer.consumer": {"filters": ["below_critical"]},
        "django": {"handlers": [], "level": "WARNING"},
        # Every 4xx answer would be a warning, and refusals are part of play.
        "django.request": {"level": "ERROR"},
        # Its warnings repeat the address, and a webhook's is a secret.
        "urllib3": {"level": "ERROR"},
    },
}
