"""Booking a vacation and ending it. Nothing else spends the allowance."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from core.refusals import ActionRefused, Conflict, LimitReached
from games import limits
from games.models import Match, Vacation
from games.selectors.matches import open_matches_of
from games.selectors.vacations import CLOCK_CHANGE, allowance_left, vacations_at, zone_of
from games.services.locking import locked_match


def book_vacation(
    *, player: User, starts_at: datetime, ends_at: datetime, entered_by: User | None = None
) -> Vacation:
    """A start in the past means now: time that has run on a clock is not given back."""
    now = timezone.now()
    starts_at = max(starts_at, now)
    if ends_at <= starts_at:
        raise ActionRefused(_("A vacation has to end in the future, and after it begins."))
    if ends_at > now + timedelta(days=366):
        raise LimitReached(_("A vacation can be booked up to a year ahead."))
    with transaction.atomic():
        User.objects.select_for_update(no_key=True).get(pk=player.pk)
        if player.vacations.filter(starts_at__lt=ends_at, ends_at__gt=starts_at).exists():
            raise Conflict(_("A vacation is already booked for some of that time."))
        vacation = player.vacations.create(
            starts_at=starts_at, ends_at=ends_at, entered_by=entered_by, due=starts_at
        )
        first, last = (at.astimezone(zone_of(player)) for at in (starts_at, ends_at - CLOCK_CHANGE))
        for year in range(first.year, max(first, last).year + 1):
            if allowance_left(player, year) < -CLOCK_CHANGE:
                raise LimitReached(
                    _("That is more than is left of the %(days)s days for %(year)s.")
                    % {"days": limits.VACATION_DAYS_A_YEAR, "year": year}
                )
    take_effect(vacation=vacation)
    if starts_at > now:
        _move_the_return(player)
    return vacation


def end_vacation(*, vacation: Vacation) -> None:
    """Come back early, or cancel one that lies ahead. What is not used stays in the allowance."""
    now, row = timezone.now(), Vacation.objects.filter(pk=vacation.pk)
    row.filter(starts_at__gt=now).delete()
    if row.filter(ends_at__gt=now).update(ends_at=now, due=now):
        take_effect(vacation=row.get())
    else:
        _move_the_return(vacation.player)


@transaction.atomic
def carry_over_vacations(*, giver: User, taker: User) -> None:
    """The two users are one person, who stays away as booked and gets no fresh allowance.

    The giver keeps theirs, as they may still have other matches. No time is counted twice.
    """
    for given in giver.vacations.all():
        start = given.starts_at
        booked = taker.vacations.filter(starts_at__lt=given.ends_at, ends_at__gt=start)
        for until, then in [*booked.values_list("starts_at", "ends_at"), (given.ends_at,) * 2]:
            if start < until:
                taker.vacations.create(starts_at=start, ends_at=until, entered_by=given.entered_by)
            start = max(start, then)
    # The sweep tells the taker's matches, those that have just become theirs included.
    taker.vacations.filter(ends_at__gt=timezone.now()).update(due=F("starts_at"))


def take_effect(*, vacation: Vacation) -> None:
    if vacation.due is None or vacation.due > timezone.now():
        return
    _settle_holds(vacation.player)
    Vacation.objects.filter(pk=vacation.pk, due=vacation.due).update(due=None)


def _move_the_return(player: User) -> None:
    """A booking that lies ahead may adjoin the one that holds their clocks now."""
    if vacations_at(timezone.now()).filter(player=player).exists():
        _settle_holds(player)


def _settle_holds(player: User) -> None:
    slow = open_matches_of(player).filter(clock_kind__in=Match.SLOW_CLOCKS)
    for match_id in slow.values_list("id", flat=True):
        with locked_match(match_id):
            pass  # Leaving the lock does it.
