"""Clubs, their leagues, and what is worked out from results: standings and ratings."""

from core.moved import finder

finder.install()
