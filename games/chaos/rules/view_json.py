"""A view as the API gives it. Sides and colours are numbers: 0 south, 1 west, 2 north, 3 east."""

from games.chaos.rules.state import Cause, Sighting
from games.chaos.rules.view import View
from games.protocols.rules import JsonObject


def dump_view(view: View) -> JsonObject:
    search, outcome = view.search, view.outcome
    return {
        "pieces": list(view.pieces),
        "arrived": list(view.arrived),
        "holders": list(view.holders),
        "side": view.side,
        "skipped": list(view.skipped),
        "left": list(view.left),
        "actions": view.actions,
        "last_moves": [move._asdict() for move in view.last_moves],
        "sightings": [_dump_sighting(seen) for seen in view.sightings],
        "search": {**search._asdict(), "turned": list(search.turned)} if search else None,
        "turns": view.turns,
        "idle_turns": view.idle_turns,
        "colours": None if view.colours is None else dict(view.colours),
        "ending": outcome.ending.value if outcome else None,
        "scores": list(outcome.scores) if outcome else None,
    }


def _dump_sighting(seen: Sighting) -> JsonObject:
    right = seen.right if seen.cause is Cause.CHALLENGED else None
    return {**seen._asdict(), "cause": seen.cause.value, "right": right}
