"""What pages, notices and calendars say of matchdays that are no days apart."""

from datetime import timedelta

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone
from icalendar import Calendar

from accounts.models import Notice
from accounts.notices.kinds import current_messages
from leagues.exports.calendar import as_calendar
from leagues.models import Post
from leagues.selectors.clubs import next_matchdays_of
from leagues.selectors.league_desk import next_steps
from leagues.services import attendance, dates, tables
from leagues.tasks import sweep_leagues
from leagues.wording.posts import facts_of, words_for
from tests.support.leagues import day, entry_of, make_league, open_matchday, organiser_of

pytestmark = pytest.mark.django_db
DAY = timedelta(days=1)


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel("2027-01-06 08:00+00:00", tick=False) as clock:
        yield clock


@pytest.fixture
def tournament(clock):
    """Its first matchday is being played."""
    league = make_league(list("ABCD"), days_apart=0)
    clock.shift(DAY)
    open_matchday(league, 1)
    return league


@pytest.fixture
def by_post(clock):
    """Its matchdays have opened. A is excused from the last."""
    league = make_league(list("ABCD"), days_apart=0, clock_kind="correspondence", days_to_play=28)
    attendance.excuse_self(matchday=day(league, 3), member=entry_of(league, "A").member)
    clock.shift(DAY)
    sweep_leagues()
    return league


@pytest.mark.parametrize("page", ["league", "terms", "desk"])
def test_a_tournament_promises_no_time_for_its_later_matchdays(client, tournament, page):
    client.force_login(organiser_of(tournament.club))
    url = reverse(f"leagues:{page}", args=[tournament.id])
    assert "After the previous matchday" in client.get(url).text
    assert "not before" not in client.get(url).text
    dates.move_matchday(matchday=day(tournament, 2), opens_at=timezone.now() + DAY / 6)
    assert "After the previous matchday, not before Thu" in client.get(url).text


def test_a_time_zone_is_named_only_with_a_time(client, clock):
    tournament = make_league(list("ABCD"), days_apart=0)
    clock.shift(DAY)
    open_matchday(tournament, 1, absent=["A"])
    client.force_login(entry_of(tournament, "A").member.user)
    urls = [day(tournament, 2).get_absolute_url(), tournament.club.get_absolute_url()]
    for url in urls:
        text = client.get(url).text
        assert "After the previous matchday" in text
        assert "Europe/Berlin" not in text
        assert " CET" not in text
    dates.move_matchday(matchday=day(tournament, 2), opens_at=timezone.now() + DAY / 6)
    for url in urls:
        assert "13:00 CET" in client.get(url).text


def test_only_the_running_matchday_asks_anything_of_the_organiser(tournament):
    assert [(step.kind, step.matchday.number) for step in next_steps(tournament)] == [("scores", 1)]


def test_an_entrants_next_matchday_is_the_next_by_number(tournament):
    assert [d.number for d in next_matchdays_of(entry_of(tournament, "A").member.user)] == [2]


def test_a_tournament_is_one_event_in_a_calendar(tournament):
    dates.cancel_matchday(matchday=day(tournament, 3))
    [event] = Calendar.from_ical(as_calendar(tournament, link=str)).walk("VEVENT")
    assert (event["summary"], event["status"]) == ("Winter league", "CONFIRMED")
    assert (event.start, event.duration) == (tournament.first_at, timedelta(hours=8))


def test_each_entrant_hears_once_of_matchdays_that_open_together(by_post):
    notices = Notice.objects.filter(kind="matchday")
    assert sorted(notice.user.name for notice in notices) == list("ABCD")
    assert {notice.path for notice in notices} == {by_post.get_absolute_url()}
    for message in current_messages(notices).values():
        assert "3 matchdays have opened together. They close on Thursday 4 Feb" in message.text


def test_standings_name_their_matchdays_if_those_finish_out_of_order(by_post):
    for number in 1, 3:
        tables.let_stand(table=day(by_post, number).tables.get())
        sweep_leagues()
    posts = by_post.posts.filter(kind=Post.Kind.STANDINGS).order_by("pk")
    assert [words_for(facts_of(post)).sentences for post in posts] == [
        [],
        ["Matchdays that count so far: 1, 3."],
    ]
