"""A program that waits for a child which never stops thinking."""

from games.thinking import Priority, think
from tests.support.thoughts import announce_and_spin

if __name__ == "__main__":
    think(announce_and_spin, seconds=60, priority=Priority.BOT)
