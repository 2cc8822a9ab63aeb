"""The text in a file that somebody has saved, whichever program they used."""

import chardet

#: Unicode, and the Western code pages of Windows, the Macintosh and MS-DOS.
ENCODINGS = [
    *("utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "mac-roman", "cp850"),
]


def decode(data: bytes, encoding: str | None = None) -> str:
    """Decode in the given encoding, or else in the one that chardet finds.

    A byte that does not fit becomes U+FFFD. Raises `UnicodeError` if chardet finds no text.

    >>> decode("Grüße".encode("utf-16")), decode(b"K\\x84the", "cp850")
    ('Grüße', 'Käthe')
    """
    if not encoding:
        # All of it is examined, since the first umlaut may be in the last line.
        found = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data) + 1)
        encoding = found["encoding"]
    if not encoding:
        raise UnicodeError("The file is not text.")
    return data.decode(encoding, errors="replace")
