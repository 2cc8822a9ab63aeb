"""Still pictures, written down as text in a template."""

from typing import Any
from zlib import crc32

from games.chaos.drawing.plan import SIZE, Plan
from games.chaos.drawing.scene import scene

#: Pixels to a unit of the drawing, where the page leaves a picture its natural size.
SCALE = 0.46

#: From the centre to the outside of the frame.
HALF = 440


def picture(
    pieces: str,
    *,
    label: str,
    arrows: str = "",
    marked: str = "",
    players: int = 4,
    ranks: str = "1-8",
) -> dict[str, Any]:
    """Draw `pieces`, such as `c3 d4:0`: a blue top on c3, and the colour of side 0 on d4.

    `arrows="c2-c3 a4-b4:1"` draws moves, of side 0 unless another is named. `marked="c4 d5"`
    lights squares. `ranks="1-4"` shows only that part of the board. South is at the bottom.
    """
    plan = Plan()
    low, high = (plan.centre(f"d{rank}").y for rank in ranks.split("-"))
    top = -HALF if ranks.endswith("8") else high - SIZE // 2
    height = (HALF if ranks.startswith("1") else low + SIZE // 2) - top
    return {
        "label": label,
        "frame": f"{-HALF} {top} {2 * HALF} {height}",
        "width": round(2 * HALF * SCALE),
        "height": round(height * SCALE),
        "marked": [plan.centre(square) for square in marked.split()],
        "scene": scene(
            plan,
            prefix=f"ch{crc32(f'{pieces} {label}'.encode()):x}",
            sides=3 if players == 3 else 4,
            pieces=_with_sides(pieces),
            moves=[(side or 0, move[:2], move[3:]) for move, side in _with_sides(arrows).items()],
        ),
    }


def _with_sides(text: str) -> dict[str, int | None]:
    entries = (entry.partition(":") for entry in text.split())
    return {name: int(side) if side else None for name, _, side in entries}
