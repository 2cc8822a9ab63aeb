"""Making an announcement, correcting, pinning, hiding and withdrawing it."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from core.refusals import Conflict, LimitReached
from games.services.chat import check_not_silenced
from leagues import limits
from leagues.models import Announcement, Delivery, League, Post
from leagues.selectors.announcements import announcements_left
from leagues.services.clubs import check_not_closed, locked_club


def announce(*, draft: Announcement, instead_of: Announcement | None = None) -> Announcement:
    """Store it, with a post in the news of each league that it is for. A sweep tells it."""
    with locked_club(draft.club_id) as club:
        check_not_closed(club)
        if draft.author:
            check_not_silenced(draft.author.user, club)
        if announcements_left(club) <= 0:
            raise LimitReached(
                _("A club can send %(limit)s announcements in 24 hours, corrections included.")
                % {"limit": limits.MAX_ANNOUNCEMENTS_A_DAY}
            )
        if instead_of:
            if not withdraw(announcement=instead_of):
                raise Conflict(_("That announcement has just been corrected or withdrawn."))
            draft.corrects_id = instead_of.corrects_id or instead_of.pk
        draft.at = draft.due = timezone.now()
        draft.save()
        leagues = (
            [draft.league] if draft.league else club.leagues.exclude(status=League.Status.FINISHED)
        )
        params = {"is_corrected": instead_of is not None}
        Post.objects.bulk_create(
            Post(league=league, announcement=draft, kind=Post.Kind.ANNOUNCEMENT, params=params)
            for league in leagues
        )
    return draft


def set_pinned(*, announcement: Announcement, is_pinned: bool) -> None:
    Announcement.objects.filter(pk=announcement.pk).update(is_pinned=is_pinned)


def set_hidden(*, announcement: Announcement, hidden: bool) -> None:
    """What has not gone out yet no longer does, even if it is shown again."""
    with locked_club(announcement.club_id):
        row = Announcement.objects.filter(pk=announcement.pk)
        if not row.filter(is_hidden=not hidden).update(is_hidden=hidden, due=None):
            raise Conflict(
                _("That announcement is already hidden.")
                if hidden
                else _("That announcement is not hidden.")
            )
        announcement.is_hidden = hidden
        announcement.posts.update(due=None)
        Delivery.objects.filter(post__announcement=announcement).update(due=None)
        if not hidden:
            row.exclude(withdrawn_at=None).update(text="")


@transaction.atomic
def withdraw(*, announcement: Announcement) -> bool:
    """What has not gone out yet no longer does. False if it was withdrawn already."""
    standing = Announcement.objects.filter(pk=announcement.pk, withdrawn_at=None)
    if not standing.update(withdrawn_at=timezone.now(), due=None):
        return False
    Announcement.objects.filter(pk=announcement.pk, is_hidden=False).update(text="")
    announcement.posts.all().delete()
    return True
