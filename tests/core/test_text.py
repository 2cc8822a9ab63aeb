import pytest

from core.text import ENCODINGS, decode
from games.rules import text as released_for_tiles
from leagues.rosters import encodings as released_for_rosters

TEXT = "Jörg Süß\r\nTante Käthe\r\nRené Müller\r\n"


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_the_encoding_is_found(encoding):
    assert decode(TEXT.encode(encoding)) == TEXT


def test_an_umlaut_at_the_end_of_a_long_file_counts():
    text = "Anna\n" * 60_000 + "Jörg"

    assert decode(text.encode()) == text


def test_a_byte_that_does_not_fit_the_chosen_encoding_is_marked():
    assert decode(b"J\xf6rg", "utf-8") == "J\ufffdrg"


def test_a_picture_is_not_text():
    with pytest.raises(UnicodeError, match="not text"):
        decode(b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x01")


@pytest.mark.parametrize("module", [released_for_tiles, released_for_rosters])
def test_the_released_names_still_decode(module):
    assert module.decode(TEXT.encode("cp1252")) == TEXT
