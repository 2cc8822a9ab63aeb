from typing import Any

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import guest_merged
from games.services.invitations import hand_over_invitations
from games.services.seats import hand_over_seats
from games.services.seeks import hand_over_seeks, lock_players


@receiver(guest_merged)
def keep_a_guests_matches(*, guest: User, user: User, **kwargs: Any) -> None:
    # In the order in which the sweeps take their locks: users, matches, seeks.
    lock_players([guest.pk, user.pk])
    hand_over_seats(giver=guest, taker=user)
    hand_over_invitations(giver=guest, taker=user)
    hand_over_seeks(giver=guest, taker=user)
