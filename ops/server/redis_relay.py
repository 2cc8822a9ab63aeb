"""Carries the events of matches and leagues between processes, over one Redis channel."""

import asyncio
import logging
from functools import cache

import redis
import redis.asyncio
from django.conf import settings

from core.live import hub

logger = logging.getLogger(__name__)

PING_SECONDS = 15
RECONNECT_SECONDS = 0.5
#: No request waits for the listener, so it can sit out a busy moment.
PATIENCE_SECONDS = 5


def publish(match_id: str) -> None:
    """Tell every web process. If that fails, the pages' slow polling finds the change."""
    news = match_id if isinstance(match_id, hub.News) else hub.News(match_id)
    message = f"{news} {news.event} {news.key} {news.spared_page}"
    try:
        _client(settings.REDIS_URL).publish(_channel(), message)
    except redis.RedisError as error:
        logger.warning("Live updates reach only this process while Redis is away: %s", error)
        hub.deliver(news)


async def keep_listening() -> None:
    """Wake this process's streams for whatever is published, until cancelled."""
    while True:
        try:
            await _listen()
        except (redis.RedisError, OSError) as error:
            logger.warning("Waiting for Redis to carry live updates: %s", error)
        await asyncio.sleep(RECONNECT_SECONDS)


async def _listen() -> None:
    client = redis.asyncio.Redis.from_url(
        settings.REDIS_URL,
        health_check_interval=PING_SECONDS,
        socket_connect_timeout=PATIENCE_SECONDS,
        socket_timeout=PATIENCE_SECONDS,
    )
    async with client, client.pubsub() as subscription:
        await subscription.subscribe(_channel())
        while True:
            match await subscription.get_message(timeout=PING_SECONDS):
                case {"type": "message", "data": bytes(message)}:
                    hub.deliver(_news_in(message.decode(errors="replace")))
                case {"type": "subscribe"}:
                    # Any match may have changed while nobody was listening.
                    hub.deliver_all()


def _news_in(message: str) -> hub.News:
    """The page comes last, since its id is the client's choice and may hold spaces."""
    names = "subject", "event", "key", "spared_page"
    return hub.News(**dict(zip(names, message.split(" ", 3), strict=False)))


@cache
def _client(url: str) -> redis.Redis:
    return redis.Redis.from_url(url, **settings.REDIS_TIMEOUTS)


def _channel() -> str:
    # Keys belong to a numbered database, but channels are shared by the whole server.
    database = _client(settings.REDIS_URL).get_connection_kwargs().get("db", 0)
    return f"{settings.REDIS_PREFIX}:{database}:matches"
