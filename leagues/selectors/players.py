"""One player's record, as far as a viewer may see it."""

from collections.abc import Container
from typing import Any, NamedTuple

from django.db.models import Count, Exists, F, OuterRef, Prefetch, Q, QuerySet, Subquery

from accounts.models import User
from games.models import Match, Seat
from games.registry import GAMES
from games.selectors.access import matches_closed_to
from leagues.models import Entry, Post
from leagues.ratings.chart import Chart
from leagues.ratings.skill import Skill
from leagues.selectors.access import clubs_visible_to

CHARTED_MATCHES = 50


class GameRating(NamedTuple):
    game_name: str
    skill: Skill
    chart: Chart


class Finish(NamedTuple):
    """An entry, with its place once the league has a champion."""

    entry: Entry
    place: int | None


def games_rated_in_private(player: User, *, viewer: User | None) -> set[str]:
    """Where the player's rating counts a match that is closed to the viewer.

    Each rating builds on the one before, so even that after a public match would give it away.
    """
    closed = matches_closed_to(viewer).filter(pk=OuterRef("match"))
    ratings = player.ratings.filter(Exists(closed)).order_by()
    return set(ratings.values_list("game", flat=True).distinct())


def ratings_of(player: User, *, leaving_out: Container[str] = ()) -> list[GameRating]:
    """For each game with a rated match."""
    found = []
    for key, game in GAMES.items():
        if key in leaving_out:
            continue
        recent = list(player.ratings.filter(game=key).reverse()[:CHARTED_MATCHES])[::-1]
        if recent:
            numbers = [recent[0].before.number, *(rating.after.number for rating in recent)]
            found.append(
                GameRating(game.NAME, recent[-1].after, Chart(numbers, recent[0].before.matches))
            )
    return found


def results_of(
    player: User, *, viewer: User | None, against: User | None = None, with_running: bool = False
) -> QuerySet[Seat]:
    """The player's seats in matches with a result, latest first, after any that are running."""
    seats = _visible_seats(player, viewer, with_running=with_running)
    if against is not None:
        seats = seats.filter(match__seats__player=against)
    everybody = Prefetch(
        "match__seats", Seat.objects.select_related("player").order_by("place", "position")
    )
    seats = seats.select_related("match", "rating").prefetch_related(everybody)
    seats = seats.annotate(zone=F("match__league_table__matchday__league__time_zone"))
    return seats.order_by(F("match__finished_at").desc(nulls_first=True), "-match_id")


def head_to_head(player: User, *, viewer: User | None) -> QuerySet[Seat, Any]:
    """How often the player finished ahead of, level with and behind each person, most met first."""
    own_place = Seat.objects.filter(match=OuterRef("match"), player=player).values("place")
    others = Seat.objects.filter(
        match__in=_visible_seats(player, viewer).values("match"), player__isnull=False
    ).exclude(player=player)
    return (
        others.values(name=F("player__name"), public_id=F("player__public_id"))
        .annotate(
            met=Count("pk"),
            ahead=Count("pk", filter=Q(place__gt=Subquery(own_place))),
            behind=Count("pk", filter=Q(place__lt=Subquery(own_place))),
            level=F("met") - F("ahead") - F("behind"),
        )
        .order_by("-met", "player__folded_name", "public_id")
    )


def finishes_of(player: User, *, viewer: User | None) -> list[Finish]:
    """Latest first. Places are read from posts, so that no league has to be counted again."""
    posts = Post.objects.filter(league=OuterRef("league"))
    tables = posts.filter(kind__in=[Post.Kind.CHAMPION, Post.Kind.CORRECTION])
    entries = (
        Entry.objects.filter(member__user=player, league__club__in=clubs_visible_to(viewer))
        .annotate(
            is_decided=Exists(posts.filter(kind=Post.Kind.CHAMPION)),
            posted=Subquery(tables.order_by("-pk").values("params")[:1]),
        )
        .select_related("league__club", "league__season__series")
        .order_by("-league__first_at", "-pk")
    )
    return [
        Finish(entry, _place(entry, entry.posted["rows"]) if entry.is_decided else None)
        for entry in entries
    ]


def _place(entry: Entry, rows: list[dict[str, int]]) -> int | None:
    return next((row["place"] for row in rows if row["entry"] == entry.pk), None)


def _visible_seats(
    player: User, viewer: User | None, *, with_running: bool = False
) -> QuerySet[Seat]:
    """A match's id is its invitation, so a viewer learns only of those that are open to them."""
    listed = Q(match__public=True) | Q(match__league_table__isnull=False)
    if viewer is not None:
        listed |= Q(match__in=Match.objects.filter(seats__player=viewer))
    closed = matches_closed_to(viewer).filter(pk=OuterRef("match"))
    shown = Q(place__isnull=False)
    if with_running:
        shown |= Q(match__status=Match.Status.PLAYING)
    return player.seats.filter(listed, shown, ~Exists(closed))
