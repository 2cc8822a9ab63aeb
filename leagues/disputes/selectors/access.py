"""Who hears which dispute. Nobody hears one about a match in which they have a stake."""

from django.db.models import Q, QuerySet

from accounts.models import User
from accounts.suspensions import suspended_users
from leagues.disputes.models import Dispute
from leagues.models import Member
from leagues.selectors.access import memberships_of

IN_OFFICE = Q(is_organiser=True) | Q(is_arbiter=True)


def offices_of(user: User) -> QuerySet[Member]:
    """The memberships in which the user organises or arbitrates."""
    return memberships_of(user).filter(IN_OFFICE)


def disputes_involving(user: User) -> QuerySet[Dispute]:
    """Where the user plays, played, or has a substitute play for them."""
    return _any_of(*_stakes_of(user))


def disputes_followed_by(user: User) -> QuerySet[Dispute]:
    """Those that involve the user, and those that they were named to hear."""
    return _any_of(*_stakes_of(user), Q(named_arbiter=user))


def _stakes_of(user: User) -> list[Q]:
    return [
        Q(parties=user),
        Q(match__seats__player=user),
        Q(match__seats__attendance__entry__member__user=user),
    ]


def _any_of(*ways: Q) -> QuerySet[Dispute]:
    """Each part of a union can start from an index. With OR, every dispute would be read."""
    first, *others = (Dispute.objects.filter(way).order_by().values("pk") for way in ways)
    return Dispute.objects.filter(pk__in=first.union(*others))


def disputes_heard_by(user: User) -> QuerySet[Dispute]:
    if user.is_guest or not user.is_active:
        return Dispute.objects.none()
    disputes = Dispute.objects.all()
    if not user.is_superuser:
        clubs = offices_of(user).values("club")
        disputes = disputes.filter(Q(club__in=clubs) | Q(named_arbiter=user))
    return disputes.exclude(pk__in=disputes_involving(user)).exclude(
        appeal_of__rulings__arbiter=user
    )


def is_arbiter(user: User) -> bool:
    """Whether the user has a desk, even an empty one."""
    if user.is_guest or not user.is_active:
        return False
    return user.is_superuser or offices_of(user).exists() or user.disputes_to_hear.exists()


def impartial_users(dispute: Dispute) -> QuerySet[User]:
    """Everybody who has no stake in it, and did not make the ruling appealed."""
    seats = dispute.match.seats.all()
    users = User.objects.filter(is_active=True).exclude(disputes=dispute)
    users = users.exclude(pk__in=suspended_users())
    users = users.exclude(seats__in=seats).exclude(
        pk__in=Member.objects.filter(entries__attendances__seat__in=seats).values("user")
    )
    return users.exclude(rulings__dispute=dispute.appeal_of) if dispute.appeal_of else users


def arbiters_of(dispute: Dispute) -> QuerySet[User]:
    """Whom the dispute goes to: whoever was named, else the club's own, else the administrators."""
    administrators = impartial_users(dispute).filter(is_guest=False, is_superuser=True)
    return _own_arbiters(dispute) or administrators


def needs_an_arbiter(dispute: Dispute) -> bool:
    """Whether somebody should be named. In a club, an administrator is only the last resort."""
    return not (_own_arbiters(dispute) if dispute.club_id else arbiters_of(dispute))


def _own_arbiters(dispute: Dispute) -> QuerySet[User]:
    impartial = impartial_users(dispute).filter(is_guest=False)
    officers = Member.objects.filter(IN_OFFICE, club=dispute.club_id, left_at=None)
    named = impartial.filter(disputes_to_hear=dispute)
    return named or impartial.filter(pk__in=officers.values("user"))


def may_name_an_arbiter(user: User, dispute: Dispute) -> bool:
    """An organiser or administrator may. One with a stake only if all their peers have one too."""
    organises = memberships_of(user).filter(club=dispute.club_id, is_organiser=True).exists()
    if not dispute.is_open or not (organises or user.is_superuser):
        return False
    if impartial_users(dispute).filter(pk=user.pk).exists():
        return True
    return needs_an_arbiter(dispute) if organises else not arbiters_of(dispute)


def candidates_for(dispute: Dispute) -> QuerySet[User]:
    """Who could be named for this one dispute. A guest hears it once they have signed up."""
    impartial = impartial_users(dispute)
    if dispute.club_id is None:
        return impartial.filter(is_guest=False)
    members = Member.objects.filter(club=dispute.club_id, left_at=None)
    return impartial.filter(pk__in=members.values("user"))
