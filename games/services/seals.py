"""Opening a sealed turn."""

from datetime import datetime, timedelta

from django.utils.translation import gettext as _

from core.refusals import Conflict
from games.models import Event, Seat
from games.rules.clock import Phase
from games.selectors.history import moves_of
from games.selectors.sight import sight_of
from games.services.locking import locked_match


def open_turn(
    *, seat: Seat, revision: int | None = None, arrived_at: datetime | None = None
) -> None:
    """Show the seat its sealed turn, and start the turn's time. With none, this does nothing.

    A page names the `revision` that it showed, so that sending its form again opens no later turn.
    """
    with locked_match(seat.match_id, arrived_at=arrived_at) as locked:
        match = locked.match
        if match.round is None or match.clock.phase is not Phase.SEALED:
            return
        if (locked.mover.pk, locked.mover.player_id) != (seat.pk, seat.player_id):
            return
        if revision is not None and seat.moves.filter(number__gt=revision).exists():
            raise Conflict(_("That turn has been played. This is a new one."))
        if match.is_paused:
            raise Conflict(_("The match is paused."))
        if match.clock.expired:
            raise Conflict(_("The time to open this turn has run out."))
        known = sight_of(match, seat.position).moves
        # To somebody who has not moved in this round, the deal is new too.
        missed = len(moves_of(match.round)) - len(known) + (not known)
        watching = timedelta(seconds=match.rules.seconds_to_watch(missed))
        match.clock = match.clock.restarted(Phase.RUNNING, match.turn_time + watching)
        locked.log(Event.Kind.OPENED, locked.mover)
