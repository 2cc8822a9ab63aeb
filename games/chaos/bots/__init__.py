"""Bots for Chaos. `levels` is the way in."""
