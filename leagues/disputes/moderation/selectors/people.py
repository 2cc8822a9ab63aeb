"""A person's record. An administrator gets all of it; an arbiter, what is in their clubs."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet

from accounts.models import User
from games.models import Seat
from games.selectors.access import matches_closed_to
from leagues.disputes.models import Dispute
from leagues.disputes.moderation.models import Case
from leagues.disputes.moderation.selectors.access import cases_heard_by
from leagues.disputes.selectors.access import disputes_heard_by, disputes_involving, offices_of
from leagues.models import Club, Member


@dataclass(frozen=True)
class Record:
    """Each list has the latest first."""

    seats: QuerySet[Seat]
    memberships: QuerySet[Member]
    cases: QuerySet[Case]
    reported: QuerySet[Case]
    disputes: QuerySet[Dispute]
    #: Where the arbiter can take the person up. An administrator needs no club for it.
    clubs: QuerySet[Club]


def people_known_to(arbiter: User) -> QuerySet[User]:
    if arbiter.is_superuser:
        return User.objects.all()
    members = Member.objects.filter(club__in=offices_of(arbiter).values("club"))
    return User.objects.filter(
        Q(pk__in=members.values("user"))
        | Q(pk__in=cases_heard_by(arbiter).values("person"))
        | Q(pk__in=disputes_heard_by(arbiter).values("parties"))
    )


def cases_concerning(user: User) -> QuerySet[Case]:
    """Those about the user, and those about a club that they ran."""
    return Case.objects.filter(Q(person=user) | Q(organisers=user))


def on_record(cases: QuerySet[Case]) -> QuerySet[Case]:
    """Without those that an arbiter took up, and then let drop."""
    return cases.exclude(pk__in=Case.objects.filter(reports=None, rulings=None))


def record_of(person: User, *, arbiter: User) -> Record:
    seats = person.seats.exclude(match__in=matches_closed_to(arbiter))
    memberships = person.memberships.select_related("club").order_by("-joined_at")
    clubs = Club.objects.none()
    if not arbiter.is_superuser:
        own = offices_of(arbiter).values("club")
        seats = seats.filter(match__league_table__matchday__league__club__in=own)
        memberships = memberships.filter(club__in=own)
        clubs = Club.objects.filter(pk__in=memberships.values("club"))
    cases = on_record(cases_heard_by(arbiter)).select_related("person", "club")
    cases = cases.prefetch_related("rulings")
    disputes = disputes_heard_by(arbiter).filter(pk__in=disputes_involving(person))
    return Record(
        seats=seats.prefetch_related("match__seats__player").order_by("-match__created_at"),
        memberships=memberships,
        cases=cases.filter(person=person),
        reported=cases.filter(pk__in=person.reports.values("case")),
        disputes=disputes.prefetch_related("rulings").order_by("-raised_at"),
        clubs=clubs,
    )
