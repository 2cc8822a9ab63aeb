"""A person's leagues, as their home page lists them."""

from typing import NamedTuple

from accounts.models import User
from leagues.models import Entry, League, Matchday
from leagues.selectors.access import open_memberships_of
from leagues.selectors.cached_standings import cached_season
from leagues.selectors.clubs import current_matchdays_of


class OwnLeague(NamedTuple):
    league: League
    #: None before the first result, and for somebody who is not entered.
    place: int | None
    entrants: int
    matchday: Matchday | None
    is_organiser: bool


def own_leagues(user: User) -> list[OwnLeague]:
    """Those not yet closed that they have entered, stand in for, or organise."""
    members = open_memberships_of(user)
    if not members:
        return []
    organised = {member.club_id for member in members if member.is_organiser}
    entered = Entry.objects.filter(member__in=members, withdrawn_at=None)
    entries = dict(entered.values_list("league", "pk"))
    matchdays = {day.league_id: day for day in reversed(current_matchdays_of(user))}
    leagues = League.objects.filter(club__members__in=members).exclude(
        status=League.Status.FINISHED
    )
    played = Matchday.objects.filter(league__in=entries, status=Matchday.Status.COMPLETE)
    with_places = set(played.values_list("league", flat=True))
    found = []
    for league in leagues.select_related("club").defer("plan").order_by("first_at", "name"):
        is_organiser, entry = league.club_id in organised, entries.get(league.pk)
        if not (entry or is_organiser or league.pk in matchdays):
            continue
        rows = cached_season(league).standings.rows if league.pk in with_places else ()
        place = next((row.place for row in rows if row.entry_id == entry), None)
        found.append(OwnLeague(league, place, len(rows), matchdays.get(league.pk), is_organiser))
    return found
