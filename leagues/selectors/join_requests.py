"""Requests to join a club, as their askers and its organisers see them."""

from collections import Counter
from collections.abc import Iterator

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone
from django.utils.translation import ngettext

from accounts.blocks import kept_apart_from
from accounts.models import User
from accounts.notices.waiting import Need, Waiting
from accounts.suspensions import suspended_users
from leagues.models import Club, JoinRequest, Member
from leagues.selectors.clubs import club_that_made


def current_requests() -> QuerySet[JoinRequest]:
    """Waiting or declined. Coming in by another way, such as the invitation, overtakes either."""
    since = Q(left_at=None) | Q(left_at__gt=OuterRef("asked_at"))
    came_in = Member.objects.filter(since, club=OuterRef("club"), user=OuterRef("user"))
    rows = JoinRequest.objects.filter(~Exists(came_in), expires_at__gt=timezone.now())
    rows = rows.filter(user__is_active=True).exclude(user__in=suspended_users())
    return rows.exclude(status=JoinRequest.Status.WITHDRAWN)


def waiting_requests() -> QuerySet[JoinRequest]:
    return current_requests().filter(status=JoinRequest.Status.WAITING)


def own_request(user: User | None, club: Club) -> JoinRequest | None:
    return current_requests().filter(club=club, user=user).first() if user else None


def must_sign_up(user: User | None, club: Club) -> bool:
    """Whether another club's organisers can sign in as them, and so would come in too."""
    return user is not None and club_that_made(user) not in {None, club}


def requests_to_answer(organiser: User) -> QuerySet[JoinRequest]:
    """In all her clubs. One across a block is left to the other organisers, or goes unanswered."""
    organised = organiser.memberships.filter(is_organiser=True).values("club")
    rows = waiting_requests().filter(club__in=organised)
    return rows.exclude(user__in=kept_apart_from(organiser)).select_related("user", "club")


def with_hints(rows: QuerySet[JoinRequest]) -> QuerySet[JoinRequest]:
    """Says when the asker `left_at`, if they were a member, and whether one `is_namesake`."""
    members = Member.objects.filter(club=OuterRef("club"))
    others = members.exclude(user=OuterRef("user"))
    return rows.annotate(
        left_at=Subquery(members.filter(user=OuterRef("user")).values("left_at")),
        is_namesake=Exists(others.filter(folded_name=OuterRef("user__folded_name"))),
    )


def waiting_in_clubs(user: User) -> Iterator[Waiting]:
    for club, count in Counter(row.club for row in requests_to_answer(user)).items():
        yield Waiting(Need.ORGANISE, club.get_absolute_url(), so_many_ask(count), club.name)


def so_many_ask(count: int) -> str:
    return ngettext("%(count)s request to join", "%(count)s requests to join", count) % {
        "count": count
    }
