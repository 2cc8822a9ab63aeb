"""Founding a club, its settings, and the lock on who belongs to it."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User, new_token
from core.locking import saving_changes
from core.refusals import ActionRefused, Conflict, LimitReached
from leagues import limits
from leagues.models import Club, JoinRequest
from leagues.models.club import UNLISTED
from leagues.selectors.access import may_found_clubs
from leagues.selectors.clubs import discarded_matches, matches_of
from leagues.selectors.join_requests import waiting_requests
from leagues.services.join_notices import tell_declined


@contextmanager
def locked_club(club_id: UUID) -> Iterator[Club]:
    """Lock the club, and save it on the way out. Take it for any change to its members."""
    with transaction.atomic():
        club = Club.objects.select_for_update(no_key=True).get(pk=club_id)
        with saving_changes(club):
            yield club


@transaction.atomic
def create_club(*, founder: User, name: str, is_public: bool) -> Club:
    founder = User.objects.select_for_update(no_key=True).get(pk=founder.pk)
    if founder.is_guest:
        raise ActionRefused(_("You need an account to found a club."))
    if not may_found_clubs(founder):
        raise ActionRefused(_("On this site, only an administrator can found a club."))
    if founder.memberships.filter(is_organiser=True).count() >= limits.MAX_CLUBS:
        raise LimitReached(
            _("You can organise at most %(limit)s clubs.") % {"limit": limits.MAX_CLUBS}
        )
    club = Club(name=name, is_public=is_public)
    club.clean_fields()
    club.save()
    club.members.create(user=founder, name=founder.name, is_organiser=True)
    return club


def replace_invitation(*, club: Club) -> None:
    club.invitation = new_token()
    club.save(update_fields=["invitation"])


def change_club(*, club: Club, name: str, is_public: bool) -> None:
    with locked_club(club.id) as club:
        club.name = name
        club.clean_fields()
        set_public(club, is_public=is_public)


def set_public(club: Club, *, is_public: bool) -> None:
    """For a locked club. Its matches leave the lobby if it turns private, and else are listed."""
    if is_public and club.must_stay_private:
        raise Conflict(UNLISTED)
    club.is_public = is_public
    if not is_public:
        _end_join_requests(club)
    matches_of(club).filter(league_table__in_person=False).update(public=is_public)
    paths = [league.get_absolute_url() for league in club.leagues.only("id")]
    if paths and not is_public:
        discarded_matches().filter(occasion_path__regex="|".join(paths)).update(public=False)


def check_not_closed(club: Club) -> None:
    if club.closed_at:
        raise Conflict(_("The site’s administrator has closed this club."))


def _end_join_requests(club: Club) -> None:
    waiting = waiting_requests().filter(club=club)
    tell_declined(waiting)
    waiting.update(status=JoinRequest.Status.WITHDRAWN, message="")
