import pytest
from django.urls import reverse

from leagues.models import Club, League
from tests.support.leagues import make_club, make_league, organiser_of


@pytest.fixture
def league(db):
    make_league(["Xaver", "Yvonne"], club=make_club("Ochsen"))
    league = make_league(["Anna", "Ben"], club=make_club("<i>Löwen</i>"), name="Winter cup")
    Club.objects.update(is_public=False)
    League.objects.update(webhook_url="https://discord.com/api/webhooks/1/hidden-hook")
    return league


def found(client, rows, **query):
    page = client.get(reverse(f"admin:leagues_{rows}_changelist"), query)
    return list(page.context["cl"].result_list)


def test_a_private_club_and_its_leagues_are_found_by_name(admin_client, league):
    assert found(admin_client, "club", q="LÖWEN") == [league.club]
    assert found(admin_client, "club", state="public") == []
    Club.objects.filter(pk=league.club_id).update(is_unlisted=True)
    assert found(admin_client, "club", state="unlisted") == [league.club]
    assert found(admin_client, "club", state="closed") == []
    assert found(admin_client, "league", q="löwen") == [league]
    assert found(admin_client, "league", q="cup") == [league]


def test_their_pages_link_to_organisers_and_each_other_and_hold_no_key(admin_client, league):
    club_url = reverse("admin:leagues_club_change", args=[league.club_id])
    league_url = reverse("admin:leagues_league_change", args=[league.pk])
    organiser = reverse("admin:accounts_user_change", args=[organiser_of(league.club).pk])
    for url, other in (club_url, league_url), (league_url, club_url):
        page = admin_client.get(url).text
        assert organiser in page
        assert other in page
        assert not any(text in page for text in (league.club.invitation, "hidden-hook", "<i>"))
        assert "Open on the site" not in page
        assert admin_client.post(url, {"name": "Other"}).status_code == 403
    Club.objects.update(is_public=True)
    assert f'"{league.get_absolute_url()}"' in admin_client.get(league_url).text
