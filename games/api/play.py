"""Following and playing one match. Docstrings here are the text of the OpenAPI page."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from ninja import Router
from ninja.decorators import decorate_view

from core.shortcuts import arrival_of
from games import models
from games.api.auth import ApiRequest, Token, counted_if_refused
from games.api.bodies import Action
from games.api.responses import Match, Record, or_errors
from games.selectors.replay import record_of
from games.services import seals, seats
from games.services.moves import submit_own_action
from games.views.shortcuts import own_seat, visible_match, visible_table

router = Router(tags=["Play"])


@router.get("/matches/{match_id}", response={200: Match, **or_errors(404)})
def read_match(request: ApiRequest, match_id: UUID) -> Match:
    """The match as your seat sees it, or as a spectator does if you have none.

    A private club's match answers 404 to all but its members, seats and arbiters.
    """
    return Match.at(visible_table(request, match_id))


@router.post(
    "/matches/{match_id}/actions",
    auth=Token(counted=False),
    response={200: Match, **or_errors(400, 403, 404, 409, 413, 422)},
)
@decorate_view(counted_if_refused)
def act(request: ApiRequest, match_id: UUID, body: Action) -> Match:
    """Play one action. An illegal one gets 422, and one whose `version` is stale gets 409.

    An action that still means what it did, such as a challenge to an open move, is never stale.
    """
    try:
        table = submit_own_action(
            match_id=match_id,
            player=request.user,
            version=body.version,
            action=body.action,
            arrived_at=arrival_of(request),
        )
    except PermissionDenied:
        visible_match(request, match_id)
        raise
    return Match.at(table)


@router.post("/matches/{match_id}/open", response={200: Match, **or_errors(404, 409)})
def open_turn(request: ApiRequest, match_id: UUID) -> Match:
    """Open a sealed turn. Where there is none, this only reads the match."""
    if seat := models.Seat.objects.filter(match=match_id, player=request.user).first():
        seals.open_turn(seat=seat, arrived_at=arrival_of(request))
    return read_match(request, match_id)


@router.post("/matches/{match_id}/resign", response={200: Match, **or_errors(403, 404, 409)})
def resign(request: ApiRequest, match_id: UUID) -> Match:
    """Forfeit your seat for the rest of the match."""
    seats.resign(seat=own_seat(request, match_id))
    return read_match(request, match_id)


@router.get("/matches/{match_id}/record", response={200: Record, **or_errors(404)})
def read_record(request: ApiRequest, match_id: UUID) -> Record:
    """The record of the rounds that are over."""
    return Record(**record_of(visible_match(request, match_id)))
