import re
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.urls import reverse

from leagues import match_length
from leagues.models import League, Post
from leagues.services import dates
from tests.support.leagues import day, make_club, make_league, organiser_of, play_matchday

pytestmark = pytest.mark.django_db
HTMX = {"HX-Request": "true"}


@pytest.fixture(autouse=True)
def _new_year():
    with time_machine.travel(datetime(2027, 1, 1, tzinfo=UTC)):
        yield


@pytest.fixture
def club(client):
    club = make_club()
    client.force_login(organiser_of(club))
    return club


@pytest.fixture
def url(club):
    return reverse("leagues:new_league", args=[club.id])


def as_shown(client, url, **changes):
    """What a browser sends when only these fields are touched."""
    shown = {field.name: field.value() for field in client.get(url).context["form"]} | changes
    return {name: "" if v is None else v for name, v in shown.items() if v is not False}


def filled(client, url, **changes):
    typed = {"name": "Spring", "date": "2027-03-23", "time_zone": "Europe/Berlin"}
    return as_shown(client, url, **typed | changes)


def test_a_name_and_a_date_suffice(client, url):
    response = client.post(url, as_shown(client, url, name="Spring", date="2027-03-23"))
    league = League.objects.get()
    assert response.url == reverse("leagues:desk", args=[league.id])
    assert league.first_at == datetime(2027, 3, 23, 19, 30, tzinfo=league.zone)
    assert (league.turn_seconds, league.days_to_play, league.automatic) == (120, 1, True)
    assert league.tie_breaks == ["wins", "share", "direct", "strength"]
    assert league.matchdays.count() == 6


@pytest.mark.parametrize(
    ("kind", "clock", "days_apart", "rounds", "system", "hour"),
    [
        ("club", "none", 7, 4, "mixer", 19),
        ("online", "live", 7, 4, "mixer", 19),
        ("correspondence", "correspondence", 0, 1, "mixer", 19),
        ("one_day", "none", 0, 4, "swiss", 10),
    ],
)
def test_each_kind_needs_only_a_name_and_a_date(
    client, url, kind, clock, days_apart, rounds, system, hour
):
    client.post(url, filled(client, url, kind=kind))
    league = League.objects.get()
    terms = league.clock_kind, league.days_apart, league.agreed_rounds, league.system
    assert terms == (clock, days_apart, rounds, system)
    assert league.first_at == league.first_at.astimezone(league.zone).replace(hour=hour)
    assert not match_length.overruns(league)


def test_the_rounds_follow_the_table_size_and_the_form_says_why(client, url):
    assert "the seat that rebuilds first wins most" in client.get(url).text
    client.post(url, filled(client, url, kind="club", table_size=3))
    assert League.objects.get().agreed_rounds == 3


def test_what_is_typed_comes_before_the_kind(client, url):
    client.post(url, filled(client, url, clock_kind="none", days_apart=0, agreed_rounds=2))
    league = League.objects.get()
    assert (league.clock_kind, league.days_apart, league.agreed_rounds) == ("none", 0, 2)


def test_without_a_kind_the_terms_are_taken_as_sent_and_none_is_filled_in(client, url):
    data = filled(client, url, time="18:00", clock_kind="live", system="swiss", agreed_matchdays=5)
    del data["kind"]
    assert set(client.post(url, data).context["form"].errors) == {"agreed_rounds", "days_apart"}
    client.post(url, data | {"agreed_rounds": 3, "days_apart": 14})
    league = League.objects.get()
    assert (league.agreed_rounds, league.days_apart, league.agreed_matchdays) == (3, 14, 5)


def test_an_unknown_kind_is_refused(client, url):
    assert "kind" in client.post(url, filled(client, url, kind="cup")).context["form"].errors


@pytest.mark.parametrize(("changes", "folds"), [({"name": ""}, 0), ({"best_matchdays": 9}, 2)])
def test_only_the_folds_around_a_mistake_are_open(client, url, changes, folds):
    page = client.post(url, filled(client, url, **changes)).text
    assert len(re.findall(r"<details[^>]*\sopen", page)) == folds


@pytest.mark.parametrize(
    ("kind", "words"),
    [("correspondence", "All matchdays open together"), ("one_day", "when the last score")],
)
def test_the_form_and_the_terms_say_how_the_matchdays_follow(client, url, kind, words):
    data = filled(client, url, kind=kind)
    outlook = client.post(url, data, headers=HTMX).text
    assert words in outlook
    assert outlook.count("23 Mar 2027") == 1
    client.post(url, data)
    assert words in client.get(reverse("leagues:terms", args=[League.objects.get().id])).text


