"""A time-out in the demo, and the dispute about it that waits for the organiser."""

from datetime import timedelta

from games.models import Match, Move, Seat
from games.rules.clock import Phase
from games.services.chat import say
from games.services.clocks import enforce_clock
from games.services.locking import locked_match
from leagues.disputes.models import Dispute
from leagues.disputes.services.disputes import answer, raise_dispute


def miss_a_turn(match: Match) -> None:
    """Run the clock down, so that the server moves for whoever's turn it is."""
    with locked_match(match.id) as locked:
        locked.match.clock = locked.match.clock.restarted(Phase.RUNNING, timedelta())
    enforce_clock(match_id=match.id)
    away, other = _sides(match.moves.get(source=Move.Source.TIMEOUT))
    say(seat=other, text="Are you still there? Your time has just run out.")
    say(seat=away, text="Back again. My train went into a tunnel, and that wasn’t my move!")
    say(seat=other, text="Bad luck. Let’s play on, and you can ask Olga afterwards.")


def dispute_the_time_out() -> Dispute:
    move = Move.objects.filter(source=Move.Source.TIMEOUT).latest("at")
    away, other = _sides(move)
    dispute = raise_dispute(
        seat=away,
        kind=Dispute.Kind.CONNECTION,
        move=move,
        text="My connection dropped and the server moved for me. Can we play that round again?",
    )
    answer(
        dispute=dispute,
        seat=other,
        text="The site worked for the rest of us, but I don’t mind playing the round again.",
    )
    return dispute


def _sides(move: Move) -> tuple[Seat, Seat]:
    return move.seat, move.match.seats.exclude(pk=move.seat_id)[0]
