"""A Redis cache that an outage cannot turn into a server error."""

import logging
from collections.abc import Callable
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

logger = logging.getLogger(__name__)


def _forgiving(method: str) -> Callable[..., Any]:
    def call(cache: "ForgivingRedisCache", *args: Any, **kwargs: Any) -> Any:
        try:
            return getattr(RedisCache, method)(cache, *args, **kwargs)
        except RedisError as error:
            logger.warning("Caching in memory while Redis is away: %s", error)
            return getattr(cache.fallback, method)(*args, **kwargs)

    return call


class ForgivingRedisCache(RedisCache):
    """Falls back on this process's memory, so that rate limits hold while Redis is away."""

    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, params)
        self.fallback = LocMemCache(__name__, {"OPTIONS": {"MAX_ENTRIES": 10_000}})

    add = _forgiving("add")
    delete = _forgiving("delete")
    delete_many = _forgiving("delete_many")
    get = _forgiving("get")
    get_many = _forgiving("get_many")
    has_key = _forgiving("has_key")
    incr = _forgiving("incr")
    set = _forgiving("set")
    set_many = _forgiving("set_many")
    touch = _forgiving("touch")
