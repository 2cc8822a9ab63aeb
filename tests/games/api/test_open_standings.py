"""A public league's standings, as another website fetches them."""

from datetime import date
from uuid import uuid4

import pytest

from games.api import rate_limits
from games.api.urls import api
from leagues.models import League
from tests.games.api.callers import Caller, detail
from tests.support.leagues import make_club, make_league, organiser_of

pytestmark = pytest.mark.django_db
ALLOWED = "Access-Control-Allow-Origin"


@pytest.fixture
def league():
    return make_league(2, club=make_club(is_public=True))


def path(league_id):
    return f"/api/v1/leagues/{league_id}/standings"


def test_they_need_no_token_allow_any_origin_and_set_no_cookie(client, league, anna):
    answer = client.get(path(league.id))

    assert answer.json() == anna.get(f"/leagues/{league.id}/standings").json()
    assert (answer.status_code, answer[ALLOWED]) == (200, "*")
    assert not answer.cookies
    assert "Access-Control-Allow-Credentials" not in answer


def test_a_private_league_is_like_none_even_with_a_members_cookie(client):
    private = make_league(2)
    client.force_login(organiser_of(private.club))
    hidden, missing = client.get(path(private.id)), client.get(path(uuid4()))

    assert (hidden.status_code, hidden[ALLOWED]) == (401, "*")
    assert (hidden.content, hidden.headers) == (missing.content, missing.headers)
    member = Caller(organiser_of(private.club))
    assert member.get(f"/leagues/{private.id}/standings").status_code == 200


def test_a_token_that_is_sent_must_be_good(client, league):
    answer = client.get(path(league.id), headers={"Authorization": "Bearer stale"})
    assert "unknown" in detail(answer, 401)


def test_only_the_standings_answer_a_preflight_or_allow_another_origin(client, anna):
    preflight = client.options(path(uuid4()))
    assert (preflight.status_code, preflight[ALLOWED]) == (204, "*")
    assert "Authorization" in preflight["Access-Control-Allow-Headers"]

    for answer in client.options("/api/v1/me"), anna.get("/me"), client.get("/api/v1/none"):
        assert ALLOWED not in answer


def test_callers_without_a_token_are_limited_by_address(client, league, anna, time, monkeypatch):
    monkeypatch.setattr(rate_limits.WITHOUT_A_TOKEN, "limit", 1)
    client.get(path(league.id))

    refused = client.get(path(league.id))

    assert "without a token" in detail(refused, 429)
    assert refused[ALLOWED] == "*"
    assert client.get(path(league.id), REMOTE_ADDR="192.0.2.1").status_code == 200
    assert anna.get(f"/leagues/{league.id}/standings").status_code == 200


def test_the_schema_makes_the_token_optional_here_alone():
    optional = [
        (address, operation["security"])
        for address, item in api.get_openapi_schema()["paths"].items()
        for operation in item.values()
        if {} in operation["security"]
    ]
    assert optional == [(path("{league_id}"), [{"Token": []}, {}])]


def test_they_name_the_series_and_the_division(client, league):
    assert client.get(path(league.id)).json()["series"] is None
    series = league.club.series.create(name="Cup")
    season = series.seasons.create(name="2027", began_on=date(2027, 1, 1))
    League.objects.update(season=season, division=2)

    table = client.get(path(league.id)).json()

    assert (table["series"]["id"], table["series"]["season"]) == (str(series.id), "2027")
    assert table["division"] == 2
