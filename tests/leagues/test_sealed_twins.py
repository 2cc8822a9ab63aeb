"""Matches that differ only in the moves behind a seal give the same bytes, on every route."""

import re
from functools import partial

import pytest
from django.db import transaction
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from core.live import stream
from games.selectors.agreements import Motion
from games.selectors.banner import stream_of
from games.services import agreements, seals, seats
from tests.games.api.callers import Caller
from tests.support.disputes import administrator, dispute_on
from tests.support.leagues import make_league, make_member, open_matchday, organiser_of
from tests.support.matches import fresh, legal_actions, play, seat_at

pytestmark = pytest.mark.django_db
HTMX = {"HX-Request": "true"}
#: What is random in every response, or in every dispute.
NOISE = re.compile(rb'(?<=")\w{64}(?=["&])|(?<=&quot;)\w{64}|(?<=/disputes/)[0-9a-f-]{36}')


def league_match(game, names):
    league = make_league(
        names, game=game, clock_kind="sealed", turn_seconds=120, table_size=len(names)
    )
    return league, fresh(open_matchday(league, 1).tables.get().match)


def take_turn(match, action=None):
    seals.open_turn(seat=seat_at(match, fresh(match).turn))
    return play(match, legal_actions(match)[action] if isinstance(action, int) else action)


class Onlooker:
    def __init__(self, user):
        self.client, self.api = Client(), Caller(user)
        self.client.force_login(user)

    def sees(self, league, match, actions):
        """Every answer that this person can get, by its request."""
        page, api = match.get_absolute_url(), f"/matches/{match.id}"
        dispute = match.disputes.first()
        day = reverse("leagues:matchday", args=[league.id, 1])
        paths = [page, f"{page}record/", f"{page}rounds/1/?move=9", f"{page}chat/", "/", "/next/"]
        paths += [reverse(f"disputes:{name}", args=[match.id]) for name in ("raise", "of_match")]
        paths += ["/banner/"]
        paths += [day, league.get_absolute_url(), dispute.get_absolute_url()]
        paths += [reverse("leagues:matchday_desk", args=[league.id, 1])]
        calls = {path: partial(self.client.get, path) for path in paths}
        calls |= {path: partial(self.api.get, path) for path in (f"{api}/record", "/matches")}
        calls["api"] = partial(self.api.get, api)
        calls["fragment"] = partial(self.client.get, page, {"draft": actions[0]}, headers=HTMX)
        for action in actions:
            for version in (2, 3):
                body = {"version": version, "action": action}
                calls[f"play {body}"] = partial(
                    self.client.post, f"{page}play/", body, headers=HTMX
                )
                calls[f"act {body}"] = partial(self.api.post, f"{api}/actions", body)
        return {name: told(call()) for name, call in calls.items()}


def told(response):
    return response.status_code, response.get("Location"), NOISE.sub(b"", response.content).decode()


def in_each(time, futures, look):
    """What `look` finds after each of these ways on from the same match."""
    found, start = [], timezone.now()
    for future in futures:
        with transaction.atomic():
            future()
            found.append(look())
            transaction.set_rollback(True)
        time.traveller.move_to(start)
    return found


def futures_of(match, time):
    """Each ends three minutes on, with the same seat to move."""

    def moves(*actions):
        time.passes(180)
        for action in actions:
            take_turn(match, action)

    def times_out():
        seals.open_turn(seat=seat_at(match, fresh(match).turn))
        time.passes_and_sweeps(180)

    if match.game == "zaxo":
        return [partial(moves, 0), partial(moves, -1), times_out]
    return [partial(moves, "b2-c2"), partial(moves, "?b2", "concede", "pass"), times_out]


@pytest.mark.parametrize("game", ["zaxo", "chaos"])
@pytest.mark.parametrize("who", ["to move", "waiting", "forfeited", "spectator", "organiser"])
def test_nothing_tells_what_was_played_behind_the_seal(time, game, who):
    names = ["Anna", "Ben"] if who == "to move" else ["Anna", "Ben", "Cleo", "Dirk"]
    league, match = league_match(game, names)
    take_turn(match, "b1-b2" if game == "chaos" else 0)
    dispute_on(match, move=match.moves.get())
    if who == "forfeited":
        seats.resign(seat=seat_at(match, 3))
    user = {
        "forfeited": seat_at(match, len(names) - 1).player,
        "spectator": make_member(league.club, "Sam").user,
        "organiser": organiser_of(league.club),
    }.get(who, seat_at(match, 0).player)
    onlooker = Onlooker(user)
    actions = ["?c2", "pass"] if game == "chaos" else [match.moves.get().action]
    logs = set()

    def look():
        logs.add(tuple(match.moves.values_list("action", "source")))
        agreements.propose(seat=seat_at(match, 1), motion=Motion.ABANDON)
        return onlooker.sees(league, match, actions)

    first, *others = in_each(time, futures_of(match, time), look)
    assert len(logs) == 3
    assert first[match.get_absolute_url()][0] == first["api"][0] == 200
    for other in others:
        for route, answer in first.items():
            assert other[route] == answer, route


@pytest.mark.parametrize("game", ["zaxo", "chaos"])
def test_the_twins_differ_once_the_turn_is_open(time, game):
    _, match = league_match(game, ["Anna", "Ben"])
    take_turn(match, "b1-b2" if game == "chaos" else 0)
    api = Caller(seat_at(match, 0).player)
    first, second = in_each(
        time, futures_of(match, time)[:2], lambda: api.post(f"/matches/{match.id}/open").json()
    )
    assert first["view"] != second["view"]


@pytest.mark.parametrize("game", ["zaxo", "chaos"])
def test_the_desk_shows_no_sealed_move_without_a_look(time, client, game):
    _, match = league_match(game, ["Anna", "Ben"])
    dispute = dispute_on(match)
    client.force_login(administrator())
    desk = reverse("admin:disputes_dispute_change", args=[dispute.pk])
    futures = [partial(take_turn, match, index) for index in (0, 1)]
    first, second = in_each(time, futures, lambda: told(client.get(desk, {"move": 1})))
    assert first[0] == 200
    assert first == second


def test_a_live_event_names_only_the_match_and_wakes_only_the_movers_banner(
    time, monkeypatch, django_capture_on_commit_callbacks
):
    _, match = league_match("chaos", ["Anna", "Ben"])
    sent = []
    monkeypatch.setattr("core.live.hub.deliver", sent.append)
    with django_capture_on_commit_callbacks(execute=True):
        take_turn(match, "b1-b2")
    own_banner = str(stream_of(seat_at(match, 0).player_id))
    told = {(news, news.event, news.spared_page) for news in sent}
    assert told == {(str(match.id), "changed", ""), (own_banner, "changed", str(match.id))}
    assert stream.CHANGED.endswith(b"data:\n\n")


def test_a_dispute_does_not_tell_of_a_move_behind_the_seal(time, client):
    _, match = league_match("zaxo", ["Anna", "Ben"])
    dispute = dispute_on(match, move=take_turn(match))
    for position, is_hidden in enumerate([False, True]):
        client.force_login(seat_at(match, position).player)
        assert ("still sealed" in client.get(dispute.get_absolute_url()).text) == is_hidden
