"""A view as the API gives it."""

from games.protocols.rules import JsonObject
from games.zaxo.rules.notation import format_cell
from games.zaxo.rules.view import View


def dump_view(view: View) -> JsonObject:
    return {
        "layout": {format_cell(cell): face for cell, face in sorted(view.layout.items())},
        "hand": list(view.hand),
        "hand_sizes": list(view.hand_sizes),
        "stock_size": view.stock_size,
        "phase": view.phase.value,
        "jokers": [format_cell(cell) for cell in view.jokers],
        "locked": None if view.locked is None else format_cell(view.locked),
        "rebuilding_turns": view.rebuilding_turns,
        "winner": view.outcome.winner if view.outcome else None,
    }
