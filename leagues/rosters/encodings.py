"""A released name for `leagues.rosters.reading.decode_roster`."""

from leagues.rosters.reading import decode_roster


def decode(data: bytes) -> str:
    return decode_roster(data)
