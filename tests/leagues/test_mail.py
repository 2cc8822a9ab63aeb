import re
from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from accounts.models import Mail, User
from accounts.tasks import sweep_mail
from games.tasks import sweep_reminders
from leagues.models import Post
from leagues.selectors.posts import calls_to_make
from leagues.services import attendance, dates, tables
from leagues.services.leagues import close_season
from leagues.tasks import sweep_leagues
from tests.support.leagues import (
    day,
    entry_of,
    make_club,
    make_league,
    make_member,
    open_matchday,
    play_matchday,
)
from tests.support.mail import body, waiting_mails
from tests.support.site import wait_until

pytestmark = pytest.mark.django_db

NAMES = ["Anna", "Ben", "Cleo"]


def mailed_league(entrants=NAMES, **terms):
    league = make_league(entrants, **terms)
    for member in league.club.members.all():
        member.email = f"{member.name.lower().replace(' ', '')}@club.example"
        member.save()
    return league


@pytest.fixture
def news(mail_server):
    """Sweep, and return the mails that this brings, by the start of their addresses."""

    def collect():
        mail_server.messages.clear()
        sweep_leagues()
        wait_until(lambda: sweep_mail() or not Mail.objects.filter(due__lte=timezone.now()))
        by_reader = {}
        for message in mail_server.messages:
            by_reader.setdefault(message["To"].partition("@")[0], []).append(message)
        return by_reader

    return collect


def link(message):
    return re.search(r"https://club\.example(/\S+)", body(message))[1]


def test_standings_mail_shows_the_top_and_the_readers_own_row(news):
    league = mailed_league(12, club=make_club(is_public=True))
    play_matchday(league, 1)

    mails = news()

    post = league.posts.get(kind=Post.Kind.STANDINGS)
    last = post.params["rows"][-1]["name"]
    message = mails[last.lower().replace(" ", "")][-1]
    assert len(mails) == 12
    assert message["Subject"] == "Winter league: Standings after matchday 1"
    assert len(re.findall(r"^\d+\. Player", body(message), re.MULTILINE)) == 11
    assert f". {last}: \N{MINUS SIGN}6" in body(message)
    assert link(message) == post.get_absolute_url()
    assert news() == {}


def test_the_champion_is_mailed_by_name(news):
    league = mailed_league(["<b>Anna", "Ben", "Cleo"])
    play_matchday(league, 1)
    close_season(league=league)

    message = news()["ben"][-1]

    assert "The champion is:\n- <b>Anna\n" in body(message)
    assert "<bdi>&lt;b&gt;Anna</bdi>" in body(message, "html")


def test_the_draw_tells_each_player_their_table_with_a_link_that_signs_them_in(news, client):
    league = mailed_league(clock_kind="correspondence")
    anna = entry_of(league, "Anna").member
    User.objects.filter(pk=anna.user_id).update(is_guest=True)
    league.club.members.filter(pk=anna.pk).update(link="annas-link")
    match = open_matchday(league, 1).tables.get().match

    mails = news()

    [message] = mails["anna"]
    assert message["Subject"] == "Winter league: You play at table 1 on matchday 1"
    assert sorted(re.findall(r"^- (.+)", body(message), re.MULTILINE)) == ["Ben", "Cleo"]
    assert "keep it to yourself" in body(message)
    assert client.post(link(message)).url == match.get_absolute_url()
    client.force_login(entry_of(league, "Ben").member.user)
    assert client.get(link(mails["ben"][0])).url == match.get_absolute_url()


def test_somebody_with_a_bye_is_told_so(news):
    open_matchday(mailed_league(table_size=2), 1)

    subjects = [message["Subject"] for [message] in news().values()]

    assert subjects.count("Winter league: You have a bye on matchday 1") == 1


def test_the_check_in_is_for_those_expected_and_a_stall_for_the_organisers(news, time):
    league = mailed_league(clock_kind="live")
    attendance.excuse_self(matchday=day(league, 1), member=entry_of(league, "Ben").member)
    substitute = make_member(league.club, "Sam", email="sam@club.example")
    attendance.name_substitute(
        matchday=day(league, 1), entry=entry_of(league, "Cleo"), substitute=substitute
    )

    time.passes(23.5 * 3600)
    assert set(news()) == {"anna", "sam"}

    time.passes(1800)
    [(reader, [message])] = news().items()
    assert (reader, message["Subject"]) == ("olga", "Winter league: Matchday 1 could not open")


