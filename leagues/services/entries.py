"""Entering a league and withdrawing from it."""

from collections.abc import Iterable

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from core.refusals import Conflict, LimitReached
from games.services import arranged
from leagues import limits
from leagues.models import Attendance, Entry, League, Matchday, Member
from leagues.services.draws import discard_previews
from leagues.services.locking import check_not_finished, locked_league


def enter(*, league: League, members: Iterable[Member]) -> None:
    """Enter these members, late if need be. Somebody who had withdrawn comes back."""
    wanted = {member.pk for member in members}
    with locked_league(league.id) as league:
        check_not_finished(league)
        if league.club.members.filter(pk__in=wanted, left_at=None).count() != len(wanted):
            raise Conflict(_("Only the club’s members can enter its leagues."))
        entered = set(league.entries.values_list("member", flat=True))
        if len(entered | wanted) > limits.MAX_ENTRANTS:
            raise LimitReached(
                _("A league can have at most %(limit)s entrants.") % {"limit": limits.MAX_ENTRANTS}
            )
        back = league.entries.filter(member__in=wanted).exclude(withdrawn_at=None)
        if back.update(withdrawn_at=None) or wanted - entered:
            Entry.objects.bulk_create(
                Entry(league=league, member_id=member) for member in sorted(wanted - entered)
            )
            _ahead(league).filter(substitute__in=wanted).update(substitute=None)
            _roster_changed(league)


def withdraw(*, entry: Entry) -> None:
    """Forfeit the entrant's running matches. With no matchday played, the entry is removed."""
    with locked_league(entry.league_id) as league:
        check_not_finished(league)
        current = league.entries.filter(pk=entry.pk, withdrawn_at=None).first()
        if current is None:
            return
        _roster_changed(league)
        _ahead(league).filter(entry=current).delete()
        if not current.attendances.filter(matchday__status__in=Matchday.PLAYED).exists():
            current.delete()
            return
        current.withdrawn_at = timezone.now()
        current.save(update_fields=["withdrawn_at"])
        for attendance in current.attendances.select_related("seat"):
            if seat := attendance.seat:
                arranged.withdraw_seat(match_id=seat.match_id, position=seat.position)


def _ahead(league: League) -> QuerySet[Attendance]:
    return Attendance.objects.filter(matchday__league=league, matchday__status__in=Matchday.AHEAD)


def _roster_changed(league: League) -> None:
    discard_previews(league)
    league.recount_due = timezone.now()
