from dataclasses import dataclass
from uuid import UUID

from django import template
from django.http import HttpRequest

from accounts.guests import viewer
from games.models import Invitation
from games.selectors.invitations import kept_seats, opponents_of
from games.selectors.seats import PublicSeat
from games.selectors.table import VisibleTable

register = template.Library()

MAX_SUGGESTIONS = 100


@dataclass(frozen=True)
class Seating:
    #: Each seat, with the invitation that keeps it.
    rows: list[tuple[PublicSeat, Invitation | None]]
    yours: Invitation | None
    #: For the host: who has said no, and has not come after all.
    declined: list[str]

    @property
    def has_free_seat(self) -> bool:
        return any(seat.is_open and not invitation for seat, invitation in self.rows)


@register.simple_tag
def seating_at(request: HttpRequest, table: VisibleTable) -> Seating:
    kept = kept_seats(table.id) if table.has_open_seat else {}
    return Seating(
        rows=[(seat, kept.get(seat.position)) for seat in table.seats],
        yours=next((each for each in kept.values() if each.player == request.user), None),
        declined=_declined(table.id) if table.is_host else [],
    )


@register.inclusion_tag("games/opponents.html")
def opponent_suggestions(request: HttpRequest) -> dict[str, object]:
    user = viewer(request)
    if user is None:
        return {"names": []}
    names = opponents_of(user).order_by("folded_name", "name").values_list("name", flat=True)
    return {"names": names[:MAX_SUGGESTIONS]}


def _declined(match_id: UUID) -> list[str]:
    declined = Invitation.objects.filter(seat__match=match_id, status=Invitation.Status.DECLINED)
    absent = declined.exclude(player__seats__match=match_id)
    return list(absent.values_list("player__name", flat=True))