@pytest.mark.parametrize("overtaken_by", ["time", "cancelling"])
def test_a_stale_check_in_is_not_mailed(news, time, overtaken_by):
    league = mailed_league(clock_kind="live", automatic=False)
    time.passes(23.5 * 3600)
    sweep_leagues()
    assert len(waiting_mails()) == 3

    if overtaken_by == "time":
        time.passes(1800)
    else:
        dates.cancel_matchday(matchday=day(league, 1))

    assert not [m for mails in news().values() for m in mails if "Check in" in m["Subject"]]


def test_a_postponement_is_for_its_table_and_an_overdue_one_for_the_organisers(news, time):
    league = mailed_league(["Anna", "Ben", "Cleo", "Dora"], table_size=2)
    table = open_matchday(league, 1).tables.first()
    news()

    tables.postpone(table=table, until=timezone.now() + timedelta(days=5))
    assert set(news()) == {str(seated).lower() for seated in table.attendances.all()}

    time.passes(2 * 24 * 3600 + 1)
    [message] = news()["olga"]
    assert message["Subject"] == "Winter league: Table 2 of matchday 1 has not finished"


def test_a_new_date_is_in_the_leagues_zone_and_needs_no_site_address(news, settings):
    settings.SHARE_URL = ""
    league = mailed_league()
    dates.move_matchday(matchday=day(league, 1), opens_at=datetime(2097, 7, 5, 17, 30, tzinfo=UTC))

    [message] = news()["anna"]

    assert "Matchday 1 is now on Friday 5 July 2097, 19:30" in body(message)
    assert "Europe/Berlin" in body(message)
    assert "href" not in body(message, "html")


def test_those_whom_mail_did_not_reach_are_to_be_telephoned(news, mail_server, settings, time):
    league = mailed_league()
    league.club.members.filter(name="Ben").update(email="")
    mail_server.refusals = {"cleo@club.example": "550 Gone"}
    dates.cancel_matchday(matchday=day(league, 1))

    def names():
        return [member.name for member in calls_to_make(league)[league.posts.get()]]

    assert names() == ["Ben"]
    news()
    assert names() == ["Ben", "Cleo"]
    settings.EMAIL_URL = ""
    assert names() == NAMES
    time.passes(15 * 24 * 3600)
    assert calls_to_make(league) == {}


def cancel_a_first_matchday():
    dates.cancel_matchday(matchday=day(mailed_league(), 1))


def test_a_real_site_sends_its_mail_by_itself(new_site, mail_server):
    site = new_site(EMAIL_URL=mail_server.url, STAMMTISCH_URL="http://club.example").start()

    site.call(cancel_a_first_matchday)

    [message] = wait_until(lambda: mail_server.to("anna@club.example"))
    assert message["From"] == "Stammtisch <stammtisch@club.example>"
    assert "http://club.example/accounts/login/?next=" in body(message)


def test_a_member_without_an_account_hears_of_a_slow_turn_in_the_organisers_language(news, time):
    league = mailed_league(["Anna", "Ben"], clock_kind="correspondence", turn_seconds=86400)
    User.objects.filter(memberships__is_organiser=True).update(language="de")
    open_matchday(league, 1)
    news()
    sweep_reminders()
    time.passes(120)
    sweep_reminders()
    [(name, [message])] = news().items()
    assert message["Subject"] == "Du bist in einer Partie am Zug"
    assert league.club.members.get(name=name.title()).link in link(message)


def test_a_member_who_unsubscribes_from_posts_is_to_be_telephoned(news, client):
    league = mailed_league()
    play_matchday(league, 1)
    url = news()["anna"][0]["List-Unsubscribe"].strip(" <>")
    client.post(url.removeprefix("https://club.example"), {"List-Unsubscribe": "One-Click"})
    dates.cancel_matchday(matchday=day(league, 2))
    assert set(news()) == {"ben", "cleo"}
    [members] = calls_to_make(league).values()
    assert [member.name for member in members] == ["Anna"]
