import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.models import Notice
from accounts.notices.news import news_for
from accounts.privacy import delete_account, export_account
from leagues import limits
from leagues.models import Announcement, Delivery, Post
from leagues.services import attendance
from leagues.tasks import sweep_leagues
from leagues.webhooks.messages import message_for
from tests.support.crowds import add_crowd
from tests.support.leagues import day, entry_of, make_league, make_member, organiser_of
from tests.support.mail import waiting_mails
from tests.support.matches import started_match

pytestmark = pytest.mark.django_db
TEXT = "<b>Hall</b> @everyone [a](b)\r\nSee https://club.example/way?a=1&b=2."
HOOK = "https://chat.example/api/webhooks/1/secret"


@pytest.fixture
def league(client):
    league = make_league(["Anna", "Ben", "Cleo"], webhook_url=HOOK)
    make_member(league.club, "Mia")
    client.force_login(organiser_of(league.club))
    return league


def write(client, league, *, old=None, **data):
    url = reverse("leagues:announce", args=[league.club_id])
    if old:
        url = reverse("leagues:correct_announcement", args=[league.club_id, old.pk])
    return client.post(url, {"to": "club", "text": TEXT} | data, follow=True)


def user(league, name):
    return league.club.members.get(name=name).user


def test_the_preview_counts_whom_it_reaches_and_stores_nothing(
    client, league, push_service, mail_server
):
    push_service.subscribe(user(league, "Anna"))
    league.club.members.filter(name="Ben").update(email="ben@club.example")
    attendance.excuse_self(matchday=day(league, 1), member=entry_of(league, "Ben").member)
    for to, words in ("club", "2 of 4"), (league.id, "2 of 3"), (day(league, 1).pk, "1 of 2"):
        assert f"will reach {words} people" in write(client, league, to=to).text
    assert "valid choice" in write(client, league, to=make_league(1).id, send="").text
    assert not Announcement.objects.exists()
    assert "reaches 1 of them" in client.get(reverse("leagues:desk", args=[league.id])).text
    members = client.get(reverse("leagues:members", args=[league.club_id])).text
    assert members.count("cannot be reached") == 3


def test_it_goes_everywhere_once_and_stays_text(client, league, push_service, pushes, mail_server):
    other = make_league(0, club=league.club, webhook_url=HOOK)
    push_service.subscribe(user(league, "Anna"))
    league.club.members.filter(name="Mia").update(email="mia@club.example")
    write(client, league, send="")
    for _ in range(2):
        sweep_leagues()

    [push], [mail] = pushes(), waiting_mails()
    assert push.title == mail.subject == "Zum Hirschen: an announcement"
    assert push.body == TEXT.replace("\r", "")
    pages = [client.get(reverse("leagues:posts", args=[each.id])).text for each in (league, other)]
    for html in *pages, mail.alternatives[0].content:
        assert "&lt;b&gt;Hall" in html
        assert 'href="https://club.example/way?a=1&amp;b=2"' in html
    post = Delivery.objects.get().post
    for text in message_for(post, HOOK)["content"], message_for(post, "https://a.example")["text"]:
        assert "<https://club.example/way?a=1&b=2>" in text
        assert "@everyone" not in text
        assert "<b>" not in text


def test_it_is_pinned_corrected_and_withdrawn(client, league, push_service, pushes):
    push_service.subscribe(anna := user(league, "Anna"))
    write(client, league, text="At seven", is_pinned="on", send="")
    sweep_leagues()
    [first], old = pushes(), Announcement.objects.get()
    assert "At seven" in client.get(league.club.get_absolute_url()).text

    write(client, league, old=old, text="At eight", is_pinned="on", send="")
    assert "just been corrected" in write(client, league, old=old, text="At nine", send="").text
    sweep_leagues()
    [second], new = pushes(), Announcement.objects.first()
    assert (second.body, second.tag) == ("At eight", first.tag)
    assert [message.text for _, message in news_for(anna)] == ["At eight"]
    assert client.get(reverse("leagues:posts", args=[league.id])).text.count("At eight") == 1

    client.post(reverse("leagues:pin_announcement", args=[league.club_id, new.pk]))
    assert "At eight" not in client.get(league.club.get_absolute_url()).text
    for _ in range(2):
        client.post(reverse("leagues:withdraw_announcement", args=[league.club_id, new.pk]))
    assert news_for(anna) == []
    assert not Post.objects.exists()


def test_the_limits_refuse_and_keep_the_text(client, league, time):
    longest = "a\r\n" * (limits.MAX_ANNOUNCEMENT_LENGTH // 2 - 1) + "bb"
    assert "at most 1000 characters (it has 1001)" in write(client, league, text=longest + "b").text
    for _ in range(limits.MAX_ANNOUNCEMENTS_A_DAY):
        write(client, league, text=longest, send="")
    assert "One too many" in write(client, league, text="One too many", send="").text
    assert Announcement.objects.count() == limits.MAX_ANNOUNCEMENTS_A_DAY
    time.passes(24 * 3600)
    assert "on its way" in write(client, league, send="").text


def test_a_turn_goes_before_a_clubs_news(client, league, push_service, pushes, time):
    push_service.subscribe(anna := user(league, "Anna"))
    write(client, league, send="")
    assert not Notice.objects.exists()
    sweep_leagues()
    started_match(anna, "Ben", clock_kind="correspondence", turn_seconds=86400)
    time.passes(30)
    assert [push.title[:12] for push in pushes()] == ["It is your t", "Zum Hirschen"]


def test_it_is_exported_and_goes_with_its_authors_account(client, league):
    olga = organiser_of(league.club)
    write(client, league, text="Ring me on 0123", send="")
    assert "Ring me" in repr(export_account(olga)["memberships"])
    league.club.members.filter(name="Mia").update(is_organiser=True)
    delete_account(user=olga)
    assert Announcement.objects.get().text == ""


@pytest.mark.slow
def test_two_thousand_readers_cost_its_page_no_query_more(
    client, league, django_assert_max_num_queries
):
    with CaptureQueriesContext(connection) as few:
        write(client, league, send="")
    queries = len(few)
    add_crowd(league.club, 1996)
    assert "0 of 2000 people" in write(client, league).text
    with django_assert_max_num_queries(queries):
        write(client, league, send="")
    sweep_leagues()
    assert (
        Notice.objects.filter(params__announcement=Announcement.objects.first().pk).count() == 2000
    )
