"""Where a club and its matchdays meet, and telling them when that changes."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from core.refusals import Conflict
from leagues.models import Club, Matchday, Post
from leagues.selectors.dates import appointments_of, matchdays_after
from leagues.services.clubs import locked_club
from leagues.services.dates import set_venue
from leagues.services.locking import locked_league, locked_matchday


def name_venue(*, matchday: Matchday, venue: str) -> None:
    """A blank one means the club's. Later draws of a one-day tournament go with it."""
    with _telling_of_a_change(matchday), locked_matchday(matchday) as matchday:
        check_not_over(matchday)
        matchday.venue = venue
        together = next(days for days in appointments_of(matchday.league) if matchday in days)
        matchdays_after(matchday).filter(pk__in=[day.pk for day in together]).update(venue=venue)


def set_in_person(*, matchday: Matchday, in_person: bool) -> None:
    """A matchday that goes online loses its venue."""
    with _telling_of_a_change(matchday):
        if not in_person:
            Matchday.objects.filter(pk=matchday.pk, in_person=True).update(venue="")
        set_venue(matchday=matchday, in_person=in_person)


def describe_club(*, club: Club, description: str, venue: str, contact: str) -> None:
    with locked_club(club.id) as club:
        old_venue = club.venue
        club.description, club.venue, club.contact = description, venue, contact
        club.clean_fields()
        if venue != old_venue:
            _follow_club(club, old_venue)


def check_not_over(matchday: Matchday) -> None:
    if not matchday.is_ahead and matchday.status != Matchday.Status.OPEN:
        raise Conflict(_("This matchday is over or cancelled, so its venue stays as it is."))


@contextmanager
def _telling_of_a_change(matchday: Matchday) -> Iterator[None]:
    with locked_league(matchday.league_id) as league:
        before = league.matchdays.get(pk=matchday.pk).meeting_place
        yield
        after = league.matchdays.get(pk=matchday.pk)
        if after.meeting_place != before:
            _tell(after, after.meeting_place, is_clubs=False)


def _tell(matchday: Matchday, venue: str, *, is_clubs: bool) -> None:
    league, params = matchday.league, {"venue": venue, "is_clubs": is_clubs}
    if league.entries.exists():
        league.posts.create(kind=Post.Kind.VENUE, matchday=matchday, params=params)


def _follow_club(club: Club, old_venue: str) -> None:
    """Matchdays that are no longer ahead keep the old venue.

    Entrants are told of a move, but not that the club has first written its venue down, or has
    struck it out.
    """
    at_the_clubs = Matchday.objects.filter(league__club=club, in_person=True, venue="")
    ahead = at_the_clubs.filter(status__in=Matchday.AHEAD)
    for league_id in sorted(set(ahead.values_list("league", flat=True))):
        with locked_league(league_id) as league:
            first = ahead.filter(league=league).first()
            if first and old_venue and club.venue:
                _tell(first, club.venue, is_clubs=True)
    # Last, since whoever holds one of those leagues may be about to write to its open matchday.
    at_the_clubs.exclude(status__in=Matchday.AHEAD).update(venue=old_venue)
