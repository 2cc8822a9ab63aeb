"""Seeks as they stand: whether each rests, how many matches it wants, and who may meet whom."""

from collections import Counter, defaultdict
from collections.abc import Collection
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.db.models import (
    Case,
    Count,
    Exists,
    F,
    FloatField,
    OuterRef,
    Q,
    QuerySet,
    Sum,
    Value,
    When,
)
from django.db.models.functions import Least
from django.utils import timezone
from django.utils.module_loading import import_string

from accounts.admission import barred_guests
from accounts.blocks import kept_apart_from
from accounts.models import Block, User
from games import limits
from games.models import Match, Pairing, Seat, Seek
from games.pairing import OpenTable, Ties, Wish, pairs_of
from games.selectors.invitations import pending_invitations
from games.selectors.matches import matches_to_join
from games.selectors.vacations import vacations_at

AWAY_AFTER = timedelta(days=7)
WAITING_KEY = "waiting-seeks"


def all_seeks() -> QuerySet[Any]:
    """Each with its `rest` or "", its `running` matches, and how many are `wanted` now."""
    now = timezone.now()
    rest = Case(
        When(has_timed_out=True, then=Value(Seek.Rest.TIMED_OUT)),
        When(
            Exists(vacations_at(now).filter(player=OuterRef("player"))),
            then=Value(Seek.Rest.VACATION),
        ),
        When(player__last_seen__lt=now - AWAY_AFTER, then=Value(Seek.Rest.AWAY)),
        default=Value(""),
    )
    is_running = Q(pairings__seat__forfeited=False, pairings__seat__match__finished_at=None)
    seeks = Seek.objects.annotate(
        rest=rest,
        running=Count("pairings", filter=is_running),
        today=Count("pairings", filter=Q(pairings__at__gt=now - timedelta(days=1))),
    )
    wanted = Least(F("matches") - F("running"), limits.MAX_STARTS_A_DAY - F("today"))
    return seeks.annotate(wanted=wanted).order_by("waiting_since", "created_at", "pk")


def standing_seeks() -> QuerySet[Any]:
    return all_seeks().filter(ended_at=None, player__is_active=True)


def seeks_of(player: User) -> QuerySet[Any]:
    return standing_seeks().filter(player=player).order_by("created_at", "pk")


def waiting_seeks() -> QuerySet[Any]:
    return standing_seeks().filter(rest="", wanted__gt=0).exclude(player__in=barred_guests())


def seeks_to_pair() -> list[Any]:
    """Somebody at the limit of open matches would be chosen, and refused, again and again."""
    seeks = list(waiting_seeks())
    players = {seek.player_id for seek in seeks}
    seated = Seat.objects.filter(player__in=players, place=None, match__finished_at=None)
    hosted = Match.objects.filter(host__in=players, finished_at=None)
    held = {*seated.values_list("player", "match"), *hosted.values_list("host", "pk")}
    counts = Counter(player for player, _ in held)
    return [seek for seek in seeks if counts[seek.player_id] < limits.MAX_OPEN_MATCHES]


def others_waiting(viewer: User | None) -> list[tuple[dict[str, Any], int]]:
    """Terms for which others wait, with how many do, the most wanted first."""
    # Every open lobby asks every few seconds.
    rows = cache.get_or_set(
        WAITING_KEY, lambda: list(waiting_seeks().values_list("pk", "player", *Seek.TERMS)), 10
    )
    hidden = {viewer.pk, *kept_apart_from(viewer).values_list("pk", flat=True)} if viewer else ()
    counts = Counter(row[2:] for row in rows or () if row[1] not in hidden)
    return [(dict(zip(Seek.TERMS, terms, strict=True)), n) for terms, n in counts.most_common()]


def terms_of(row: Seek | Match) -> tuple[Any, ...]:
    return tuple(getattr(row, name) for name in Seek.TERMS)


def wishes_of(seeks: Collection[Any]) -> list[Wish]:
    rate = import_string(settings.RATINGS)
    ratings = {
        game: rate(game, [seek.player_id for seek in seeks if seek.game == game])
        for game in {seek.game for seek in seeks}
    }
    return [
        Wish(
            seek.pk,
            seek.player_id,
            terms_of(seek),
            seek.players,
            seek.wanted,
            ratings[seek.game][seek.player_id],
        )
        for seek in seeks
    ]


def open_tables(matches: QuerySet[Match] | None = None) -> list[OpenTable]:
    """Slow matches in the lobby with their host, and no bot, kept seat or player who has gone."""
    now = timezone.now()
    gone = Q(player__last_seen__lt=now - AWAY_AFTER) | Q(player__is_active=False)
    gone |= Q(player__isnull=False, player__last_seen=None, match__created_at__lt=now - AWAY_AFTER)
    gone |= Q(player__in=vacations_at(now).values("player"))
    gone |= Q(player__in=Seek.objects.filter(has_timed_out=True, ended_at=None).values("player"))
    with_host = Seat.objects.filter(match=OuterRef("pk"), player=OuterRef("host"))
    unfit = Seat.objects.filter(gone | ~Q(bot="") | Q(invitations__in=pending_invitations()))
    offers = matches_to_join().filter(
        Exists(with_host),
        ~Exists(unfit.filter(match=OuterRef("pk"))),
        clock_kind__in=Match.SLOW_CLOCKS,
        timeout_limit=limits.USUAL_TIMEOUTS,
        accounts_only=False,
    )
    if matches is not None:
        offers = offers.filter(pk__in=matches)
    return [
        OpenTable(
            match.pk,
            terms_of(match),
            tuple(seat.player_id for seat in match.seats.all() if seat.player_id),
        )
        for match in offers.order_by("created_at").prefetch_related("seats")
    ]


def ties_among(players: Collection[int]) -> Ties:
    ties = Ties()
    blocks = Block.objects.filter(blocker__in=players, blocked__in=players)
    ties.blocked = {(min(pair), max(pair)) for pair in blocks.values_list("blocker", "blocked")}
    seats = Seat.objects.filter(
        player__in=players,
        place=None,
        forfeited=False,
        match__status=Match.Status.PLAYING,
        match__clock_kind__in=Match.SLOW_CLOCKS,
    )
    is_sought = Exists(Pairing.objects.filter(seat__match=OuterRef("match")))
    tables = defaultdict(list)
    for match, sought, player in seats.values_list("match", is_sought, "player"):
        tables[match, sought].append(player)
    for (_, sought), seated in tables.items():
        ties.playing.update(pairs_of(seated))
        ties.sought.update(pairs_of(seated) if sought else ())
    even_share = Sum(1.0 / F("seat__match__players"), output_field=FloatField())
    owed = even_share - Count("pk", filter=Q(seat__position=0)) * 1.0
    won = Pairing.objects.filter(seek__player__in=players).values_list("seek__player")
    ties.openings_owed = dict(won.annotate(owed=owed))
    return ties
