import json

import pytest

from core.input_errors import Malformed
from games.zaxo.rules import game
from games.zaxo.rules.tiles import STANDARD_SET, faces

TILES = list(STANDARD_SET)

SPELLINGS = {
    "lines": "\n".join(TILES),
    "windows": "\ufeff" + "\r\n".join(TILES) + "\r\n\r\n",
    "commas": ", ".join(TILES),
    "spreadsheet": ";".join(f'"{tile}"' for tile in TILES) + ";;",
    "tabs": "\t".join(reversed(TILES)),
    "json": json.dumps(TILES, indent=2),
    "turned and in lower case": " ".join(faces(tile)[2].lower() for tile in TILES),
    "comments": "# Our box\n" + "\n".join(f"{tile}  # not BBGGRR" for tile in TILES),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_tile_file_may_be_written_in_many_ways(spelling):
    assert game.read_equipment(SPELLINGS[spelling]) == {"tiles": TILES}


def test_a_set_may_hold_a_tile_more_than_once():
    assert game.read_equipment("RRBBGG " * 58) == {"tiles": ["BBGGRR"] * 58}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# Box\nBBGGRR\nBBGGR", 'Line 3: "BBGGR" is no tile, which has six letters.'),
        ("BBGGWW", 'Line 1: "BBGGWW" has a colour other than B, G, R and Y.'),
        ("\nBBBGGR", 'Line 2: "BBBGGR" must have three colours, each on two sides.'),
        ("BBGGR\x1b", 'Line 1: "BBGGR\\u001b" has a colour other than B, G, R and Y.'),
        ("B" * 999, f'Line 1: "{"B" * 20}" is no tile, which has six letters.'),
        ("", "A set has 58 tiles without the jokers, but this has 0."),
        ("BBGGRR " * 60, "A set has 58 tiles without the jokers, but this has 60."),
        (" " * 100_001, "A tile file may have at most 100000 characters."),
    ],
    ids=["short", "colour", "lines", "control", "long", "empty", "too many", "huge"],
)
def test_a_bad_tile_file_is_refused_with_the_line_and_the_cause(text, message):
    with pytest.raises(Malformed) as caught:
        game.read_equipment(text)
    assert str(caught.value) == message
