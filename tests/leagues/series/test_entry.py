from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from accounts.guests import new_guest
from core.refusals import Conflict, LimitReached
from games.services.seats import resign
from leagues import limits
from leagues.models import Club, JoinRequest
from leagues.services import attendance, entries, members
from leagues.services.divisions import place_anew
from leagues.services.leagues import close_season
from leagues.tasks import sweep_leagues
from tests.support.leagues import day, make_club, make_member, open_matchday
from tests.support.matches import make_user, play
from tests.support.series import (
    division,
    follow,
    latest,
    make_series,
    placing,
    play_season,
    player,
)

pytestmark = pytest.mark.django_db


@pytest.fixture
def series():
    return make_series(club=make_club(is_public=True))


def post(client, user, name, *args):
    client.force_login(user)
    return client.post(reverse(f"leagues:{name}", args=args), follow=True)


def test_an_account_enters_a_public_clubs_series_once_and_leaves_it(client, series):
    user = make_user("Player 08")
    for _ in range(2):
        post(client, user, "enter_series", series.id)
    assert placing(latest(series)) == [[0, 1, 2, 3], [4, 5, 6, 7, 8]]
    post(client, user, "leave_series", series.id)
    assert placing(latest(series)) == [[0, 1, 2, 3], [4, 5, 6, 7]]
    assert player(8).left_at is None


def test_entering_is_no_way_into_a_club_that_is_private_full_or_has_said_no(series, monkeypatch):
    def refused(user, words, kind=Conflict):
        with pytest.raises(kind, match=words):
            members.join_series(series=series, user=user)

    guest, declined = new_guest("Gast"), make_user("Dora")
    guest.save()
    refused(guest, "Only the club’s members")
    now = timezone.now()
    series.club.join_requests.create(
        user=declined,
        status=JoinRequest.Status.DECLINED,
        asked_at=now,
        expires_at=now + timedelta(days=1),
    )
    refused(declined, "declined")
    members.remove_member(member=player(0))
    refused(player(0).user, "Only an organiser")
    monkeypatch.setattr(limits, "MAX_MEMBERS", 8)
    refused(make_user("Fritz"), "at most 8 members", LimitReached)
    Club.objects.update(is_public=False)
    refused(make_user("Greta"), "Only the club’s members")
    assert series.entries.count() == 7


def test_who_left_the_club_by_choice_leaves_the_series_and_can_come_back(series):
    members.remove_member(member=player(0), by_choice=True)
    assert placing(latest(series)) == [[1, 2, 3, 4], [5, 6, 7]]
    members.join_series(series=series, user=player(0).user)
    assert placing(latest(series)) == [[1, 2, 3, 4], [0, 5, 6, 7]]


@pytest.mark.parametrize("has_started", [False, True])
def test_nobody_chooses_the_top_or_plays_in_two_divisions(client, series, has_started):
    top = division(series, 1)
    if has_started:
        open_matchday(top, 1)
    for member in make_member(series.club, "Player 08"), player(7):
        page = post(client, member.user, "enter", top.id)
        assert page.context["league"] == division(series, 2)
    assert placing(latest(series)) == [[0, 1, 2, 3], [4, 5, 6, 7, 8]]
    assert series.entries.count() == 9


def test_a_walk_in_plays_where_they_turned_up_and_moves_nobody(series):
    matchday = day(division(series, 1), 1)
    attendance.walk_in(matchday=matchday, member=make_member(series.club, "Player 08"))
    place_anew(series=series)
    assert placing(latest(series)) == [[0, 1, 2, 3, 8], [4, 5, 6, 7]]
    with pytest.raises(Conflict, match="Player 07 is in Winter league, Division 2"):
        attendance.walk_in(matchday=matchday, member=player(7))


def test_withdrawing_leaves_the_series_and_leaving_it_keeps_the_running_season(series):
    first = latest(series)
    play_season(first, close=False)
    second = follow(series)
    entries.withdraw(entry=player(7).entries.get(league__season=first))
    entries.leave_series(series=series, member=player(6))
    assert placing(second) == [[0, 1, 2, 3, 4, 5]]
    assert player(6).entries.get().withdrawn_at is None


def test_who_misses_a_whole_season_is_out_and_returns_one_division_lower():
    series = make_series(13)
    play_season(latest(series), absent=[0])
    assert placing(follow(series)) == [[1, 2, 3, 4], [5, 6, 8, 9], [7, 10, 11, 12]]
    play_season(latest(series))
    members.join_series(series=series, user=player(0).user)
    assert 0 in placing(follow(series))[1]


def test_who_moved_and_then_resigned_has_not_missed_the_season():
    series = make_series(3, size=None, clock_kind="correspondence", turn_seconds=86400)
    match = open_matchday(division(series, 1), 1).tables.get().match
    play(match)
    mover = match.seats.get(moves__isnull=False)
    silent, winner = match.seats.exclude(pk=mover.pk)
    for seat in mover, silent:
        resign(seat=seat)
    close_season(league=division(series, 1))
    staying = series.entries.values_list("member__user", flat=True)
    assert set(staying) == {mover.player_id, winner.player_id}


def test_the_terms_state_the_rules_and_lead_an_entrant_to_their_division(client, series):
    client.force_login(player(7).user)
    page = client.get(reverse("leagues:terms", args=[division(series, 1).id])).text
    assert "the first of each division goes up" in page
    assert "share a place across the line" in page
    assert division(series, 2).get_absolute_url() in page
    assert "Enter on these terms" not in page


def test_the_sweep_after_a_walk_in_does_not_split_a_division_that_is_at_its_tables():
    series = make_series(10)
    before = placing(latest(series))
    late = make_member(series.club, "Player 10")

    attendance.walk_in(matchday=division(series, 2).matchdays.get(), member=late)
    sweep_leagues()

    assert placing(latest(series)) == [before[0], [*before[1], 10]]
