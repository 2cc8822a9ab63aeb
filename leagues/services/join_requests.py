"""Asking to join a public club, and answering. All of it happens under the club's lock."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from core.refusals import Conflict, LimitReached
from games.services.chat import check_not_silenced
from leagues import limits
from leagues.models import Club, JoinRequest, Member
from leagues.selectors.access import memberships_of
from leagues.selectors.join_requests import must_sign_up, own_request, waiting_requests
from leagues.services.clubs import locked_club
from leagues.services.join_notices import tell_accepted, tell_declined, tell_organisers
from leagues.services.members import check_not_club_made, join_club

#: How long a request waits for its answer, and how long a refusal holds.
KEPT_FOR = timedelta(days=90)


def ask_to_join(*, club: Club, user: User, message: str = "") -> None:
    """Asking again while the request waits changes nothing."""
    with locked_club(club.id) as club:
        if memberships_of(user).filter(club=club).exists():
            raise Conflict(_("You are a member of this club already."))
        if earlier := own_request(user, club):
            if earlier.is_declined:
                raise Conflict(_("The club has declined your request."))
            return
        if must_sign_up(user, club):
            check_not_club_made(user)
        check_takes_requests(club)
        if message:
            check_not_silenced(user, club)
        now = timezone.now()
        fresh = {"message": message, "asked_at": now, "expires_at": now + KEPT_FOR}
        asked, _is_new = club.join_requests.update_or_create(
            user=user, defaults=fresh | {"status": JoinRequest.Status.WAITING}
        )
        tell_organisers(asked)


def check_takes_requests(club: Club) -> None:
    if not club.is_public or not club.members.filter(is_organiser=True).exists():
        raise Conflict(_("This club takes no requests to join."))
    if waiting_requests().filter(club=club).count() >= limits.MAX_JOIN_REQUESTS:
        raise LimitReached(
            _("This club has %(limit)s requests to answer already. Please try again later.")
            % {"limit": limits.MAX_JOIN_REQUESTS}
        )


def withdraw_request(*, club: Club, user: User) -> None:
    with locked_club(club.id):
        waiting = club.join_requests.filter(user=user, status=JoinRequest.Status.WAITING)
        waiting.update(status=JoinRequest.Status.WITHDRAWN, message="")


def accept_request(*, club: Club, request_id: int) -> Member:
    with locked_club(club.id):
        asked = _waiting(club, request_id)
        join_club(club=club, user=asked.user)
        tell_accepted(asked)
        asked.delete()
        return club.members.get(user=asked.user)


def decline_request(*, club: Club, request_id: int) -> JoinRequest:
    with locked_club(club.id):
        asked = _waiting(club, request_id)
        asked.status, asked.message = JoinRequest.Status.DECLINED, ""
        asked.expires_at = timezone.now() + KEPT_FOR
        asked.save()
        tell_declined([asked])
        return asked


def hand_over_requests(*, giver: User, taker: User) -> None:
    """A guest has signed in. Where both have asked, a refusal stays, or else the account's own."""
    for club in Club.objects.filter(join_requests__user=giver).order_by("pk"):
        with locked_club(club.id):
            asked, own = own_request(giver, club), own_request(taker, club)
            if asked and (own is None or asked.is_declined):
                club.join_requests.filter(user=taker).delete()
                club.join_requests.filter(user=giver).update(user=taker)
            else:
                club.join_requests.filter(user=giver).delete()


def forget_request(asked: JoinRequest) -> None:
    """Unless it has just been made again."""
    JoinRequest.objects.filter(pk=asked.pk, expires_at__lte=timezone.now()).delete()


def _waiting(club: Club, request_id: int) -> JoinRequest:
    asked = waiting_requests().filter(club=club, pk=request_id).first()
    if asked is None:
        raise Conflict(_("That request has already been answered or withdrawn."))
    return asked
