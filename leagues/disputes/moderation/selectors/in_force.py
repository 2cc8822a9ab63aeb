"""What the rulings that stand forbid. Lower apps ask through hooks."""

from datetime import datetime

from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from games.models import Match
from leagues.disputes.moderation.models import ConductRuling
from leagues.models import Club

Kind = ConductRuling.Kind


def silence_on(user: User, place: Match | Club, at: datetime | None = None) -> ConductRuling | None:
    """The ruling that keeps the user from writing at that table or in that club, or did `at`."""
    rulings = ConductRuling.objects.standing()
    if at:
        rulings = rulings.filter(at__lt=at)
    if isinstance(place, Match):
        clubs = Club.objects.filter(leagues__matchdays__tables__match=place)
        here = Q(case__club__in=clubs)
        # By the message, which follows its seat from one user to another.
        said = Q(case__message__match=place, case__message__author=user)
        applies = Q(kind=Kind.SILENCE_MATCH) & said
    else:
        here, applies = Q(case__club=place), Q()
    for_a_time = Q(kind=Kind.SILENCE, case__person=user, until__gt=at or timezone.now())
    applies |= for_a_time & (here | Q(is_site_wide=True))
    return rulings.filter(applies).last()


def suspension_path(user: User) -> str:
    """The page that tells somebody why they are suspended, and takes their appeal."""
    ruling = ConductRuling.objects.standing().filter(kind=Kind.SUSPEND, case__person=user).last()
    return ruling.case.rulings_path if ruling else reverse("account_inactive")
