from datetime import UTC, datetime

import pytest
import time_machine
from django.urls import reverse

from leagues.models import League
from leagues.services import dates, leagues
from tests.support.leagues import day, make_league, organiser_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def league(client):
    """On 2, 9 and 16 February, at 19:30."""
    with time_machine.travel(datetime(2027, 1, 1, tzinfo=UTC)):
        league = make_league(4, first_at=datetime(2027, 2, 2, 18, 30, tzinfo=UTC))
        client.force_login(organiser_of(league.club))
        yield league


def days(league):
    return [f"{m.opens_at.astimezone(league.zone):%d.%m.}" for m in league.matchdays.all()]


def terms_page(client, league):
    url = reverse("leagues:edit_league", args=[league.id])
    shown = {field.name: field.value() for field in client.get(url).context["form"]}
    return url, {name: "" if v is None else v for name, v in shown.items() if v is not False}


def move(client, league, number, date, **data):
    url = reverse("leagues:move_matchday", args=[league.id, number])
    return client.post(url, {"date": date, "time": "19:30", **data})


@pytest.mark.parametrize(
    ("skipped", "change", "expected"),
    [
        (1, {}, ["09.02.", "16.02.", "23.02."]),
        (1, {"time": "20:00"}, ["09.02.", "16.02.", "23.02."]),
        (1, {"days_apart": 14}, ["09.02.", "23.02.", "09.03."]),
        (1, {"date": "2027-02-02"}, ["09.02.", "16.02.", "23.02."]),
        (2, {"time": "20:00"}, ["02.02.", "16.02.", "23.02."]),
        (2, {"time_zone": "Europe/London"}, ["02.02.", "16.02.", "23.02."]),
        (3, {"date": "2027-02-09"}, ["09.02.", "23.02.", "02.03."]),
    ],
)
def test_new_terms_leave_a_skipped_date_free(client, league, skipped, change, expected):
    dates.skip_date(matchday=day(league, skipped))
    url, shown = terms_page(client, league)
    assert client.post(url, shown | change).status_code == 302
    assert days(league) == expected
    assert League.objects.get().first_at == day(league, 1).opens_at


def test_terms_that_were_read_before_the_skip_leave_its_date_free(league):
    dates.skip_date(matchday=day(league, 1))
    leagues.change_terms(league=league)
    assert days(league) == ["09.02.", "16.02.", "23.02."]


def test_moving_a_matchday_to_a_skipped_date_uses_it_again(client, league):
    dates.skip_date(matchday=day(league, 1))
    move(client, league, 1, "2027-02-02")
    url, shown = terms_page(client, league)
    client.post(url, shown | {"time": "20:00"})
    assert days(league) == ["02.02.", "09.02.", "16.02."]


def test_a_skip_does_not_slide_a_matchday_onto_a_cancelled_date(league):
    dates.cancel_matchday(matchday=day(league, 3))
    dates.skip_date(matchday=day(league, 2))
    assert days(league) == ["02.02.", "23.02.", "16.02."]


@pytest.mark.parametrize(
    ("number", "date", "passed"),
    [(1, "2027-02-09", [2]), (1, "2027-02-20", [2, 3]), (3, "2027-02-05", [2])],
)
def test_a_move_past_another_matchday_asks_first(client, league, number, date, passed):
    page = move(client, league, number, date)
    assert [matchday.number for matchday in page.context["passed"]] == passed
    assert days(league) == ["02.02.", "09.02.", "16.02."]
    warned_of = f"{date}T18:30:00+00:00"
    assert f'name="warned_of" value="{warned_of}"' in page.text
    move(client, league, number, date, warned_of=warned_of)
    assert f"{day(league, number).opens_at:%F}" == date


def test_another_date_typed_after_the_warning_asks_again(client, league):
    page = move(client, league, 1, "2027-02-20", warned_of="2027-02-10T18:30:00+00:00")
    assert "Nothing is moved yet" in page.text


def test_a_move_past_a_cancelled_matchday_does_not_ask(client, league):
    dates.cancel_matchday(matchday=day(league, 2))
    move(client, league, 1, "2027-02-12")
    assert days(league)[0] == "12.02."
