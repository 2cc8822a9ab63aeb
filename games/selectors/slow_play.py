"""The extra facts of a slow table: absences, the last round and the reserve."""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from django.urls import reverse
from django.utils import timezone

from games.models import Event, Match, Move, Seat
from games.rules.clock import Hold
from games.selectors.vacations import returns_after


class Absence(NamedTuple):
    name: str
    is_you: bool
    back_at: datetime


class LastRound(NamedTuple):
    #: From 1, as on the score sheet.
    number: int
    view: Any
    #: The replay, at its last position.
    url: str
    review_url: str


class SlowPlay:
    """`own` is the viewer's seat, or None for a spectator and for a seat that is forfeited."""

    def __init__(
        self, match: Match, seats: Sequence[Seat], names: Sequence[str], own: Seat | None
    ) -> None:
        self._match, self._seats, self._names, self._own = match, seats, names, own
        self.reserve_time = match.reserve_time
        self.is_held_for_vacation = Hold.VACATION in match.clock.holds

    @cached_property
    def last_played(self) -> Move | None:
        """The viewer's latest move. One that a time-out made does not show that they were here."""
        return self._own.moves.filter(source=Move.Source.PLAYER).last() if self._own else None

    @cached_property
    def has_reserve(self) -> bool:
        own = self._own
        return own is not None and not own.events.filter(kind=Event.Kind.RESERVE).exists()

    @cached_property
    def absences(self) -> list[Absence]:
        """Only those who play are told when somebody is away from home."""
        if self._own is None or self._match.status != Match.Status.PLAYING:
            return []
        playing = [seat for seat in self._seats if seat.player_id and not seat.forfeited]
        back = returns_after(timezone.now(), [seat.player_id for seat in playing])
        return [
            Absence(self._names[seat.position], seat == self._own, back[seat.player_id])
            for seat in playing
            if seat.player_id is not None and seat.player_id in back
        ]

    @cached_property
    def last_round(self) -> LastRound | None:
        """Rounds follow at once, so a seat is told of the last until it has played in this one."""
        match, played = self._match, self.last_played
        if played and played.round_id == match.current_round_id:
            return None
        if self._own is None and not match.is_sealed:
            return None
        round_ = match.rounds.filter(scores__isnull=False).order_by("pk").last()
        if round_ is None or not round_.stands:
            return None
        replay = reverse("games:replay", args=[match.id, round_.number + 1])
        return LastRound(
            number=round_.number + 1,
            view=match.rules.view(round_.current_state(), None),
            url=f"{replay}?move={round_.moves.count()}",
            review_url=f"{replay}?review",
        )
