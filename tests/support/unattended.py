"""Series that only the sweeps carry on."""

from django.utils import timezone

from accounts.notices.kinds import current_messages
from leagues.models import Series, Table
from leagues.services import seasons, tables
from leagues.tasks import sweep_leagues
from tests.support.series import latest, make_series, score_by_number

HOUR, DAY = 3600, 86400


def unattended_series(entrants=8, **terms):
    """By correspondence, so that its matchdays open by themselves. The first is tomorrow."""
    slow = {"name": "Season 1", "clock_kind": "correspondence", "turn_seconds": 14 * DAY}
    series = make_series(entrants, **slow | terms)
    seasons.change_series(series=series, name="Ladder", is_unattended=True, days_between=7)
    return series


def sweep(time=None, seconds=0):
    """Let time pass, and then sweep often enough for one row's work to reach every other."""
    if seconds:
        time.passes(seconds)
    for _tick in range(3):
        sweep_leagues()


def sweep_at(time, moment):
    sweep(time, (moment - timezone.now()).total_seconds())


def start(time, series):
    sweep_at(time, latest(series).leagues.get(division=1).first_at)


def running_tables(season):
    running = Table.objects.filter(matchday__league__season=season, match__status="playing")
    return running.order_by("matchday__league__division", "matchday__number", "number")


def score(table):
    """A score sheet stands in for a whole game."""
    tables.set_venue(table=table, in_person=True)
    score_by_number(Table.objects.get(pk=table.pk))


def play(time, series):
    """Start the latest season and finish its matches, with no sweep after the last."""
    season = latest(series)
    start(time, series)
    for table in running_tables(season):
        score(table)
    return season


def waits_for(series):
    return Series.objects.get(pk=series.pk).waits_for


def told(user, words):
    """What the user's notices say now, of those that hold these words."""
    messages = current_messages(user.notices.all()).values()
    return [text for one in messages if words in (text := f"{one.title} {one.text}")]
