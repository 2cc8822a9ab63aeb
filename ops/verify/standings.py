"""Matchdays and posts against the matches. Standings themselves are never stored."""

from collections.abc import Iterator

from games.models import Match
from leagues.models import League, Matchday, Post, ResultNotice
from leagues.services.locking import locked_league
from leagues.services.posts import misprint_correction, owed_posts
from leagues.services.results import recount
from ops.verify.checks import Check


def _compare(league: League) -> Iterator[str]:
    if matchdays := list(_compare_matchdays(league)):
        yield from matchdays
        return  # Which posts are owed depends on which matchdays are complete.
    for post in list(owed_posts(league)) or filter(None, [misprint_correction(league)]):
        match post.kind:
            case Post.Kind.STANDINGS:
                yield f"{post.matchday} is complete, but its standings were never posted."
            case Post.Kind.CHAMPION:
                yield "The season is closed, but its champion was never posted."
            case _:
                yield "The standings that were last posted are not those that the results give."


def _compare_matchdays(league: League) -> Iterator[str]:
    for matchday in league.matchdays.filter(status__in=Matchday.PLAYED):
        playing = matchday.tables.exclude(match__status=Match.Status.FINISHED).exists()
        if playing and matchday.status == Matchday.Status.COMPLETE:
            yield f"{matchday} is stored as complete, but a table is still playing."
        elif not playing and matchday.status == Matchday.Status.OPEN:
            yield f"{matchday} is stored as being played, but all its matches are over."


def _repair(league: League) -> None:
    recount(league=league)
    with locked_league(league.id) as locked:
        if correction := misprint_correction(locked):
            correction.save()


def _waits(league: League) -> bool:
    notices = ResultNotice.objects.filter(match__league_table__matchday__league=league)
    return league.recount_due is not None or notices.exists()


STANDINGS = Check[League](
    title="Standings",
    model=League,
    name=lambda league: f"League {league.pk} ({league})",
    compare=_compare,
    repair=_repair,
    guard=lambda league: League.objects.filter(pk=league.pk),
    waits=_waits,
)
