"""Making and ending a seek, and the sweep that seats those whose seeks fit."""

import logging
from collections.abc import Collection
from typing import Any, cast
from uuid import UUID

from django.core.cache import cache
from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.presence import note_presence
from core.database_errors import is_outage
from core.refusals import LimitReached, Refused
from core.sweeping import SWEEP_TIME, work_through
from games import limits
from games.models import Match, Pairing, Seek
from games.notices.seeks import tell_of_rest
from games.notices.telling import tell
from games.pairing import Table, pair_up, pairs_of
from games.selectors import seeks
from games.services.matches import Terms, check_room_for_a_match, create_match
from games.services.seats import join

logger = logging.getLogger(__name__)

USUAL_MATCHES = 3
USUAL_TURN_SECONDS = 24 * 60 * 60


@transaction.atomic
def seek_matches(*, player: User, terms: Terms, players: int, matches: int) -> Seek:
    """The same terms again change that seek's number of matches, and end its rest."""
    lock_players([player.pk])
    wish = {name: players if name == "players" else getattr(terms, name) for name in Seek.TERMS}
    seek = player.seeks.filter(**wish).first() or Seek(player=player, **wish)
    if player.seeks.filter(ended_at=None).exclude(pk=seek.pk).count() >= limits.MAX_SEEKS:
        raise LimitReached(
            _("You can have %(limit)s seeks. End one first.") % {"limit": limits.MAX_SEEKS}
        )
    if seek.ended_at or seek.has_timed_out:
        seek.waiting_since = timezone.now()
    seek.matches, seek.ended_at, seek.has_timed_out = matches, None, False
    seek.save()
    note_presence(player)
    cache.delete(seeks.WAITING_KEY)
    return seek


def wake_seek(*, seek: Seek) -> None:
    """After a time-out. Any other rest ends by itself."""
    Seek.objects.filter(pk=seek.pk).update(has_timed_out=False)


@transaction.atomic
def end_seek(*, seek: Seek) -> None:
    """Its matches go on."""
    lock_players([seek.player_id])
    Seek.objects.filter(pk=seek.pk, ended_at=None).update(ended_at=timezone.now())
    cache.delete(seeks.WAITING_KEY)


def resume_seeks(*, player: User, seek_ids: Collection[UUID]) -> None:
    """Call it under `lock_players`. As many of these stand again as there is room for."""
    room = limits.MAX_SEEKS - player.seeks.filter(ended_at=None).count()
    ended = player.seeks.filter(pk__in=seek_ids).exclude(ended_at=None)[:room]
    Seek.objects.filter(pk__in=ended).update(ended_at=None, waiting_since=timezone.now())
    cache.delete(seeks.WAITING_KEY)


def hand_over_seeks(*, giver: User, taker: User) -> None:
    """Call it under `lock_players`. Two on the same terms become one. Without room, one ends."""
    for seek in giver.seeks.all():
        if own := taker.seeks.filter(**{name: getattr(seek, name) for name in Seek.TERMS}).first():
            seek, other = (seek, own) if own.ended_at else (own, seek)
            seek.has_timed_out |= other.has_timed_out and not other.ended_at
            other.pairings.update(seek=seek)
            other.delete()
        if taker.seeks.filter(ended_at=None).exclude(pk=seek.pk).count() >= limits.MAX_SEEKS:
            seek.ended_at = seek.ended_at or timezone.now()
        seek.player = taker
        seek.save()


def sweep_seeks() -> None:
    """The choice is made outside any lock, and each table is checked again under its players'."""
    if not Seek.objects.filter(ended_at=None).exists():
        return
    changed = seeks.standing_seeks().exclude(rest=F("rest_told"))
    work_through(
        changed, _note_rest, put_back=lambda seek, until: None, stop_at=timezone.now() + SWEEP_TIME
    )
    tables, stop_at = choose_tables(), timezone.now() + SWEEP_TIME
    for table in tables:
        try:
            _seat(table)
        except Refused:
            continue  # Somebody came between, and the next sweep chooses anew.
        except Exception as error:
            if is_outage(error):
                raise
            logger.exception(
                "The seeks %s could not be seated.", [each.id for each in table.wishes]
            )
        if timezone.now() > stop_at:
            break


def choose_tables() -> list[Table]:
    wishes = seeks.wishes_of(seeks.seeks_to_pair())
    if not wishes:
        return []
    lobby = seeks.open_tables()
    players = {wish.player for wish in wishes}.union(*(table.seated for table in lobby))
    return pair_up(wishes, lobby, seeks.ties_among(players))


@transaction.atomic
def _note_rest(seek: Any) -> None:
    unchanged = Seek.objects.filter(pk=seek.pk, rest_told=seek.rest_told)
    if unchanged.update(rest_told=seek.rest, waiting_since=timezone.now()) and seek.rest:
        tell_of_rest(seek)


@transaction.atomic
def _seat(table: Table) -> None:
    users = lock_players(table.players)
    still = {seek.pk: seek for seek in seeks.waiting_seeks().filter(player__in=users)}
    won = [still.get(wish.id) for wish in table.wishes]
    if None in won or not all(map(seeks.ties_among(users).may_meet, pairs_of(users))):
        return
    players = [users[wish.player] for wish in table.wishes]
    if table.joins:
        row = Match.objects.filter(pk=cast(UUID, table.joins.id))
        row.select_for_update(no_key=True).exists()
        if seeks.open_tables(row) != [table.joins]:
            return
        for player in players:
            join(match_id=cast(UUID, table.joins.id), player=player)
        match = row.get()
    else:
        for player in players[1:]:
            check_room_for_a_match(player)
        terms = {name: getattr(won[0], name) for name in Seek.TERMS if name != "players"}
        match = create_match(host=players[0], terms=Terms(**terms, public=True), holders=players)
    seats = {seat.player_id: seat for seat in match.seats.all()}
    now = timezone.now()
    Pairing.objects.bulk_create(
        Pairing(seat=seats[wish.player], seek=still[wish.id], at=now) for wish in table.wishes
    )
    Seek.objects.filter(pk__in=[wish.id for wish in table.wishes]).update(waiting_since=now)
    cache.delete(seeks.WAITING_KEY)
    # Whoever opens is told of their turn.
    tell(match, "paired", [seat for seat in seats.values() if seat.position != match.turn], "")


def lock_players(player_ids: list[int]) -> dict[int, User]:
    """Users, not seeks, since what two people may share spans all their seeks."""
    users = User.objects.filter(pk__in=player_ids).order_by("pk").select_for_update(no_key=True)
    return {user.pk: user for user in users}
