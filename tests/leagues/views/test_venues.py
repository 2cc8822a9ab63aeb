"""Where matchdays are played, and who hears of a change."""

import pytest
from django.urls import reverse
from icalendar import Calendar

from games.models import Match
from leagues.models import Club, Post
from leagues.services import dates, venues
from leagues.tasks import sweep_leagues
from leagues.webhooks.messages import message_for
from tests.support.divisions import add_season, public_series
from tests.support.leagues import (
    day,
    entry_of,
    make_club,
    make_league,
    open_matchday,
    organiser_of,
    play_matchday,
)
from tests.support.mail import waiting_mails

pytestmark = pytest.mark.django_db
HALL = "<b>Hall</b>, @everyone; Ulm"
SHOWN = "&lt;b&gt;Hall&lt;/b&gt;, @everyone; Ulm"


@pytest.fixture
def league(client, time):
    league = make_league(["Anna", "Ben"], club=make_club(venue="Linde", is_public=True))
    client.force_login(organiser_of(league.club))
    return league


def url(name, league, *args):
    return reverse(f"leagues:{name}", args=[league.id, *args])


def locations(client, league):
    events = Calendar.from_ical(client.get(url("calendar", league)).content).walk("VEVENT")
    return [event.get("location") for event in events]


def told(league):
    return [post.params["venue"] for post in league.posts.filter(kind=Post.Kind.VENUE)][::-1]


def move_club(club, venue):
    venues.describe_club(club=club, description="", venue=venue, contact="")


def test_pages_and_the_calendar_name_a_matchdays_venue_or_else_the_clubs(client, league):
    client.get(league.get_absolute_url())
    client.post(url("name_venue", league, 1), {"venue": HALL.replace(" ", "\r\n")})
    assert locations(client, league) == [HALL, "Linde", "Linde"]

    client.force_login(entry_of(league, "Anna").member.user)
    pages = ["/", league.club.get_absolute_url(), url("matchday", league, 1)]
    for page in [*pages, league.get_absolute_url(), url("terms", league)]:
        assert SHOWN in client.get(page).text, page
    assert "Linde" in client.get(url("matchday", league, 2)).text

    open_matchday(league, 1)
    client.force_login(organiser_of(league.club))
    for name in "print_seating", "print_sheets", "matchday_desk":
        assert SHOWN in client.get(url(name, league, 1)).text, name


def test_entrants_hear_of_a_new_venue_once_and_it_stays_text(
    client, league, push_service, pushes, mail_server
):
    push_service.subscribe(entry_of(league, "Anna").member.user)
    league.club.members.filter(name="Ben").update(email="ben@club.example")
    for venue in "Mistake", HALL, HALL:
        client.post(url("name_venue", league, 2), {"venue": venue})
    sweep_leagues()

    [push], [mail] = pushes(), waiting_mails()
    assert push.title == mail.subject == "Winter league: A new venue for matchday 2"
    assert HALL in push.body
    assert HALL in mail.body
    assert SHOWN in mail.alternatives[0].content
    assert "@everyone" not in message_for(league.posts.first(), "https://chat.example/a")["text"]


def test_the_notices_of_a_new_date_and_of_the_draw_name_the_venue(league, push_service, pushes):
    push_service.subscribe(entry_of(league, "Anna").member.user)
    dates.skip_date(matchday=day(league, 3))
    open_matchday(league, 1)
    sweep_leagues()

    assert ["Venue: Linde" in push.body for push in pushes()] == [True, True]


def test_a_blank_venue_is_the_clubs_again(client, league):
    for venue in "Linde", "Eiche", "":
        client.post(url("name_venue", league, 1), {"venue": venue})
    assert told(league) == ["Eiche", "Linde"]


def test_a_one_day_tournament_moves_as_a_whole(league):
    tournament = make_league(2, club=league.club, days_apart=0)
    venues.name_venue(matchday=day(tournament, 1), venue="Eiche")
    assert {each.meeting_place for each in tournament.matchdays.all()} == {"Eiche"}
    assert told(tournament) == ["Eiche"]


def test_a_venue_past_the_limit_or_for_a_past_matchday_is_refused(client, league):
    assert "at most 200" in client.post(url("name_venue", league, 1), {"venue": "x" * 201}).text
    play_matchday(league, 1)
    page = client.post(url("name_venue", league, 1), {"venue": "Eiche"}, follow=True)
    assert "stays as it is" in page.text
    assert day(league, 1).meeting_place == "Linde"


def test_a_club_that_moves_tells_each_league_once_and_leaves_the_past_alone(client, league):
    online = make_league(2, club=league.club, clock_kind=Match.ClockKind.LIVE)
    play_matchday(league, 1)
    move_club(league.club, "Eiche")

    assert locations(client, league) == ["Linde", "Eiche", "Eiche"]
    assert locations(client, online) == [None] * 3
    assert (told(league), told(online)) == (["Eiche"], [])
    assert "The club has a new venue" in client.get(url("posts", league)).text


def test_writing_the_clubs_venue_down_shows_at_once_and_alarms_nobody(client, league):
    Club.objects.update(venue="")
    seen = client.get(url("matchday", league, 1)).context["stamp"]
    move_club(league.club, "Eiche")

    poll = client.get(url("matchday", league, 1), {"seen": seen}, headers={"HX-Request": "true"})
    assert "Eiche" in poll.text
    assert told(league) == []


def test_a_matchday_gains_a_venue_in_person_and_loses_it_online(client, league):
    online = make_league(2, club=league.club, clock_kind=Match.ClockKind.LIVE)
    client.post(url("matchday_venue", online, 1), {"in_person": ""})
    client.post(url("name_venue", online, 1), {"venue": "Eiche"})
    client.post(url("matchday_venue", online, 1))
    assert told(online) == ["Linde", "Eiche", ""]

    client.post(url("name_venue", league, 1), {"venue": "Eiche"})
    assert "no clock" in client.post(url("matchday_venue", league, 1), follow=True).text
    assert day(league, 1).venue == "Eiche"


def test_saving_a_venue_leads_back_to_the_desk_that_asked(client, league):
    form, desk, own = (
        url("name_venue", league, 1),
        url("desk", league),
        url("matchday_desk", league, 1),
    )
    assert f"{form}?next={own}" in client.get(own).text
    for query, back in ("", desk), (f"?next={own}", own), ("?next=//elsewhere.example/", desk):
        assert client.get(form + query).context["back"] == back
        assert client.post(form + query, {"venue": "Eiche"}).url == back


@pytest.mark.parametrize(
    "page", ["name_venue", "move_matchday", "skip_matchday", "cancel_matchday"]
)
def test_a_change_to_a_matchday_says_that_it_is_for_one_division(client, league, page):
    assert "for division" not in client.get(url(page, league, 1)).text
    _, second = add_season(public_series(), 2027, "Anna Ben", "Cem Dora")
    client.force_login(organiser_of(second.club))
    assert "This is for division 2 only." in client.get(url(page, second, 1)).text
