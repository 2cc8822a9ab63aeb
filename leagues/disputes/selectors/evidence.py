"""What an arbiter reads beside the board."""

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.models import Event, Match, Outage
from leagues.disputes.models import Dispute, Ruling
from leagues.disputes.selectors.access import disputes_heard_by

MAX_EARLIER_DISPUTES = 10
_ROUTINE = [Event.Kind.JOINED, Event.Kind.LEFT, Event.Kind.READY, Event.Kind.REMATCH]


def outages_during(match: Match) -> QuerySet[Outage]:
    end = match.finished_at or timezone.now()
    return Outage.objects.filter(ended_at__gt=match.created_at, began_at__lt=end).order_by(
        "began_at"
    )


def incidents_of(match: Match) -> QuerySet[Event]:
    return match.events.exclude(kind__in=_ROUTINE).select_related("seat__player")


def rulings_on(match: Match) -> QuerySet[Ruling]:
    """Those on its other disputes too, which are public, so that no wrong is mended twice."""
    related = ["arbiter", "reversal", "dispute", "reverses__dispute"]
    return Ruling.objects.filter(dispute__match=match).select_related(*related)


def earlier_disputes(dispute: Dispute, arbiter: User) -> list[tuple[User, list[Dispute]]]:
    """Each party with their latest disputes before this one, of those that this arbiter hears."""
    earlier = (
        disputes_heard_by(arbiter)
        .filter(raised_at__lte=dispute.raised_at)
        .exclude(pk=dispute.pk)
        .prefetch_related("rulings")
        .order_by("-raised_at")
    )
    return [
        (party, list(earlier.filter(parties=party)[:MAX_EARLIER_DISPUTES]))
        for party in dispute.parties.order_by("folded_name", "pk")
    ]
