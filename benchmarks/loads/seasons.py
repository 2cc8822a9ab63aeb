"""A club with a Zaxo league at tables of four."""

from datetime import timedelta
from random import Random
from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.models import Match, Seat
from leagues.models import Attendance, League
from leagues.services import attendance, clubs, draws, entries, leagues, members, opening, results

FIRST_MATCHDAY_IN = timedelta(minutes=20)


@transaction.atomic
def found_league(*, organiser: User, entrants: int, watchers: int = 0, **terms: Any) -> League:
    """The check-in for its first matchday is open."""
    club = clubs.create_club(founder=organiser, name="Zur Post", is_public=True)
    people = [(f"Player {number + 1}", "") for number in range(entrants + watchers)]
    added = members.add_members(club=club, people=people)
    league = League(
        club=club,
        name="Zaxo league",
        game="zaxo",
        time_zone="UTC",
        first_at=timezone.now() + FIRST_MATCHDAY_IN,
        automatic=False,
        **terms,
    )
    leagues.create_league(league=league)
    entries.enter(league=league, members=added[:entrants])
    return league


@transaction.atomic
def make_up_results(league: League) -> None:
    """Draw every matchday, and write seeded totals straight into its seats."""
    rng = Random(0)
    present = dict.fromkeys(league.entries.values_list("pk", flat=True), Attendance.Status.PRESENT)
    for matchday in league.matchdays.all():
        attendance.mark(matchday=matchday, statuses=present)
        draws.draw(matchday=matchday)
        opening.publish(matchday=matchday)
        matches = Match.objects.filter(league_table__matchday=matchday)
        matches.update(status=Match.Status.FINISHED, finished_at=timezone.now())
        seats = list(Seat.objects.filter(match__in=matches))
        for seat in seats:
            seat.place = seat.position + 1
            seat.total = 60 - 30 * seat.position - rng.randrange(30)
        Seat.objects.bulk_update(seats, ["total", "place"])
    results.recount(league=league)
