import pytest

from ops.cache import ForgivingRedisCache


@pytest.mark.redis
def test_the_cache_counts_on_in_memory_while_redis_is_away(own_redis):
    cache = ForgivingRedisCache(own_redis.url, {})
    cache.set("tries", 5)
    assert own_redis.client.dbsize() == 1

    own_redis.kill()
    assert cache.get_or_set("tries", 1) == 1
    assert cache.incr("tries") == 2

    own_redis.start()
    cache.set("tries", 7)
    assert own_redis.client.get(cache.make_key("tries")) == b"7"
