"""States that differ only in what nobody may see."""

from dataclasses import replace


def twin(state, rng):
    """The same position with the colours shuffled under the pieces that lie face down.

    Pieces that somebody is still being shown keep their colours. Before the first action and
    after the end nothing is hidden, and the state is its own twin.
    """
    if state.actions == 0 or state.ending:
        return state
    shown = {seen.lies_on for seen in state.sightings}
    squares = sorted(set(state.colours) - shown)
    before = [state.colours[square] for square in squares]
    after = list(before)
    while after == before and len(set(before)) > 1:
        rng.shuffle(after)
    pairs = list({**state.colours, **dict(zip(squares, after, strict=True))}.items())
    # The order of the mapping is a secret too: it tells in which order the pieces last moved.
    rng.shuffle(pairs)
    colours = dict(pairs)
    moves = tuple(_with_other_bluff(move, colours) for move in state.last_moves)
    return replace(state, colours=colours, last_moves=moves)


def _with_other_bluff(move, colours):
    if move.open:
        return move._replace(bluff=colours[move.target] != move.side)
    return move._replace(bluff=not move.bluff) if move.target else move
