"""What callers send. Nothing is coerced, and an unknown key is taken for a typing error."""

from typing import TYPE_CHECKING, Literal, Self

from django.utils.translation import gettext as _
from pydantic import BaseModel, ConfigDict, Field, model_validator

from accounts.models import User
from games import limits
from games.models import Match, Seat
from games.registry import GAMES
from games.services.matches import USUAL_ARRIVE_SECONDS, Holder, Terms

ME = "me"
OTHERS: dict[str, Holder] = {"open": None} | {f"bot:{bot.value}": bot for bot in Seat.Bot}

if TYPE_CHECKING:
    GameKey = str
    SeatKind = str
    ClockKind = str
else:  # Built from the registries, which a type checker cannot read.
    GameKey = Literal[*GAMES]
    SeatKind = Literal[ME, *OTHERS]
    ClockKind = Literal[Match.ClockKind.LIVE.value, *(kind.value for kind in Match.SLOW_CLOCKS)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewMatch(Body):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"game": next(iter(GAMES)), "rounds": 1, "seats": [ME, "bot:easy"]}]
        }
    )

    game: GameKey
    rounds: int = Field(ge=1, le=limits.MAX_ROUNDS)
    seats: list[SeatKind] = Field(
        fail_fast=True,
        description="In seat order, as many as the game allows, with one `me` at most.",
    )
    clock: ClockKind = Match.ClockKind.LIVE.value
    turn_seconds: int = Field(
        Terms.turn_seconds, ge=limits.MIN_TURN_SECONDS, le=limits.MAX_TURN_SECONDS
    )
    arrive_seconds: int = Field(
        USUAL_ARRIVE_SECONDS,
        ge=limits.MIN_TURN_SECONDS,
        le=limits.MAX_TURN_SECONDS,
        description="The time to open a sealed turn. Other clocks ignore it.",
    )
    timeout_limit: int = Field(
        Terms.timeout_limit,
        ge=1,
        le=limits.MAX_TIMEOUTS,
        description="This many time-outs in a row forfeit a seat.",
    )
    public: bool = Field(Terms.public, description="Whether the lobby lists the match.")
    accounts_only: bool = Field(Terms.accounts_only, description="Whether guests are kept out.")

    @model_validator(mode="after")
    def check_together(self) -> Self:
        game = GAMES[self.game]
        if len(self.seats) not in game.PLAYERS:
            raise ValueError(
                _("“seats” must list from %(least)s to %(most)s seats for %(game)s.")
                % {"least": game.PLAYERS[0], "most": game.PLAYERS[-1], "game": game.NAME}
            )
        if self.seats.count(ME) > 1:
            raise ValueError(_("“seats” can list “me” only once."))
        return self

    def terms(self) -> Terms:
        return Terms(
            game=self.game,
            agreed_rounds=self.rounds,
            clock_kind=self.clock,
            turn_seconds=self.turn_seconds,
            arrive_seconds=self.arrive_seconds if self.clock == Match.ClockKind.SEALED else None,
            timeout_limit=self.timeout_limit,
            public=self.public,
            accounts_only=self.accounts_only,
        )

    def holders(self, caller: User) -> list[Holder]:
        return [caller if kind == ME else OTHERS[kind] for kind in self.seats]


class Action(Body):
    version: int = Field(ge=0, description="The version of the match that this action answers.")
    action: str = Field(
        min_length=1, max_length=limits.MAX_ACTION_LENGTH, description="One of `legal`."
    )


class Listing(BaseModel):
    finished: bool = False
    page: int = Field(1, ge=1, le=10_000)
