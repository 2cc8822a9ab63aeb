from typing import Any

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import guest_merged
from games.models import Match
from games.signals import result_changed
from leagues.models import ResultNotice
from leagues.services.merging import follow_guest


@receiver(result_changed)
def note_a_result(*, match: Match, **kwargs: Any) -> None:
    ResultNotice.objects.create(match=match)


@receiver(guest_merged)
def keep_a_guests_clubs(*, guest: User, user: User, **kwargs: Any) -> None:
    follow_guest(guest=guest, user=user)
