"""Standing wishes for slow matches. Docstrings here are the text of the OpenAPI page."""

from typing import Any, Literal, Self
from uuid import UUID

from django.utils.translation import gettext as _
from ninja import Router, Status
from ninja.errors import HttpError
from pydantic import BaseModel, ConfigDict, Field, model_validator

from games import limits
from games.api.auth import ApiRequest
from games.api.bodies import Body, GameKey
from games.api.responses import or_errors
from games.registry import GAMES
from games.selectors.seeks import all_seeks, seeks_of
from games.services import seeks
from games.services.matches import USUAL_ARRIVE_SECONDS, Terms

router = Router(tags=["Seeks"])


class NewSeek(Body):
    model_config = ConfigDict(json_schema_extra={"examples": [{"game": next(iter(GAMES))}]})

    game: GameKey
    players: int = 2
    matches: int = Field(
        seeks.USUAL_MATCHES, ge=1, le=limits.MAX_MATCHES_A_SEEK, description="At a time."
    )
    rounds: int = Field(1, ge=1, le=limits.MAX_ROUNDS)
    clock: Literal["correspondence", "sealed"] = "correspondence"
    turn_seconds: int | None = Field(
        None,
        description="A day if left out, or sealed, two minutes.",
        ge=limits.MIN_TURN_SECONDS,
        le=limits.MAX_TURN_SECONDS,
    )
    arrive_seconds: int = Field(
        USUAL_ARRIVE_SECONDS,
        description="Only for the sealed clock.",
        ge=limits.MIN_TURN_SECONDS,
        le=limits.MAX_TURN_SECONDS,
    )

    @model_validator(mode="after")
    def check_players(self) -> Self:
        game = GAMES[self.game]
        if self.players not in game.PLAYERS:
            sizes = {"game": game.NAME, "least": game.PLAYERS[0], "most": game.PLAYERS[-1]}
            raise ValueError(_("%(game)s is for %(least)s to %(most)s players.") % sizes)
        return self

    def terms(self) -> Terms:
        is_sealed = self.clock == "sealed"
        usual = Terms.turn_seconds if is_sealed else seeks.USUAL_TURN_SECONDS
        return Terms(
            game=self.game,
            agreed_rounds=self.rounds,
            clock_kind=self.clock,
            turn_seconds=self.turn_seconds or usual,
            arrive_seconds=self.arrive_seconds if is_sealed else None,
        )


class Seek(BaseModel):
    id: UUID
    game: str
    players: int
    matches: int
    rounds: int
    clock: str
    turn_seconds: int
    arrive_seconds: int | None
    running: int = Field(description="How many of its matches are being played.")
    resting: bool
    rest: str | None = Field(description="Why: `timed_out`, `vacation` or `away`.")
    ended: bool


class SeekList(BaseModel):
    seeks: list[Seek]


@router.get("/seeks", response={200: SeekList, **or_errors()})
def list_seeks(request: ApiRequest) -> SeekList:
    return SeekList(seeks=[_shown(each) for each in seeks_of(request.user)])


@router.post("/seeks", response={201: Seek, **or_errors(400, 409, 413, 422)})
def create_seek(request: ApiRequest, body: NewSeek) -> Status[Seek]:
    """The same terms again change that seek's `matches`, and end its rest after a time-out."""
    seek = seeks.seek_matches(
        player=request.user, terms=body.terms(), players=body.players, matches=body.matches
    )
    return Status(201, _shown(all_seeks().get(pk=seek.pk)))


@router.post("/seeks/{seek_id}/end", response={200: Seek, **or_errors(404)})
def end_seek(request: ApiRequest, seek_id: UUID) -> Seek:
    """Its matches go on."""
    if (seek := request.user.seeks.filter(pk=seek_id).first()) is None:
        raise HttpError(404, _("You have no seek with that id."))
    seeks.end_seek(seek=seek)
    return _shown(all_seeks().get(pk=seek.pk))


def _shown(seek: Any) -> Seek:
    same = ("id", "game", "players", "matches", "turn_seconds", "arrive_seconds", "running")
    return Seek(
        **{name: getattr(seek, name) for name in same},
        rounds=seek.agreed_rounds,
        clock=seek.clock_kind,
        resting=bool(seek.rest),
        rest=seek.rest or None,
        ended=seek.ended_at is not None,
    )
