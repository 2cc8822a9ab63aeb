"""What anybody may know of a match's seats."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.conf import settings
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from accounts.models import User
from core.names import label, labels, number_namesakes
from games.models import Match, Seat


@dataclass(frozen=True)
class PublicSeat:
    position: int
    name: str
    public_id: UUID | None
    is_you: bool
    is_open: bool
    is_bot: bool
    is_awaited: bool
    to_move: bool
    timeouts: int
    forfeited: bool
    total: int
    place: int | None


def seats_of(match: Match) -> list[Seat]:
    """The rows in their order, each with as much of its player as a table shows."""
    own = [field.name for field in Seat._meta.concrete_fields]
    shown = match.seats.select_related("player").only(*own, "player__name", "player__public_id")
    return list(shown)


def public_seats(match: Match, seats: Sequence[Seat], viewer_id: int | None) -> list[PublicSeat]:
    names = _told_apart(match, seats)
    return [
        PublicSeat(
            position=seat.position,
            name=str(seat) if seat.is_open else name,
            public_id=seat.player.public_id if seat.player else None,
            is_you=viewer_id is not None and seat.player_id == viewer_id,
            is_open=seat.is_open,
            is_bot=bool(seat.bot),
            is_awaited=seat.is_awaited,
            to_move=seat.position == match.turn,
            timeouts=seat.timeouts,
            forfeited=seat.forfeited,
            total=seat.total,
            place=seat.place,
        )
        for seat, name in zip(seats, names, strict=True)
    ]


def _told_apart(match: Match, seats: Sequence[Seat]) -> list[str]:
    """Namesakes get their seats' numbers, or those that they have where the match was arranged."""
    names = [str(seat) for seat in seats]
    by_seat = labels(names)
    if by_seat == names or not match.occasion:
        return by_seat
    given = import_string(settings.NAMESAKE_NUMBERS)(match)
    people = [(str(seat), given.get(seat.player_id) or seat.position + 1) for seat in seats]
    return list(map(label, names, number_namesakes(people)))


def match_in_words(match: Match, player: User) -> str:
    """Such as "Zaxo against Ben", after its occasion if it has one."""
    seats = public_seats(match, seats_of(match), player.pk)
    names = ", ".join(seat.name for seat in seats if not seat.is_you and not seat.is_open)
    words = (
        _("%(game)s against %(names)s") % {"game": match.rules.NAME, "names": names}
        if names
        else match.rules.NAME
    )
    if match.occasion:
        return f"{import_string(settings.TRANSLATE_OCCASION)(match.occasion)}: {words}"
    return words
