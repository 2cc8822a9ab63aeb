from datetime import timedelta

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts import cleanup
from accounts.guests import new_guest
from accounts.models import User
from config.celery import app
from games.models import Invitation, Match, Seat
from games.services import invitations, seats
from tests.support.leagues import make_club, make_league, open_matchday
from tests.support.matches import (
    fresh,
    make_user,
    play_round,
    seat_at,
    started_match,
    waiting_match,
)

pytestmark = pytest.mark.django_db


@pytest.fixture
def after(time, caplog):
    def clear_after(days):
        time.traveller.shift(timedelta(days=days))
        app.loader.import_default_modules()
        for name in settings.CELERY_BEAT_SCHEDULE:
            if name.endswith("clear_away"):
                app.tasks[name]()
        assert not caplog.records

    return clear_after


def guest(name):
    user = new_guest(name)
    user.save()
    return user


def test_a_match_that_never_starts_is_called_off_and_later_deleted_with_its_guest(after):
    match = waiting_match(guest("Gast"), None)

    after(29)
    assert fresh(match).status == Match.Status.WAITING
    after(2)
    assert fresh(match).was_called_off
    after(31)
    assert not Match.objects.exists()
    assert not User.objects.exists()


def test_an_invitation_lapses_though_its_match_is_kept_by_a_sign_of_life(after):
    match = waiting_match("Anna", None, None)
    invitations.invite(seat=seat_at(match, 1), player=make_user("Ben"), sender=match.host)
    after(20)
    seats.say_ready(seat=seat_at(match, 0))

    after(11)

    assert fresh(match).status == Match.Status.WAITING
    assert Invitation.objects.get().status == Invitation.Status.WITHDRAWN
    after(31)
    assert not Invitation.objects.exists()


def test_members_accounts_players_and_leagues_matches_stay(after):
    make_club().members.create(user=guest("Member"), name="Member")
    make_user("Idle")
    started_match(guest("Player"), "Ben")
    open_matchday(make_league(4, clock_kind=Match.ClockKind.LIVE), 1)
    users, matches = User.objects.count(), set(Match.objects.values_list("pk", "status"))

    after(400)
    after(400)

    assert User.objects.count() == users
    assert set(Match.objects.values_list("pk", "status")) == matches


def test_only_old_guests_and_expired_sessions_go_however_many_batches_it_takes(after, monkeypatch):
    monkeypatch.setattr(cleanup, "BATCH", 2)
    for days in (1, 2, 3, 365):
        guest("Old")
        ends = timezone.now() + timedelta(days=days)
        Session.objects.create(session_key=str(days), expire_date=ends)
    after(0)
    assert User.objects.count() == 4
    User.objects.filter(pk=guest("Back").pk).update(last_login=timezone.now() + timedelta(days=9))

    after(31)

    assert [user.name for user in User.objects.all()] == ["Back"]
    assert Session.objects.get().pk == "365"


def test_bots_wait_a_week_for_the_next_round_and_then_the_clock_runs(after, time):
    match = play_round(started_match("Anna", Seat.Bot.EASY, Seat.Bot.EASY))
    time.passes_and_sweeps(3600)
    after(6)
    assert (fresh(match).round.number, fresh(match).deadline) == (0, None)
    after(1)
    assert (fresh(match).round.number, fresh(match).clock.left) == (1, match.turn_time)
