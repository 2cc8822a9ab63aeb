"""Celery tasks that send mail and clean up. Any may be lost, or run twice."""

from celery import shared_task

from accounts import cleanup
from accounts.mail import outbox, sending


@shared_task
def sweep_mail() -> None:
    sending.send_due_mails()
    outbox.forget_old_mails()


@shared_task
def clear_away() -> None:
    cleanup.clear_sessions()
    cleanup.clear_receipts()
    cleanup.clear_guests()