def test_a_double_click_makes_one_league(client, url):
    data = filled(client, url, once="key")
    assert client.post(url, data).url == client.post(url, data).url
    assert League.objects.count() == 1
    client.post(url, data | {"name": "Juniors"})
    assert League.objects.count() == 2


def test_the_last_leagues_zone_comes_before_the_browsers(client, club, url):
    assert "data-browser-zone" in client.get(url).text
    make_league(0, club=club, time_zone="Europe/Vienna")
    assert as_shown(client, url)["time_zone"] == "Europe/Vienna"
    assert "data-browser-zone" not in client.get(url).text


@pytest.mark.parametrize(
    ("changes", "field", "cause"),
    [
        ({"date": "2026-12-31"}, "date", "already passed"),
        ({"date": "0001-01-01"}, "date", "already passed"),
        ({"date": "9999-12-31"}, "date", "check the year"),
        ({"date": "2027-03-28", "time": "02:30"}, "time", "no 02:30 in Europe/Berlin"),
        ({"time_zone": "Mars/Olympus"}, "time_zone", "valid choice"),
        ({"game": "chaos", "table_size": 5}, "table_size", "Chaos is played by 2 to 4"),
        ({"turn_seconds": 86400}, "turn_seconds", "10 seconds to 10 minutes"),
        ({"clock_kind": "correspondence", "turn_seconds": 60}, "turn_seconds", "8 hours to 7"),
        ({"clock_kind": "correspondence", "agreed_rounds": 10**30}, "agreed_rounds", "100"),
        ({"days_apart": -1}, "days_apart", "0"),
        ({"kind": "correspondence", "system": "swiss"}, "system", "needs results"),
        ({"agreed_matchdays": 0}, "agreed_matchdays", "1"),
        ({"best_matchdays": 7}, "best_matchdays", "from 1 to 6"),
        ({"tie_break_2": "wins"}, "tie_break_2", "already chosen"),
    ],
)
def test_a_mistake_is_named_at_its_field(client, url, changes, field, cause):
    response = client.post(url, filled(client, url, **changes))
    errors = response.context["form"].errors
    assert list(errors) == [field]
    assert cause in errors[field][0]
    assert 'value="Spring"' in response.text
    assert not League.objects.exists()


def test_tie_breaks_keep_the_chosen_order(client, url):
    order = {"tie_break_1": "direct", "tie_break_2": "", "tie_break_3": "wins", "tie_break_4": ""}
    client.post(url, filled(client, url, **order))
    assert League.objects.get().tie_breaks == ["direct", "wins"]


def test_the_dates_are_listed_without_saving(client, url):
    page = client.post(url, filled(client, url), headers=HTMX).text
    assert "Tue 23 Mar 2027, 19:30" in page
    assert "Tue 30 Mar 2027, 19:30" in page
    assert not League.objects.exists()


@pytest.mark.parametrize(("days", "warns"), [("", False), (53, False), (52, True)])
def test_a_slow_match_is_estimated_against_its_closing_date(client, url, days, warns):
    data = as_shown(client, url, clock_kind="correspondence", agreed_rounds=3, days_to_play=days)
    page = client.post(url, data, headers=HTMX).text
    assert "about 210 turns. It takes about 53 days" in page
    assert ("past their closing date" in page) is warns


def test_the_usual_times_follow_a_change_of_clock(client, club):
    league = make_league(0, club=club, clock_kind="live")
    url = reverse("leagues:edit_league", args=[league.id])
    client.post(url, as_shown(client, url, clock_kind="correspondence"))
    league.refresh_from_db()
    assert (league.turn_time, league.days_to_play) == (timedelta(days=1), 28)


def test_an_added_matchday_follows_dates_that_have_slid(client, club):
    league = make_league(2, club=club)
    dates.skip_date(matchday=day(league, 2))
    url = reverse("leagues:edit_league", args=[league.id])
    client.post(url, as_shown(client, url, agreed_matchdays=4))
    assert [d.opens_at.day for d in league.matchdays.all()] == [2, 16, 23, 30]


def test_entrants_are_told_of_a_new_first_date(client, club):
    league = make_league(2, club=club)
    url = reverse("leagues:edit_league", args=[league.id])
    client.post(url, as_shown(client, url, date="2027-02-01"))
    assert len(league.posts.get(kind=Post.Kind.MOVED).params["moves"]) == 3


def test_the_terms_are_fixed_once_the_league_starts(client, club):
    league = make_league(4, club=club)
    url = reverse("leagues:edit_league", args=[league.id])
    data = as_shown(client, url, agreed_rounds=9)
    play_matchday(league, 1)
    assert "terms are fixed" in client.post(url, data, follow=True).text
    assert League.objects.get().agreed_rounds == 1
