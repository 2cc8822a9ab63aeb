import re
from html import unescape
from uuid import uuid4

import pytest
from django.conf import settings
from django.urls import reverse

from accounts.models import User
from leagues.models import Club, League
from leagues.selectors.embeds import MAX_ROWS
from tests.support.crowds import crowded_league
from tests.support.divisions import add_past_season, add_season, finish, public_series
from tests.support.leagues import open_matchday, organiser_of, play_matchday

pytestmark = pytest.mark.django_db


@pytest.fixture
def series():
    series = public_series()
    finish(*add_season(series, 2025, "Anna Ben Cleo", "Dirk Emil Finn"))
    return series


@pytest.fixture(params=["embed", "series_embed"])
def path(request, series):
    subject = League.objects.get(division=1) if request.param == "embed" else series
    return reverse(f"leagues:{request.param}", args=[subject.id])


def embed(client, series, **query):
    return client.get(reverse("leagues:series_embed", args=[series.id]), query)


def names(response):
    return " ".join(re.findall(r'class="name">\s*<bdi>(\w+)', response.text))


def test_an_embed_may_be_framed_and_cached_and_has_no_action(client, path):
    response = client.get(path)
    assert names(response).startswith("Anna Ben Cleo")
    assert "X-Frame-Options" not in response
    assert "frame-ancestors" not in response["Content-Security-Policy"]
    assert "default-src 'none'" in response["Content-Security-Policy"]
    assert response["Cache-Control"] == "public, max-age=60"
    assert not re.search(r"<(script|form|button|input)", response.text)
    [link] = re.findall(r"<a [^>]*>", response.text)
    assert 'target="_blank"' in link
    assert client.post(path).status_code == 405


def test_an_embed_is_the_same_whatever_cookies_are_sent_and_sets_none(client, series, path):
    plain = client.get(path)
    User.objects.update(language="de")
    client.force_login(organiser_of(series.club))
    signed_in = client.get(path)
    for name in settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME, "messages":
        client.cookies[name] = "stale"
    client.cookies[settings.LANGUAGE_COOKIE_NAME] = "de"
    for response in plain, signed_in, client.get(path):
        assert response.text == plain.text
        assert not response.cookies
        assert "Cookie" not in response["Vary"]


@pytest.mark.parametrize(
    ("asked", "browser", "language"),
    [("", "de-AT", "de"), ("de", "en", "de"), ("en", "de", "en-gb"), ("<x>", "de", "de")],
)
def test_the_address_chooses_the_language_or_else_the_browser(client, asked, browser, language):
    path = reverse("leagues:embed", args=[crowded_league(4).id])
    response = client.get(path, {"lang": asked}, headers={"Accept-Language": browser})
    assert response["Content-Language"] == language
    assert ("Ganze Seite" in response.text) == (language == "de")
    assert "Accept-Language" in response["Vary"]


def test_a_private_embed_is_like_one_that_does_not_exist_even_to_members(client, series, path):
    Club.objects.update(is_public=False)
    client.force_login(organiser_of(series.club))
    private, missing = client.get(path), client.get(re.sub(r"[\w-]{36}", str(uuid4()), path))
    assert (private.status_code, private.text) == (404, missing.text)
    assert not private.cookies


def test_a_series_shows_the_last_season_until_the_next_has_a_result(client, series):
    top, _ = add_season(series, 2026, "Dirk Anna Ben", "Cleo Emil Finn")
    assert names(embed(client, series)) == "Anna Ben Cleo Dirk Emil Finn"
    open_matchday(League.objects.get(name="2026/2"), 1)
    assert names(embed(client, series, division=2)) == "Dirk Emil Finn"
    play_matchday(top, 1)
    assert names(embed(client, series)) == "Dirk Anna Ben Cleo Emil Finn"


def test_a_series_that_has_only_a_past_shows_its_last_sheet(client):
    series = public_series()
    add_past_season(series, 2024, "Ben Anna", "Cleo Dirk")
    add_past_season(series, 2023, "Anna Ben")
    add_season(series, 2026, "Anna Ben", "Cleo Dirk", "Emil Finn")
    assert names(embed(client, series)) == "Ben Anna Cleo Dirk"
    assert names(embed(client, series, division=3)) == "Emil Finn"


@pytest.mark.parametrize("division", ["3", "0", "-1", "two", "", "9" * 30])
def test_a_division_that_is_not_there_is_said_to_be_missing(client, series, division):
    response = embed(client, series, division=division)
    assert response.status_code == 404
    assert "no such division" in response.text


def test_a_long_table_is_cut_short_and_says_so(client):
    response = client.get(reverse("leagues:embed", args=[crowded_league(52, played=1).id]))
    assert len(names(response).split()) == MAX_ROWS
    assert "and 2 more entrants" in response.text


def test_the_organiser_of_a_public_club_gets_a_line_in_which_the_name_stays_text(client, series):
    League.objects.update(name='"><b>')
    league = League.objects.get(division=1)
    assert "iframe" not in client.get(league.get_absolute_url()).text
    client.force_login(organiser_of(series.club))
    line = unescape(re.search(r'data-copy="(.*?)"', client.get(league.get_absolute_url()).text)[1])
    assert line.startswith(
        f'<iframe src="http://testserver/leagues/{league.id}/embed/"'
        ' title="Standings: &quot;&gt;&lt;b&gt;"'
    )
    Club.objects.update(is_public=False)
    assert "iframe" not in client.get(series.get_absolute_url()).text
