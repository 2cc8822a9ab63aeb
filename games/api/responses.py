"""What callers get. What is said of a running round comes from the caller's `VisibleTable`."""

from datetime import datetime
from typing import Any, Self
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field

from accounts.models import User
from accounts.notices.waiting import Need
from games import models
from games.selectors.sight import revision_for, sight_of
from games.selectors.table import VisibleTable


class Error(BaseModel):
    detail: str = Field(description="A sentence that names the cause.")


class Caller(BaseModel):
    username: str
    name: str = Field(description="What other players see.")


class WaitingItem(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    kind: Need
    url: str = Field(description="The page on which to see to it.")
    match_id: UUID | None
    due: datetime | None


class WaitingList(BaseModel):
    waiting: list[WaitingItem] = Field(description="The most urgent first.")


class Seat(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    name: str
    is_open: bool
    is_bot: bool
    forfeited: bool
    total: int
    place: int | None = Field(description="From 1, once the match has a result.")


class Summary(BaseModel):
    id: UUID
    game: str
    status: models.Match.Status
    version: int = Field(description="Rises whenever play changes. An action must name it.")
    revision: int = Field(description="Rises with every change that you may know of.")
    seat: int | None = Field(description="Yours, from 0; null for a spectator.")
    turn: int | None = Field(description="The seat to move; null while no round runs.")
    deadline: datetime | None = Field(description="When the turn or the pause between rounds ends.")
    url: str = Field(description="The path of the match's page.")
    stream: str = Field(description="The path of server-sent events that announce each change.")


class Match(Summary):
    round: int = Field(description="From 0, and 0 before the first deal. A ruling can lower it.")
    rounds: int = Field(description="How many were agreed.")
    clock: str
    turn_seconds: int
    arrive_seconds: int | None = Field(description="The time to open a sealed turn.")
    sealed: bool = Field(description="Whether a seal keeps you from the position as it now is.")
    annulled: bool = Field(description="Whether a ruling has left the match without a result.")
    totals: list[int] = Field(description="Of the rounds that stand, as rulings adjusted them.")
    seats: list[Seat]
    legal: list[str] = Field(description="All that you may do now, in turn or out of it.")
    view: dict[str, Any] = Field(description="What you may see. Empty before the first deal.")

    @classmethod
    def at(cls, table: VisibleTable) -> Self:
        return cls(
            id=table.id,
            game=table.game,
            status=models.Match.Status(table.status),
            version=table.version,
            revision=table.revision,
            seat=table.you.position if table.you else None,
            turn=table.mover.position if table.mover else None,
            deadline=table.clock.deadline,
            url=table.url,
            stream=table.stream_path,
            round=table.round or 0,
            rounds=table.agreed_rounds,
            clock=table.clock_kind,
            turn_seconds=int(table.turn_time.total_seconds()),
            arrive_seconds=int(table.arrive_time.total_seconds()) or None,
            sealed=table.is_behind_seal,
            annulled=table.is_annulled,
            totals=[seat.total for seat in table.seats],
            seats=[Seat.model_validate(seat) for seat in table.seats],
            legal=table.legal_actions,
            view=table.view_json or {},
        )


def summary_of(match: models.Match, player: User) -> Summary:
    own = next((seat for seat in match.seats.all() if seat.player_id == player.pk), None)
    playing = own.position if own and not own.forfeited else None
    return Summary(
        id=match.id,
        game=match.game,
        status=models.Match.Status(match.status),
        version=sight_of(match, playing).version,
        revision=revision_for(match, playing),
        seat=own.position if own else None,
        turn=match.turn,
        deadline=match.deadline,
        url=match.get_absolute_url(),
        stream=match.stream_path,
    )


class MatchList(BaseModel):
    matches: list[Summary]
    more: bool = Field(description="Whether another page follows.")


class Record(BaseModel):
    """A match record, which `manage.py referee` can check. It may have further keys."""

    model_config = ConfigDict(extra="allow")

    format: int
    game: str
    players: list[str]
    rounds: list[dict[str, Any]]


def or_errors(*statuses: int) -> dict[int, type[Error]]:
    """An operation's own refusals, and the two that any request can meet."""
    return dict.fromkeys(sorted({401, 429, *statuses}), Error)
