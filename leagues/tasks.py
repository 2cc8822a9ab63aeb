"""Celery tasks for series, matchdays, posts, ratings and webhooks. Any may be lost, or repeat."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from celery import shared_task
from django.db.models import F, QuerySet
from django.utils import timezone

from core.sweeping import sweep
from leagues.models import (
    Announcement,
    JoinRequest,
    Ladder,
    League,
    Matchday,
    Post,
    ResultNotice,
    RosterImport,
    Series,
    Table,
)
from leagues.notices import announcements, posts
from leagues.services import join_requests, opening, ratings, results, rosters, tables, unattended
from leagues.webhooks import delivering

#: What falls due in a closed club is looked at again after this long.
CLOSED_WAITS = timedelta(hours=1)


@shared_task
def sweep_leagues() -> None:
    sweep(ResultNotice.objects.all(), lambda notice: results.take_notice(notice=notice))
    sweep(League.objects.all(), unattended.recount_and_wake, column="recount_due")
    # Before the matchdays, since a series may have to put off a season that is about to open.
    _sweep_unless_closed(Series.objects.all(), "club", lambda row: unattended.advance(series=row))
    _sweep_unless_closed(
        Matchday.objects.all(), "league__club", lambda row: opening.advance(matchday=row)
    )
    _sweep_unless_closed(
        Table.objects.select_related("matchday"),
        "matchday__league__club",
        lambda row: tables.advance(table=row),
    )
    sweep(RosterImport.objects.only("expires_at"), rosters.forget_import, column="expires_at")
    sweep(JoinRequest.objects.all(), join_requests.forget_request, column="expires_at")
    sweep(Post.objects.all(), lambda post: posts.send_on(post=post))
    sweep(Announcement.objects.all(), announcements.tell_of_announcement)
    sweep(Ladder.objects.all(), lambda ladder: ratings.catch_up(game=ladder.game))


@shared_task
def sweep_webhooks() -> None:
    sweep(delivering.next_in_line(), lambda delivery: delivering.deliver(delivery=delivery))


def _sweep_unless_closed(rows: QuerySet[Any], club: str, work: Callable[[Any], None]) -> None:
    """`club` leads from a row to its club. Left due, a closed one's rows would seem stalled."""

    def work_or_wait(row: Any) -> None:
        if row.club_closed_at:
            rows.filter(pk=row.pk, due=row.due).update(due=timezone.now() + CLOSED_WAITS)
        else:
            work(row)

    sweep(rows.annotate(club_closed_at=F(f"{club}__closed_at")), work_or_wait)
