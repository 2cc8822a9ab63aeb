"""Notices about matches. None reads a position, so none can show what a hand or a seal hides."""
