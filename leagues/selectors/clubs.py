"""A club's members, its matches, and what lies ahead for one person."""

from collections import defaultdict
from collections.abc import Collection

from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.urls import reverse

from accounts.models import MailKind, User
from accounts.notices.reach import reachable
from core.names import unlabelled
from games.models import Match
from leagues.models import Attendance, Club, Entry, League, Matchday, Member, Season, Series
from leagues.selectors.access import open_memberships_of


def matches_of(club: Club) -> QuerySet[Match]:
    return Match.objects.filter(league_table__matchday__league__club=club)


def discarded_matches() -> QuerySet[Match]:
    """Those that have lost their table, as when a draw is taken back. Only a link is left."""
    return Match.objects.filter(league_table=None, occasion_path__startswith="/leagues/")


def namesake_numbers(match: Match) -> dict[int, int]:
    """So that a table numbers its namesakes as the club's lists do."""
    members = Member.objects.filter(
        club__leagues__matchdays__tables__match=match, user__seats__match=match
    )
    return dict(members.values_list("user", "namesake"))


def leagues_of(club: Club) -> QuerySet[League]:
    entrants = Count("entries", filter=Q(entries__withdrawn_at=None))
    return club.leagues.annotate(entrants=entrants).order_by("-first_at")


def find_public_clubs(text: str) -> QuerySet[Club]:
    """By name, or by a word such as the town in their venue or description. Each has its `size`."""
    found = Q(folded_name__holds=text) | Q(venue__icontains=text) | Q(description__icontains=text)
    size = Count("members", filter=Q(members__left_at=None))
    clubs = Club.objects.filter(found, is_public=True).annotate(size=size)
    return clubs.filter(size__gt=0).order_by("folded_name", "pk")


def current_divisions(club: Club) -> dict[Series, list[League]]:
    """Each series with the `leagues_of` its latest season, and any others that are not closed."""
    seasons = Season.objects.filter(series=OuterRef("season__series"), is_imported=False)
    latest = Subquery(seasons.order_by("-began_on", "-pk").values("pk")[:1])
    current = Q(season=latest) | ~Q(status=League.Status.FINISHED)
    leagues = leagues_of(club).filter(current).select_related("season")
    by_series = defaultdict(list)
    for league in leagues.order_by("season__began_on", "season", "division"):
        if league.season:
            by_series[league.season.series_id].append(league)
    return {series: by_series[series.pk] for series in club.series.all()}


def find_members(club: Club, text: str) -> QuerySet[Member]:
    found = Q(folded_name__holds=unlabelled(text)) | Q(email__icontains=text)
    return club.members.with_addresses().filter(found)


def members_with_links() -> QuerySet[Member]:
    """Those for whom `has_personal_link` holds."""
    members = Member.objects.filter(user__is_guest=True, user__is_active=True, left_at=None)
    return members.exclude(link="").select_related("user")


def club_that_made(user: User) -> Club | None:
    """The club whose organisers can sign in as this guest, if there is one."""
    made = user.memberships.filter(user__is_guest=True).exclude(link="")
    return Club.objects.filter(members__in=made).first()


def next_matchdays_of(user: User | None) -> QuerySet[Matchday]:
    """The next one in each league that they have entered, and any on which they stand in."""
    members = open_memberships_of(user)
    entered = Entry.objects.filter(member__in=members, withdrawn_at=None).values("league")
    stands_in = Attendance.objects.filter(substitute__in=members).values("matchday")
    ahead = Matchday.objects.filter(status__in=Matchday.AHEAD).order_by("opens_at", "number")
    first = Subquery(ahead.filter(league=OuterRef("league")).values("pk")[:1])
    own = ahead.filter(league__in=entered, pk=first).values("pk")
    # A union, since with OR the database would go through every matchday of the site.
    return (
        ahead.filter(pk__in=own.order_by().union(stands_in.order_by()))
        .exclude(league__status=League.Status.FINISHED)
        .select_related("league__club")
    )


def current_matchdays_of(user: User | None) -> list[Matchday]:
    """For each league the matchday whose table they are still at, or else their next."""
    playing = {row.matchday.league_id: row.matchday for row in seats_taken_by(user)}
    ahead = [day for day in next_matchdays_of(user) if day.league_id not in playing]
    return [*playing.values(), *ahead]


def seats_taken_by(user: User | None) -> QuerySet[Attendance]:
    """Their places at tables that have not finished, the oldest first."""
    if user is None:
        return Attendance.objects.none()
    rows = Attendance.objects.filter(seat__player=user, seat__place=None, seat__forfeited=False)
    rows = rows.filter(matchday__status=Matchday.Status.OPEN, table__match__finished_at=None)
    rows = rows.select_related("matchday__league__club", "table")
    return rows.defer("matchday__league__plan").order_by("matchday__opens_at")


def unreachable(members: Collection[Member]) -> list[Member]:
    """Those to whom neither push nor mail takes the club's news. Load them `with_addresses`."""
    reached = reachable({member.user: member.address for member in members}, MailKind.CLUB)
    return [member for member in members if member.user not in reached]


def personal_path(member: Member) -> str:
    return reverse("leagues:personal_link", args=[member.link]) if member.has_personal_link else ""


def language_of(club: Club) -> str:
    """That of its longest-standing organiser, for members who have none of their own."""
    organisers = club.members.filter(is_organiser=True).exclude(user__language="")
    return organisers.order_by("joined_at").values_list("user__language", flat=True).first() or ""
