"""What the registries of bots, lessons and reviewers offered, from `games.registry`."""

from games import registry

BOTS = {game: registry.bots_of(game) for game in registry.GAMES}
PAUSES = {game: registry.bot_pause_of(game) for game in registry.GAMES}
LESSONS = {game: registry.lesson_of(game) for game in registry.GAMES}
REVIEWERS = {game: registry.reviewer_of(game) for game in registry.GAMES}
