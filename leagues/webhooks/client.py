"""Posting to a webhook, and what its answer means."""

from datetime import timedelta
from typing import Any, NamedTuple

from core import guarded_client
from leagues.models import Delivery


class Answer(NamedTuple):
    #: Empty if the message arrived.
    failure: str = ""
    #: How long the server asks to be left alone.
    wait: timedelta = timedelta()


def send(url: str, message: dict[str, Any]) -> Answer:
    reply = guarded_client.post(url, json=message)
    if not reply.status:
        return Answer(
            Delivery.Failure.PRIVATE if reply.is_private else Delivery.Failure.UNREACHABLE
        )
    if reply.is_busy:
        return Answer(Delivery.Failure.BUSY, reply.wait)
    if reply.status >= 400:
        return Answer(Delivery.Failure.REFUSED)
    return Answer(Delivery.Failure.REDIRECTED if reply.status >= 300 else "")
