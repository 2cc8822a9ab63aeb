"""Taking posts to webhooks, outside any transaction."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from core.sweeping import back_off, claim
from leagues.models import Delivery
from leagues.webhooks import client
from leagues.webhooks.addresses import address_to_post
from leagues.webhooks.messages import message_for

GIVE_UP_AFTER = timedelta(days=1)


def next_in_line() -> QuerySet[Delivery]:
    """Each league's oldest, so that a correction never arrives before what it corrects."""
    earlier = Delivery.objects.filter(
        due__isnull=False, post__league=OuterRef("post__league"), post__lt=OuterRef("post")
    )
    return Delivery.objects.filter(~Exists(earlier)).select_related("post__league")


def deliver(*, delivery: Delivery) -> None:
    if not claim(delivery):
        return
    row = Delivery.objects.filter(pk=delivery.pk)
    post = delivery.post
    url, last_chance = post.league.webhook_url, post.at + GIVE_UP_AFTER
    is_stopped = post.league.club.closed_at or (post.announcement and post.announcement.is_hidden)
    if not url or is_stopped or timezone.now() > last_chance:
        row.update(due=None)
        return
    answer = client.send(address_to_post(url), message_for(post, url))
    now = timezone.now()
    again = now + max(back_off(delivery.attempts + 1), answer.wait)
    retries = answer.failure in Delivery.PASSING and again < last_chance
    row.update(tried_at=now, url=url, failure=answer.failure, due=again if retries else None)
