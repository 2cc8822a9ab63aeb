"""Celery tasks that deliver notices and mail, and clean up. Any may be lost, or run twice."""

from celery import shared_task
from django.utils import timezone

from accounts import cleanup
from accounts.mail import outbox, sending
from accounts.models import Notice
from accounts.notices.channels import notices_of
from accounts.notices.mail import put_in_outbox
from accounts.notices.writing import forget_old_notices
from accounts.push.sending import send_due_pushes
from core.sweeping import sweep


@shared_task
def sweep_mail() -> None:
    if Notice.objects.filter(mail_due__lte=timezone.now()).exists():
        for is_bulk in False, True:
            sweep(notices_of(is_bulk=is_bulk), put_in_outbox, column="mail_due")
    sending.send_due_mails()
    outbox.forget_old_mails()


@shared_task
def sweep_push() -> None:
    send_due_pushes()


@shared_task
def clear_away() -> None:
    cleanup.clear_sessions()
    cleanup.clear_receipts()
    forget_old_notices()
    cleanup.clear_guests()
