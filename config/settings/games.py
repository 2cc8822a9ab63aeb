"""What an operator may supply to the games."""

from pathlib import Path

from config.settings.environment import text

GAME_EQUIPMENT: dict[str, Path] = {}
if _tiles := text("STAMMTISCH_ZAXO_TILES"):
    GAME_EQUIPMENT["zaxo"] = Path(_tiles).expanduser().resolve()
