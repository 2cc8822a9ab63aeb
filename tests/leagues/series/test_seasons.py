from datetime import date, timedelta

import pytest
from django.utils import timezone

from core.refusals import Conflict, LimitReached
from leagues import limits
from leagues.models import Attendance, League, Series
from leagues.selectors.placing import played_seasons
from leagues.services import dates, entries, leagues, seasons
from leagues.services.divisions import move_player, place_anew
from leagues.services.draws import TooFewEntrants
from tests.support.leagues import day, make_league, make_member, open_matchday
from tests.support.matches import at_once
from tests.support.series import (
    division,
    follow,
    latest,
    make_series,
    placing,
    play_season,
    player,
    score_by_number,
)

pytestmark = pytest.mark.django_db

SOON = timedelta(days=30)


def test_the_following_season_is_made_once_with_the_same_terms_and_the_right_people():
    series = make_series(scoring="places")
    first = latest(series)
    play_season(first)
    second = follow(series)
    assert seasons.follow_season(season=first, name="Again", first_at=timezone.now()) == second
    assert placing(second) == [[0, 1, 2, 4], [3, 5, 6, 7]]
    for league in second.leagues.all():
        assert league.name == f"Spring, Division {league.division}"
        assert (league.previous.season, league.previous.division) == (first, league.division)
        assert all(getattr(league, term) == getattr(league.previous, term) for term in League.TERMS)
        assert league.matchdays.get().opens_at == division(series, 1).first_at


def test_a_season_planned_early_moves_nobody_until_there_are_results():
    series = make_series(12)
    first, second = latest(series), follow(series)
    assert placing(second) == placing(first)
    play_season(first)
    assert placing(second) == [[0, 1, 2, 4], [3, 5, 6, 8], [7, 9, 10, 11]]


def test_a_late_ruling_changes_the_placing_and_keeps_the_organisers_moves():
    series = make_series()
    play_season(latest(series))
    table = day(division(series, 2), 1).tables.get()
    second = follow(series)
    move_player(season=second, member=player(5), division=1)
    score_by_number(table, upset=True)
    place_anew(series=series)
    assert placing(second) == [[0, 1, 2, 5, 7], [3, 4, 6]]


def test_a_season_that_has_started_in_one_division_keeps_its_placing_and_terms():
    series = make_series()
    open_matchday(division(series, 1), 1)
    seasons.change_divisions(series=series, division_size=None, movers=3)
    lower = division(series, 2)
    for change in (leagues.change_terms, leagues.delete_league):
        with pytest.raises(Conflict, match="has started"):
            change(league=lower)
    with pytest.raises(Conflict, match="placing is fixed"):
        move_player(season=latest(series), member=player(7), division=1)
    assert (placing(latest(series)), latest(series).movers) == ([[0, 1, 2, 3], [4, 5, 6, 7]], 1)
    assert (follow(series).movers, latest(series).division_size) == (3, None)


def test_placing_anew_writes_to_no_league_that_stays_as_it_is():
    series = make_series()
    before = list(League.objects.values_list("edition"))
    place_anew(series=series)
    assert list(League.objects.values_list("edition")) == before


def test_a_move_takes_an_excuse_along_and_leaves_no_division_too_small():
    series = make_series(6, size=3)
    season = latest(series)
    Attendance.objects.create(
        matchday=day(division(series, 2), 1), entry=player(5).entries.get(), status="excused"
    )
    move_player(season=season, member=player(5), division=1)
    assert day(division(series, 1), 1).attendances.get().status == "excused"
    with pytest.raises(Conflict, match="too few in Winter league, Division 2"):
        move_player(season=season, member=player(4), division=1)
    move_player(season=season, member=player(5), division=2)
    assert not season.moves.exists()


def test_divisions_come_and_go_with_the_numbers_and_keep_the_dates():
    series = make_series(5, agreed_matchdays=3, clock_kind="live")
    top = division(series, 1)
    dates.move_matchday(matchday=day(top, 2), opens_at=top.first_at + SOON)
    dates.set_venue(matchday=day(top, 2), in_person=True)
    dates.cancel_matchday(matchday=day(top, 3))
    entries.enter(league=top, members=[make_member(top.club, f"Player 0{n}") for n in (5, 6)])
    assert placing(latest(series)) == [[0, 1, 2, 3], [4, 5, 6]]
    kept = "opens_at", "in_person", "status", "due"
    added = division(series, 2).matchdays
    assert list(added.values_list(*kept)) == list(top.matchdays.values_list(*kept))
    entries.withdraw(entry=player(0).entries.get())
    assert League.objects.get().name == "Winter league"
    assert placing(latest(series)) == [[1, 2, 3, 4, 5, 6]]


