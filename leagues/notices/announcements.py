"""Telling an announcement to its readers."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import MailKind, Notice
from accounts.notices import Message, notice_kind, notify
from leagues.models import Announcement
from leagues.notices.readers import club_reader, member_told
from leagues.selectors.announcements import audience_of, standing_announcements


def tell_of_announcement(announcement: Announcement) -> None:
    params = {"announcement": announcement.pk, "club": str(announcement.club_id), "is_open": True}
    path = announcement.get_absolute_url()
    notices = [
        Notice(
            key=f"announcement:{announcement.pk}:{member.pk}",
            user_id=member.user_id,
            kind="announcement",
            params=params,
            path=path,
        )
        for member in audience_of(announcement)
    ]
    with transaction.atomic():
        # Of two workers with the same announcement, only one changes its row.
        if Announcement.objects.filter(pk=announcement.pk, due__isnull=False).update(due=None):
            notify(notices)


@notice_kind("announcement", choice=MailKind.CLUB, reader=club_reader, is_news=True, is_bulk=True)
def _announcement(notice: Notice) -> Message | None:
    standing = standing_announcements().filter(pk=notice.params["announcement"])
    if (announcement := standing.first()) is None or member_told(notice) is None:
        return None
    title = (
        _("%(to)s: a corrected announcement")
        if announcement.corrects_id
        else _("%(to)s: an announcement")
    )
    topic = f"announcement:{announcement.corrects_id or announcement.pk}"
    return Message(
        title % {"to": announcement.addressees}, announcement.text, topic=topic, has_links=True
    )
