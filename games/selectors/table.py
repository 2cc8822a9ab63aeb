"""What one viewer may see of a match. Nothing about a running round leaves by another way."""

from datetime import datetime, timedelta
from functools import cached_property
from typing import Any
from uuid import UUID

from django.utils import timezone

from accounts.blocks import kept_apart_from
from accounts.models import User
from games.models import Match, Move, Round, Seat
from games.protocols.rules import JsonObject
from games.rules.clock import IN_A_TURN, Clock, Hold, Phase
from games.selectors.access import admits
from games.selectors.agreements import Agreements, end_of_agreed_pause
from games.selectors.notes import Notes
from games.selectors.panel import Menu, ScoreSheet, SheetRow, StatedTerms
from games.selectors.recall import Recall
from games.selectors.seats import PublicSeat, public_seats, seats_of
from games.selectors.sheet import Column, columns_of, dealt_rounds
from games.selectors.sight import revision_for, sight_of
from games.selectors.slow_play import SlowPlay
from games.selectors.uptime import settle


class VisibleTable:
    """A match as one person sees it. The rows stay private, since templates could walk them."""

    def __init__(
        self,
        match: Match,
        viewer: User | None,
        *,
        seats: list[Seat] | None = None,
        now: datetime | None = None,
    ) -> None:
        """Whoever has just held the match's lock can hand in its seats and its time."""
        self._match = match
        self._seats = seats or seats_of(match)
        self._now = now or timezone.now()
        viewer_id = viewer.pk if viewer else None
        self._viewer, self._viewer_id = viewer, viewer_id
        self.id = match.id
        self.url = match.get_absolute_url()
        self.stream_path = match.stream_path
        self.game = match.game
        self.game_name = match.rules.NAME
        self.agreed_rounds = match.agreed_rounds
        self.clock_kind = match.clock_kind
        self.is_sealed = match.is_sealed
        self.is_on_slow_time = match.is_on_slow_time
        self.turn_time = match.turn_time
        self.arrive_time = match.arrive_time
        self.timeout_limit = match.timeout_limit
        self.public = match.public
        self.accounts_only = match.accounts_only
        self.occasion = match.occasion
        self.occasion_path = match.occasion_path
        self.is_on_paper = match.is_on_paper
        self.is_paused = match.is_paused
        self.is_paused_by_organiser = Hold.PAUSE in match.clock.holds
        self.hold_ends = match.hold_ends
        self.status = match.status
        self.was_called_off = match.was_called_off
        self.round = match.round.number if match.round else None
        self.round_is_over = bool(match.round and match.round.is_over)
        self.round_standing = match.round.standing if match.round else Round.Standing.STANDS
        self.is_host = viewer_id is not None and viewer_id == match.host_id
        self.seats = public_seats(match, self._seats, viewer_id)
        self.names = [seat.name for seat in self.seats]
        self.you = next((seat for seat in self.seats if seat.is_you), None)
        self.mover = next((seat for seat in self.seats if seat.to_move), None)
        playing = self.you.position if self.you and not self.you.forfeited else None
        self._sight = sight_of(match, playing)
        #: Whether the viewer is kept from the position as it now is.
        self.is_behind_seal = self._sight.is_behind_seal
        self.version = self._sight.version
        self.revision = revision_for(match, playing)
        own = None if playing is None else self._seats[playing]
        self.slow = SlowPlay(match, self._seats, self.names, own) if match.is_slow else None

    @property
    def admits_viewer(self) -> bool:
        return admits(self._match, self._viewer)

    @cached_property
    def view(self) -> Any:
        """The game's view of the current round, or None before the first deal."""
        if self._sight.state is None:
            return None
        own = self.you.position if self.you and self._sight.shows_own_secrets else None
        return self._match.rules.view(self._sight.state, own)

    @cached_property
    def recall(self) -> Recall | None:
        """Only for those who play on a slow clock. In a live match, memory is part of the game."""
        round_, you = self._match.round, self.you
        if not (self._match.is_slow and round_ and self._viewer_id and you) or you.forfeited:
            return None
        return Recall(round_, self._sight, position=you.position, player_id=self._viewer_id)

    @property
    def view_json(self) -> JsonObject | None:
        return None if self.view is None else self._match.rules.dump_view(self.view)

    @property
    def legal_actions(self) -> list[str]:
        """For programs. Pages get `hints`, which leave finding a win to the player."""
        if self.you is None or not self.can_play or self.is_paused:
            return []
        return self._match.rules.legal_actions(self._sight.state, self.you.position)

    @cached_property
    def clock(self) -> Clock:
        return settle(self._match.clock, self._now)[0]

    @property
    def time_left(self) -> timedelta | None:
        return None if self.clock.left is None else max(self.clock.left, timedelta())

    @property
    def can_play(self) -> bool:
        seated = self.you is not None and not self.you.forfeited
        return seated and self.clock.phase is Phase.RUNNING and not self.is_behind_seal

    @property
    def can_open(self) -> bool:
        return self.clock.phase is Phase.SEALED and self.you is not None and self.you.to_move

    @property
    def is_in_a_turn(self) -> bool:
        return self.clock.phase in IN_A_TURN

    @property
    def is_your_turn(self) -> bool:
        """Whether the table waits for the viewer to move, or to open their turn."""
        return (self.can_play or self.can_open) and self.mover == self.you and not self.is_paused

    @property
    def pause_ends(self) -> datetime | None:
        return end_of_agreed_pause(self._match) if Hold.AGREED in self.clock.holds else None

    @cached_property
    def agreements(self) -> Agreements | None:
        if self.you is None or self.round is None:
            return None
        return Agreements(
            self._match,
            self._seats,
            self.names,
            self.you.position,
            has_proposals=self.notes.has_proposals,
        )

    def hints(self, draft: str) -> object:
        return self._match.rules.hints(self.view, draft) if self.can_play else None

    @property
    def has_open_seat(self) -> bool:
        return any(seat.is_open for seat in self.seats)

    @property
    def winners(self) -> list[PublicSeat]:
        return [seat for seat in self.seats if seat.place == 1]

    @property
    def next_bot(self) -> Seat.Bot | None:
        """For somebody who has beaten only bots, the level above the best of them."""
        others = [seat.bot for seat in self._seats if seat.player_id != self._viewer_id]
        if self.you is None or self.winners != [self.you] or not all(others):
            return None
        levels = list(Seat.Bot)
        return next(iter(levels[max(map(Seat.Bot.values.index, others)) + 1 :]), None)

    @property
    def is_annulled(self) -> bool:
        return self.was_called_off and self.notes.is_annulled

    @property
    def round_key(self) -> str:
        """Changes whenever the position does not follow from the last: a deal or a take-back."""
        round_ = self._match.round
        return f"{round_.pk}.{self.notes.take_backs(round_)}" if round_ else ""

    @cached_property
    def columns(self) -> list[Column]:
        return columns_of(self._match)

    @cached_property
    def last_replay_url(self) -> str:
        """That of the latest round that has one. Empty if none has."""
        urls = [column.replay_url for column in dealt_rounds(self._match)]
        return next(filter(None, reversed(urls)), "")

    @property
    def is_adjusted(self) -> bool:
        return any(self.notes.adjustments.values())

    @property
    def sheet(self) -> list[SheetRow]:
        """Each seat with its scores, in the order of the places once there are any."""
        return [
            SheetRow(
                seat,
                tuple(
                    (each, each.scores[seat.position] if each.scores else None)
                    for each in self.columns
                ),
                self.notes.adjustments[seat.position],
            )
            for seat in sorted(self.seats, key=lambda seat: seat.place or 0)
        ]

    @property
    def score_sheet(self) -> ScoreSheet:
        return ScoreSheet(tuple(self.columns), tuple(self.sheet), self.is_adjusted)

    @property
    def terms(self) -> StatedTerms:
        plays = self.you is not None and not self.you.forfeited
        return StatedTerms(
            game_name=self.game_name,
            agreed_rounds=self.agreed_rounds,
            turn_time=self.turn_time,
            timeout_limit=self.timeout_limit,
            is_sealed=self.is_sealed,
            arrive_time=self.arrive_time,
            reserve_time=self.slow.reserve_time if self.slow else None,
            has_used_reserve=plays and self.slow is not None and not self.slow.has_reserve,
        )

    @property
    def menu(self) -> Menu:
        plays = self.you is not None and not self.you.forfeited
        is_finished = self.status == Match.Status.FINISHED
        return Menu(
            match_id=self.id,
            game=self.game,
            is_seated=self.you is not None,
            is_finished=is_finished,
            has_record=is_finished or bool(self.columns),
            has_disputes=bool(self.notes.disputes),
            can_resign=plays and self.status == Match.Status.PLAYING,
        )

    @cached_property
    def timed_out(self) -> PublicSeat | None:
        """The seat for which the server made the latest move, if it did."""
        if not any(seat.timeouts or seat.played_by for seat in self._seats):
            return None  # Known without reading the move.
        head = self._match.round.head if self._match.round else None
        if head is None or self.is_behind_seal or head.source != Move.Source.TIMEOUT:
            return None
        position = head.seat.position
        return None if self.notes.is_lifted(position, head.number) else self.seats[position]

    @cached_property
    def timed_out_move(self) -> int | None:
        """The place in the log of the viewer's latest time-out, until they move again."""
        if self.you is None or not self.you.timeouts:
            return None
        own = self._match.moves.filter(seat__position=self.you.position, source=Move.Source.TIMEOUT)
        return own.order_by("number").values_list("number", flat=True).last()

    @cached_property
    def notes(self) -> Notes:
        if self.slow and self.you and not self.you.forfeited:
            played = self.slow.last_played
            return Notes(self._match, self.names, played.number if played else 0)
        # Behind a seal, a note that grew stale would tell how many moves have been made.
        read_up_to = self._match.log_length if self.is_behind_seal else None
        return Notes(self._match, self.names, read_up_to)

    @property
    def rematch_offered(self) -> bool:
        rematch = self._match.rematch
        if self.you is None or rematch is None or rematch.was_called_off:
            return False
        return not (rematch.host and kept_apart_from(rematch.host).filter(pk=self._viewer_id or 0))


def table_for(*, match_id: UUID, viewer: User | None) -> VisibleTable:
    # One query for the match and its round, so that the version belongs to the position.
    match = Match.objects.select_related("current_round").get(pk=match_id)
    return VisibleTable(match, viewer)
