"""The order of matchdays, and the dates that a change would bring."""

from collections import defaultdict
from datetime import datetime
from itertools import islice

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from core.refusals import Conflict
from leagues.models import League, Matchday
from leagues.schedule import dates_from, days_later, local_date, moved_along


def dates_under(league: League) -> list[datetime]:
    """When each matchday opens under the terms that this instance carries, stored or not.

    While the first date and the rhythm are as stored, matchdays that were moved stay so. A date
    that was skipped stays free in any case.
    """
    count = league.agreed_matchdays + league.has_final
    kept = Matchday.objects.filter(
        league=league.pk,
        league__first_at=league.first_at,
        league__time_zone=league.time_zone,
        league__days_apart=league.days_apart,
    )
    if not league.days_apart:
        return _on_one_date(league, kept)
    dates = list(kept.values_list("opens_at", flat=True)[:count])
    start = days_later(max(dates), league.days_apart, league.zone) if dates else league.first_at
    added = dates_from(start, league.days_apart, league.zone, without=league.skipped_dates)
    return dates + list(islice(added, count - len(dates)))


def _on_one_date(league: League, kept: QuerySet[Matchday]) -> list[datetime]:
    """After slow matches, a final table is set for their closing date."""
    count = league.agreed_matchdays
    dates = list(kept.filter(is_final=False).values_list("opens_at", flat=True)[:count])
    last = max(dates, default=league.first_at)
    final = days_later(last, league.days_to_play, league.zone) if league.is_slow else last
    return dates + [last] * (count - len(dates)) + [final] * league.has_final


def dates_after_moving(matchday: Matchday, opens_at: datetime) -> dict[Matchday, datetime]:
    """Matchdays that are no days apart take the later ones along."""
    league = matchday.league
    return {matchday: opens_at} | {
        day: moved_along(day.opens_at, old=matchday.opens_at, new=opens_at, zone=league.zone)
        for day in ([] if league.days_apart else matchdays_after(matchday))
    }


def dates_after_skipping(matchday: Matchday) -> dict[Matchday, datetime]:
    """A matchday that is ahead, and each one after it, takes the date of the next."""
    league = matchday.league
    if not league.days_apart:
        raise Conflict(_("This league has no next date to skip to. Move the matchday instead."))
    sliding = league.matchdays.filter(status__in=Matchday.AHEAD, opens_at__gte=matchday.opens_at)
    days = list(sliding.order_by("opens_at", "number"))
    cancelled = league.matchdays.filter(status=Matchday.Status.CANCELLED)
    free = {local_date(day.opens_at, league.zone) for day in [days[-1], *cancelled]}
    onwards = dates_from(
        days[-1].opens_at, league.days_apart, league.zone, without={*free, *league.skipped_dates}
    )
    dates = [*(day.opens_at for day in days[1:]), next(onwards)]
    return dict(zip(days, dates, strict=True))


def matchdays_passed(matchday: Matchday, opens_at: datetime) -> list[Matchday]:
    """The others still to be played that a move to this time would pass, or meet."""
    others = matchday.league.matchdays.filter(status__in=Matchday.AHEAD).exclude(pk=matchday.pk)
    later = Q(number__gt=matchday.number, opens_at__range=(matchday.opens_at, opens_at))
    earlier = Q(number__lt=matchday.number, opens_at__range=(opens_at, matchday.opens_at))
    return list(others.filter((later | earlier) if matchday.league.days_apart else earlier))


def appointments_of(league: League) -> list[list[Matchday]]:
    """The matchdays as a diary has them: if no days apart, one entry for each date."""
    together = defaultdict(list)
    for day in league.matchdays.all():
        date = local_date(day.planned_at or day.opens_at, league.zone)
        together[str(day.number) if league.days_apart else date].append(day)
    return list(together.values())


def matchdays_after(matchday: Matchday) -> QuerySet[Matchday]:
    """Those with a higher number that are still ahead."""
    return matchday.league.matchdays.filter(status__in=Matchday.AHEAD, number__gt=matchday.number)


def waits_its_turn(matchday: Matchday) -> bool:
    """Whether it is part of a one-day tournament in which an earlier matchday is not over."""
    league = matchday.league
    pending = [*Matchday.AHEAD, Matchday.Status.OPEN]
    earlier = league.matchdays.filter(status__in=pending, number__lt=matchday.number)
    return league.is_one_day and earlier.exists()
