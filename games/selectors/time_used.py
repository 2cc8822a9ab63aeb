"""How long each seat has taken for its turns."""

from collections import Counter
from datetime import datetime, timedelta

from django.utils import timezone

from games.models import Event, Match

_STARTS = {Event.Kind.DEALT, Event.Kind.TAKEN_BACK, Event.Kind.WENT_ON}
#: Each event that holds the clock, by the event that lets it go.
_HOLDS: dict[str, str] = {Event.Kind.RESUMED: Event.Kind.PAUSED, Event.Kind.BACK: Event.Kind.AWAY}


def time_used(match: Match) -> list[timedelta]:
    """How long each seat has kept the others waiting, the turn in progress included.

    Pauses, vacations and outages count for nobody. The wait before a sealed turn is opened counts,
    and the wait before an action out of turn counts for whoever made it.
    """
    moves = match.moves.values_list("number", "at", "seat__position")
    events = match.events.filter(kind__in=[*_STARTS, *_HOLDS, *_HOLDS.values(), Event.Kind.OUTAGE])
    given_back = {event.number: event.params.get("seconds", 0) for event in events}
    log: list[tuple[int, datetime, int | None, str]] = [(*move, "") for move in moves]
    log += [(event.number, event.at, None, event.kind) for event in events]
    if match.turn is not None:
        log.append((match.log_length + 1, timezone.now(), match.turn, ""))

    used = [timedelta()] * match.players
    holds: Counter[str] = Counter()
    since, waited = None, timedelta()
    for number, at, position, kind in sorted(log, key=lambda entry: entry[0]):
        if since and not holds:
            waited += at - since
        since = at
        if position is not None:
            used[position] += waited
        if kind in _HOLDS:
            holds -= Counter([_HOLDS[kind]])
        elif kind in _HOLDS.values():
            holds[kind] += 1
        elif kind == Event.Kind.OUTAGE:
            waited = max(waited - timedelta(seconds=given_back[number]), timedelta())
        else:
            waited = timedelta()
    return used
