"""What becomes of open moves and sightings when something happens to their piece."""

from games.chaos.rules.board import Square
from games.chaos.rules.state import LastMove, Sighting


def open_move(moves: tuple[LastMove, ...], square: Square) -> LastMove | None:
    return next((move for move in moves if move.open and move.target == square), None)


def close_move(moves: tuple[LastMove, ...], square: Square) -> tuple[LastMove, ...]:
    return tuple(move._replace(open=False) if move.target == square else move for move in moves)


def lose_sight(sightings: tuple[Sighting, ...], square: Square) -> tuple[Sighting, ...]:
    return tuple(
        seen._replace(lies_on=None) if seen.lies_on == square else seen for seen in sightings
    )
