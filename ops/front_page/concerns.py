"""What needs an administrator's attention, each with what to do about it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import timedelta

from django.conf import settings
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.mail.outbox import held_mail
from accounts.models import Device, Mail, User
from core.legal import unwritten_legal_pages
from leagues.disputes.moderation.selectors.access import cases_waiting_for
from leagues.disputes.selectors.access import disputes_heard_by
from ops.backups import storage
from ops.backups.models import BackupJob
from ops.front_page.sections import age_of_last_backup
from ops.monitoring.collector import QUEUES
from ops.monitoring.health import STALLED, sweep_silence

#: A failure that cannot be mended is shown for this long.
RECENT = timedelta(days=7)
#: A night has been missed by then.
OLD_BACKUP = timedelta(hours=26)
#: Longer than any sweep puts a row back or claims it for.
LONG_WAIT = timedelta(minutes=15)


@dataclass(frozen=True)
class Concern:
    text: str
    #: Addresses, by their labels.
    links: dict[str, str] = field(default_factory=dict)
    #: Whether players feel it now.
    is_urgent: bool = False


def concerns_of(user: User) -> list[Concern]:
    found = [*_sweeps(), *_cases(user), *_legal_pages(), *_backups(), *_mail(), *_push()]
    return sorted(found, key=lambda concern: not concern.is_urgent)


def _cases(user: User) -> Iterator[Concern]:
    disputes = disputes_heard_by(user).filter(is_open=True)
    if count := disputes.count() + cases_waiting_for(user).count():
        text = ngettext("%(count)s case is open.", "%(count)s cases are open.", count)
        queue = reverse("admin:disputes_dispute_changelist")
        yield Concern(text % {"count": count}, {_("Open the arbiter’s desk"): queue}, True)


def _sweeps() -> Iterator[Concern]:
    silence, long_ago = sweep_silence(), timezone.now() - LONG_WAIT
    if silence is None or silence > STALLED:
        text = _(
            "The clock sweep has stalled, so no turn times out. Restart the site. "
            "If it runs as several processes, check its workers, its scheduler and Redis."
        )
        yield Concern(text, is_urgent=True)
    elif late := [
        name
        for name, (model, column) in QUEUES.items()
        if model._default_manager.filter(**{f"{column}__lte": long_ago}).exists()
    ]:
        text = _(
            "A sweep has stalled: work has waited for over %(minutes)s minutes (%(queues)s). "
            "Restart the site, and read its log if this stays."
        )
        minutes = LONG_WAIT // timedelta(minutes=1)
        yield Concern(text % {"minutes": minutes, "queues": ", ".join(late)}, is_urgent=True)


def _legal_pages() -> Iterator[Concern]:
    if pages := unwritten_legal_pages():
        text = _("Not written yet: %(pages)s. A public site should have them.")
        yield Concern(
            text % {"pages": ", ".join(str(page.label) for page in pages)},
            {_("Write the legal pages"): reverse("admin:core_legaltext_changelist")},
        )


def _backups() -> Iterator[Concern]:
    links, backups = {_("Open the backups"): reverse("admin:backups")}, storage.backups()
    if failed := BackupJob.objects.filter(due=None).first():
        text = render_to_string("admin/backups/failure.html", {"error": failed.error})
        yield Concern(text, links)
    elif not backups or timezone.now() - backups[0].begun_at > OLD_BACKUP:
        advice = _("Make one now, and download it.")
        yield Concern(f"{age_of_last_backup()} {advice}", links)


def _mail() -> Iterator[Concern]:
    def link_to(status: str) -> dict[str, str]:
        query = {"status__exact": status}
        return {_("Show these mails"): reverse("admin:accounts_mail_changelist", query=query)}

    if not settings.EMAIL_URL:
        yield Concern(render_to_string("accounts/no_mail.html"))
    elif held_mail().exists():
        held = render_to_string("accounts/held_mail.html", {"held_mail": held_mail()})
        yield Concern(held, link_to(Mail.Status.WAITING), is_urgent=True)
    recent = Mail.objects.filter(created_at__gt=timezone.now() - RECENT)
    if count := recent.filter(status=Mail.Status.FAILED).count():
        text = ngettext(
            "%(count)s mail of the last week could not be sent. It shows why.",
            "%(count)s mails of the last week could not be sent. Each shows why.",
            count,
        )
        yield Concern(text % {"count": count}, link_to(Mail.Status.FAILED))


def _push() -> Iterator[Concern]:
    tried = Device.objects.filter(tried_at__gt=timezone.now() - RECENT)
    if failing := tried.filter(is_failing=True).count():
        text = _(
            "Push fails on %(failing)s of the %(tried)s devices tried in the last week. "
            "If that is most of them, check that this machine can reach the internet. "
            "Otherwise their owners can turn push off and on again."
        )
        yield Concern(text % {"failing": failing, "tried": tried.count()})
