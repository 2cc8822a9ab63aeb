"""Carrying a match's result to its league's matchdays, posts and ratings."""

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from core.sweeping import sweep_all
from games.models import Match
from leagues.models import Ladder, League, Matchday, ResultNotice, Table
from leagues.services.dates import call_next_draw
from leagues.services.locking import locked_league
from leagues.services.posts import post_standings
from leagues.services.ratings import catch_up, rate_soon


@transaction.atomic
def take_notice(*, notice: ResultNotice) -> None:
    # Of two workers with the same notice, only one deletes its row.
    if not ResultNotice.objects.filter(pk=notice.pk).delete()[0]:
        return
    for league in League.objects.filter(matchdays__tables__match=notice.match_id):
        with locked_league(league.id) as locked:
            locked.recount_due = locked.recount_due or timezone.now()
    rate_soon(match=notice.match)


def recount(*, league: League) -> None:
    """Bring the matchdays up to date with their results, and write the posts that are owed."""
    with locked_league(league.id) as league:
        league.recount_due = None
        complete_matchdays(league)
        post_standings(league)


def follow_results() -> None:
    """Do now what the sweeps would do for standings and ratings, since none may be running."""
    sweep_all(ResultNotice.objects.all(), lambda notice: take_notice(notice=notice))
    sweep_all(League.objects.all(), lambda league: recount(league=league), column="recount_due")
    sweep_all(Ladder.objects.all(), lambda ladder: catch_up(game=ladder.game))


def complete_matchdays(league: League) -> None:
    """A matchday is complete while every one of its matches is over."""
    unfinished = Exists(
        Table.objects.filter(matchday=OuterRef("pk")).exclude(match__status=Match.Status.FINISHED)
    )
    played = league.matchdays.filter(status__in=Matchday.PLAYED)
    played.filter(unfinished).update(status=Matchday.Status.OPEN)
    ended = played.filter(status=Matchday.Status.OPEN).exclude(unfinished)
    if ended.update(status=Matchday.Status.COMPLETE):
        call_next_draw(league)
