"""A released name for `core.text.decode`."""

from core import text


def decode(data: bytes) -> str:
    return text.decode(data)
