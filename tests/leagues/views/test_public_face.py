"""What a club says of itself, on its page and in the list of clubs."""

from datetime import date

import pytest
from django.urls import reverse

from leagues.models import Club, League
from tests.support.leagues import make_club, make_league, organiser_of

pytestmark = pytest.mark.django_db
TEXTS = {
    "description": "<i>Tiles</i>\r\nhttps://club.example/",
    "venue": "Linde, München",
    "contact": "olga@club.example",
}


@pytest.fixture
def club(client):
    club = make_club(is_public=True)
    client.force_login(organiser_of(club))
    save(client, club, **TEXTS)
    return club


def save(client, club, **texts):
    url = reverse("leagues:club_settings", args=[club.id])
    return client.post(url, {"name": club.name, "is_public": "on"} | texts)


def test_a_clubs_texts_stay_text_and_their_addresses_become_links(client, club):
    client.logout()
    page = client.get(club.get_absolute_url()).text
    assert '&lt;i&gt;Tiles&lt;/i&gt;<br><a href="https://club.example/"' in page
    assert "Linde, München" in page
    assert 'href="mailto:olga@club.example"' in page


def test_a_text_stays_unless_it_is_sent_and_within_its_limit(client, club):
    assert "at most 1000" in save(client, club, description="x" * 1001, venue="Eiche").text
    save(client, club, contact="")
    assert Club.objects.values_list("venue", "contact").get() == ("Linde, München", "")


@pytest.mark.parametrize(
    ("text", "count"), [("", 1), ("HIRSCH", 1), ("münchen", 1), ("tiles", 1), ("%", 0), ("Ulm", 0)]
)
def test_a_public_club_is_found_by_its_name_venue_or_description(client, club, text, count):
    make_club("Hirsch", venue="Ulm, München")
    client.logout()
    assert list(client.get(reverse("leagues:clubs"), {"q": text}).context["page"]) == [club] * count


def test_a_series_is_listed_once_with_its_current_leagues(client, club):
    series, imported = club.series.create(name="Cup"), club.series.create(name="Old cup")
    imported.seasons.create(name="1999", began_on=date(1999, 1, 1), is_imported=True)
    make_league(0, club=club, name="Friendly")
    for year, status in (2020, "finished"), (2021, "running"), (2022, "finished"):
        season = series.seasons.create(name=str(year), began_on=date(year, 1, 1))
        for division in 2, 1:
            league = make_league(0, club=club, name=f"{year}/{division}")
            League.objects.filter(pk=league.pk).update(
                season=season, division=division, status=status
            )

    page = client.get(club.get_absolute_url())

    listed = {each.name: [*map(str, leagues)] for each, leagues in page.context["series"]}
    assert listed == {"Cup": ["2021/1", "2021/2", "2022/1", "2022/2"], "Old cup": []}
    assert page.text.count(series.get_absolute_url()) == page.text.count("Friendly") == 1
    assert "2020/1" not in page.text
