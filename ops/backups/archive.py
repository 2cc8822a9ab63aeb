"""The file: gzipped lines of JSON. A header, each table's heading and rows, and an ending."""

import gzip
import json
import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator
from datetime import date, time, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Any
from uuid import UUID

from django.utils.duration import duration_iso_string
from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from ops.backups.errors import BackupError
from ops.backups.files import private_file

FORMAT = "stammtisch-backup"
VERSION = 1
MAX_LINE_BYTES = 64 * 1024 * 1024

Row = list[Any]


class Header(BaseModel):
    made_at: AwareDatetime
    migrations: list[tuple[str, str]] = Field(min_length=1)
    secret_key: str = Field(min_length=1, repr=False)


class Heading(BaseModel):
    model: str
    fields: list[str]


def write(path: Path, header: Header, tables: Iterable[tuple[Heading, Iterable[Any]]]) -> int:
    """Returns the number of rows."""
    count = 0
    with private_file(path) as file, gzip.open(file, "wt", 6, "ascii", newline="\n") as lines:
        lines.write(_line({"format": FORMAT, "version": VERSION, **header.model_dump()}))
        for heading, rows in tables:
            lines.write(_line(heading.model_dump()))
            for row in rows:
                lines.write(_line(row))
                count += 1
        lines.write(_line({"rows": count}))
    return count


def read_header(path: Path) -> Header:
    first = next(_values(path), None)
    if not isinstance(first, dict) or first.get("format") != FORMAT:
        raise _foreign(path)
    version = first.get("version")
    if isinstance(version, int) and version > VERSION:
        raise newer(path)
    if version != VERSION:
        raise damaged(path, "its header names no version")
    try:
        return Header.model_validate(first)
    except ValidationError:
        # The error would quote the key.
        raise damaged(path, "its header is incomplete") from None


def read_body(path: Path) -> Iterator[Heading | Row]:
    """Only a reader who goes on to the end knows that the file is whole."""
    values = _values(path)
    next(values, None)
    heading, count = None, 0
    for number, value in enumerate(values, start=2):
        if isinstance(value, list) and heading and len(value) == len(heading.fields):
            count += 1
            yield value
        elif isinstance(value, dict) and "rows" in value:
            # Looking past the last line also makes gzip compare its checksum.
            if any(True for _ in values) or value["rows"] != count:
                raise damaged(path, "its rows do not add up")
            return
        else:
            try:
                heading = Heading.model_validate(value)
            except ValidationError:
                raise damaged(path, f"line {number} is neither a heading nor a row") from None
            yield heading
    raise _cut_short(path)


def damaged(path: Path, reason: str) -> BackupError:
    return BackupError(f"{path} is damaged: {reason}.")


def newer(path: Path) -> BackupError:
    return BackupError(f"{path} was made by a newer Stammtisch. Upgrade this one first.")


def _foreign(path: Path) -> BackupError:
    return BackupError(f"{path} is not a Stammtisch backup.")


def _cut_short(path: Path) -> BackupError:
    return BackupError(f"{path} is cut short. Copy or download it again.")


def _values(path: Path) -> Iterator[Any]:
    number = 1
    try:
        with gzip.open(path) as file:
            while line := file.readline(MAX_LINE_BYTES):
                yield json.loads(line)
                number += 1
    except EOFError:
        raise _cut_short(path) from None
    except zlib.error:
        raise damaged(path, "it cannot be unpacked") from None
    except (gzip.BadGzipFile, ValueError, RecursionError):
        if number == 1:
            raise _foreign(path) from None
        raise damaged(path, f"it cannot be read past line {number - 1}") from None
    except OSError as error:
        raise BackupError(f"Cannot read {path}: {error.strerror}.") from error


def _line(value: object) -> str:
    return _ENCODER.encode(value) + "\n"


def _text(value: object) -> str:
    """Django's own encoder would cut times to milliseconds."""
    match value:
        case date() | time():
            return value.isoformat()
        case timedelta():
            return duration_iso_string(value)
        case UUID() | Decimal():
            return str(value)
        case bytes():
            return b64encode(value).decode()  # As BinaryField.to_python reads it.
    raise TypeError(f"A backup cannot hold a {type(value).__name__}.")


_ENCODER = json.JSONEncoder(separators=(",", ":"), default=_text)
