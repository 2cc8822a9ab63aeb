"""The games that the site offers, and the way to each one's parts.

A game is a folder in `games/`, named by its key. Only its rules are loaded here. Its other parts
are loaded when they are asked for, so that replaying a record needs no bot.
"""

from collections.abc import Mapping
from datetime import timedelta
from pkgutil import resolve_name
from typing import Any, cast

from games.chaos.rules import game as chaos
from games.protocols.bots import Bot, Level
from games.protocols.lessons import Lesson
from games.protocols.reviews import Reviewer
from games.protocols.rules import AnyGame
from games.zaxo.rules import game as zaxo

GAMES: dict[str, AnyGame] = {zaxo.KEY: zaxo, chaos.KEY: chaos}


def bots_of(game: str) -> Mapping[Level, Bot]:
    return cast(Mapping[Level, Bot], resolve_name(f"games.{game}.bots.levels:LEVELS"))


def bot_pause_of(game: str) -> timedelta:
    """How long bots hold back after each move, so that people can follow and answer it."""
    return cast(timedelta, resolve_name(f"games.{game}.bots.levels:PAUSE"))


def reviewer_of(game: str) -> Reviewer:
    return cast(Reviewer, resolve_name(f"games.{game}.review:review"))


def lesson_of(game: str) -> Lesson[Any]:
    return cast(Lesson[Any], resolve_name(f"games.{game}.lesson:LESSON"))
