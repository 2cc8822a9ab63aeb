"""Celery tasks for series, matchdays, posts, ratings and webhooks. Any may be lost, or repeat."""

from celery import shared_task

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


@shared_task
def sweep_leagues() -> None:
    sweep(ResultNotice.objects.all(), lambda notice: results.take_notice(notice=notice))
    sweep(League.objects.all(), unattended.recount_and_wake, column="recount_due")
    # Before the matchdays, since a series may have to put off a season that is about to open.
    sweep(Series.objects.all(), lambda series: unattended.advance(series=series))
    sweep(Matchday.objects.all(), lambda matchday: opening.advance(matchday=matchday))
    sweep(Table.objects.select_related("matchday"), lambda table: tables.advance(table=table))
    sweep(RosterImport.objects.only("expires_at"), rosters.forget_import, column="expires_at")
    sweep(JoinRequest.objects.all(), join_requests.forget_request, column="expires_at")
    sweep(Post.objects.all(), lambda post: posts.send_on(post=post))
    sweep(Announcement.objects.all(), announcements.tell_of_announcement)
    sweep(Ladder.objects.all(), lambda ladder: ratings.catch_up(game=ladder.game))


@shared_task
def sweep_webhooks() -> None:
    sweep(delivering.next_in_line(), lambda delivery: delivering.deliver(delivery=delivery))
