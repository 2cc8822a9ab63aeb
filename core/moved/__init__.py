"""Keeps released import paths working. `table` lists them, and `finder` serves them.

The other modules hold released names whose job has gone, as a few lines over what replaced them.
"""
