"""Which change sends which event."""

import pytest
from django.urls import reverse

from core.live import hub
from games.selectors.banner import stream_of
from games.services import seats
from leagues.services import attendance, draws, opening
from tests.support.leagues import day
from tests.support.matchdays import live_league
from tests.support.matches import legal_actions, play, seat_at, started_match

pytestmark = pytest.mark.django_db


@pytest.fixture
def announced(monkeypatch):
    events = []

    def publish(match_id):  # An operator's own publisher takes this one argument.
        events.append((match_id, match_id.event, match_id.spared_page))

    monkeypatch.setattr(hub, "deliver", publish)
    return events


@pytest.fixture
def committed(django_capture_on_commit_callbacks):
    return lambda: django_capture_on_commit_callbacks(execute=True)


def test_a_change_is_announced_after_its_commit_and_no_change_is_not(announced, committed):
    match = started_match()
    with committed():
        seats.say_ready(seat=seat_at(match, 0))
        play(match)
        assert announced == []
    banners = [(str(stream_of(s.player_id)), "changed", str(match.id)) for s in match.seats.all()]
    assert announced == [(str(match.id), "changed", ""), *banners]


def test_a_request_names_its_page_for_its_own_changes_only(announced, committed, client):
    match = started_match()
    client.force_login(seat_at(match, match.turn).player)
    move = {"version": match.version, "action": legal_actions(match)[0]}
    with committed():
        client.post(reverse("games:play", args=[match.id]), move, headers={"X-Page": "one"})
        client.post(reverse("games:say", args=[match.id]), {"text": "Hi"}, headers={"X-Page": "2"})
        play(match)
    assert [event[1:] for event in announced if event[0] == str(match.id)] == [
        ("changed", "one"),
        ("chat", "2"),
        ("changed", ""),
    ]


def test_publishing_a_draw_and_taking_it_back_are_urgent_and_the_rest_is_not(announced, committed):
    league = live_league(4)
    steps = attendance.mark_all_present, draws.draw, opening.publish, opening.take_back
    urgent = []
    for step in steps:
        announced.clear()
        with committed():
            step(matchday=day(league, 1))
        urgent.append(announced.count((str(league.id), "draw", "")))
    assert urgent == [0, 0, 1, 1]
