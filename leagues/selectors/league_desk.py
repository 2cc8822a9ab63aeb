"""What a league needs from its organiser, and who is in it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from uuid import UUID

from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from games.models import Match
from leagues.models import Entry, League, Matchday, Member
from leagues.models.club import MemberQuerySet
from leagues.selectors.clubs import unreachable


class Step(NamedTuple):
    """Something to do or to know. The desk's template has a sentence for each kind."""

    kind: str
    matchday: Matchday | None = None
    tables: int = 0


def entrants_of(league: League) -> MemberQuerySet:
    return league.club.members.filter(entries__league=league, entries__withdrawn_at=None)


def members_to_enter(league: League) -> QuerySet[Member]:
    """Those who never entered any division. Somebody who withdrew is only brought back by name."""
    divisions = league.season.leagues.all() if league.season else [league]
    return league.club.members.filter(left_at=None).exclude(entries__league__in=divisions)


def entrants_to_telephone(league: League) -> list[Member]:
    return unreachable(list(entrants_of(league).with_addresses()))


def next_steps(league: League) -> list[Step]:
    return next_steps_in([league])[league]


def next_steps_in(leagues: Sequence[League]) -> dict[League, list[Step]]:
    """In three queries, however many they are."""
    unfinished = Q(tables__match__status__in=set(Match.Status) - {Match.Status.FINISHED})
    late = Q(tables__in_person=False, tables__closes_at__lt=timezone.now())
    on_paper = Q(tables__in_person=True, tables__postponed_until=None)
    days = Matchday.objects.filter(league__in=leagues)
    counted = days.filter(status=Matchday.Status.OPEN).annotate(
        overdue=Count("tables", filter=unfinished & late),
        unscored=Count("tables", filter=unfinished & on_paper),
    )
    running: dict[UUID, list[Step]] = defaultdict(list)
    others = defaultdict(list)
    for day in counted.order_by("opens_at", "number"):
        counts = {"overdue": day.overdue, "scores": day.unscored}
        steps = [Step(kind, day, tables) for kind, tables in counts.items() if tables]
        running[day.league_id] += steps or [Step("running", day)]
    for other in days.exclude(status=Matchday.Status.OPEN).order_by("opens_at", "number"):
        others[other.league_id].append(other)
    entries = Entry.objects.filter(league__in=leagues, withdrawn_at=None).order_by()
    entrants = dict(entries.values_list("league").annotate(Count("pk")))
    return {
        league: _steps(league, running[league.pk], others[league.pk], entrants.get(league.pk, 0))
        for league in leagues
    }


def _steps(
    league: League, running: list[Step], others: Sequence[Matchday], entrants: int
) -> list[Step]:
    if league.status == League.Status.FINISHED:
        return [Step("next_season")]
    ahead = [day for day in others if day.is_ahead]
    if not running and not ahead:
        played = any(day.status == Matchday.Status.COMPLETE for day in others)
        return [Step("close" if played else "all_cancelled")]
    if ahead and entrants < league.rules.PLAYERS[0]:
        return [*running, Step("enter")]
    if league.is_one_day:  # Each waits for the one before it.
        ahead = [] if running else [min(ahead, key=lambda day: day.number)]
    elif running or len(ahead) > 1:
        ahead = [day for day in ahead if not day.is_final]  # It waits for all the others.
    return running + list(_before_the_draw(league, ahead))


def _before_the_draw(league: League, ahead: Sequence[Matchday]) -> Iterator[Step]:
    """Every matchday that is waiting, or else the next one."""
    waiting = [day for day in ahead if day.due is None and day.opens_at <= timezone.now()]
    for day in waiting or ahead[:1]:
        if league.automatic and not day.in_person:
            yield Step("stalled" if waiting else "automatic", day)
        else:
            yield Step("draw_now" if waiting else "draw", day)
