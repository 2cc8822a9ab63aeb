"""Draws Zaxo in templates. The page needs games/zaxo/head.html for the styles."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any
from zlib import crc32

from django import template
from django.utils.safestring import SafeString

from games.zaxo.drawing import words
from games.zaxo.drawing.board import PREFIX, board, small_board
from games.zaxo.drawing.hexagons import frame
from games.zaxo.drawing.scene import Spot, tile_spots
from games.zaxo.drawing.steps import step_of
from games.zaxo.drawing.tiles import art
from games.zaxo.rules.grid import Cell
from games.zaxo.rules.hints import Offer
from games.zaxo.rules.lines import trace
from games.zaxo.rules.notation import format_cell, parse_cell, parse_placement
from games.zaxo.rules.scoring import COST_OF_A_JOKER
from games.zaxo.rules.state import REBUILDING_TURNS
from games.zaxo.rules.tiles import Face
from games.zaxo.rules.view import View

#: Pixels to a unit of the drawing, where the page leaves a picture its natural size.
PICTURE_SCALE = 0.75

register = template.Library()
register.simple_tag(board, name="zaxo_board")
register.simple_tag(small_board, name="zaxo_small_board")
register.simple_tag(step_of, name="zaxo_step")
register.filter("zaxo_lines", words.describe_face)
register.filter("zaxo_cell", format_cell)


@register.inclusion_tag("games/zaxo/picture.html")
def zaxo_picture(
    tiles: str, *, label: str, marked: str = "", empty: str = "", jokers: str = "", line: str = ""
) -> dict[str, Any]:
    """A still picture of `tiles`, given as `FACE@q,r FACE@q,r …`.

    `marked`, `empty` and `jokers` each list cells as `q,r q,r …`: tiles to mark, empty cells to
    show as targets, and tiles that are jokers. `line="R@q,r"` makes the red line through that
    tile stand out, as a closed line does.
    """
    layout = {cell: face for face, cell, _ in map(parse_placement, tiles.split())}
    colour, _, through = line.partition("@")
    closed = [trace(layout, parse_cell(through), colour)] if line else []
    # Each picture brings its own shapes, whose ids must differ from those of the others.
    prefix = f"zx{crc32(f'{tiles} {label}'.encode()):x}"
    marks = dict.fromkeys(_cells(marked), "marked") | dict.fromkeys(_cells(jokers), "joker")
    box = frame([*layout, *_cells(empty)])
    return {
        "label": label,
        "prefix": prefix,
        "frame": box,
        "width": str(round(box.width * PICTURE_SCALE)),
        "height": str(round(box.height * PICTURE_SCALE)),
        "closed": closed,
        "tiles": tile_spots(layout, prefix=prefix, marks=marks, closed=closed),
        "empty": [Spot(cell) for cell in _cells(empty)],
    }


@register.simple_tag
def zaxo_words() -> dict[str, object]:
    """The words from which the script describes a tile."""
    sides = {str(side): name for side, name in enumerate(words.SIDES)}
    return {"bend": words.BEND, **words.COLOURS, **sides}


@register.simple_tag
def zaxo_joker_cost() -> int:
    return COST_OF_A_JOKER


@register.filter
@cache
def zaxo_art(face: Face) -> SafeString:
    return art(face, PREFIX)


@register.filter
def zaxo_badged(tiles: list[Spot]) -> list[Spot]:
    return [tile for tile in tiles if tile.mark not in {"", "marked", "earlier"}]


@register.filter
def zaxo_fits(offer: Offer) -> str:
    """For the script: `q,r:FACE:FACE q,r:FACE …`."""
    return " ".join(":".join((format_cell(cell), *faces)) for cell, faces in offer.fits.items())


@register.filter
def zaxo_hand(offers: Iterable[Offer]) -> Iterator[tuple[Face, int, str, str, SafeString]]:
    """Each tile's face, copies, label, fits and art."""
    for offer in offers:
        label = words.describe_face(offer.face) + (
            f" \N{MULTIPLICATION SIGN}{offer.copies}" if offer.copies > 1 else ""
        )
        yield offer.face, offer.copies, label, zaxo_fits(offer), zaxo_art(offer.face)


@register.filter
def zaxo_colour(colour: str) -> str:
    return str(words.COLOURS[colour])


@register.filter
def zaxo_turns_left(view: View) -> int:
    return REBUILDING_TURNS - view.rebuilding_turns


@register.filter
def zaxo_at(items: Any, key: int | Cell) -> Any:
    """What a list holds for a seat, or a layout for a cell."""
    return items[key]


def _cells(text: str) -> list[Cell]:
    return [parse_cell(name) for name in text.split()]
