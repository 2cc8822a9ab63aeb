"""The Celery application."""

from ops.server.celery_app import create_app

app = create_app()
app.set_default()
