from typing import Any

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import guest_merged
from games.services.invitations import hand_over_invitations
from games.services.seats import hand_over_seats
from games.services.seeks import hand_over_seeks


@receiver(guest_merged)
def keep_a_guests_matches(*, guest: User, user: User, **kwargs: Any) -> None:
    hand_over_seeks(giver=guest, taker=user)  # First, since users are locked before matches.
    hand_over_seats(giver=guest, taker=user)
    hand_over_invitations(giver=guest, taker=user)
