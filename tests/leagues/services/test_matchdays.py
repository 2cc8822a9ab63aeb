from datetime import timedelta

import pytest
from django.utils import timezone, translation

from accounts.models import User
from core.refusals import Refused
from games.models import Match
from leagues.models import Attendance, Matchday, Post
from leagues.services import attendance, opening, tables
from leagues.tasks import sweep_leagues
from tests.support.leagues import day, entry_of, make_league, make_member, open_matchday
from tests.support.matches import all_ready, fresh, play_round

pytestmark = pytest.mark.django_db
DAY = 86400


def passes(time, seconds):
    time.passes(seconds)
    sweep_leagues()


def check_in(league, *names):
    for name in names:
        attendance.check_in(matchday=day(league, 1), member=league.club.members.get(name=name))


def test_a_live_matchday_seats_only_those_who_checked_in(time):
    league = make_league(["Anna", "Ben", "Cleo"], clock_kind="live")
    with pytest.raises(Refused, match="check-in is not open"):
        check_in(league, "Anna")
    passes(time, DAY - 1800)
    assert day(league, 1).status == Matchday.Status.CHECK_IN
    assert league.posts.get().kind == Post.Kind.CHECK_IN
    check_in(league, "Anna", "Cleo")
    passes(time, 1800)
    assert {str(seat) for seat in Match.objects.get().seats.all()} == {"Anna", "Cleo"}
    assert str(day(league, 1).attendances.get(status="absent")) == "Ben"


def test_a_matchday_that_too_few_came_to_goes_to_the_organiser_once(time):
    league = make_league(3, clock_kind="live")
    for seconds in (DAY, 1, 1):
        passes(time, seconds)
    assert day(league, 1).due is None
    assert [post.kind for post in league.posts.all()] == [Post.Kind.STALLED]


def test_a_league_that_is_not_automatic_waits_for_its_organiser(time):
    make_league(4, clock_kind="correspondence", automatic=False)
    passes(time, 2 * DAY)
    assert not Match.objects.exists()


def test_correspondence_matchdays_start_by_themselves_and_overlap(time):
    league = make_league(3, clock_kind="correspondence", turn_seconds=14 * DAY, days_to_play=60)
    attendance.excuse_self(matchday=day(league, 2), member=entry_of(league, "Player 00").member)
    passes(time, 8 * DAY + 3600)
    assert sorted(Match.objects.values_list("players", "status")) == [
        (2, "playing"),
        (3, "playing"),
    ]


def test_a_broken_matchday_does_not_hold_up_another_league(time, monkeypatch):
    broken = make_league(2, clock_kind="correspondence")
    sound = make_league(2, clock_kind="correspondence")
    real = opening.draw
    monkeypatch.setattr(
        opening,
        "draw",
        lambda matchday: 1 / 0 if matchday.league == broken else real(matchday=matchday),
    )
    passes(time, DAY)
    assert day(sound, 1).status == Matchday.Status.OPEN
    assert day(broken, 1).due == timezone.now() + timedelta(minutes=1)


def test_at_the_closing_date_the_organiser_extends_a_match_or_lets_its_rounds_stand(time):
    league = make_league(2, clock_kind="correspondence", turn_seconds=14 * DAY, agreed_rounds=3)
    table = open_matchday(league, 1).tables.get()
    match = play_round(table.match)
    totals = [seat.total for seat in match.seats.all()]
    passes(time, 2 * DAY + 3601)
    passes(time, 1)
    table.refresh_from_db()
    assert table.is_overdue
    assert league.posts.filter(kind=Post.Kind.OVERDUE).count() == 1

    tables.extend(table=table, closes_at=timezone.now() + timedelta(days=1))
    table.refresh_from_db()
    assert not table.is_overdue
    tables.let_stand(table=table)
    sweep_leagues()
    assert fresh(match).has_result
    assert [seat.total for seat in match.seats.all()] == totals
    assert day(league, 1).status == Matchday.Status.COMPLETE


def test_resuming_all_tables_keeps_their_time_and_leaves_a_postponed_one_waiting(time):
    matchday = open_matchday(make_league(4, table_size=2, clock_kind="live"), 1)
    playing, postponed = matchday.tables.all()
    all_ready(playing.match)
    tables.postpone(table=postponed, until=timezone.now() + timedelta(days=3))
    time.passes(110)
    tables.pause(matchday=matchday)
    time.passes(600)
    tables.resume(matchday=matchday)
    assert fresh(playing.match).deadline == timezone.now() + timedelta(seconds=10)
    assert fresh(postponed.match).is_paused

    passes(time, 3 * DAY)
    assert fresh(postponed.match).deadline == timezone.now() + timedelta(minutes=5)
    assert not matchday.tables.get(pk=postponed.pk).is_overdue


def test_one_table_changes_to_play_in_person_with_the_same_seats():
    table = open_matchday(make_league(3, clock_kind="live"), 1).tables.get()
    online = table.match
    tables.set_venue(table=table, in_person=True)
    tables.enter_scores(table=table, rounds=[[30, -2, -4]])
    assert fresh(online).was_called_off
    assert [a.seat.total for a in table.attendances.all()] == [30, -2, -4]
    assert [a.seat.player for a in table.attendances.all()] == [
        s.player for s in online.seats.all()
    ]


def test_a_substitute_checks_in_and_sits_for_the_entrant(time):
    league = make_league(["Anna", "Ben"], clock_kind="live")
    sam = make_member(league.club, "Sam")
    anna = entry_of(league, "Anna")
    attendance.name_substitute(matchday=day(league, 1), entry=anna, substitute=sam)
    passes(time, DAY - 60)
    check_in(league, "Sam", "Ben")
    passes(time, 60)
    assert anna.attendances.get().seat.player == sam.user

    attendance.name_substitute(matchday=day(league, 1), entry=anna, substitute=None)
    assert anna.attendances.get().seat.player == anna.member.user


def test_an_entrant_cannot_be_a_substitute():
    league = make_league(["Anna", "Ben"])
    anna, ben = entry_of(league, "Anna"), entry_of(league, "Ben")
    with pytest.raises(Refused, match="Ben is an entrant"):
        attendance.name_substitute(matchday=day(league, 1), entry=anna, substitute=ben.member)


def test_after_the_draw_an_absence_can_be_excused_but_not_undone():
    league = make_league(["Anna", "Ben", "Cleo"])
    matchday, cleo = open_matchday(league, 1, absent=["Cleo"]), entry_of(league, "Cleo")
    attendance.mark(matchday=matchday, statuses={cleo.pk: Attendance.Status.EXCUSED})
    assert cleo.attendances.get().status == Attendance.Status.EXCUSED
    with pytest.raises(Refused, match="can no longer change"):
        attendance.mark(matchday=matchday, statuses={cleo.pk: Attendance.Status.PRESENT})


@pytest.mark.parametrize(
    ("clubs", "publishers", "words"), [("", "de", "Matchday 1"), ("de", "en", "Spieltag 1")]
)
def test_a_match_names_its_matchday_in_the_clubs_language(clubs, publishers, words):
    league = make_league(2)
    User.objects.filter(memberships__is_organiser=True).update(language=clubs)
    with translation.override(publishers):
        open_matchday(league, 1)
    assert Match.objects.get().occasion == f"Winter league · {words}"
