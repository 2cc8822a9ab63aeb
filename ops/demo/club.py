"""The demo's people and their leagues, each halfway through its season."""

from collections.abc import Iterator, Sequence
from datetime import time
from itertools import cycle
from typing import Any
from zoneinfo import ZoneInfo

from django.utils import timezone

from accounts.models import User
from games.models import Match
from games.protocols.bots import Level
from leagues.models import Attendance, Club, League, Matchday, Member
from leagues.schedule import days_later
from leagues.services import attendance, draws, entries, leagues, opening, results
from leagues.services.clubs import create_club
from leagues.services.members import add_members
from leagues.services.seasons import split_league
from leagues.services.venues import describe_club
from ops.demo.past import import_last_season
from ops.demo.play import play_match

NAMES = [
    *("Agathe Brandt", "Bruno Keßler", "Carla Nowak", "Dieter Voß", "Elif Demir", "Fritz Lohse"),
    *("Greta Möller", "Hannes Roth", "Ida Sommer", "Jakob Stein", "Käthe Wolf", "Lutz Hahn"),
    "Mira Engel",
]
LEVELS = dict(zip(NAMES, cycle([Level.MEDIUM, Level.EASY, Level.EASY])))
ZONE = ZoneInfo("Europe/Berlin")
EVENING = time(19, 30)


def found_club(organiser: User) -> Club:
    club = create_club(founder=organiser, name="Zum Goldenen Hirschen", is_public=True)
    describe_club(
        club=club,
        description="We play Zaxo and Chaos every week. Beginners are welcome.",
        venue="The back room of the Goldener Hirsch",
        contact="olga@club.example",
    )
    add_members(club=club, people=[(name, "") for name in NAMES])
    return club


def play_seasons(club: Club) -> Iterator[Matchday]:
    """Yields each matchday once it has been played."""
    members = list(club.members.filter(name__in=NAMES))
    zaxo = _plan(
        members, played=3, name="Zaxo league", game="zaxo", agreed_rounds=2, has_final=True
    )
    series = split_league(
        league=zaxo, division_size=7, movers=2, continuing=import_last_season(club)
    )
    for league in League.objects.filter(season__series=series).order_by("division"):
        yield from _play(league, played=3, time_out_on=3 if league.division == 1 else None)
    cup = _plan(
        members[:6],
        played=2,
        name="Chaos cup",
        game="chaos",
        agreed_rounds=1,
        agreed_matchdays=4,
        table_size=3,
        system=League.System.SWISS,
        scoring="places",
    )
    yield from _play(cup, played=2)
    for league in club.leagues.all():
        leagues.change_settings(league=league, name=league.name, automatic=True, webhook_url="")


def _plan(members: Sequence[Member], *, played: int, **terms: Any) -> League:
    tonight = timezone.now().astimezone(ZONE).replace(second=0, microsecond=0)
    tonight = tonight.replace(hour=EVENING.hour, minute=EVENING.minute)
    league = League(
        club=members[0].club,
        time_zone=ZONE.key,
        first_at=days_later(tonight, 2 - 7 * played, ZONE),
        automatic=False,  # Or the past matchdays would fall due.
        **terms,
    )
    leagues.create_league(league=league)
    entries.enter(league=league, members=members)
    return league


def _play(league: League, *, played: int, time_out_on: int | None = None) -> Iterator[Matchday]:
    entrants = list(league.entries.values_list("pk", flat=True))
    for matchday in league.matchdays.all()[:played]:
        statuses = dict.fromkeys(entrants, Attendance.Status.PRESENT)
        if matchday.number == 2:
            statuses[entrants[-1]] = Attendance.Status.EXCUSED
        attendance.mark(matchday=matchday, statuses=statuses)
        draws.draw(matchday=matchday)
        opening.publish(matchday=matchday)
        for index, match in enumerate(Match.objects.filter(league_table__matchday=matchday)):
            play_match(match, LEVELS, time_out=(matchday.number, index) == (time_out_on, 0))
        results.recount(league=league)
        yield matchday
