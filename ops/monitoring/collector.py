"""The whole site's metrics, read from rows, so that any process can tell of the others' work."""

import logging
from collections.abc import Iterator
from datetime import datetime

from django.db import Error
from django.db.models import Max, Model
from django.utils import timezone
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from accounts.models import Mail, Notice, Push
from games.models import Heartbeat, Match, Move, Review
from leagues.models import Delivery, League, Matchday, Post
from ops.monitoring.health import expect_database

logger = logging.getLogger(__name__)

MAX_COUNTED = 10_000
#: Work waits in rows, not in the broker. Each of these columns has an index.
QUEUES: dict[str, tuple[type[Model], str]] = {
    "clocks": (Match, "deadline"),
    "bots": (Match, "bot_due"),
    "reminders": (Match, "mail_due"),
    "reviews": (Review, "due"),
    "mail": (Mail, "due"),
    "notices": (Notice, "mail_due"),
    "push": (Push, "due"),
    "standings": (League, "recount_due"),
    "matchdays": (Matchday, "due"),
    "posts": (Post, "due"),
    "webhooks": (Delivery, "due"),
}


class SiteCollector(Collector):
    def collect(self) -> list[Metric]:
        try:
            expect_database()
            now = timezone.now()
            found = [_moves(), _heartbeats(now), *_queues(now)]
        except Error as error:
            logger.warning("Metrics could not be read from the database: %s", error)
            found = []
        up = GaugeMetricFamily("stammtisch_database_up", "1 if it was read.", int(bool(found)))
        return [up, *found]


def _moves() -> Metric:
    # Counting would read every row. A transaction that is rolled back may skip a number.
    newest = Move.objects.aggregate(number=Max("pk"))["number"] or 0
    return CounterMetricFamily("stammtisch_moves", "Moves stored, by the newest's number.", newest)


def _heartbeats(now: datetime) -> Metric:
    ages = GaugeMetricFamily(
        "stammtisch_heartbeat_age_seconds", "Time since a part's last heartbeat.", labels=["part"]
    )
    for beat in Heartbeat.objects.all():
        ages.add_metric([beat.part], max(0, (now - beat.seen_at).total_seconds()))
    return ages


def _queues(now: datetime) -> Iterator[Metric]:
    lengths = GaugeMetricFamily(
        "stammtisch_queue_length", f"Rows that are due, up to {MAX_COUNTED}.", labels=["queue"]
    )
    waits = GaugeMetricFamily(
        "stammtisch_queue_wait_seconds", "How long the oldest has been due.", labels=["queue"]
    )
    for name, (model, column) in QUEUES.items():
        due = model._default_manager.filter(**{f"{column}__lte": now}).order_by(column)
        oldest = due.values_list(column, flat=True).first()
        wait = (now - oldest).total_seconds() if oldest else 0
        lengths.add_metric([name], due[:MAX_COUNTED].count() if oldest else 0)
        waits.add_metric([name], wait)
        if name == "clocks":
            yield GaugeMetricFamily(
                "stammtisch_clock_lateness_seconds", "Age of the oldest unjudged deadline.", wait
            )
    yield from (lengths, waits)
