"""Live updates: server-sent events that say only that a match or a league has changed."""
