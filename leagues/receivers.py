from collections.abc import Iterator
from typing import Any

from django.contrib import messages
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from accounts.signals import guest_merged
from games.models import Match
from games.services.seats import withdraw_from_casual_matches
from games.signals import result_changed
from leagues.models import ResultNotice
from leagues.services.merging import follow_guest


@receiver(result_changed)
def note_a_result(*, match: Match, **kwargs: Any) -> None:
    ResultNotice.objects.create(match=match)


@receiver(guest_merged)
def keep_a_guests_clubs(
    *, guest: User, user: User, request: HttpRequest | None = None, **kwargs: Any
) -> None:
    follow_guest(guest=guest, user=user)
    # Only a personal link leads back to the guest, whose seat may be at the account's own table.
    is_reachable = any(member.has_personal_link for member in guest.memberships.all())
    withdrawn = 0 if is_reachable else withdraw_from_casual_matches(player=guest)
    if request:
        for sentence in _what_did_not_move(guest, withdrawn):
            messages.warning(request, sentence)


def _what_did_not_move(guest: User, withdrawn: int) -> Iterator[str]:
    if withdrawn:
        yield ngettext(
            "You had two seats in %(count)s match, so the guest %(name)s has withdrawn.",
            "You had two seats in %(count)s matches, so the guest %(name)s has withdrawn.",
            withdrawn,
        ) % {"count": withdrawn, "name": guest}
    for member in guest.memberships.filter(left_at=None):
        yield _(
            "%(name)s stays a separate member of %(club)s, and keeps those seats. "
            "To play them, open their personal link, which an organiser can give you."
        ) % {"name": member, "club": member.club}
