from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models.user import User


class MailKind(models.TextChoices):
    """What a reader can turn off, for mail and for push. Each covers some kinds of notice."""

    INVITATION = "invitation", _("Invitations, rematches and tables that fill")
    TURN = "turn", _("Your turn in a slow match, and proposals")
    DEADLINE = "deadline", _("Near deadlines and time-outs")
    RESULT = "result", _("Results of slow matches")
    RULING = "ruling", _("Disputes and rulings")
    CLUB = "club", _("News from your clubs and leagues")


class OptOut(models.Model):
    """A kind of mail that an address does not want. Many readers have no account to keep it in."""

    # A digest of the address, so that neither this row nor a link gives the address away.
    mailbox = models.CharField(max_length=64)
    kind = models.CharField(max_length=20, choices=MailKind)

    class Meta:
        constraints = [models.UniqueConstraint(name="opt_out_once", fields=["mailbox", "kind"])]

    def __str__(self) -> str:
        return self.get_kind_display()


class Mail(models.Model):
    """A mail in the outbox, as a template and its context. It gets its words when it is sent."""

    class Status(models.TextChoices):
        WAITING = "waiting", _("waiting")
        SENT = "sent", _("sent")
        FAILED = "failed", _("failed")
        DROPPED = "dropped", _("no longer needed")

    key = models.CharField(max_length=200, unique=True, editable=False)
    to = models.EmailField(_("to"))
    user = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="mails")
    template = models.CharField(_("template"), max_length=50)
    # Empty until the server has taken or refused it. No subject holds a code or a link.
    subject = models.TextField(_("subject"), blank=True, editable=False)
    context = models.JSONField(default=dict, blank=True, editable=False)
    # Empty for mail that its reader has asked for, such as a code.
    kind = models.CharField(max_length=20, choices=MailKind, blank=True, editable=False)
    # For a reader who has no language of their own.
    language = models.CharField(max_length=10, blank=True, editable=False)
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.WAITING)
    created_at = models.DateTimeField(_("created"), default=timezone.now, db_index=True)
    expires_at = models.DateTimeField(_("not to be sent after"))
    attempts = models.PositiveSmallIntegerField(_("attempts"), default=0)
    error = models.CharField(_("last error"), max_length=200, blank=True)
    # What Celery sweeps for: the next attempt.
    due = models.DateTimeField(null=True, blank=True, default=timezone.now, editable=False)

    class Meta:
        verbose_name = _("mail")
        verbose_name_plural = _("mails")
        indexes = [
            models.Index(name="mail_due", fields=["due"], condition=models.Q(due__isnull=False))
        ]
        constraints = [
            models.CheckConstraint(
                name="mail_is_due_while_it_waits",
                condition=models.Q(status="waiting", due__isnull=False)
                | (~models.Q(status="waiting") & models.Q(due__isnull=True)),
            )
        ]

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.pk}"
