"""Making matches and calling them off."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, replace
from typing import TypeAlias
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from core.refusals import Conflict, LimitReached
from games import limits
from games.equipment import site_equipment
from games.models import Event, Match, Seat
from games.notices.telling import tell
from games.services import progress
from games.services.invitations import keep_seat
from games.services.locking import locked_match

USUAL_ARRIVE_SECONDS = 3 * 24 * 60 * 60

#: Who holds a seat from the start. None leaves it open.
Holder: TypeAlias = User | Seat.Bot | None


@dataclass(frozen=True, kw_only=True)
class Terms:
    game: str
    agreed_rounds: int = 3
    clock_kind: str = Match.ClockKind.LIVE
    turn_seconds: int = 120
    #: The time to open a turn. Only the sealed clock has it.
    arrive_seconds: int | None = None
    #: None leaves each player their whole allowance.
    vacation_days: int | None = None
    timeout_limit: int = limits.USUAL_TIMEOUTS
    public: bool = False
    accounts_only: bool = False


@transaction.atomic
def create_match(
    *, host: User, terms: Terms, holders: Sequence[Holder], always_ready: bool = False
) -> Match:
    """A match that waits for nobody, since all its seats are ready, is dealt at once."""
    check_room_for_a_match(host)
    match = Match.objects.create(
        host=host, players=len(holders), equipment=site_equipment(terms.game), **asdict(terms)
    )
    Seat.objects.bulk_create(
        Seat(
            match=match,
            position=position,
            player=holder if isinstance(holder, User) else None,
            bot=holder if isinstance(holder, Seat.Bot) else "",
            always_ready=isinstance(holder, User) and (always_ready or match.is_slow),
        )
        for position, holder in enumerate(holders)
    )
    with locked_match(match.id) as locked:
        progress.deal_when_ready(locked)
    return locked.match


def call_off(*, match_id: UUID, by_host: bool = True) -> None:
    with locked_match(match_id) as locked:
        if locked.match.status != Match.Status.WAITING:
            raise Conflict(_("Only a match that has not started can be called off."))
        locked.log(Event.Kind.CALLED_OFF)
        progress.finish(locked, called_off=True)
        told = [
            seat for seat in locked.seats if not by_host or seat.player_id != locked.match.host_id
        ]
        tell(locked.match, "called_off", told, "")


def offer_rematch(*, match_id: UUID, player: User) -> Match:
    """The match that follows this one. However many ask, there is one.

    It has the same terms and bots, and the next seat opens. The other players' seats are left
    open for them, since nobody is seated without asking. On a slow clock they are invited, as they
    are unlikely to be looking at the table.
    """
    with locked_match(match_id) as locked:
        match = locked.match
        if not match.has_result:
            raise Conflict(_("A rematch can be offered once the match is over."))
        if match.rematch is None or match.rematch.was_called_off:
            asker = match.seats.get(player=player)
            order = locked.seats[1:] + locked.seats[:1]
            holders: list[Holder] = [
                player if seat == asker else Seat.Bot(seat.bot) if seat.bot else None
                for seat in order
            ]
            if match.is_on_paper:
                raise Conflict(_("A match that was played in person has no rematch here."))
            terms = Terms(**{field.name: getattr(match, field.name) for field in fields(Terms)})
            match.rematch = create_match(
                host=player, terms=replace(terms, public=False), holders=holders
            )
            if match.is_slow:
                _invite_back(match.rematch, order, sender=player)
            else:
                tell(match, "rematch", set(order) - {asker}, match.rematch.pk)
            locked.log(Event.Kind.REMATCH, asker)
        return match.rematch


def check_room_for_a_match(player: User) -> None:
    """Leaving or resigning makes no room, since the match stays in the lobby or with its bots."""
    seated = Seat.objects.filter(player=player, place=None).values("match")
    unfinished = Match.objects.exclude(status=Match.Status.FINISHED)
    held = (
        unfinished.filter(pk__in=seated)
        .values("pk")
        .union(unfinished.filter(host=player).values("pk"))
    )
    if held.count() >= limits.MAX_OPEN_MATCHES:
        raise LimitReached(
            _("You have %(limit)s open matches, which is the limit. One has to end first.")
            % {"limit": limits.MAX_OPEN_MATCHES}
        )


def _invite_back(rematch: Match, earlier: Sequence[Seat], *, sender: User) -> None:
    with locked_match(rematch.id) as locked:
        for seat, before in zip(locked.seats, earlier, strict=True):
            player = before.player if seat.is_open else None
            if player and player.can_take_part and not sender.blocks.filter(blocked=player):
                keep_seat(locked, seat, player=player, sender=sender)
