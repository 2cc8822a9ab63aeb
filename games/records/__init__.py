"""Match records: one JSON file from which a whole match of any game can be replayed."""

from games.records.reading import MAX_BYTES, decode_record, read_record
from games.records.refereeing import referee, rejection
from games.records.writing import RoundRecord, write_record

__all__ = [
    "MAX_BYTES",
    "RoundRecord",
    "decode_record",
    "read_record",
    "referee",
    "rejection",
    "write_record",
]
