"""Large clubs and leagues, stored in bulk."""

from random import Random
from uuid import uuid4

from django.utils import timezone

from accounts.models import User, new_token
from games.models import Event, Match, Seat
from leagues.models import Attendance, Entry, Ladder, League, Matchday, MatchToRate, Member, Table
from tests.support.leagues import make_club, make_league


def add_crowd(club, size):
    """Guests with an address and a personal link, named P0, P1 and so on."""
    users = User.objects.bulk_create(
        User(username=uuid4().hex, name=f"P{n}", is_guest=True) for n in range(size)
    )
    return Member.objects.bulk_create(
        Member(club=club, user=user, name=user.name, email=f"p{n}@example.org", link=new_token())
        for n, user in enumerate(users)
    )


def crowded_league(entrants, *, played=0, **terms):
    """A public league, whose first matchdays were played on paper at tables of four, unrated."""
    terms.setdefault("agreed_matchdays", played + 1)
    league = make_league(0, club=make_club(is_public=True), **terms)
    entries = Entry.objects.bulk_create(
        Entry(league=league, member=member) for member in add_crowd(league.club, entrants)
    )
    for matchday in league.matchdays.filter(number__lte=played):
        _play(matchday, Random(matchday.number).sample(entries, entrants))
    league.matchdays.filter(number__lte=played).update(status=Matchday.Status.COMPLETE, due=None)
    if played:
        League.objects.filter(pk=league.pk).update(status=League.Status.RUNNING)
    return League.objects.get(pk=league.pk)


def _play(matchday, entries):
    scores = [30, -2, -4, -6]
    terms = {"players": 4, "agreed_rounds": 1, "turn_seconds": 60, "timeout_limit": 1}
    ended = {"status": "finished", "finished_at": timezone.now(), "clock_phase": "stopped"}
    matches = Match.objects.bulk_create(
        Match(game="zaxo", clock_kind="none", log_length=1, **terms, **ended) for _ in entries[::4]
    )
    Event.objects.bulk_create(
        Event(
            match=match, number=1, at=match.finished_at, kind="scores", params={"rounds": [scores]}
        )
        for match in matches
    )
    ladder, _ = Ladder.objects.update_or_create(game="zaxo", defaults={"due": timezone.now()})
    MatchToRate.objects.bulk_create(
        MatchToRate(match=match, ladder=ladder, finished_at=match.finished_at) for match in matches
    )
    tables = Table.objects.bulk_create(
        Table(matchday=matchday, number=n, match=match, in_person=True)
        for n, match in enumerate(matches, start=1)
    )
    seats = Seat.objects.bulk_create(
        Seat(
            match_id=matches[n // 4].pk,
            position=n % 4,
            player_id=entry.member.user_id,
            total=scores[n % 4],
            place=n % 4 + 1,
        )
        for n, entry in enumerate(entries)
    )
    Attendance.objects.bulk_create(
        Attendance(
            matchday_id=matchday.pk,
            entry_id=entry.pk,
            status="present",
            table_id=tables[n // 4].pk,
            position=n % 4,
            seat_id=seats[n].pk,
        )
        for n, entry in enumerate(entries)
    )
