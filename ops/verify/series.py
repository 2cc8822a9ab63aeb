"""A series' seasons against what must hold for them, and a coming one against its placing."""

from collections.abc import Iterator

from django.db.models import Count
from django.utils import timezone

from leagues.models import Club, Entry, League, Post, ResultNotice, Season, Series
from leagues.selectors.placing import coming_seasons, placing_of, played_seasons
from leagues.selectors.unattended import last_closed_season
from leagues.services.divisions import place_anew
from leagues.services.locking import locked_series
from ops.verify.checks import Check


def _compare(series: Series) -> Iterator[str]:
    if series.is_unattended and series.due is None:
        yield "It is unattended, but no sweep is due for it."
    for season in played_seasons(series):
        yield from _compare_divisions(season)
    # While a season runs its table changes, and a first season is placed by ratings, which do too.
    if last_closed_season(series) and (coming := coming_seasons(series).first()):
        leagues = list(coming.leagues.order_by("division"))
        stored = [set(league.entries.values_list("member", flat=True)) for league in leagues]
        if stored != [set(members) for members in placing_of(coming, terms=leagues[0])]:
            yield f"The divisions of {coming} are not those that results and entries give."


def _compare_divisions(season: Season) -> Iterator[str]:
    numbers = list(season.leagues.order_by("division").values_list("division", flat=True))
    if not numbers or numbers != list(range(1, len(numbers) + 1)):
        yield f"{season} lacks a division."
    terms = list(season.leagues.values(*League.TERMS))
    if differing := [
        term for term in League.TERMS if any(t[term] != terms[0][term] for t in terms)
    ]:
        yield f"The divisions of {season} differ in their terms: {', '.join(differing)}."
    entered = Entry.objects.filter(league__season=season, withdrawn_at=None).values("member")
    for row in entered.annotate(divisions=Count("pk")).filter(divisions__gt=1):
        yield f"Member {row['member']} plays in {row['divisions']} divisions of {season}."


def _repair(series: Series) -> None:
    """Only a season that has not started can be rebuilt."""
    with locked_series(series.id) as locked:
        place_anew(series=locked)
        locked.due = timezone.now()


def _waits(series: Series) -> bool:
    leagues = League.objects.filter(season__series=series)
    notices = ResultNotice.objects.filter(match__league_table__matchday__league__in=leagues)
    is_due = series.due is not None and series.due <= timezone.now()
    unsent = Post.objects.filter(league__in=leagues, due__lte=timezone.now())
    return (
        is_due or notices.exists() or leagues.exclude(recount_due=None).exists() or unsent.exists()
    )


SERIES = Check[Series](
    title="Series",
    model=Series,
    name=lambda series: f"Series {series.pk} ({series})",
    compare=_compare,
    repair=_repair,
    guard=lambda series: Club.objects.filter(pk=series.club_id),
    waits=_waits,
)
