"""What the site's administrator can do to a club. Each returns what its opposite needs."""

from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User, new_token
from core.refusals import ActionRefused, Conflict
from leagues.models import Club, Member
from leagues.services.clubs import locked_club, set_public
from leagues.services.members import admit_member, remove_member


def unlist(*, club: Club) -> dict[str, Any]:
    with locked_club(club.id) as club:
        if club.must_stay_private:
            raise Conflict(_("%(club)s is already unlisted or closed.") % {"club": club})
        club.is_unlisted = True
        return _make_private(club)


def relist(*, club: Club, done: dict[str, Any]) -> None:
    with locked_club(club.id) as club:
        if club.closed_at:
            raise Conflict(
                _("%(club)s has since been closed. Reverse that first.") % {"club": club}
            )
        club.is_unlisted = False
        _make_public_again(club, done)


def close(*, club: Club) -> dict[str, Any]:
    """Its running matches are played to their end."""
    with locked_club(club.id) as club:
        if club.closed_at:
            raise Conflict(_("%(club)s is already closed.") % {"club": club})
        club.closed_at = timezone.now()
        return _make_private(club)


def reopen(*, club: Club, done: dict[str, Any]) -> None:
    with locked_club(club.id) as club:
        club.closed_at = None
        _make_public_again(club, done)


def hand_over(*, club: Club, to: User) -> dict[str, Any]:
    """The links are new, since organisers know them. Whoever is signed in by one stays so."""
    with locked_club(club.id) as club:
        if to.is_guest or not to.can_take_part:
            raise ActionRefused(
                _("A club can only go to an account that is neither a guest nor suspended.")
            )
        former = club.members.filter(is_organiser=True).exclude(user=to)
        own = club.members.filter(user=to, left_at=None).first()
        if own and own.is_organiser and not former:
            raise Conflict(_("%(name)s is already its only organiser.") % {"name": to})
        if own is None:
            admit_member(club, to)
        done = {
            "to": to.pk,
            "joined": own is None,
            "organisers": _users(club, is_organiser=True),
            "arbiters": _users(club, is_organiser=True, is_arbiter=True),
        }
        former.update(is_organiser=False, is_arbiter=False)
        club.members.filter(user=to).update(is_organiser=True)
        _replace_links(club)
    return done


def hand_back(*, club: Club, done: dict[str, Any]) -> None:
    """The former organisers are its only ones again, even if they have been removed since."""
    with locked_club(club.id) as club:
        former = club.members.filter(user__in=done["organisers"], user__deleted_at=None)
        former = former.exclude(left_at__isnull=False, left_by_choice=True)
        if not former:
            raise Conflict(_("None of its former organisers is left to take the club back."))
        club.members.update(is_organiser=False)
        former.update(is_organiser=True, left_at=None)
        former.filter(user__in=done["arbiters"]).update(is_arbiter=True)
        if done["joined"] and (idle := club.members.filter(user=done["to"], entries=None).first()):
            remove_member(member=idle, by_choice=True)
        _replace_links(club)


def _make_private(club: Club) -> dict[str, Any]:
    done = {"was_public": club.is_public}
    set_public(club, is_public=False)
    return done


def _make_public_again(club: Club, done: dict[str, Any]) -> None:
    if done["was_public"] and not club.must_stay_private:
        set_public(club, is_public=True)


def _users(club: Club, **roles: bool) -> list[int]:
    return list(club.members.filter(**roles).values_list("user", flat=True))


def _replace_links(club: Club) -> None:
    club.invitation = new_token()
    linked = club.members.exclude(link="").values_list("pk", flat=True)
    fresh = [Member(pk=pk, link=new_token()) for pk in linked]
    Member.objects.bulk_update(fresh, ["link"], batch_size=200)
