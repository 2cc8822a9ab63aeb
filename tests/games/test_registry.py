from games.protocols.bots import Level
from games.registry import GAMES, bots_of


def test_every_game_has_a_bot_of_every_level():
    assert {key: set(bots_of(key)) for key in GAMES} == {key: set(Level) for key in GAMES}
