"""Suspending somebody from their account, their matches and their leagues, and lifting that."""

from contextlib import suppress
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import Q

from accounts.models import User
from accounts.suspensions import end_suspension, suspend_account
from core.refusals import Refused
from games.services.leaving import leave_all_matches, return_to_matches
from games.services.seeks import end_seek, resume_seeks
from leagues.models import Attendance, League, Series, SeriesEntry
from leagues.selectors.access import memberships_of
from leagues.selectors.suspensions import losses_of, running_entries
from leagues.services.entries import enter, enter_series, leave_series, withdraw
from leagues.services.members import locked_leagues_of, locked_memberships


@transaction.atomic
def suspend(*, user: User, until: datetime | None) -> dict[str, Any]:
    """With no end it is for good, and only then are their entries withdrawn."""
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    with locked_memberships(user) as members, locked_leagues_of(*members):
        done = losses_of(user, until)
        suspend_account(user=user, until=until)
        if until is None:
            for entered in SeriesEntry.objects.filter(member__user=user):
                leave_series(series=entered.series, member=entered.member)
            for entry in running_entries(user):
                withdraw(entry=entry)
        leave_all_matches(player=user, by_choice=False)
        for seek in user.seeks.filter(ended_at=None):
            end_seek(seek=seek)
    return done


@transaction.atomic
def lift_suspension(*, user: User, done: dict[str, Any]) -> None:
    """Entries, seats and seeks come back as far as they still can. Tokens and devices do not."""
    until = datetime.fromisoformat(done["until"]) if done["until"] else None
    end_suspension(user=user, until=until)
    if user.deleted_at or user.is_suspended:
        return
    with locked_memberships(user) as members, locked_leagues_of(*members):
        if until is None:
            _enter_again(user, done)
        return_to_matches(player=user, match_ids=set(done["matches"]) - _settled_matches(user))
        resume_seeks(player=user, seek_ids=done["seeks"])


def _enter_again(user: User, done: dict[str, Any]) -> None:
    """A league that has closed or filled up meanwhile stays as it is."""
    for member in memberships_of(user):
        for league in League.objects.filter(pk__in=done["leagues"], club=member.club_id):
            with suppress(Refused):
                enter(league=league, members=[member])
        for series in Series.objects.filter(club=member.club_id):
            if str(series.pk) in done["series"]:
                with suppress(Refused):
                    enter_series(series=series, members=[member])
            elif series.entries.filter(member=member).exists():
                leave_series(series=series, member=member)


def _settled_matches(user: User) -> set[str]:
    """Those whose season is closed, or whose entry stays withdrawn."""
    is_over = Q(entry__withdrawn_at__isnull=False) | Q(entry__league__status=League.Status.FINISHED)
    rows = Attendance.objects.filter(is_over, seat__player=user, seat__forfeited=True)
    return set(map(str, rows.values_list("seat__match", flat=True)))
