"""Giving a league that has not started its matchdays."""

from datetime import datetime

from games.models import Match
from leagues.models import League, Matchday
from leagues.services.dates import move_and_tell, set_dates


def lay_out(league: League, dates: list[datetime], *, keep_venues: bool) -> None:
    league.matchdays.filter(number__gt=len(dates)).delete()
    existing = {matchday.number: matchday for matchday in league.matchdays.all()}
    has_entrants = league.entries.exists()
    moved = {}
    for number, opens_at in enumerate(dates, start=1):
        matchday = existing.get(number) or Matchday(league=league, number=number)
        matchday.is_final = number > league.agreed_matchdays
        if not (matchday.pk and keep_venues):
            matchday.in_person = league.clock_kind == Match.ClockKind.NONE
        if has_entrants and matchday.pk and matchday.is_ahead and matchday.opens_at != opens_at:
            moved[matchday] = opens_at
        else:
            set_dates(matchday, opens_at)
    if moved:
        move_and_tell(moved)
