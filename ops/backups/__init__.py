"""Backups: the file, making and restoring it, and handing it out. See docs/backups.md."""
