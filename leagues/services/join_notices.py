"""Writing the notices of a request to join. `leagues.notices.join_requests` words them."""

from collections.abc import Iterable

from django.urls import reverse
from django.utils import timezone

from accounts.models import Notice
from accounts.notices import notify
from leagues.models import JoinRequest


def tell_organisers(asked: JoinRequest) -> None:
    """Once a day at most, however often the request is withdrawn and made again."""
    notify(
        Notice(
            key=f"join_request:{asked.pk}:{asked.asked_at:%Y%m%d}:{organiser.pk}",
            user_id=organiser.user_id,
            kind="join_request",
            params={"request": asked.pk, "club": str(asked.club_id)},
            path=asked.club.get_absolute_url(),
        )
        for organiser in asked.club.members.filter(is_organiser=True)
    )


def tell_accepted(asked: JoinRequest) -> None:
    notify([_answer(asked, "join_accepted", asked.club.get_absolute_url())])


def tell_declined(rows: Iterable[JoinRequest]) -> None:
    """It leads to the list of clubs, since the club's own page may be closed to them."""
    notify(_answer(asked, "join_declined", reverse("leagues:clubs")) for asked in rows)


def _answer(asked: JoinRequest, kind: str, path: str) -> Notice:
    return Notice(
        key=f"{kind}:{asked.pk}:{timezone.now().timestamp()}",
        user_id=asked.user_id,
        kind=kind,
        params={"club": str(asked.club_id)},
        path=path,
    )
