"""The leagues' part of the JSON API. Docstrings here are the text of the OpenAPI page."""

from enum import StrEnum
from typing import Annotated
from uuid import UUID

from django.http import Http404, HttpRequest
from django.utils.translation import gettext as _
from ninja import Router
from ninja.errors import HttpError
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from accounts.names import shown_name
from core.live import stream
from games.api.auth import Token, anybody
from games.api.responses import or_errors
from leagues.models import League, Season
from leagues.selectors.cached_standings import cached_season
from leagues.standings import Kind
from leagues.standings.figures import rounded
from leagues.terms import Scoring, TieBreak
from leagues.views.shortcuts import visible_league

router = Router(tags=["Leagues"])

Rounded = Annotated[float, BeforeValidator(rounded)]


class LeagueStatus(StrEnum):
    # The schema knows an enum by its name alone, and a match has a `Status` too.
    PLANNED = League.Status.PLANNED.value
    RUNNING = League.Status.RUNNING.value
    FINISHED = League.Status.FINISHED.value


class MatchdayScore(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    matchday: int
    kind: Kind
    points: Rounded | None = Field(description="Null while there is no result to go by.")
    walkover: bool = Field(description="Every opponent forfeited, so it earns at least a bye.")
    dropped: bool = Field(description="Not among the entrant's best matchdays.")
    provisional: bool = Field(description="A running table or an open dispute may change it.")
    disputed: bool = Field(description="Its match is under an open dispute.")
    match_id: UUID | None


class StandingsRow(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    entry_id: int
    name: Annotated[str, BeforeValidator(shown_name)]
    place: int = Field(description="From 1. A tie that nothing breaks is shared.")
    points: Rounded = Field(description="To two decimal places. `place` goes by exact figures.")
    withdrawn: bool
    final_place: int | None = Field(description="The place at the final table.")
    tie_breaks: dict[TieBreak, Rounded | None] = Field(
        description="`direct` is null unless it came to direct meetings."
    )
    decided_by: TieBreak | None = Field(description="The tie-break that settled this place.")
    scores: list[MatchdayScore]


class Series(BaseModel):
    id: UUID
    name: str
    season: str = Field(description="The name of the season that the league is part of.")
    url: str


class Standings(BaseModel):
    id: UUID
    name: str
    series: Series | None = Field(description="Null for a league that stands alone.")
    division: int = Field(description="Its level within its season. 1 is the top.")
    game: str
    status: LeagueStatus
    revision: int = Field(description="Rises with every change.")
    scoring: Scoring
    tie_breaks: list[TieBreak] = Field(description="In the order in which they apply.")
    provisional: bool = Field(description="Whether a table is still playing, or is disputed.")
    rows: list[StandingsRow]
    url: str
    stream: str


@router.get(
    "/leagues/{league_id}/standings",
    response={200: Standings, **or_errors(404)},
    auth=[anybody, Token()],
    openapi_extra={"security": [{}]},
)
def read_standings(request: HttpRequest, league_id: UUID) -> Standings:
    """The table, with the results so far.

    A public club's needs no token, and any website may fetch it. Only its members can read a
    private club's.
    """
    try:
        league = visible_league(request, league_id)
    except Http404:
        if request.user.is_anonymous:
            raise HttpError(401, _("No public league has that id. Others need a token.")) from None
        raise HttpError(404, _("There is no league with that id that you may see.")) from None
    standings = cached_season(league).standings
    return Standings(
        id=league.id,
        name=league.name,
        series=_series(league.season) if league.season else None,
        division=league.division,
        game=league.game,
        status=LeagueStatus(league.status),
        revision=league.revision,
        scoring=Scoring(league.scoring),
        tie_breaks=list(standings.tie_breaks),
        provisional=standings.is_provisional,
        rows=[StandingsRow.model_validate(row) for row in standings.rows],
        url=league.get_absolute_url(),
        stream=f"{stream.PREFIX}{league.id}",
    )


def _series(season: Season) -> Series:
    series = season.series
    return Series(id=series.id, name=series.name, season=season.name, url=series.get_absolute_url())
