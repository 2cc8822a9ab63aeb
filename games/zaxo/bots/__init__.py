"""Bots for Zaxo. Only the strong one reads earlier views, to see who was skipped."""
