"""Keeping the leagues of a coming season as its placing has them."""

from collections import defaultdict
from collections.abc import Sequence
from copy import deepcopy
from datetime import datetime

from django.conf import settings
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from core.refusals import Conflict
from leagues import limits
from leagues.models import Attendance, Entry, League, Matchday, Member, Season, Series
from leagues.selectors.absentees import absentees_of
from leagues.selectors.clubs import language_of
from leagues.selectors.dates import dates_under
from leagues.selectors.placing import (
    coming_seasons,
    placing_by_the_rules,
    placing_of,
    played_seasons,
)
from leagues.services.dates import set_due
from leagues.services.draws import discard_previews
from leagues.services.laying_out import lay_out
from leagues.services.locking import locked_league, locked_series


def place_anew(*, series: Series) -> None:
    """Bring the seasons that have not started up to date with the results and the entries.

    The organiser's moves are kept. Where nothing has changed, no league is written to.
    """
    with locked_series(series.id) as series:
        absentees_of(series).delete()
        for season in coming_seasons(series):
            if leagues := _lock_if_planned(season):
                _arrange(season, leagues, placing_of(season, terms=leagues[0]))


def move_player(*, season: Season, member: Member, division: int) -> None:
    """Put an entrant in this division for this season, whatever the results turn out to be."""
    with locked_series(season.series_id) as series:
        season = coming_seasons(series).filter(pk=season.pk).first() or season
        leagues = _lock_if_planned(season)
        if not leagues:
            raise Conflict(_("The season has started, so its placing is fixed."))
        entry = Entry.objects.filter(league__in=leagues, member=member).first()
        if entry is None or not 1 <= division <= len(leagues):
            raise Conflict(_("The placing has changed meanwhile. This is how it stands."))
        if entry.league.division == division:
            return
        if entry.league.entries.count() <= entry.league.rules.PLAYERS[0]:
            raise Conflict(
                _("That would leave too few in %(league)s. Move somebody there first.")
                % {"league": entry.league}
            )
        by_the_rules = placing_by_the_rules(season, terms=leagues[0])
        is_due_there = any(member.pk in due for due in by_the_rules[division - 1 : division])
        series.entries.filter(member=member).update(
            moved_in=None if is_due_there else season, moved_to=division
        )
        place_anew(series=series)
        series.due = timezone.now()


def keep_placing(season: Season) -> None:
    """Whom the rules would now move stays, as if by the organiser's move. Hold the series' lock."""
    placing = placing_of(season, terms=season.leagues.get(division=1))
    for league in season.leagues.defer("plan"):
        due = placing[league.division - 1] if league.division <= len(placing) else []
        displaced = league.entries.exclude(member__in=due).values("member")
        season.series.entries.filter(member__in=displaced).update(
            moved_in=season, moved_to=league.division
        )


def add_division(
    season: Season, *, number: int, like: League, first_at: datetime | None = None
) -> League:
    """A league with the other's terms. Without a first date, it has its dates and venues too."""
    copied = ("automatic", "webhook_url", *League.TERMS)
    league = League.objects.create(
        club_id=like.club_id,
        season=season,
        division=number,
        name=season.name,
        first_at=first_at or like.first_at,
        skipped_dates=[] if first_at else like.skipped_dates,
        **{term: deepcopy(getattr(like, term)) for term in copied},
    )
    lay_out(league, dates_under(league if first_at else like), keep_venues=False)
    for model in [] if first_at else like.matchdays.all():
        matchday = league.matchdays.get(number=model.number)
        matchday.in_person, matchday.venue = model.in_person, model.venue
        if model.status == Matchday.Status.CANCELLED:
            matchday.status = model.status
        set_due(matchday)
        matchday.save()
    return league


def name_divisions(season: Season) -> None:
    """Call each league after its season and, if there are several, its division."""
    leagues = list(season.leagues.defer("plan"))
    for league in leagues:
        ending = division_ending(league) if len(leagues) > 1 else ""
        with locked_league(league.id) as locked:
            locked.name = season.name[: limits.MAX_TITLE_LENGTH - len(ending)] + ending


def division_ending(league: League) -> str:
    """In the club's language, whoever makes the division."""
    with translation.override(language_of(league.club) or settings.LANGUAGE_CODE):
        return ", " + _("Division %(number)s") % {"number": league.division}


def roster_changed(league: League) -> None:
    discard_previews(league)
    league.recount_due = timezone.now()


def _lock_if_planned(season: Season) -> list[League]:
    """Its leagues from the top, which cannot start now, or none if one of them has."""
    leagues = list(season.leagues.select_for_update(no_key=True).order_by("pk"))
    if any(league.status != League.Status.PLANNED for league in leagues):
        return []
    return sorted(leagues, key=lambda league: league.division)


def _arrange(season: Season, leagues: list[League], placing: Sequence[Sequence[int]]) -> None:
    had = len(leagues)
    for number in range(had + 1, len(placing) + 1):
        leagues.append(add_division(season, number=number, like=leagues[0]))
    _seat(leagues, placing)
    season.leagues.filter(division__gt=len(placing)).delete()
    if len(placing) != had:
        name_divisions(season)
    before = played_seasons(season.series).filter(pk__lt=season.pk).last()
    previous = dict(before.leagues.values_list("division", "pk")) if before else {}
    for league in leagues[: len(placing)]:
        if league.previous_id != previous.get(league.division):
            season.leagues.filter(pk=league.pk).update(previous=previous.get(league.division))
    began_on = leagues[0].first_at.astimezone(leagues[0].zone).date()
    Season.objects.filter(pk=season.pk).update(began_on=began_on)


def _seat(leagues: Sequence[League], placing: Sequence[Sequence[int]]) -> None:
    """Whoever changes division takes their excuses and their check-in along."""
    answers = defaultdict(list)
    rows = Attendance.objects.filter(matchday__league__in=leagues)
    for member, number, status in rows.values_list("entry__member", "matchday__number", "status"):
        answers[member].append((number, status))
    for league, members in zip(leagues, placing, strict=False):
        entered = set(league.entries.values_list("member", flat=True))
        if entered == set(members):
            continue
        with locked_league(league.id) as locked:
            roster_changed(locked)
            locked.entries.filter(member__in=entered.difference(members)).delete()
            added = Entry.objects.bulk_create(
                Entry(league=locked, member_id=member)
                for member in members
                if member not in entered
            )
            ahead = {day.number: day for day in locked.matchdays.filter(status__in=Matchday.AHEAD)}
            Attendance.objects.bulk_create(
                Attendance(matchday=ahead[number], entry=entry, status=status)
                for entry in added
                for number, status in answers[entry.member_id]
                if number in ahead
            )
            rows.filter(matchday__league=locked, substitute__in=members).update(substitute=None)
