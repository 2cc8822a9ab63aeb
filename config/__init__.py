"""Settings, URLs, the ASGI and Celery applications, and the command line."""

from core.moved import finder

finder.install()
