"""What a league needs from its organiser, and who is in it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.conf import settings
from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from games.models import Match
from leagues.models import League, Matchday, Member
from leagues.models.club import MemberQuerySet


class Step(NamedTuple):
    """Something to do or to know. The desk's template has a sentence for each kind."""

    kind: str
    matchday: Matchday | None = None
    tables: int = 0


def entrants_of(league: League) -> MemberQuerySet:
    return league.club.members.filter(entries__league=league, entries__withdrawn_at=None)


def members_to_enter(league: League) -> QuerySet[Member]:
    """Those who never entered. Somebody who withdrew is only brought back by name."""
    return league.club.members.filter(left_at=None).exclude(entries__league=league)


def entrants_to_telephone(league: League) -> list[Member]:
    """Those without an address, or all if the site sends no mail."""
    entrants = entrants_of(league).with_addresses()
    return [member for member in entrants if not (settings.EMAIL_URL and member.address)]


def next_steps(league: League) -> list[Step]:
    if league.status == League.Status.FINISHED:
        return [Step("next_season")]
    matchdays = list(league.matchdays.order_by("opens_at"))
    running = [day for day in matchdays if day.status == Matchday.Status.OPEN]
    ahead = [day for day in matchdays if day.is_ahead]
    if not running and not ahead:
        played = any(day.status == Matchday.Status.COMPLETE for day in matchdays)
        return [Step("close" if played else "all_cancelled")]
    steps = list(_while_running(league))
    if ahead and entrants_of(league).count() < league.rules.PLAYERS[0]:
        return [*steps, Step("enter")]
    if running or len(ahead) > 1:
        ahead = [day for day in ahead if not day.is_final]  # It waits for all the others.
    return steps + list(_before_the_draw(league, ahead))


def _while_running(league: League) -> Iterator[Step]:
    unfinished = Q(tables__match__status__in=set(Match.Status) - {Match.Status.FINISHED})
    late = Q(tables__in_person=False, tables__closes_at__lt=timezone.now())
    on_paper = Q(tables__in_person=True, tables__postponed_until=None)
    running = league.matchdays.filter(status=Matchday.Status.OPEN).annotate(
        overdue=Count("tables", filter=unfinished & late),
        unscored=Count("tables", filter=unfinished & on_paper),
    )
    for day in running.order_by("opens_at"):
        if day.overdue:
            yield Step("overdue", day, day.overdue)
        if day.unscored:
            yield Step("scores", day, day.unscored)
        if not day.overdue and not day.unscored:
            yield Step("running", day)


def _before_the_draw(league: League, ahead: Sequence[Matchday]) -> Iterator[Step]:
    """Every matchday that is waiting, or else the next one."""
    waiting = [day for day in ahead if day.due is None and day.opens_at <= timezone.now()]
    for day in waiting or ahead[:1]:
        if league.automatic and not day.in_person:
            yield Step("stalled" if waiting else "automatic", day)
        else:
            yield Step("draw_now" if waiting else "draw", day)
