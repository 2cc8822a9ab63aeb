"""Who may see a club, and who may run it. Being the site's administrator gives neither."""

from django.db.models import Q, QuerySet
from django.urls import Resolver404, resolve

from accounts.models import User
from core.models import Founders
from core.site import current_site
from leagues.models import Club, Member


def all_members() -> QuerySet[Member]:
    return Member.objects.filter(left_at=None, club__closed_at=None)


def memberships_of(user: User | None) -> QuerySet[Member]:
    return Member.objects.filter(user=user, left_at=None) if user else Member.objects.none()


def open_memberships_of(user: User | None) -> QuerySet[Member]:
    """Without those of closed clubs, in which nothing waits and nothing is told."""
    return memberships_of(user).filter(club__closed_at=None)


def clubs_visible_to(user: User | None) -> QuerySet[Club]:
    return Club.objects.filter(Q(is_public=True) | Q(pk__in=memberships_of(user).values("club")))


def may_found_clubs(user: User | None) -> bool:
    """As far as the site's settings go. It also takes an account."""
    return current_site().founders == Founders.ACCOUNTS or bool(user and user.is_superuser)


def is_invitation_path(path: str) -> bool:
    try:
        route = resolve(path)
    except Resolver404:
        return False
    return (
        route.view_name == "leagues:invitation"
        and Club.objects.filter(invitation=route.kwargs["token"], closed_at=None).exists()
    )
