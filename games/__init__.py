"""Matches: their rules, their log, their clocks and their pages."""

from core.moved import finder

finder.install()
