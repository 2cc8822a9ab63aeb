"""Lists of matches, for the home page and the lobby."""

from django.db.models import Count, Exists, F, OuterRef, Prefetch, Q, QuerySet

from accounts.models import User
from games.models import Match, Seat
from games.rules.clock import Phase
from games.selectors.access import matches_closed_to
from games.selectors.invitations import pending_invitations


def open_matches_of(player: User) -> QuerySet[Match]:
    """The unfinished matches in which the player has a seat that is not forfeited."""
    seats = Seat.objects.filter(player=player, forfeited=False, place=None)
    return Match.objects.filter(pk__in=seats.values("match")).exclude(status=Match.Status.FINISHED)


def matches_by_deadline(player: User) -> QuerySet[Match]:
    """The player's open matches, the most urgent first. Those whose clock stands come last."""
    matches = with_seats(open_matches_of(player))
    return matches.order_by(F("deadline").asc(nulls_last=True), "created_at", "pk")


def waits_for(match: Match, player: User) -> bool:
    """Whether it is for the player to move, to open a turn or to say ready."""
    seats = match.seats.all()
    own = next((seat for seat in seats if seat.player_id == player.pk), None)
    if own is None or own.forfeited or match.is_paused or match.is_on_paper:
        return False
    if match.clock.phase in {Phase.WAITING, Phase.BETWEEN}:
        return own.is_awaited and not any(seat.is_open for seat in seats)
    return own.position == match.turn


def matches_waiting_for(player: User) -> list[Match]:
    return [match for match in matches_by_deadline(player) if waits_for(match, player)]


def finished_matches_of(player: User) -> QuerySet[Match]:
    matches = Match.objects.filter(seats__player=player, seats__place__isnull=False)
    return matches.order_by("-finished_at")


def last_match_set_by(player: User, game: str) -> Match | None:
    """Not one whose terms they did not choose: a seek's, a rematch, or a quick one with a bot."""
    seats = Seat.objects.filter(match=OuterRef("pk"))
    usual = Q(clock_kind=Match.ClockKind.LIVE, players=2, agreed_rounds=3, turn_seconds=120)
    chosen = player.hosted_matches.filter(
        ~Exists(seats.filter(position=0, pairing__isnull=False)),
        ~Exists(Match.objects.filter(rematch=OuterRef("pk"))),
        ~(usual & Exists(seats.exclude(bot=""))),
        game=game,
    )
    return chosen.order_by("created_at").last()


def matches_to_join() -> QuerySet[Match]:
    free = Seat.objects.filter(player=None, bot="").exclude(invitations__in=pending_invitations())
    open_seats = Count("seats", filter=Q(seats__in=free))
    return _public(Match.Status.WAITING).annotate(open_seats=open_seats).filter(open_seats__gt=0)


def matches_to_watch() -> QuerySet[Match]:
    return _public(Match.Status.PLAYING)


def with_seats(matches: QuerySet[Match]) -> QuerySet[Match]:
    return matches.prefetch_related(Prefetch("seats", Seat.objects.select_related("player")))


def _public(status: Match.Status) -> QuerySet[Match]:
    # A draw that is published just as its club turns private is still marked as public.
    closed = Exists(matches_closed_to(None).filter(pk=OuterRef("pk")))
    return Match.objects.filter(~closed, public=True, status=status).order_by("-created_at")


def seats_in_play(player: User) -> QuerySet[Seat]:
    """Those that others may be waiting for, in the order in which to lock their matches."""
    seats = player.seats.filter(forfeited=False).exclude(match__status=Match.Status.FINISHED)
    return seats.order_by("match")
