"""Notices that a match is over, with a result or without."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from accounts.models import MailKind
from accounts.notices import Message
from games.models import Match, Seat
from games.notices.telling import match_notice, tell
from games.selectors.seats import public_seats, seats_of


def tell_of_ending(match: Match, seats: Sequence[Seat]) -> None:
    """Whoever plays a live match is there when it ends."""
    if match.is_slow and match.current_round_id and match.finished_at:
        ended = match.finished_at.isoformat()
        tell(match, "result" if match.has_result else "abandoned", seats, ended, ended=ended)


@match_notice("result", choice=MailKind.RESULT)
def _result(match: Match, seat: Seat, ended: str) -> Message | None:
    if not (match.has_result and _ended_then(match, ended)):
        return None
    seats = seats_of(match)
    names = [each.name for each in public_seats(match, seats, seat.player_id)]
    lines = [
        f"{each.place}. {names[each.position]}: {each.total}"
        + (f" ({_('forfeited')})" if each.forfeited else "")
        for each in sorted(seats, key=lambda each: each.place or 0)
    ]
    return Message(_("Your match is over"), "\n".join(lines))


@match_notice("abandoned", choice=MailKind.RESULT, is_news=True)
def _abandoned(match: Match, seat: Seat, ended: str) -> Message | None:
    if not (match.was_called_off and _ended_then(match, ended)):
        return None
    return Message(_("The match is abandoned"), _("It ended without a result."))


@match_notice("called_off", choice=MailKind.INVITATION, is_news=True)
def _called_off(match: Match, seat: Seat) -> Message:
    return Message(_("This match was called off"))


def _ended_then(match: Match, ended: str) -> bool:
    """A ruling can take a match up again, and its next end is told anew."""
    return match.finished_at is not None and match.finished_at.isoformat() == ended
