import re
from html import unescape

import pytest
from django.db.models import Q
from django.urls import reverse

from accounts.notices.news import news_for
from accounts.privacy import delete_account, export_account
from games.services import chat
from leagues.models import Announcement, Delivery
from leagues.services import announcements
from leagues.tasks import sweep_leagues
from tests.support.leagues import entry_of, make_league, organiser_of
from tests.support.mail import waiting_mails
from tests.support.matches import seat_at, started_match

pytestmark = pytest.mark.django_db
THREAT = "I know where you live"


def set_hidden(message, hidden):
    return chat.set_hidden(match_id=message.match_id, which=Q(pk=message.pk), hidden=hidden)


@pytest.fixture
def message():
    return chat.say(seat=seat_at(started_match(), 0), text=THREAT)


@pytest.fixture
def league(mail_server):
    league = make_league(["Anna", "Ben"], webhook_url="https://chat.example/hook")
    league.club.members.update(email="all@club.example")
    return league


def announce(league, **fields):
    author = league.club.members.get(is_organiser=True)
    draft = Announcement(club=league.club, author=author, text=THREAT, **fields)
    return announcements.announce(draft=draft)


def test_an_open_table_loses_a_hidden_message_and_gets_it_back(client, message):
    def poll(page=""):
        heard = re.search(r'name="heard"\s+value="([^"]*)"', page)
        query = {"heard": unescape(heard[1])} if heard else {}
        url = reverse("games:chat", args=[message.match_id])
        return client.get(url, query, headers={"HX-Request": "true"}).text

    page = poll()
    assert poll(page) == ""
    set_hidden(message, True)
    page = poll(page)
    assert THREAT not in page
    assert "hidden by a ruling" in page
    set_hidden(message, False)
    assert THREAT in poll(page)


def test_not_even_its_author_gets_it_and_it_outlasts_their_account(client, message):
    assert set_hidden(message, True) == [message.pk]
    assert set_hidden(message, True) == []
    assert THREAT not in str(export_account(message.author))
    client.force_login(seat_at(message.match, 1).player)
    url = reverse("disputes:raise", args=[message.match_id])
    assert THREAT not in client.get(url, {"message": message.pk}).text
    delete_account(user=message.author)
    assert message.match.messages.get().text == THREAT


@pytest.mark.parametrize("is_pinned", [False, True])
def test_a_hidden_announcement_is_on_no_page(client, league, is_pinned):
    announcement, olga = announce(league, is_pinned=is_pinned), organiser_of(league.club)
    client.force_login(olga)
    pages = [
        league.club.get_absolute_url(),
        league.get_absolute_url(),
        announcement.get_absolute_url(),
        announcement.posts.get().get_absolute_url(),
        reverse("leagues:posts", args=[league.id]),
        reverse("leagues:correct_announcement", args=[league.club_id, announcement.pk]),
    ]
    showing = [page for page in pages if THREAT in client.get(page).text]
    assert len(showing) >= 5
    announcements.set_hidden(announcement=announcement, hidden=True)
    assert not [page for page in pages if THREAT in client.get(page).text]
    assert THREAT not in str(export_account(olga))
    announcements.set_hidden(announcement=announcement, hidden=False)
    assert [page for page in pages if THREAT in client.get(page).text] == showing


@pytest.mark.parametrize("was_swept", [False, True])
def test_it_is_sent_no_further(league, was_swept):
    announcement = announce(league)
    if was_swept:
        sweep_leagues()
        assert waiting_mails()
    announcements.set_hidden(announcement=announcement, hidden=True)
    sweep_leagues()
    assert not waiting_mails()
    assert not news_for(entry_of(league, "Anna").member.user)
    assert not Delivery.objects.exclude(due=None).exists()


def test_withdrawing_it_destroys_no_evidence(league):
    announcement = announce(league)
    announcements.set_hidden(announcement=announcement, hidden=True)
    announcements.withdraw(announcement=announcement)
    assert Announcement.objects.get().text == THREAT
    announcements.set_hidden(announcement=announcement, hidden=False)
    assert Announcement.objects.get().text == ""
