"""Chaos: race look-alike pieces across a board, from memory. `game` is the way in."""