def test_one_divisions_terms_and_name_are_those_of_all():
    series = make_series()
    lower = division(series, 2)
    lower.name, lower.agreed_matchdays = "Cup, Division 2", 4
    lower.first_at += SOON
    leagues.change_terms(league=lower)
    top = division(series, 1)
    assert (top.name, top.matchdays.count(), top.first_at) == ("Cup, Division 1", 4, lower.first_at)
    assert latest(series).began_on == lower.first_at.astimezone(lower.zone).date()


def test_next_season_brings_the_whole_chain_of_an_earlier_release_along():
    first = make_league(3, name="2024")
    second = make_league(0, name="2025", club=first.club, previous=first)
    third = make_league(0, name="2026", club=first.club, previous=second)
    entries.enter(league=third, members=[player(0), player(1)])
    assert leagues.start_next_season(league=second, name="X", first_at=timezone.now()) == third
    leagues.start_next_season(league=third, name="2027", first_at=timezone.now())
    series = Series.objects.get()
    assert [season.name for season in played_seasons(series)] == ["2024", "2025", "2026", "2027"]
    assert placing(latest(series)) == [[0, 1]]


def test_deleting_a_division_deletes_its_season_and_the_series_can_go_on():
    series = make_series()
    first = latest(series)
    play_season(first)
    follow(series)
    seasons.change_series(series=series, name="Cup", is_unattended=True, days_between=7)
    leagues.delete_league(league=division(series, 2))
    assert (latest(series), Series.objects.get().is_unattended) == (first, False)
    assert placing(follow(series)) == [[0, 1, 2, 4], [3, 5, 6, 7]]


def test_deleting_the_only_season_deletes_the_series():
    leagues.delete_league(league=division(make_series(), 1))
    assert not Series.objects.exists()
    assert not League.objects.exists()


def test_no_season_follows_for_too_few_or_past_the_limit(monkeypatch):
    with pytest.raises(TooFewEntrants, match="at least 2 entrants"):
        follow(make_series(1))
    monkeypatch.setattr(limits, "MAX_SEASONS", 1)
    with pytest.raises(LimitReached, match="at most 1 seasons"):
        follow(make_series())


def test_the_leagues_of_a_series_do_not_count_towards_the_clubs_limit(monkeypatch):
    monkeypatch.setattr(limits, "MAX_LEAGUES", 1)
    series = make_series()
    follow(series)
    make_league(0, club=series.club)
    assert series.club.leagues.count() == 5


@pytest.mark.django_db(transaction=True)
def test_two_requests_and_an_entry_at_once_make_one_season_that_has_everybody():
    league = make_league(3)
    late = make_member(league.club, "Player 03")
    asked = {"league": league, "name": "Spring", "first_at": timezone.now() + SOON}
    at_once(
        lambda: leagues.start_next_season(**asked),
        lambda: entries.enter(league=league, members=[late]),
        lambda: leagues.start_next_season(**asked),
    )
    assert list(map(placing, played_seasons(Series.objects.get()))) == [[[0, 1, 2, 3]]] * 2


@pytest.mark.parametrize(
    ("movers", "expected"),
    [(0, [[0, 1, 2, 3], [4, 5, 6, 7]]), (1, [[0, 1, 2, 4], [3, 5, 6, 7]])],
)
def test_after_an_imported_season_as_many_move_as_the_organiser_chose(movers, expected):
    league = make_league(8)
    series = league.club.series.create(name="Winter league")
    past = series.seasons.create(name="2020", began_on=date(2020, 1, 1), is_imported=True)
    for number in range(8):
        level, place = divmod(number, 4)
        past.past_results.create(
            member=player(number), division=level + 1, place=place + 1, total=0
        )

    seasons.split_league(league=league, division_size=4, movers=movers, continuing=series)

    assert placing(latest(series)) == expected
