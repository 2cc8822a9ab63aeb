"""One tile, put together from the shapes in templates/games/zaxo/shapes.html."""

from collections.abc import Container, Mapping
from functools import lru_cache

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games.zaxo.rules.tiles import Face


def bend(face: Face, colour: str) -> tuple[int, int]:
    """The side on which a colour starts, and how many sides further clockwise it ends.

    >>> bend("BGGRRB", "B"), bend("BGRBGR", "G")
    ((5, 1), (1, 3))
    """
    start, end = face.index(colour), face.rindex(colour)
    return (start, end - start) if end - start <= 3 else (end, 6 - end + start)


def art(
    face: Face, prefix: str, lines: Mapping[str, int] | None = None, closed: Container[str] = ()
) -> SafeString:
    """A tile centred on the origin. `lines` numbers the line that each colour is part of."""
    bends = [(each, lines[each] if lines else None, each in closed) for each in sorted(set(face))]
    return _art(face, prefix, tuple(bends))


@lru_cache(maxsize=8192)
def _art(face: Face, prefix: str, bends: tuple[tuple[str, int | None, bool], ...]) -> SafeString:
    return format_html(
        '<use href="#{}-tile"/><g class="zx-bends">{}</g>',
        prefix,
        format_html_join("", "{}", ((_use(face, prefix, *each),) for each in bends)),
    )


@lru_cache(maxsize=8192)
def _use(face: Face, prefix: str, colour: str, line: int | None, closed: bool) -> SafeString:
    start, span = bend(face, colour)
    return format_html(
        '<use href="#{}-bend{}" class="zx-{}{}" transform="rotate({})"{}/>',
        prefix,
        span,
        colour,
        " zx-closed" if closed else "",
        60 * start,
        "" if line is None else format_html(' data-line="{}"', line),
    )
