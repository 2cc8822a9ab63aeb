"""A league's matchdays as an iCalendar feed, and the address at which a member reads it."""

from collections.abc import Callable
from datetime import UTC, timedelta

from django.core.signing import BadSignature, Signer
from django.urls import reverse
from django.utils import timezone
from icalendar import Calendar, Event

from core.site import current_site
from leagues.models import League, Matchday, Member
from leagues.selectors.dates import appointments_of

#: A matchday closes days after it opens, but with a live clock or in person it takes an evening.
EVENING = timedelta(hours=3)
TOURNAMENT = timedelta(hours=8)


def as_calendar(league: League, *, link: Callable[[str], str]) -> bytes:
    calendar = Calendar()
    calendar.add("prodid", "-//Stammtisch//Leagues//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", league.name)
    calendar.add("x-wr-caldesc", f"{league.name} · {current_site().name}")
    calendar.add("x-published-ttl", "PT1H")
    for matchday, *more in appointments_of(league):
        ends_at = matchday.closes_at
        if matchday.seats_only_those_present:
            ends_at = matchday.opens_at + (TOURNAMENT if more else EVENING)
        event = Event()
        event.add("uid", f"{league.id}-{matchday.number}@stammtisch")
        event.add("sequence", league.revision)
        event.add("dtstamp", timezone.now())
        event.add("dtstart", matchday.opens_at.astimezone(UTC))
        event.add("dtend", ends_at.astimezone(UTC))
        event.add("summary", league.name if more else f"{league} · {matchday}")
        event.add("url", link((league if more else matchday).get_absolute_url()))
        if matchday.meeting_place:
            event.add("location", matchday.meeting_place)
        is_off = all(day.status == Matchday.Status.CANCELLED for day in [matchday, *more])
        event.add("status", "CANCELLED" if is_off else "CONFIRMED")
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def feed_path(league: League, member: Member | None) -> str:
    """Calendars send no cookies, so a member's address is signed. It opens nothing but the feed."""
    if member is None:
        return reverse("leagues:calendar", args=[league.id])
    return reverse(
        "leagues:member_calendar", args=[league.id, _signer(league).sign(str(member.pk))]
    )


def may_read_feed(league: League, key: str) -> bool:
    return league.club.is_public or subscriber(league, key) is not None


def subscriber(league: League, key: str) -> Member | None:
    """The member whose address has this key."""
    try:
        return league.club.members.filter(pk=_signer(league).unsign(key), left_at=None).first()
    except BadSignature:
        return None


def _signer(league: League) -> Signer:
    return Signer(salt=f"leagues.calendar.{league.id}", sep=".")
