"""Draws Chaos in templates. The page needs games/chaos/head.html for the styles."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games.chaos.drawing import words
from games.chaos.drawing.board import PREFIX, board, scene_of
from games.chaos.drawing.picture import picture
from games.chaos.drawing.plan import Plan
from games.chaos.drawing.scene import Pieces, scene
from games.chaos.drawing.story import story
from games.chaos.rules.state import MAX_IDLE_TURNS, MAX_TURNS, Cause
from games.chaos.rules.view import View

#: The end of the round is announced once it is this many turns away.
WARNING_TURNS = 6

register = template.Library()
register.inclusion_tag("games/chaos/picture.html", name="chaos_picture")(picture)
register.simple_tag(board, name="chaos_board")
register.simple_tag(scene_of, name="chaos_scene")


@register.simple_tag(takes_context=True)
def chaos_names(context: template.Context) -> Any:
    """The seats' names, which a replay has by themselves and a live page has in its table."""
    return context.get("names") or context["table"].names


@register.simple_tag
def chaos_ground(view: View) -> SafeString:
    return _ground(Plan.facing(view), len(view.holders))


@cache
def _ground(plan: Plan, sides: int) -> SafeString:
    """The empty board has no words and never changes, so it is rendered once."""
    empty = scene(plan, prefix=PREFIX, sides=sides, pieces={}, moves=[])
    return render_to_string("games/chaos/ground.html", {"scene": empty})


@register.simple_tag
def chaos_news(view: View, names: Sequence[str]) -> str:
    """The latest action, or before any, the opening."""
    return next((beat.text for beat in story(view, names) if beat.number == view.actions), "")


@register.simple_tag
def chaos_ending_in(view: View) -> dict[str, int]:
    """The turns that are left, if they are few, under the limit that comes first."""
    left = {"limit": MAX_TURNS - view.turns, "standstill": MAX_IDLE_TURNS - view.idle_turns}
    reason = min(left, key=left.__getitem__)
    return {reason: left[reason]} if left[reason] <= WARNING_TURNS else {}


@register.filter
def chaos_colour(side: int) -> str:
    return str(words.COLOURS[side])


@register.filter
def chaos_direction(side: int, view: View) -> str:
    return str(words.DIRECTIONS[Plan.facing(view).quarters(side)])


@register.filter
def chaos_angle(side: int, view: View) -> int:
    """From straight up to the side's forward, clockwise on the viewer's screen."""
    return Plan.facing(view).quarters(side) * 90


class Count(NamedTuple):
    side: int
    left: int


@register.filter
def chaos_counts(view: View, seat: int) -> list[Count]:
    """The pieces that each of the seat's sides has left."""
    return [Count(side, view.left[side]) for side, by in enumerate(view.holders) if by == seat]


@register.filter
def chaos_tried(view: View) -> list[tuple[str, int | None]]:
    """The pieces that this search has turned up and back, with their colours."""
    colours = {seen.lies_on: seen.colour for seen in view.sightings}
    return [(square, colours[square]) for square in view.search.turned] if view.search else []


@register.filter
def chaos_just_conceded(view: View | None, seat: int) -> list[str]:
    """The squares on which the seat lost pieces, if its latest action was to concede."""
    if view is None:
        return []
    own = [seen for seen in view.sightings if seen.seat == seat]
    moves = [move.number for move in view.last_moves if view.holders[move.side] == seat]
    latest = max([*moves, *(seen.number for seen in own)], default=0)
    return [seen.square for seen in own if (seen.number, seen.cause) == (latest, Cause.CONCEDED)]


@register.filter
def chaos_pieces(pieces: Pieces) -> str:
    """For the script: `c3: d4:1 …`. Sorted, since any other order would tell pieces apart."""
    return " ".join(f"{at}:{'' if side is None else side}" for at, side in sorted(pieces.items()))


@register.filter
def chaos_at(items: Sequence[Any], index: int) -> Any:
    """What a list holds for a seat or a side."""
    return items[index]
