"""Clearing away matches that never started or were left, unanswered invitations and old seeks."""

from datetime import timedelta

from django.db.models import PROTECT, Q, QuerySet
from django.utils import timezone

from accounts.cleanup import clear_each, delete_in_batches
from games.models import Invitation, Match, Message, Pairing, Seek
from games.rules.clock import Phase
from games.services.invitations import withdraw
from games.services.locking import locked_match
from games.services.matches import call_off
from games.services.progress import deal_when_ready

#: Before a waiting match is called off, again before it is deleted, and for an invitation.
IDLE_TIME = timedelta(days=30)
#: How long bots wait between two rounds.
BOTS_WAIT = timedelta(days=7)
SEEKER_GONE_AFTER = timedelta(days=365)


def clear_matches() -> None:
    """An arranged match is left to its organiser."""
    before = timezone.now() - IDLE_TIME
    undealt = Match.objects.filter(occasion="", current_round=None, created_at__lt=before)
    waiting = undealt.filter(status=Match.Status.WAITING)
    clear_each(waiting.exclude(events__at__gte=before).exclude(messages__at__gte=before), _call_off)

    # Such as a dispute, which this app does not know by name.
    protecting = [r.name for r in Match._meta.related_objects if r.on_delete is PROTECT]
    called_off = undealt.filter(was_called_off=True, finished_at__lt=before, rounds=None)
    for relation in Message._meta.related_objects:  # A reported message is evidence.
        called_off = called_off.exclude(**{f"messages__{relation.name}__isnull": False})
    clear_each(called_off.filter(**dict.fromkeys(protecting)), QuerySet.delete)


def play_on_without_the_absent() -> None:
    """Deal the round that bots have waited for. Time-outs then forfeit the seat, as anywhere."""
    waiting = Match.objects.filter(clock_phase=Phase.BETWEEN, clock_left=None)
    clear_each(waiting.filter(clock_since__lt=timezone.now() - BOTS_WAIT), _stop_waiting)


def clear_invitations() -> None:
    old = Invitation.objects.filter(created_at__lt=timezone.now() - IDLE_TIME)
    waiting = {"seat__match__status": Match.Status.WAITING}
    stale = old.filter(status=Invitation.Status.PENDING, **waiting)

    def reopen_seats(matches: QuerySet[Match]) -> None:
        for invitation in stale.filter(seat__match__in=matches):
            withdraw(seat=invitation.seat)

    # By match, since its row is the lock.
    clear_each(Match.objects.filter(pk__in=stale.values("seat__match")), reopen_seats)
    # While the match waits, one that was declined keeps its player from being asked again.
    delete_in_batches(old.exclude(**waiting))


def clear_seeks() -> None:
    """Those that ended long ago, or whose player has not been here for a year."""
    now = timezone.now()
    old = Q(ended_at__lt=now - IDLE_TIME) | Q(player__last_seen__lt=now - SEEKER_GONE_AFTER)
    running = Pairing.objects.filter(seat__match__finished_at=None).values("seek")
    clear_each(Seek.objects.filter(old).exclude(pk__in=running), QuerySet.delete)


def _call_off(matches: QuerySet[Match]) -> None:
    for match in matches:
        call_off(match_id=match.id, by_host=False)


def _stop_waiting(matches: QuerySet[Match]) -> None:
    for match in matches:
        with locked_match(match.id) as locked:
            locked.match.clock = locked.match.clock.restarted(Phase.BETWEEN, timedelta())
            deal_when_ready(locked)
