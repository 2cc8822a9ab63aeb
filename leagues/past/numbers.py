"""What a cell of a results sheet says: points, an absence or a place."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

MARKS = ",."
#: Points stay below this, so that the sum of a whole row can be stored.
TOO_MANY_POINTS = 1_000_000
_FINEST = Decimal("0.0001")

_DASHES = dict.fromkeys([*range(0x2010, 0x2016), 0x2212, 0xFE63, 0xFF0D], "-")
_FRACTIONS = {"": Decimal(0), "¼": Decimal("0.25"), "½": Decimal("0.5"), "¾": Decimal("0.75")}
UNIT = r"(?:p|pkte?|pts?|punkte?|points?)\.?"
# An apostrophe marks text in a spreadsheet, a star a footnote, and brackets a dropped result.
_DRESSED = re.compile(
    r"'?(?:[(\[](?P<bracketed>.*)[)\]]"
    rf"|(?P<plain>.*?)(?:,-+| ?{UNIT})?)\**",
    re.IGNORECASE,
)
_NUMBER = {
    mark: re.compile(
        rf"(?P<sign>[-+]?) ?(?=\{mark}?[0-9¼½¾])"
        rf"(?P<whole>[1-9][0-9]{{0,2}}(?:[{other} '’][0-9]{{3}}){{1,4}}|[0-9]{{0,15}})"
        rf"(?:\{mark}(?P<decimals>[0-9]+))?(?P<power>[eE](?:-[0-9]{{1,2}}|\+0?[0-9]))?"
        r" ?(?P<fraction>[¼½¾]?)"
    )
    for mark, other in (",.", ".,")
}
_ABSENCE = re.compile(
    r"'?[-_/. ]*|[xeau]|n[./]? ?[at]\.?|k\.? ?a\.?|dn[ps]|null|none|absent|excused|fehlt?e?|gefehlt"
    r"|abw(\.|esend)?|(un)?entsch(\.|uldigt)?|krank|urlaub|nicht da",
    re.IGNORECASE,
)
_PLACE = re.compile(
    r"(?:[t=#]|platz |rang )?([1-9][0-9]{0,3})(?:[.,]0+|[.)=]|st|nd|rd|th)?"
    r"(?: ?[-/] ?[0-9]+\.?)?(?: platz| place)?",
    re.IGNORECASE,
)


@lru_cache(maxsize=10_000)
def readings(cell: str) -> dict[str, Decimal]:
    """The cell's number under each decimal mark that allows one, to four decimals.

    >>> [{mark: str(n) for mark, n in readings(cell).items()} for cell in ("-2,5", "1.234", "a")]
    [{',': '-2.5'}, {',': '1234', '.': '1.234'}, {}]
    """
    dressed = _DRESSED.fullmatch(cell.translate(_DASHES))
    text = (dressed["bracketed"] or dressed["plain"] or "") if dressed else ""
    return {mark: _value(found) for mark in MARKS if (found := _NUMBER[mark].fullmatch(text))}


def _value(found: re.Match[str]) -> Decimal:
    whole = "".join(filter(str.isdigit, found["whole"]))
    size = Decimal(f"0{whole}.{found['decimals'] or 0}{found['power'] or ''}")
    size = min(size + _FRACTIONS[found["fraction"]], Decimal(TOO_MANY_POINTS)).quantize(_FINEST)
    return Decimal(spelt(-size if found["sign"] == "-" else size))


def points_in(cell: str, mark: str) -> Decimal | None:
    """The mark counts only for a cell that can be read both ways."""
    found = readings(cell)
    return found.get(mark, next(iter(found.values()), None))


def spelt(value: Decimal, mark: str = ".") -> str:
    return f"{value.normalize():f}".replace(".", mark)


def is_ambiguous(cell: str) -> bool:
    return len(set(readings(cell).values())) > 1


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The one that these cells show, if they show just one."""
    shown = {mark for cell in set(cells) if len(readings(cell)) == 1 for mark in readings(cell)}
    return shown.pop() if len(shown) == 1 else None


def is_bracketed(cell: str) -> bool:
    return cell.startswith(("(", "["))


def is_absence(cell: str) -> bool:
    return bool(_ABSENCE.fullmatch(cell.translate(_DASHES)))


def is_formula(cell: str) -> bool:
    return cell.startswith("=") and len(cell) > 1


def place_in(cell: str) -> int | None:
    """
    >>> [place_in(cell) for cell in ("1.", "2nd", "T3", "3.-4.", "", "0")]
    [1, 2, 3, 3, None, None]
    """
    found = _PLACE.fullmatch(cell.translate(_DASHES))
    return int(found[1]) if found else None
