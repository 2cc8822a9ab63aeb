"""When the site was up, so that no clock counts the time when it was not."""

from django.db import models
from django.utils.translation import gettext_lazy as _


class Heartbeat(models.Model):
    """The last sign of life from a part of the site, whichever process gave it."""

    class Part(models.TextChoices):
        WEB = "web", _("web server")
        SWEEP = "sweep", _("clock sweep")

    part = models.CharField(primary_key=True, max_length=10, choices=Part)
    up_since = models.DateTimeField()
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.get_part_display()


class Outage(models.Model):
    """A gap between two heartbeats."""

    part = models.CharField(_("part"), max_length=10, choices=Heartbeat.Part)
    began_at = models.DateTimeField(_("began"))
    ended_at = models.DateTimeField(_("ended"), db_index=True)

    class Meta:
        verbose_name = _("outage")
        verbose_name_plural = _("outages")

    def __str__(self) -> str:
        return f"{self.get_part_display()}, {self.began_at:%Y-%m-%d %H:%M:%S}"


class WebProcess(models.Model):
    """How far one of several web processes has got. Their heartbeat is that of the slowest."""

    id = models.UUIDField(primary_key=True)
    seen_at = models.DateTimeField()
    served_until = models.DateTimeField()

    def __str__(self) -> str:
        return self.id.hex[:8]
