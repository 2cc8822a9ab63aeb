"""Who may act, and what is left to play, which rulings can make more than the next number."""

from typing import Any

from games.models import Event, Match, Round
from games.selectors.results import is_annulled


def actors_of(match: Match, state: Any) -> tuple[int, ...]:
    """Behind a seal nobody sees a move before their own turn, so nobody acts out of turn."""
    actors = match.rules.actors(state)
    return actors[-1:] if match.is_sealed else actors


def round_in_play(match: Match) -> Round | None:
    """The current round, if moves are still to be made in it."""
    round_ = match.round
    if round_ is None or match.status != Match.Status.PLAYING:
        return None
    return round_ if round_.stands and not round_.is_over else None


def unfinished_round(match: Match) -> Round | None:
    return match.rounds.filter(standing=Round.Standing.STANDS, scores__isnull=True).first()


def numbers_to_deal(match: Match) -> list[int]:
    dealt = match.rounds.exclude(standing=Round.Standing.REPLAYED).values_list("number", flat=True)
    return sorted(set(range(match.agreed_rounds)).difference(dealt))


def has_rounds_to_play(match: Match) -> bool:
    return bool(numbers_to_deal(match) or unfinished_round(match))


def takes_no_more_play(match: Match) -> bool:
    """Whether the match is over even if rounds are left."""
    ended = match.events.filter(kind__in=[Event.Kind.CUT_SHORT, Event.Kind.CALLED_OFF])
    return match.seats.filter(forfeited=False).count() < 2 or is_annulled(match) or ended.exists()
