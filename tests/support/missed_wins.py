from random import Random

from games.services import seats
from games.tasks import sweep_reviews
from games.zaxo.rules import options
from tests.support.matches import fresh, play, seat_at, started_match


def round_with_a_missed_win():
    """The match, the first move that missed a win, an action that wins, and one that does not."""
    match, rng = started_match(agreed_rounds=1), Random(0)
    while True:
        match = fresh(match)
        view = match.rules.view(match.round.current_state(), match.turn)
        wins, quiet = (
            options.one_tile_wins(view) + options.two_tile_wins(view),
            options.random_action(view, rng),
        )
        play(match, quiet)
        if wins:
            break
    seats.resign(seat=seat_at(match, 1))
    sweep_reviews()
    return match, match.moves.count(), wins[0], quiet
