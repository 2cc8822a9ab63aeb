"""Making a Celery application. The site has one, and each worker thread its own."""

from celery import Celery
from django.apps import apps


def create_app() -> Celery:
    # Celery's Django fix-up would put the working directory first on the import path, where a
    # stray file could stand in for a library. ops.server.workers closes connections instead.
    created = Celery(
        "stammtisch",
        fixups=[],
        task_cls="celery.contrib.django.task:DjangoTask",
        set_as_current=False,
    )
    created.config_from_object("django.conf:settings", namespace="CELERY")
    created.autodiscover_tasks(lambda: [config.name for config in apps.get_app_configs()])
    return created
