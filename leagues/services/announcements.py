"""Making an announcement, correcting, pinning and withdrawing it."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from core.refusals import Conflict, LimitReached
from leagues import limits
from leagues.models import Announcement, League, Post
from leagues.selectors.announcements import announcements_left
from leagues.services.clubs import locked_club


def announce(*, draft: Announcement, instead_of: Announcement | None = None) -> Announcement:
    """Store it, with a post in the news of each league that it is for. A sweep tells it."""
    with locked_club(draft.club_id) as club:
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


@transaction.atomic
def withdraw(*, announcement: Announcement) -> bool:
    """What has not gone out yet no longer does. False if it was withdrawn already."""
    standing = Announcement.objects.filter(pk=announcement.pk, withdrawn_at=None)
    if not standing.update(withdrawn_at=timezone.now(), text="", due=None):
        return False
    announcement.posts.all().delete()
    return True
