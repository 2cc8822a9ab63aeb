"""The playing material that the operator has supplied in place of the standard box."""

from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from core.input_errors import Malformed
from core.text import decode
from games.protocols.rules import JsonObject
from games.registry import GAMES

MAX_BYTES = 64 * 1024


def site_equipment(game: str) -> JsonObject:
    """Read it afresh. A match stores its copy, so a changed file touches only new matches."""
    path = settings.GAME_EQUIPMENT.get(game)
    if path is None:
        return {}
    try:
        return GAMES[game].read_equipment(_read_text(path))
    except (OSError, UnicodeError, Malformed) as error:
        raise ImproperlyConfigured(f"{path} cannot be used for {game}: {error}") from error


def _read_text(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise Malformed("The file is larger than %(limit)s KiB.", limit=MAX_BYTES // 1024)
    return decode(data)
