from pkgutil import resolve_name

import pytest

from core.text import ENCODINGS, decode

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


@pytest.mark.parametrize("name", ["games.rules.text:decode", "leagues.rosters.encodings:decode"])
def test_the_released_names_still_decode(name):
    with pytest.deprecated_call():
        released = resolve_name(name)

    assert released(TEXT.encode("cp1252")) == TEXT
