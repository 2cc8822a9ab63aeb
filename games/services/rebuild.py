"""Working out again, from the log, all that is stored beside it."""

from uuid import UUID

from games.models import Match, Round
from games.selectors.audit import replay
from games.services import progress, rulings
from games.services.locking import locked_match


def rebuild(*, match_id: UUID) -> None:
    """Work out again, from the log alone, all that is stored beside it."""
    with locked_match(match_id) as locked:
        match = locked.match
        replayed = replay(match)
        # Struck rounds first, since two that share a number cannot both stand even for a moment.
        for round_ in sorted(
            replayed.rounds, key=lambda each: each.standing != Round.Standing.REPLAYED
        ):
            round_.save(update_fields=["head", "standing", "state", "scores"])
        match.turn, match.log_length = replayed.turn, replayed.log_length
        progress.store_timeouts(locked)
        if replayed.status == Match.Status.FINISHED:
            if match.status != Match.Status.FINISHED:
                progress.finish(locked)
        elif match.status == Match.Status.FINISHED:
            rulings.call_back(locked)
            return
        match.status, match.was_called_off = replayed.status, replayed.was_called_off
        progress.store_results(locked)
