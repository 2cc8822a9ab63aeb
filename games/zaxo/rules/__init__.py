"""Zaxo: lay hexagonal tiles until a coloured line closes. `game` is the way in."""
