import pytest
from django.test import Client

from games.api import rate_limits
from ops.cache import ForgivingRedisCache
from tests.games.api.callers import detail, seat_all

pytestmark = pytest.mark.usefixtures("time")


def statuses(request, times):
    return [request().status_code for _ in range(times)]


def test_idle_requests_are_limited_for_each_user_until_retry_after(time, anna, ben, monkeypatch):
    monkeypatch.setattr(rate_limits.IDLE_REQUESTS, "limit", 2)
    assert statuses(lambda: anna.get("/me"), 2) == [200, 200]

    refused = anna.get("/me")

    assert "without a move" in detail(refused, 429)
    assert ben.get("/me").status_code == 200
    time.passes(int(refused["Retry-After"]) - 1)
    assert anna.get("/me").status_code == 429
    time.passes(1)
    assert anna.get("/me").status_code == 200


def test_a_legal_move_always_passes_and_starts_the_count_afresh(anna, ben, monkeypatch):
    match = seat_all(anna, ben)
    monkeypatch.setattr(rate_limits.IDLE_REQUESTS, "limit", 3)

    assert statuses(lambda: anna.act(match, "nonsense"), 2) == [422, 429]
    assert anna.act(match, match["legal"][0]).status_code == 200
    assert statuses(lambda: anna.get("/me"), 4) == [200, 200, 200, 429]


def test_making_matches_has_a_limit_of_its_own(anna, monkeypatch):
    monkeypatch.setattr(rate_limits.NEW_MATCHES, "limit", 2)

    assert statuses(anna.create, 3) == [201, 201, 429]
    assert len(anna.get("/matches").json()["matches"]) == 2


def test_bad_tokens_are_limited_but_shut_out_no_good_one(anna, monkeypatch):
    monkeypatch.setattr(rate_limits.BAD_TOKENS, "limit", 2)
    stranger = Client(headers={"Authorization": "Bearer wrong"})

    assert statuses(lambda: stranger.get("/api/v1/me"), 3) == [401, 401, 429]
    assert stranger.get("/api/v1/me", REMOTE_ADDR="127.0.0.2").status_code == 401
    assert anna.get("/me").status_code == 200


@pytest.mark.redis
def test_limits_hold_and_moves_pass_while_redis_is_away(anna, ben, own_redis, monkeypatch):
    monkeypatch.setattr(rate_limits, "cache", ForgivingRedisCache(own_redis.url, {}))
    match = seat_all(anna, ben)
    monkeypatch.setattr(rate_limits.IDLE_REQUESTS, "limit", 2)
    assert anna.get("/me").status_code == 429

    own_redis.kill()

    assert statuses(lambda: anna.get("/me"), 3) == [200, 200, 429]
    assert anna.act(match, match["legal"][0]).status_code == 200
