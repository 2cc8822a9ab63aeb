"""Users, guests, signing in, API tokens and the first administrator."""

from core.moved import finder

finder.install()
