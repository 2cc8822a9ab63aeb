import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from accounts.privacy import delete_account
from core.refusals import Refused
from games.models import Match
from leagues.models import Announcement, Club, Delivery, Matchday
from leagues.selectors.club_measures import consequences_for_club
from leagues.services import attendance, club_measures, entries
from leagues.services.announcements import announce
from leagues.services.clubs import change_club
from leagues.services.members import add_members, join_club, remove_member
from leagues.tasks import sweep_leagues, sweep_webhooks
from tests.support import unattended
from tests.support.leagues import (
    day,
    entry_of,
    make_club,
    make_league,
    make_member,
    open_matchday,
    organiser_of,
)
from tests.support.mail import waiting_mails
from tests.support.matches import make_user

pytestmark = pytest.mark.django_db
DAY = 86400


@pytest.fixture
def league():
    return make_league(["Anna", "Ben"], club=make_club(is_public=True), clock_kind="correspondence")


def organisers(club):
    return [member.name for member in club.members.filter(is_organiser=True)]


@pytest.mark.parametrize(("measure", "opposite"), [("unlist", "relist"), ("close", "reopen")])
def test_the_public_loses_sight_of_the_club_until_it_is_reversed(client, league, measure, opposite):
    club, match = league.club, open_matchday(league, 1).tables.get().match
    pages = [
        *(each.get_absolute_url() for each in (club, league, match)),
        *(reverse(name, args=[league.id]) for name in ("leagues:embed", "api:read_standings")),
    ]
    assert "Only its members" in consequences_for_club(measure, club)[0]
    done = getattr(club_measures, measure)(club=club)
    assert {client.get(page).status_code for page in pages} == {401, 404}  # The API asks who it is.
    assert club.name not in client.get(reverse("leagues:clubs")).text
    with pytest.raises(Refused, match="cannot be public"):
        change_club(club=club, name=club.name, is_public=True)
    with pytest.raises(Refused, match="already"):
        getattr(club_measures, measure)(club=club)
    getattr(club_measures, opposite)(club=club, done=done)
    assert {client.get(page).status_code for page in pages} == {200}


def test_an_unlisted_clubs_settings_say_why_and_still_save(client):
    club = make_club(is_public=True)
    club_measures.unlist(club=club)
    client.force_login(organiser_of(club))
    url = reverse("leagues:club_settings", args=[club.id])
    assert "has unlisted this club" in client.get(url).text
    client.post(url, {"name": "Zur Post", "is_public": "on"})
    assert Club.objects.values_list("name", "is_public").get() == ("Zur Post", False)


def test_reopening_leaves_an_unlisted_club_unlisted():
    club = make_club(is_public=True)
    unlisted, closed = club_measures.unlist(club=club), club_measures.close(club=club)
    with pytest.raises(Refused, match="since been closed"):
        club_measures.relist(club=club, done=unlisted)
    club_measures.reopen(club=club, done=closed)
    assert not Club.objects.get().is_public
    club_measures.relist(club=club, done=unlisted)
    assert Club.objects.get().is_public


def test_nobody_can_start_anything_in_a_closed_club(client, league):
    club, mia = league.club, make_member(league.club, "Mia")
    club_measures.close(club=club)
    for attempt in (
        lambda: join_club(club=club, user=make_user()),
        lambda: entries.enter(league=league, members=[mia]),
        lambda: announce(draft=Announcement(club=club, text="Hello")),
        lambda: attendance.excuse_self(
            matchday=day(league, 1), member=entry_of(league, "Ben").member
        ),
    ):
        with pytest.raises(Refused, match="has closed this club"):
            attempt()
    assert Client().get(reverse("leagues:invitation", args=[club.invitation])).status_code == 404
    client.force_login(organiser_of(club))
    new_league = reverse("leagues:new_league", args=[club.id])
    assert client.post(new_league).status_code == 403
    for page in club, league:
        text = client.get(page.get_absolute_url()).text
        assert "closed this club on" in text
        assert new_league not in text
        assert "Next: " not in text


def test_a_closed_club_draws_and_sends_nothing_until_it_reopens(time, league, mail_server):
    club = league.club
    club.members.update(email="all@club.example")
    club.leagues.update(webhook_url=mail_server.url.replace("smtp", "http"))
    announce(draft=Announcement(club=club, text="Hello"))
    done = club_measures.close(club=club)
    time.passes(DAY / 2)
    sweep_leagues()
    sweep_webhooks()
    assert not Delivery.objects.exclude(due=None, tried_at=None).exists()
    time.passes(DAY)
    sweep_leagues()
    assert not Match.objects.exists()
    assert not waiting_mails()
    assert not Matchday.objects.filter(due__lte=timezone.now()).exists()
    club_measures.reopen(club=club, done=done)
    time.passes(3600)
    sweep_leagues()
    assert Match.objects.count() == 1


def test_an_unattended_series_of_a_closed_club_stands_still(time):
    series = unattended.unattended_series()
    club_measures.close(club=series.club)
    for _ in range(3):
        unattended.sweep(time, 30 * DAY)
    assert (series.seasons.count(), Match.objects.count()) == (1, 0)
    delete_account(user=series.entries.first().member.user)
    assert series.entries.count() == 7


def test_a_closed_clubs_organiser_can_delete_their_account(league):
    club_measures.close(club=league.club)
    delete_account(user=organiser_of(league.club))
    assert organisers(league.club) == []


def test_handing_over_replaces_organisers_and_links_and_can_be_reversed(client):
    club, nina = make_club(), make_user("Nina")
    club.members.update(is_arbiter=True)
    [gus] = add_members(club=club, people=[("Gus", "")])
    assert "takes over from Olga" in consequences_for_club("hand_over", club)[0]
    done = club_measures.hand_over(club=club, to=nina)
    assert organisers(club) == ["Nina"]
    assert not club.members.filter(is_arbiter=True).exists()
    for name, token in ("invitation", club.invitation), ("personal_link", gus.link):
        assert client.get(reverse(f"leagues:{name}", args=[token])).status_code == 404
    with pytest.raises(Refused, match="already its only organiser"):
        club_measures.hand_over(club=club, to=nina)

    remove_member(member=club.members.get(name="Olga"))
    club_measures.hand_back(club=club, done=done)
    assert organisers(club) == ["Olga"]
    assert club.members.get(is_arbiter=True).name == "Olga"
    assert nina.memberships.get().left_at


def test_a_club_goes_to_no_guest_and_back_to_no_deleted_account():
    club = make_club()
    olga = organiser_of(club)
    with pytest.raises(Refused, match="neither a guest"):
        club_measures.hand_over(club=club, to=User.objects.create_user("gus", is_guest=True))
    done = club_measures.hand_over(club=club, to=make_user("Nina"))
    delete_account(user=olga)
    with pytest.raises(Refused, match="None of its former"):
        club_measures.hand_back(club=club, done=done)
